#pragma once

#include "sim/dungeon/interior.hpp"

#include <span>

namespace burrowbound::dungeon {

enum class Role : std::uint8_t { Start, Room, Boss };

/// The inside of a room as drawn in assets/rooms. docs/dungeon.md gives the format.
struct Layout {
    std::string_view name;
    Role role = Role::Room;
    std::array<bool, dungeon_stages> on_floor{};
    std::array<std::string_view, room_floor.height> rows;
};

/// The result refers to both strings. Throws InputError, naming the line, for a malformed layout.
Layout parse_layout(std::string_view name, std::string_view text);

/// The layouts compiled into the program, in order of name.
std::span<const Layout> layouts();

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
    FixedVector<EnemyKind, Enemies::max_size()> enemies;
    /// Deals the posts, fills the pots and hides the switch.
    Rng rng;
};

Interior furnish(const Layout& layout, const Room& room, Furnishing furnishing);

} // namespace burrowbound::dungeon
