#pragma once

#include <burrowbound/game_level.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

/// What each character of a text level stands for.
namespace burrowbound::legend {

struct Meaning {
    /// The first is the one we write.
    std::string_view characters;
    Tile tile = Tile::Sky;
    std::optional<ObjectType> object;
    Prize prize = Prize::None;
    std::optional<EntityType> entity;

    constexpr bool is_terrain() const { return !object && !entity; }
};

/// A cannon that fires only from the top of its stack.
inline constexpr char stacked_cannon = '*';

#define BURROWBOUND_TILE(type, name, characters, ...) Meaning{characters, Tile::type},
#define BURROWBOUND_OBJECT(type, name, characters, prize, ...)                                     \
    Meaning{characters, Tile::Sky, ObjectType::type, Prize::prize},
#define BURROWBOUND_ENTITY(type, name, characters, home)                                           \
    Meaning{characters, Tile::home, std::nullopt, Prize::None, EntityType::type},
// clang-format off
inline constexpr std::array meanings{
    BURROWBOUND_TILES(BURROWBOUND_TILE)
    BURROWBOUND_OBJECTS(BURROWBOUND_OBJECT)
    BURROWBOUND_ENTITIES(BURROWBOUND_ENTITY)
    Meaning{"?Q!C", Tile::Sky, ObjectType::Block, Prize::Gem},
    Meaning{"@U", Tile::Sky, ObjectType::Block, Prize::Shield},
    Meaning{"L", Tile::Sky, ObjectType::Block, Prize::Star},
    Meaning{"1", Tile::Sky, ObjectType::HiddenBlock, Prize::Shield},
};
// clang-format on
#undef BURROWBOUND_TILE
#undef BURROWBOUND_OBJECT
#undef BURROWBOUND_ENTITY

inline constexpr auto by_character = [] {
    std::array<const Meaning*, 256> table{};
    for (const Meaning& meaning : meanings) {
        for (const unsigned char c : meaning.characters) table[c] = &meaning;
    }
    return table;
}();

/// Null for a character outside the legend.
constexpr const Meaning* find(char c) { return by_character[static_cast<unsigned char>(c)]; }

/// The characters that came after release 0.1, which saw them only in titles.
inline constexpr std::string_view later_characters = ":_m,HnA()sjiNZczpwOVh";

/// Null for a character outside the legend of release 0.1.
constexpr const Meaning* find_original(char c) {
    return later_characters.find(c) == std::string_view::npos ? find(c) : nullptr;
}

/// What a character becomes when its drawing is turned left for right.
constexpr char mirrored(char c) {
    if (c == '(') return ')';
    return c == ')' ? '(' : c;
}

/// Fills a level whose tiles have been sized for these rows, which hold only the legend's
/// characters. A short row ends in sky.
void read_rows(std::span<const std::string_view> rows, GameLevel& level);

/// The legend lists the bare tiles first, in their order.
constexpr char character(Tile tile) { return meanings[index_of(tile)].characters.front(); }

/// Writes each row of terrain `stride` characters after the one above.
inline void draw_terrain(const TileMap& tiles, char* rows, std::size_t stride) {
    for (int x = 0; x < tiles.width(); ++x) {
        std::size_t place = x;
        for (const Tile tile : tiles.column(x)) {
            rows[place] = character(tile);
            place += stride;
        }
    }
}

/// Where the legend lacks this prize, the object keeps its type and gets another.
constexpr char character(LevelObject object) {
    char found = 0;
    for (const Meaning& meaning : meanings) {
        if (meaning.object == object.type && (found == 0 || meaning.prize == object.prize)) {
            found = meaning.characters.front();
        }
    }
    return found;
}

/// Its tile is the one that it lives in: Sky for one that stands free.
constexpr const Meaning& meaning_of(EntityType type) {
    return *std::ranges::find(meanings, std::optional{type}, &Meaning::entity);
}

constexpr char character(EntityType type) { return meaning_of(type).characters.front(); }

} // namespace burrowbound::legend
