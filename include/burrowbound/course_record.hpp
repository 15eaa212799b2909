#pragma once

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

namespace burrowbound {

/// A pattern that was dealt, and where it went.
struct Placement {
    /// In the options' pack.
    const Pattern* pattern = nullptr;
    int variant = 0;
    bool mirrored = false;
    /// In the level's tiles.
    Rect area;
    std::optional<Side> entry;
    std::optional<Side> exit;
    /// The opening to a hoard, and whether a false wall hides it.
    std::optional<Side> spare;
    bool secret = false;
};

/// How the way through a cave or a tower was found.
struct GrownWay {
    /// DungeonGenerator grew the grid from these.
    DungeonOptions grid;
    /// By room: the older neighbour from which it is entered.
    std::vector<int> parents;
    /// The rooms that are as many steps from the first as the way is to have, and the one chosen.
    std::vector<int> ends;
    int end = 0;
    /// By Side: which way a direction of the grid points in the level.
    std::array<Side, 4> facing = all_sides;
};

/// What was decided while a level was made of patterns, as its maker noted it.
struct CourseRecord {
    /// Nothing for an open level.
    std::optional<GrownWay> way;
    /// From the start to the finish, and then the hoards.
    std::vector<Placement> placements;
};

/// Nothing for a level that is made of columns. Throws InputError for a request that cannot be met.
std::optional<CourseRecord> course_record(const LevelOptions& options);

} // namespace burrowbound
