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

std::optional<Puzzle> puzzle_named(std::string_view name);
/// Those that a layout of this role can be dealt.
std::vector<Puzzle> puzzles_for(RoomRole role);

/// Each place where a pack's encounters name an enemy, a boss or a puzzle that there is not.
std::vector<PackProblem> unknown_names(const Pack& pack);

struct Mirror {
    bool left_right = false;
    bool top_bottom = false;
};

/// The choices that turn a layout into one particular room.
struct Furnishing {
    Mirror mirror;
    Puzzle puzzle = Puzzle::InTheOpen;
    bool chest = false;
    /// Each takes one of the layout's posts, while there are any. A boss takes the middle.
    FixedVector<const EnemyKind*, Posts::max_size()> enemies;
    /// Deals the posts, fills the pots and hides the switch.
    Rng rng;
};

Interior furnish(const Layout& layout, const Room& room, Furnishing furnishing);

/// The room that the dungeon's pack gives, whatever its file may say.
Interior deal_interior(const Dungeon& dungeon, int room_index);

} // namespace burrowbound::dungeon
