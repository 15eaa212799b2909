#pragma once

#include "formats/storage/records.hpp"
#include "formats/storage/settings.hpp"
#include "formats/storage/stored_file.hpp"

#include <future>
#include <mutex>

namespace burrowbound {

/// The player's settings, saved runs and records. Nothing here throws: trouble becomes a notice.
/// Writes happen in order on another thread, so that a slow disk never holds up a frame.
class Storage {
public:
    /// Without a folder, nothing is kept.
    explicit Storage(std::optional<std::filesystem::path> folder);
    ~Storage() { finish(); }
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;

    Settings load_settings();
    /// Stores only what differs, so that another copy of the game keeps its own changes.
    void store_settings(const Settings& before, const Settings& after);

    /// Has to come before a run of that game can be stored or cleared.
    std::optional<Run> load_run(Game game);
    void store_run(const Run& run);

    Records load_records();
    void add_record(Game game, Record record);
    /// Deletes a saved run, unless the record added just before could not be written.
    void clear_run(Game game);

    /// Waits for the writes.
    void finish();
    /// What the player should be told.
    std::vector<std::string> take_notices();

private:
    StoredFile file(std::string_view name, StoredFile::Seal seal);
    void tell(std::string notice);
    void read_now(const std::function<void()>& job);
    void write_later(std::function<void()> job);

    std::optional<std::filesystem::path> folder_;
    std::mutex notices_mutex_;
    std::vector<std::string> notices_;
    StoredFile settings_;
    StoredFile records_;
    std::array<StoredFile, 2> runs_;
    bool record_lost_ = false;
    bool told_of_no_folder_ = false;
    std::future<void> writing_;
};

} // namespace burrowbound
