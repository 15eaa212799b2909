#include "states/play/run_saver.hpp"

#include <algorithm>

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

std::uint64_t moment_of(const Run& run) { return hash_fields(run.tally(), run.hash()); }

} // namespace

RunSaver::RunSaver(Storage& storage, Slot slot, const Run* loaded)
    : storage_{storage}, slot_{slot}, left_slot_{slot} {
    if (loaded) saved_hash_ = moment_of(*loaded);
}

std::optional<Trouble> RunSaver::save(const Run& run, Store::Pace pace) {
    if (run.finished() && !run.has_next_stage()) return storage_.clear_run(slot_);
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

bool RunSaver::set_record(const Run& run) {
    const RunSpec& spec = run.spec();
    if (!spec.pack() || *spec.pack() != Pack{} || spec.hero != classic_hero()) return false;
    const Record record{seed_of(run.spec())->text(), run.tally().ticks, run.score(),
                        run.tally().assisted};
    const bool best = beats(record, storage_.load_records().of(slot_.game));
    storage_.add_record(slot_.game, record);
    return best;
}

} // namespace burrowbound
