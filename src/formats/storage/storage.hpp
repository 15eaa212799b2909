#pragma once

#include "formats/storage/records.hpp"
#include "formats/storage/settings.hpp"
#include "formats/storage/stored_file.hpp"

#include <utility>

namespace burrowbound {

/// Where a run is saved. A game has more than one only once two copies of it have gone apart.
struct Slot {
    static constexpr int count = 4;

    Game game = Game::Dungeon;
    int number = 0;
};

/// The player's settings, saved runs and records. Nothing here throws: trouble is returned, or
/// becomes a notice.
class Storage {
public:
    explicit Storage(Store& store);
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;

    Store& store() const { return store_; }

    Settings load_settings();
    /// Stores only what differs, so that another copy of the game keeps its own changes.
    void store_settings(const Settings& before, const Settings& after);

    std::optional<Run> load_run(Slot slot);
    /// Replaces only the run that this copy of the game last loaded or stored there. If it finds
    /// another, it moves `slot` to a free one, and returns a Conflict.
    std::optional<Trouble> store_run(const Run& run, Slot& slot, Store::Pace pace);
    /// Removes the run, on the same condition.
    std::optional<Trouble> clear_run(Slot slot);

    Records load_records();
    /// Until the record is stored somewhere, no run is stored or cleared, so that the save from
    /// which it was set is there to set it again.
    void add_record(Game game, Record record);
    /// Merges it into what is stored, with the same care.
    void add_progress(const Progress& progress);
    void add_records(Records more);

    /// Tries again what could not be written. Returns the reason if a record would still be lost.
    std::optional<Trouble> catch_up();
    /// What the player should be told.
    std::vector<Trouble> take_notices() { return std::exchange(notices_, {}); }

private:
    StoredFile& file_of(Slot slot);
    /// Adds a notice, unless the player has had the same before.
    void tell_once(const std::optional<Trouble>& trouble);
    void write_settings();
    /// Gathers every record, and brings records.json up to date if it can.
    std::optional<Trouble> settle_records(Records& all);
    std::optional<Trouble> secure_records();
    std::optional<Trouble> store_beside(std::string_view run, Slot& slot);

    Store& store_;
    std::vector<Trouble> notices_;
    std::vector<Trouble> told_;
    StoredFile settings_;
    StoredFile records_;
    /// Holds new records for as long as records.json cannot.
    StoredFile waiting_records_;
    std::vector<StoredFile> runs_;
    /// Before and after.
    std::optional<std::pair<Settings, Settings>> unwritten_settings_;
    Records unwritten_records_;
};

} // namespace burrowbound
