#include "formats/level_rules.hpp"

#include "base/enum_names.hpp"
#include "base/limits.hpp"
#include "formats/json_text.hpp"
#include "formats/level_ends.hpp"
#include "formats/refuse.hpp"

#include <burrowbound/level_options.hpp>
#include <burrowbound/pattern.hpp>
#include <burrowbound/rng.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

Prize prize_in(LevelObject object) { return object.prize; }
Prize prize_in(Entity /*entity*/) { return Prize::None; }

template <class Item>
void put_in_order(std::vector<Item>& items, const TileMap& tiles) {
    constexpr std::ptrdiff_t most_in_a_cell = 8;
    const auto column_then_row = [](Item item) { return std::pair{item.cell.x, item.cell.y}; };
    if (!std::ranges::is_sorted(items, {}, column_then_row)) {
        std::ranges::sort(items, {}, [](Item item) {
            return std::tuple{item.cell.x, item.cell.y, item.type, prize_in(item)};
        });
    }
    for (auto item = items.begin(); item != items.end(); ++item) {
        const Point cell = item->cell;
        if (!tiles.contains(cell)) {
            refuse("the {} at ({}, {}) is outside the level, which is {} by {} tiles",
                   enum_name(item->type), cell.x, cell.y, tiles.width(), tiles.height());
        }
        if (item - items.begin() >= most_in_a_cell && (item - most_in_a_cell)->cell == cell) {
            refuse("more than {} things share the tile ({}, {})", most_in_a_cell, cell.x, cell.y);
        }
    }
}

/// Returns whether it had to be guessed.
bool ensure_one(GameLevel& level, ObjectType type) {
    const auto count = std::ranges::count(level.objects, type, &LevelObject::type);
    if (count > 1) refuse("a level has one {}, and this has {}", enum_name(type), count);
    if (count == 1) return false;
    const Point cell = guess_end(level, type);
    level.objects.insert(items_at(level.objects, cell).end(), {type, Prize::None, cell});
    return true;
}

void check_entity(Entity entity, const TileMap& tiles) {
    const Tile tile = tiles.at(entity.cell);
    const auto needs = [&](Tile home) {
        if (tile == home) return;
        refuse("the {} at ({}, {}) must be on a {} tile", enum_name(entity.type), entity.cell.x,
               entity.cell.y, enum_name(home));
    };
    if (entity.type == EntityType::Plant) return needs(Tile::Pipe);
    if (entity.type == EntityType::Cannon) return needs(Tile::Cannon);
    if (is_solid(tile)) {
        refuse("the {} at ({}, {}) is inside solid {}", enum_name(entity.type), entity.cell.x,
               entity.cell.y, enum_name(tile));
    }
}

} // namespace

TileMap checked_tile_map(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) refuse("the level is empty");
    if (width > TileMap::max_width || height > TileMap::max_height ||
        width * height > TileMap::max_tiles) {
        refuse("the level is {} by {} tiles; the limits are {} columns, {} rows and {} tiles",
               width, height, TileMap::max_width, TileMap::max_height, TileMap::max_tiles);
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

void complete_level(GameLevel& level) {
    require_within("the tileset", level.theme.tileset, 0, Theme::tilesets - 1);
    require_within("the topperset", level.theme.topperset, 0, Theme::toppersets - 1);
    require_within("the backdrop", level.theme.backdrop, 0, Theme::backdrops - 1);
    require_within("the stage", level.stage, 1, LevelOptions::max_stage);
    require_within("the act", level.act, 0, LevelOptions::max_stage);
    require_within("the collapse", level.collapse, 0, Pattern::slowest_collapse);
    level.title = valid_utf8(level.title);
    if (level.title.size() > max_title_bytes) {
        refuse("the title is longer than {} bytes", max_title_bytes);
    }
    // A title is shown on one line, also in a terminal.
    std::ranges::replace_if(level.title, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');

    put_in_order(level.objects, level.tiles);
    put_in_order(level.entities, level.tiles);
    for (const Entity entity : level.entities) check_entity(entity, level.tiles);
    level.guessed.start |= ensure_one(level, ObjectType::Start);
    level.guessed.flag |= ensure_one(level, ObjectType::Flag);
    const Point start =
        std::ranges::find(level.objects, ObjectType::Start, &LevelObject::type)->cell;
    if (is_solid(level.tiles.at(start))) {
        refuse("the start at ({}, {}) is inside a solid tile", start.x, start.y);
    }
}

Theme usual_theme(const GameLevel& level) {
    if (level.biome) return Theme::of(*level.biome);
    const TileMap& tiles = level.tiles;
    // Counted from the bottom, and without sky, so that rows of sky on top change nothing.
    std::uint64_t hash = 0;
    for (int x = 0; x < tiles.width(); ++x) {
        int depth = tiles.height();
        for (const Tile tile : tiles.column(x)) {
            if (tile != Tile::Sky) hash = hash * Rng::stride + index_of(tile) + 8U * (x + depth);
            --depth;
        }
    }
    Rng rng = Rng::stream(hash, Stream::Theme);
    const int tileset = rng.below(Theme::tilesets);
    return Theme::outdoors(tileset, rng.below(Theme::toppersets));
}

} // namespace burrowbound
