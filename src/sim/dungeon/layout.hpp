#pragma once

#include "base/fixed_vector.hpp"
#include "sim/dungeon/interior.hpp"

#include <burrowbound/pack.hpp>

#include <optional>
#include <vector>

namespace burrowbound::dungeon {

static_assert(Layout::width == room_floor.width && Layout::height == room_floor.height);
static_assert(Layout::max_pots <= Pots::max_size() && Layout::max_posts <= Posts::max_size() &&
              Layout::max_gems <= Lying::max_size());

/// Those that the solver knows, so that a floor can be built round them.
inline constexpr std::array<std::string_view, 3> gate_tool_names{"boomerang", "bomb", "vine"};

// pack_names.cpp
/// Both throw PackError, with all the pack's unknown names, if there is none so called.
const EnemyKind& enemy_called(const Excerpt& name, const Pack& pack);
Puzzle puzzle_called(const Excerpt& name, const Pack& pack);
/// For a layout of a floor with a tool.
Puzzle puzzle_of(const Layout& layout);
/// Those that a layout of this role can be dealt.
std::vector<Puzzle> puzzles_for(RoomRole role);

/// Each place where a pack's encounters name an enemy, a boss, a puzzle or a tool that there is
/// not.
std::vector<PackProblem> unknown_names(const Pack& pack);

struct Mirror {
    bool left_right = false;
    bool top_bottom = false;
};

/// The choices that turn a layout into one particular room.
struct Furnishing {
    Mirror mirror;
    int variant = 0;
    Puzzle puzzle = Puzzle::InTheOpen;
    bool chest = false;
    /// Each takes one of the layout's posts, while there are any. A boss takes the middle.
    FixedVector<const EnemyKind*, Posts::max_size()> enemies;
    /// Deals the posts, fills the pots and hides the switch.
    Rng rng;
};

/// A layout's marks on a room's tiles, with its chances settled and mirrored.
class Marks {
public:
    Marks(const Layout& layout, const Room& room, const Furnishing& furnishing);

    char at(Point tile) const { return marks_[tile.y - room_floor.y][tile.x - room_floor.x]; }
    TileSet all(char mark) const;
    std::optional<Point> first(char mark) const;
    /// The tiles, with nothing on them.
    Interior terrain(const Room& room) const;

private:
    std::array<std::array<char, Layout::width>, Layout::height> marks_{};
};

Interior furnish(const Layout& layout, const Room& room, Furnishing furnishing);

/// The room that the dungeon's pack gives, whatever its file may say.
Interior deal_interior(const Dungeon& dungeon, int room_index);

} // namespace burrowbound::dungeon
