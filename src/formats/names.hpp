#pragma once

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/game_level.hpp>
#include <burrowbound/level_options.hpp>

#include <array>
#include <string_view>
#include <type_traits>

/// What files call each enumerator.
namespace burrowbound {

template <class Enum>
inline constexpr auto names_of = nullptr;

template <class... Names>
constexpr auto name_list(Names... names) {
    return std::array{std::string_view{names}...};
}

template <>
inline constexpr auto names_of<Biome> = biome_names;
template <>
inline constexpr auto names_of<LevelShape> = level_shape_names;
template <>
inline constexpr auto names_of<Tile> = std::array{BURROWBOUND_TILES(BURROWBOUND_PART_NAME)};
template <>
inline constexpr auto names_of<ObjectType> = std::array{BURROWBOUND_OBJECTS(BURROWBOUND_PART_NAME)};
template <>
inline constexpr auto names_of<Prize> = name_list("none", "gem", "shield", "star");
template <>
inline constexpr auto names_of<Order> = name_list("queue", "stack");
template <>
inline constexpr auto names_of<Marking> = name_list("queued", "taken");
template <>
inline constexpr auto names_of<Dice> = name_list("own", "shared");
template <>
inline constexpr auto names_of<Gaps> = name_list("keep", "space", "fill");
template <>
inline constexpr auto names_of<EntityType> =
    std::array{BURROWBOUND_ENTITIES(BURROWBOUND_PART_NAME)};
template <>
inline constexpr auto names_of<FlagRule> =
    name_list("under_roof", "over_roofed_planks", "any_height");
template <>
inline constexpr auto names_of<Side> =
    name_list(name(Side::Up), name(Side::Down), name(Side::Left), name(Side::Right));

template <class Enum>
concept NamedInFiles = std::is_enum_v<Enum>;

template <class Enum>
constexpr std::string_view name_in_files(Enum value) {
    return names_of<Enum>[index_of(value)];
}

template <class Enum>
constexpr std::optional<Enum> find_named(std::string_view text) {
    for (std::size_t i = 0; i < names_of<Enum>.size(); ++i) {
        if (names_of<Enum>[i] == text) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace burrowbound
