#pragma once

#include "formats/storage/storage.hpp"

namespace burrowbound {

/// Keeps one run's save up to date, with its record and what it adds to the warren.
class RunSaver {
public:
    /// `loaded` is the run that the slot holds, if play continues from it.
    RunSaver(Storage& storage, Slot slot, const Run* loaded);

    /// Writes nothing if the slot has this run already, so that only playing it can change a save.
    /// A run that is over for good is cleared instead.
    std::optional<Trouble> save(const Run& run, Store::Pace pace);
    /// Says whether the finished run is the fastest or the highest scoring so far. One with
    /// another pack or hero sets no record.
    bool set_record(const Run& run);
    /// Notes the enemies in sight, for the book. They are stored with the next save.
    void look_around(const Run& run);
    /// For when another run takes this one's place.
    void forget() { saved_hash_.reset(); }
    /// After a conflict, the slot that holds the other copy's run.
    Slot left_slot() const { return left_slot_; }

private:
    void store_progress(const Run& run);

    Storage& storage_;
    Slot slot_;
    Slot left_slot_;
    std::optional<std::uint64_t> saved_hash_;
    Progress progress_;
    Progress stored_progress_;
    Store::Pace saved_pace_ = Store::Pace::Sure;
};

} // namespace burrowbound
