#include "formats/storage/storage.hpp"

#include "formats/os.hpp"
#include "formats/storage/bindings_json.hpp"
#include "formats/storage/fields_json.hpp"
#include "formats/storage/saved_run.hpp"
#include "host/speaker.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

using Seal = StoredFile::Seal;

Settings settings_from_json(nlohmann::json json) {
    Settings settings;
    if (const auto bindings = JsonField{json}.find("bindings")) {
        std::vector<std::string> faults;
        settings.bindings = read_bindings(*bindings, faults);
        json.erase("bindings");
    }
    fields_from_json(json, settings);
    const auto require = [](bool sound, std::string_view what) {
        if (!sound) refuse("{} is out of range", what);
    };
    for (const int volume : {settings.music_volume, settings.effects_volume}) {
        require(volume >= 0 && volume <= Speaker::max_volume, "a volume");
    }
    require(settings.window_scale >= 1, "window_scale");
    return settings;
}

Records read_records(StoredFile& file) {
    Records records;
    file.read([&](const nlohmann::json& json) {
        Records whole;
        fields_from_json(json, whole);
        records = std::move(whole);
    });
    return records;
}

Settings read_settings(StoredFile& file) {
    Settings settings;
    file.read([&](const nlohmann::json& json) { settings = settings_from_json(json); });
    return settings;
}

} // namespace

Storage::Storage(std::optional<std::filesystem::path> folder)
    : folder_{std::move(folder)}, settings_{file("settings.json", Seal::None)},
      records_{file("records.json", Seal::None)},
      runs_{file("dungeon-save.json", Seal::Checksum),
            file("platformer-save.json", Seal::Checksum)} {
    // Writes hold the folder's lock, so a temporary file seen under it was left by a crash.
    read_now([&] {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator{*folder_, ignored}) {
            if (entry.path().extension() == ".tmp") std::filesystem::remove(entry, ignored);
        }
    });
}

StoredFile Storage::file(std::string_view name, Seal seal) {
    return {folder_.value_or("") / name, seal,
            [this](std::string notice) { tell(std::move(notice)); }};
}

void Storage::tell(std::string notice) {
    const std::scoped_lock lock{notices_mutex_};
    notices_.push_back(std::move(notice));
}

std::vector<std::string> Storage::take_notices() {
    const std::scoped_lock lock{notices_mutex_};
    return std::exchange(notices_, {});
}

void Storage::finish() {
    if (writing_.valid()) writing_.get();
}

void Storage::read_now(const std::function<void()>& job) {
    if (!folder_) return;
    finish();
    const os::FolderLock lock{*folder_};
    job();
}

void Storage::write_later(std::function<void()> job) {
    if (!folder_) {
        if (!std::exchange(told_of_no_folder_, true)) {
            tell("Nothing can be saved: the folder for saves cannot be made.");
        }
        return;
    }
    writing_ = std::async(std::launch::async,
                          [this, job = std::move(job), earlier = std::move(writing_)]() mutable {
                              if (earlier.valid()) earlier.get();
                              const os::FolderLock lock{*folder_};
                              job();
                          });
}

Settings Storage::load_settings() {
    Settings settings;
    read_now([&] { settings = read_settings(settings_); });
    return settings;
}

void Storage::store_settings(const Settings& before, const Settings& after) {
    write_later([this, old = fields_to_json(before), changed = fields_to_json(after)] {
        nlohmann::json merged = fields_to_json(read_settings(settings_));
        for (const auto& [name, value] : changed.items()) {
            if (value != old[name]) merged[name] = value;
        }
        settings_.write(merged);
    });
}

std::optional<Run> Storage::load_run(Game game) {
    std::optional<Run> found;
    read_now([&] {
        runs_[index_of(game)].read([&](const nlohmann::json& json) {
            Run run = run_from_json(json);
            if (run.game() != game) refuse("it holds the other game");
            found = std::move(run);
        });
    });
    return found;
}

void Storage::store_run(const Run& run) {
    write_later(
        [this, game = run.game(), json = run_to_json(run)] { runs_[index_of(game)].write(json); });
}

Records Storage::load_records() {
    Records records;
    read_now([&] { records = read_records(records_); });
    return records;
}

void Storage::add_record(Game game, Record record) {
    write_later([this, game, record = std::move(record)] {
        Records records = read_records(records_);
        std::vector<Record>& list = records.of(game);
        // A run is finished twice if the game was stopped between the two writes.
        if (std::ranges::find(list, record) == list.end()) list.push_back(record);
        record_lost_ = !records_.write(fields_to_json(records));
    });
}

void Storage::clear_run(Game game) {
    write_later([this, game] {
        if (!record_lost_) runs_[index_of(game)].write(nullptr);
    });
}

} // namespace burrowbound
