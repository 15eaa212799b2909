#pragma once

#include "base/enum_names.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"

#include <burrowbound/game_level.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

/// What every level from a file must satisfy, whatever its format. These throw InputError.
namespace burrowbound {

inline constexpr std::size_t max_title_bytes = 1024;

/// The objects or entities in a cell, from a list that is in order.
template <class Item>
auto items_at(const std::vector<Item>& items, Point cell) {
    return std::ranges::equal_range(items, std::pair{cell.x, cell.y}, {},
                                    [](Item item) { return std::pair{item.cell.x, item.cell.y}; });
}

/// An empty map of a size within the limits.
TileMap checked_tile_map(std::int64_t width, std::int64_t height);

/// Puts objects and entities in order, checks where they are, and guesses a missing start or flag.
void complete_level(GameLevel& level);

/// A theme for a level that names none: its biome's, or else one that the same terrain always gets.
Theme usual_theme(const GameLevel& level);

/// `what` is what a file calls the enum, such as "biome".
template <class Enum>
Enum named_or_refused(std::string_view what, std::string_view name) {
    if (const auto found = enum_named<Enum>(name)) return *found;
    refuse("the {} must be one of {}, not {}", what, fmt::join(enum_names<Enum>(), ", "),
           json_string(name));
}

} // namespace burrowbound
