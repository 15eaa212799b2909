#include "formats/level_rules.hpp"

#include "base/limits.hpp"
#include "formats/json_text.hpp"
#include "formats/names.hpp"
#include "formats/refuse.hpp"

#include <burrowbound/level_options.hpp>
#include <burrowbound/rng.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

constexpr auto column_then_row = [](const auto& item) {
    return std::pair{item.cell.x, item.cell.y};
};

template <class Item>
auto items_at(const std::vector<Item>& items, Point cell) {
    return std::ranges::equal_range(items, std::pair{cell.x, cell.y}, {}, column_then_row);
}

Prize prize_in(LevelObject object) { return object.prize; }
Prize prize_in(Entity /*entity*/) { return Prize::None; }

template <class Item>
void put_in_order(std::vector<Item>& items, const TileMap& tiles) {
    constexpr std::ptrdiff_t most_in_a_cell = 8;
    if (!std::ranges::is_sorted(items, {}, column_then_row)) {
        std::ranges::sort(items, {}, [](Item item) {
            return std::tuple{item.cell.x, item.cell.y, item.type, prize_in(item)};
        });
    }
    for (auto item = items.begin(); item != items.end(); ++item) {
        const Point cell = item->cell;
        if (!tiles.contains(cell)) {
            refuse("the {} at ({}, {}) is outside the level, which is {} by {} tiles",
                   name_in_files(item->type), cell.x, cell.y, tiles.width(), tiles.height());
        }
        if (item - items.begin() >= most_in_a_cell && (item - most_in_a_cell)->cell == cell) {
            refuse("more than {} things share the tile ({}, {})", most_in_a_cell, cell.x, cell.y);
        }
    }
}

bool has_solid_object(const GameLevel& level, Point cell) {
    return std::ranges::any_of(items_at(level.objects, cell), [](LevelObject object) {
        return object.type == ObjectType::Block || object.type == ObjectType::Lock;
    });
}

bool is_place_to_stand(const GameLevel& level, Point cell) {
    const Point below = cell + offset(Side::Down);
    const Tile here = level.tiles.at(cell);
    const Tile floor = level.tiles.at(below);
    if (is_solid(here) || here == Tile::Spikes) return false;
    const bool held = is_solid(floor) || floor == Tile::Platform ||
                      (floor == Tile::Ladder && here != Tile::Ladder) ||
                      has_solid_object(level, below);
    const auto is_bush = [](LevelObject object) { return object.type == ObjectType::Bush; };
    return held && items_at(level.entities, cell).empty() &&
           std::ranges::all_of(items_at(level.objects, cell), is_bush);
}

/// The top of a wall that closes off one end of a cave, from floor to ceiling.
bool is_on_end_wall(const GameLevel& level, Point cell) {
    constexpr int ceiling_rows = 3;
    constexpr int least_cave_height = 12;
    if (cell.y >= ceiling_rows || level.tiles.height() < least_cave_height) return false;
    if (cell.x != 0 && cell.x != level.tiles.width() - 1) return false;
    for (Point p{cell.x, cell.y + 1}; p.y < level.tiles.height(); ++p.y) {
        if (!is_solid(level.tiles.at(p)) && !has_solid_object(level, p)) return false;
    }
    return true;
}

/// The lowest in its column, since a higher one may be the top of a ceiling.
std::optional<Point> outermost_place_to_stand(const GameLevel& level, Side side) {
    const int width = level.tiles.width();
    for (int i = 0; i < width; ++i) {
        const int x = side == Side::Left ? i : width - 1 - i;
        for (int y = level.tiles.height() - 2; y >= 0; --y) {
            const Point cell{x, y};
            if (is_place_to_stand(level, cell) && !is_on_end_wall(level, cell)) return cell;
        }
    }
    return std::nullopt;
}

void ensure_one(GameLevel& level, ObjectType type, Side side) {
    const auto count = std::ranges::count(level.objects, type, &LevelObject::type);
    if (count > 1) refuse("a level has one {}, and this has {}", name_in_files(type), count);
    if (count == 1) return;
    const auto cell = outermost_place_to_stand(level, side);
    if (!cell) {
        refuse("the level has no {} and no free tile above solid ground to put it on",
               name_in_files(type));
    }
    level.objects.insert(items_at(level.objects, *cell).end(), {type, Prize::None, *cell});
}

void check_entity(Entity entity, const TileMap& tiles) {
    const Tile tile = tiles.at(entity.cell);
    const auto needs = [&](Tile home) {
        if (tile == home) return;
        refuse("the {} at ({}, {}) must be on a {} tile", name_in_files(entity.type), entity.cell.x,
               entity.cell.y, name_in_files(home));
    };
    if (entity.type == EntityType::Plant) return needs(Tile::Pipe);
    if (entity.type == EntityType::Cannon) return needs(Tile::Cannon);
    if (is_solid(tile)) {
        refuse("the {} at ({}, {}) is inside solid {}", name_in_files(entity.type), entity.cell.x,
               entity.cell.y, name_in_files(tile));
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
    level.title = valid_utf8(level.title);
    if (level.title.size() > max_title_bytes) {
        refuse("the title is longer than {} bytes", max_title_bytes);
    }
    // A title is shown on one line, also in a terminal.
    std::ranges::replace_if(level.title, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');

    put_in_order(level.objects, level.tiles);
    put_in_order(level.entities, level.tiles);
    for (const Entity entity : level.entities) check_entity(entity, level.tiles);
    ensure_one(level, ObjectType::Start, Side::Left);
    ensure_one(level, ObjectType::Flag, Side::Right);
    const Point start =
        std::ranges::find(level.objects, ObjectType::Start, &LevelObject::type)->cell;
    if (is_solid(level.tiles.at(start))) {
        refuse("the start at ({}, {}) is inside a solid tile", start.x, start.y);
    }
}

Theme theme_from_terrain(const TileMap& tiles) {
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
