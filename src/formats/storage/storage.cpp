#include "formats/storage/storage.hpp"

#include "base/limits.hpp"
#include "formats/refuse.hpp"
#include "formats/storage/bindings_json.hpp"
#include "formats/storage/fields_json.hpp"
#include "formats/storage/saved_run.hpp"
#include "host/speaker.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

using Seal = StoredFile::Seal;

Settings settings_from_json(nlohmann::json json) {
    Settings settings;
    if (const auto bindings = JsonField{json}.find("bindings")) {
        settings.bindings = read_bindings(*bindings);
        json.erase("bindings");
    }
    read_fields(JsonField{json}, settings);
    const auto require = [](bool sound, std::string_view what) {
        if (!sound) refuse("{} is out of range", what);
    };
    for (const int volume : {settings.music_volume, settings.effects_volume}) {
        require(volume >= 0 && volume <= Speaker::max_volume, "a volume");
    }
    require(settings.window_scale >= 1, "window_scale");
    return settings;
}

std::optional<Trouble> read_settings(StoredFile& file, Settings& settings) {
    return file.read([&](const nlohmann::json& json) { settings = settings_from_json(json); });
}

std::optional<Trouble> read_records(StoredFile& file, Records& records) {
    return file.read([&](const nlohmann::json& json) {
        Records whole;
        read_fields(JsonField{json}, whole);
        require_within("hardships_open", whole.progress.hardships_open, 0, hardship_count);
        records = std::move(whole);
    });
}

std::optional<Trouble> read_run(StoredFile& file, Game game, std::optional<Run>& found) {
    return file.read([&](const nlohmann::json& json) {
        Run run = run_from_json(JsonField{json});
        if (game_of(run.spec()) != game) refuse("it holds another game");
        found = std::move(run);
    });
}

/// A run is finished twice if the game was stopped before its save was cleared.
void add_new(Records& records, Records more) {
    records.progress.merge(more.progress);
    for (const Game game : all_games) {
        std::vector<Record>& list = records.of(game);
        for (Record& record : more.of(game)) {
            if (std::ranges::find(list, record) == list.end()) list.push_back(std::move(record));
        }
    }
}

} // namespace

Storage::Storage(Store& store)
    : store_{store}, settings_{store, "settings.json", Seal::None, notices_},
      records_{store, "records.json", Seal::None, notices_},
      waiting_records_{store, "records-waiting.json", Seal::None, notices_} {
    for (const Game game : {Game::Dungeon, Game::Platformer, Game::Adventure}) {
        for (int number = 0; number < Slot::count; ++number) {
            const std::string suffix = number == 0 ? "" : fmt::format("-{}", number + 1);
            runs_.emplace_back(store, fmt::format("{}-save{}.json", name(game), suffix),
                               Seal::Checksum, notices_);
        }
    }
}

StoredFile& Storage::file_of(Slot slot) {
    return runs_[index_of(slot.game) * Slot::count + slot.number];
}

void Storage::tell_once(const std::optional<Trouble>& trouble) {
    if (!trouble || std::ranges::find(told_, *trouble) != told_.end()) return;
    told_.push_back(*trouble);
    notices_.push_back(*trouble);
}

Settings Storage::load_settings() {
    Settings settings;
    store_.locked([&] { tell_once(read_settings(settings_, settings)); });
    return settings;
}

void Storage::store_settings(const Settings& before, const Settings& after) {
    unwritten_settings_ = {unwritten_settings_ ? unwritten_settings_->first : before, after};
    store_.locked([&] { write_settings(); });
}

void Storage::write_settings() {
    if (!unwritten_settings_) return;
    Settings stored;
    auto trouble = read_settings(settings_, stored);
    if (!trouble) {
        const nlohmann::json before = parse_json(fields_to_json(unwritten_settings_->first));
        const nlohmann::json after = parse_json(fields_to_json(unwritten_settings_->second));
        nlohmann::json merged = parse_json(fields_to_json(stored));
        for (const auto& [name, value] : after.items()) {
            if (value != before[name]) merged[name] = value;
        }
        trouble = settings_.write(dump_json(merged));
    }
    if (!trouble) unwritten_settings_.reset();
    tell_once(trouble);
}

std::optional<Run> Storage::load_run(Slot slot) {
    std::optional<Run> found;
    store_.locked([&] { tell_once(read_run(file_of(slot), slot.game, found)); });
    return found;
}

std::optional<Trouble> Storage::store_run(const Run& run, Slot& slot, Store::Pace pace) {
    const std::string json = run_to_json(run);
    std::optional<Trouble> trouble;
    store_.locked([&] {
        trouble = secure_records();
        std::optional<Run> theirs;
        if (!trouble && !file_of(slot).is_known()) {
            // Looking through a copy leaves what is there unknown, and so safe from later writes.
            StoredFile copy = file_of(slot);
            trouble = read_run(copy, slot.game, theirs);
        }
        if (trouble) return;
        trouble = theirs ? store_beside(json, slot) : file_of(slot).write(json, pace);
    });
    return trouble;
}

std::optional<Trouble> Storage::store_beside(std::string_view run, Slot& slot) {
    const std::string& taken = file_of(slot).name();
    for (Slot other{slot.game}; other.number < Slot::count; ++other.number) {
        StoredFile copy = file_of(other);
        std::optional<Run> theirs;
        if (read_run(copy, other.game, theirs) || theirs) continue;
        if (auto trouble = file_of(other).write(run)) return trouble;
        slot = other;
        return Trouble{.kind = Trouble::Kind::Conflict, .file = taken, .kept_as = copy.name()};
    }
    return Trouble{Trouble::Kind::NoFreeSlot, taken};
}

std::optional<Trouble> Storage::clear_run(Slot slot) {
    std::optional<Trouble> trouble;
    store_.locked([&] {
        trouble = secure_records();
        if (!trouble && file_of(slot).is_known()) trouble = file_of(slot).remove();
    });
    return trouble;
}

Records Storage::load_records() {
    Records all;
    store_.locked([&] { settle_records(all); });
    return all;
}

void Storage::add_record(Game game, Record record) {
    unwritten_records_.of(game).push_back(std::move(record));
    load_records();
}

void Storage::add_progress(const Progress& progress) { add_records({.progress = progress}); }

void Storage::add_records(Records more) {
    add_new(unwritten_records_, std::move(more));
    load_records();
}

std::optional<Trouble> Storage::settle_records(Records& all) {
    auto trouble = read_records(records_, all);
    Records waiting;
    auto obstacle = read_records(waiting_records_, waiting);
    add_new(waiting, unwritten_records_);
    add_new(all, waiting);
    if (!trouble && !waiting.empty()) trouble = records_.write(fields_to_json(all));
    tell_once(trouble);
    if (!trouble) {
        if (!obstacle && !waiting.empty()) waiting_records_.remove();
    } else if (!unwritten_records_.empty()) {
        if (obstacle || waiting_records_.write(fields_to_json(waiting))) return trouble;
    }
    unwritten_records_ = {};
    return std::nullopt;
}

std::optional<Trouble> Storage::secure_records() {
    Records all;
    return unwritten_records_.empty() ? std::nullopt : settle_records(all);
}

std::optional<Trouble> Storage::catch_up() {
    std::optional<Trouble> trouble;
    store_.locked([&] {
        write_settings();
        Records all;
        const bool behind = !unwritten_records_.empty() || waiting_records_.exists();
        if (behind) trouble = settle_records(all);
    });
    return trouble;
}

} // namespace burrowbound
