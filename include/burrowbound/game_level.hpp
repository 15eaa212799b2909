#pragma once

#include <burrowbound/grid.hpp>
#include <burrowbound/level_parts.hpp>
#include <burrowbound/seed.hpp>
#include <burrowbound/setting.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace burrowbound {

enum class Tile : std::uint8_t { BURROWBOUND_TILES(BURROWBOUND_ENUMERATOR) };

constexpr bool is_solid(Tile tile) {
#define BURROWBOUND_ROW(type, name, characters, solid, ...)                                        \
    | ((solid) ? 1U << index_of(Tile::type) : 0U)
    constexpr unsigned solids = 0U BURROWBOUND_TILES(BURROWBOUND_ROW);
#undef BURROWBOUND_ROW
    return (solids >> index_of(tile) & 1U) != 0;
}

/// Terrain, stored column by column.
class TileMap {
public:
    static constexpr int max_width = 1'000'000;
    static constexpr int max_height = 1'000;
    static constexpr std::int64_t max_tiles = 100'000'000;

    TileMap() = default;
    TileMap(int width, int height)
        : width_{width}, height_{height}, tiles_(static_cast<std::size_t>(width) * height) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(Point p) const { return Rect{0, 0, width_, height_}.contains(p); }
    /// Sky outside the map.
    Tile at(Point p) const { return contains(p) ? column(p.x)[p.y] : Tile::Sky; }
    void set(Point p, Tile tile) { column(p.x)[p.y] = tile; }
    /// A topper lies on ground that has no ground above it.
    bool has_topper(Point p) const {
        return at(p) == Tile::Ground && at({p.x, p.y - 1}) != Tile::Ground;
    }
    std::span<const Tile> column(int x) const {
        return {&tiles_[first(x)], static_cast<std::size_t>(height_)};
    }
    std::span<Tile> column(int x) { return {&tiles_[first(x)], static_cast<std::size_t>(height_)}; }

    friend bool operator==(const TileMap&, const TileMap&) = default;

private:
    std::size_t first(int x) const { return static_cast<std::size_t>(x) * height_; }

    int width_ = 0;
    int height_ = 0;
    std::vector<Tile> tiles_;
};

enum class ObjectType : std::uint8_t { BURROWBOUND_OBJECTS(BURROWBOUND_ENUMERATOR) };

enum class Prize : std::uint8_t { None, Gem, Shield, Star };

struct LevelObject {
    ObjectType type = ObjectType::Block;
    Prize prize = Prize::None;
    Point cell;

    friend bool operator==(LevelObject, LevelObject) = default;
};

enum class EntityType : std::uint8_t { BURROWBOUND_ENTITIES(BURROWBOUND_ENUMERATOR) };

/// It cannot be defeated, or not for long, so a way may depend on it.
constexpr bool comes_back(EntityType type) {
    return type == EntityType::Bee || type == EntityType::Wisp || type == EntityType::Gumball ||
           type == EntityType::Icicle || type == EntityType::Cannon;
}

struct Entity {
    EntityType type = EntityType::Snail;
    Point cell;

    friend bool operator==(Entity, Entity) = default;
};

/// How a level looks. It never affects play.
struct Theme {
    static constexpr int tilesets = 6;
    static constexpr int toppersets = 6;
    static constexpr int backdrops = 6;

    int tileset = 0;
    int topperset = 0;
    int backdrop = 0;

    /// With the backdrop that suits the toppers, so that no snow lies in the desert.
    static constexpr Theme outdoors(int tileset, int topperset) {
        return {tileset, topperset, topperset % backdrops};
    }

    /// The deep has sheets of its own, and goes by the dusk's numbers.
    static constexpr Theme of(Biome biome) {
        const int set = static_cast<int>(biome == Biome::Deep ? Biome::Dusk : biome);
        return {set, set, set};
    }

    friend bool operator==(Theme, Theme) = default;
};

/// Where in its column a flag is reached.
enum class FlagRule : std::uint8_t {
    /// From the floor under it up to the first roof. Checkpoints are reached in the same way.
    UnderRoof,
    /// The same, but a flag or a checkpoint on a platform is reached above its roof too.
    OverRoofedPlanks,
    AnyHeight,
};

/// Which of its ends a level's file left to the reader. That is not part of what the level is, so
/// it makes no two levels differ.
struct GuessedEnds {
    bool start = false;
    bool flag = false;

    friend bool operator==(GuessedEnds /*a*/, GuessedEnds /*b*/) { return true; }
};

/// Plain data. It has one Start and one Flag; objects and entities are ordered by column, then row.
struct GameLevel {
    /// Unset for a level that was drawn rather than generated.
    std::optional<Seed> seed;
    int stage = 1;
    std::string title;
    Theme theme;
    TileMap tiles;
    std::vector<LevelObject> objects;
    std::vector<Entity> entities;
    FlagRule flag_rule = FlagRule::UnderRoof;
    GuessedEnds guessed;
    /// As in release 0.1: no more than 8 prizes, 12 shots and 64 enemies are about at once.
    bool old_limits = false;
    /// From 1, or 0 for a level that belongs to none.
    int act = 0;
    std::optional<Biome> biome;
    LevelShape shape = LevelShape::Open;
    /// The ticks in which a rising edge of falling rock climbs one row. At 0 there is none.
    int collapse = 0;

    friend bool operator==(const GameLevel&, const GameLevel&) = default;
};

} // namespace burrowbound
