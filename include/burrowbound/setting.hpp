#pragma once

#include <burrowbound/grid.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace burrowbound {

/// Where a level lies. That decides its ground, its mechanic and its enemy. The first six are in
/// the order of the tilesets.
enum class Biome : std::uint8_t { Meadow, Snow, Candy, Desert, Autumn, Dusk, Deep };
inline constexpr std::array<std::string_view, 7> biome_names{"meadow", "snow", "candy", "desert",
                                                             "autumn", "dusk", "deep"};
constexpr std::string_view name(Biome biome) { return biome_names.at(index_of(biome)); }

/// An open level is made column by column. Caves and towers are grown as a dungeon is.
enum class LevelShape : std::uint8_t { Open, Cave, Tower };
inline constexpr std::array<std::string_view, 3> level_shape_names{"open", "cave", "tower"};
constexpr std::string_view name(LevelShape shape) { return level_shape_names.at(index_of(shape)); }

} // namespace burrowbound
