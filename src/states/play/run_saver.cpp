#include "states/play/run_saver.hpp"

#include "sim/adventure/siblings.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {
namespace {

bool beats(const Record& record, const std::vector<Record>& earlier) {
    const auto rivals = [&](auto as_good) {
        return std::ranges::any_of(earlier, [&](const Record& other) {
            return (record.assisted || !other.assisted) && as_good(other);
        });
    };
    return !rivals([&](const Record& other) { return other.ticks <= record.ticks; }) ||
           !rivals([&](const Record& other) { return other.score >= record.score; });
}

bool is_as_shipped(const Run& run) {
    const Pack shipped = run.adventure() ? adventure_pack() : Pack{};
    const RunSpec& spec = run.spec();
    if (run.adventure() && !run.adventure()->terms.given.empty()) return false;
    return spec.pack() && *spec.pack() == shipped && spec.hero == hero_of(&shipped);
}

std::uint64_t moment_of(const Run& run) { return hash_fields(run.tally(), run.hash()); }

} // namespace

RunSaver::RunSaver(Storage& storage, Slot slot, const Run* loaded)
    : storage_{storage}, slot_{slot}, left_slot_{slot} {
    if (loaded) saved_hash_ = moment_of(*loaded);
}

std::optional<Trouble> RunSaver::save(const Run& run, Store::Pace pace) {
    if (run.adventure()) store_progress(run);
    if (run.perished() || (run.finished() && !run.has_next_stage()))
        return storage_.clear_run(slot_);
    const bool sure_enough = saved_pace_ == Store::Pace::Sure || pace == Store::Pace::Quick;
    if (saved_hash_ == moment_of(run) && sure_enough) return std::nullopt;

    left_slot_ = slot_;
    auto trouble = storage_.store_run(run, slot_, pace);
    if (!trouble || trouble->kind == Trouble::Kind::Conflict) {
        saved_hash_ = moment_of(run);
        saved_pace_ = pace;
    }
    return trouble;
}

void RunSaver::look_around(const Run& run) {
    if (!run.adventure() || run.choice()) return;
    if (const auto* const floor = std::get_if<dungeon::World>(&run.world())) {
        for (const dungeon::Enemy& enemy : floor->live().room.enemies)
            progress_.meet(enemy.kind->name);
        return;
    }
    for (const platformer::Enemy& enemy : std::get<platformer::World>(run.world()).enemies()) {
        progress_.meet(enum_names<EntityType>()[index_of(enemy.type)]);
    }
}

void RunSaver::store_progress(const Run& run) {
    if (!is_as_shipped(run)) return;
    Progress now{.home = run.journey().freed, .relics_met = run.journey().relics_seen};
    now.relics_met.add(run.inventory().relics);
    if (run.finished() && progress_.hardships_open == 0) {
        now.hardships_open = std::min(run.adventure()->terms.hardships + 1, hardship_count);
        now.home = rescued_by_a_win(storage_.load_records().progress.home, now.home);
    }
    progress_.merge(now);
    if (std::exchange(stored_progress_, progress_) != progress_) storage_.add_progress(progress_);
}

bool RunSaver::set_record(const Run& run) {
    if (!is_as_shipped(run)) return false;
    const Terms terms = run.adventure() ? run.adventure()->terms : Terms{};
    const Record record{seed_of(run.spec())->text(), run.tally().ticks, run.score(),
                        run.tally().assisted,        terms.mode,        terms.hardships};
    const bool best = beats(record, storage_.load_records().of(slot_.game));
    storage_.add_record(slot_.game, record);
    return best;
}

} // namespace burrowbound
