#pragma once

#include "sim/dungeon/interior.hpp"

#include <string>
#include <vector>

/// What a floor is beyond its plan: as its file says, or else as its pack does.
namespace burrowbound::dungeon {

struct FloorRules {
    static constexpr int longest_roam = Encounter::longest_roam;

    /// An enemy roams for between this and twice this before it attacks.
    int roam_ticks = 1;
    int heart_drop_percent = 0;
    /// Its boss leaves a hoard, since a heart container would come too late.
    bool last = false;
    /// Its place in floor_look_names.
    int look = 0;
    std::string title;
    /// What its gates need, and its miniboss guards. A floor that has one is mapped as it is
    /// explored.
    const Item* tool = nullptr;

    /// On an adventure's last floor, every hit takes a whole heart.
    bool hits_are_heavy() const { return last && tool != nullptr; }

    friend bool operator==(const FloorRules&, const FloorRules&) = default;
};

/// What Dungeon::written points to.
struct Written {
    std::optional<FloorRules> rules;
    /// One for each of Dungeon::rooms, or none at all.
    std::vector<std::optional<Interior>> interiors;

    friend bool operator==(const Written&, const Written&) = default;
};

FloorRules rules_of(const Dungeon& dungeon);
/// Costs the same whatever the dungeon's size.
Interior interior_of(const Dungeon& dungeon, int room_index);

RoomRole role_of(const Dungeon& dungeon, int room_index);

} // namespace burrowbound::dungeon
