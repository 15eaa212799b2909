#pragma once

#include <burrowbound/game_level.hpp>

#include <array>
#include <optional>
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
};

constexpr Meaning of(std::string_view characters, ObjectType type, Prize prize = Prize::None) {
    return {characters, Tile::Sky, type, prize};
}

constexpr Meaning of(std::string_view characters, EntityType type, Tile tile = Tile::Sky) {
    return {characters, tile, std::nullopt, Prize::None, type};
}

/// A cannon that fires only from the top of its stack.
inline constexpr char stacked_cannon = '*';

inline constexpr std::array meanings{
    Meaning{".- x", Tile::Sky},
    Meaning{"#XD", Tile::Ground},
    Meaning{"t<>[]", Tile::Pipe},
    Meaning{"b", Tile::Cannon},
    Meaning{"%", Tile::Platform},
    Meaning{"|", Tile::Support},
    Meaning{"=", Tile::Ladder},
    Meaning{"^", Tile::Spikes},
    of("M{", ObjectType::Start),
    of("F}", ObjectType::Flag),
    of("S", ObjectType::Block),
    of("?Q!C", ObjectType::Block, Prize::Gem),
    of("@U", ObjectType::Block, Prize::Shield),
    of("L", ObjectType::Block, Prize::Star),
    of("2", ObjectType::HiddenBlock, Prize::Gem),
    of("1", ObjectType::HiddenBlock, Prize::Shield),
    of("\"", ObjectType::Bush),
    of("o", ObjectType::Coin),
    of("&", ObjectType::Key),
    of("$", ObjectType::Lock),
    of("~", ObjectType::Spring),
    of("+", ObjectType::Checkpoint),
    of("Egkr", EntityType::Snail),
    of("y", EntityType::Spiky),
    of("GKR", EntityType::Hopper),
    of("Y", EntityType::SpikyHopper),
    of("T", EntityType::Plant, Tile::Pipe),
    of("B*", EntityType::Cannon, Tile::Cannon),
};

inline constexpr auto by_character = [] {
    std::array<const Meaning*, 256> table{};
    for (const Meaning& meaning : meanings) {
        for (const unsigned char c : meaning.characters) table[c] = &meaning;
    }
    return table;
}();

/// Null for a character outside the legend.
constexpr const Meaning* find(char c) { return by_character[static_cast<unsigned char>(c)]; }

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

constexpr char character(EntityType type) {
    for (const Meaning& meaning : meanings) {
        if (meaning.entity == type) return meaning.characters.front();
    }
    return 0;
}

} // namespace burrowbound::legend
