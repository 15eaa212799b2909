#include "view/platformer/level_view.hpp"

#include "view/platformer/camera.hpp"
#include "view/platformer/dressing.hpp"
#include "view/platformer/enemy_view.hpp"
#include "view/platformer/land_view.hpp"
#include "view/platformer/objects.hpp"
#include "view/rabbit.hpp"

#include <burrowbound/error.hpp>

#include <fmt/format.h>

#include <cstdlib>

namespace burrowbound {
namespace {

/// Each point of the line between two others, as a square `width` pixels across.
void stroke_segment(const Canvas& canvas, Point from, Point to, int width, Colour colour) {
    const Point way = to - from;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    if (!canvas.bounds().grown(steps + width).contains(from)) return;
    for (int step = 0; step <= steps; ++step) {
        const Point at = from + way * step / steps;
        canvas.fill({at.x - width / 2, at.y - width / 2, width, width}, colour);
    }
}

/// A plant is shown out of its pipe, and in the middle of a pipe that is two columns wide.
platformer::Enemy posed_at_home(const TileMap& tiles, Entity entity) {
    using namespace platformer;
    Enemy enemy{
        .position = feet_in(entity.cell), .type = entity.type, .mode = EnemyMode::Patrolling};
    if (lurks(entity.type)) {
        enemy.mode = EnemyMode::Attacking;
        enemy.position.y -= tile;
        if (tiles.at(entity.cell + Point{1, 0}) == Tile::Pipe) enemy.position.x += tile / 2;
    }
    return enemy;
}

void draw_foreground(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                     Rect view, int tick) {
    using namespace platformer;
    const Canvas world = level_canvas(canvas, view);
    const auto objects = within_sight(level.objects, view);
    const auto draw_things = [&](bool behind) {
        for (const LevelObject& object : objects) {
            if (is_scenery(object.type) != behind) continue;
            draw_object(world, art, level, object, {.tick = tick});
        }
        for (const Entity& entity : within_sight(level.entities, view)) {
            if (lurks(entity.type) != behind) continue;
            draw_enemy(world, art, posed_at_home(level.tiles, entity), tick);
        }
    };

    draw_dressing(world, art, level, tick);
    draw_things(true);
    const LandLook look{.ticks = tick, .tick = tick};
    draw_land(world, art, level, look);
    draw_movers(world, art,
                find_movers(level.tiles, view.x / tile_size - 3 * Mover::longest,
                            view.right() / tile_size + 2 * Mover::longest),
                tick);
    shade_depths(world, level);
    draw_things(false);
    draw_cover(world, art, level, look);
    if (const auto start = std::ranges::find(objects, ObjectType::Start, &LevelObject::type);
        start != objects.end()) {
        world.draw(rabbit_frame(art.rabbit, RabbitPose::Idle, tick),
                   foot_of(start->cell) - rabbit_feet);
    }
}

/// How far, in pixels, the ground of a typical column stands above the classroom's four rows.
int typical_lift(const TileMap& tiles) {
    constexpr int classroom_depth = 4;
    std::vector<int> depths{classroom_depth};
    for (int x = 0; x < tiles.width(); ++x) {
        int depth = 0;
        while (tiles.at({x, tiles.height() - 1 - depth}) == Tile::Ground) ++depth;
        depths.push_back(std::max(depth, classroom_depth));
    }
    const auto median = depths.begin() + std::ssize(depths) / 2;
    std::ranges::nth_element(depths, median);
    return (*median - classroom_depth) * tile_size;
}

void draw_outdoors(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                   Rect view, int tick) {
    // From a tower the country is seen through windows, and must not sink out of sight.
    const int risen = (platformer::visible_bottom(level) - view.bottom()) /
                      (level.shape == LevelShape::Tower ? 8 : 1);
    const int sunk = platformer::has_deep_floor(level) ? 0 : 20;
    const Canvas resting_screen =
        canvas.shifted({0, view.height - screen.height + sunk + std::min(risen, 0)});
    art.backdrop(level.theme.backdrop).draw(resting_screen, {view.x, std::max(risen, 0)}, tick);
}

} // namespace

void draw_terrain(const Canvas& canvas, const PlatformerArt& art, const TileMap& tiles, Theme theme,
                  Rect view) {
    const Canvas world = platformer::level_canvas(canvas, view);
    platformer::each_cell_seen(world, tiles, [&](Point cell) {
        for (const auto pick : {platformer::terrain_cell, platformer::topper_cell}) {
            if (const auto picked = pick(tiles, theme, cell))
                world.draw(art.sprite(*picked), cell * tile_size);
        }
    });
}

void draw_backdrop(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                   Rect view, int tick) {
    const Canvas frame = canvas.clipped({0, 0, view.width, view.height});
    const Biome biome = level.biome.value_or(static_cast<Biome>(level.theme.backdrop));
    if (level.shape == LevelShape::Cave || biome == Biome::Deep) {
        art.interior(biome).draw_cave(frame, view.corner());
    } else {
        draw_outdoors(frame, art, level, view, tick);
        if (level.shape == LevelShape::Tower) art.interior(biome).draw_tower(frame, view.corner());
    }
    if (level.collapse != 0) platformer::draw_rockfall(frame, art.collapse, view.corner(), tick);
}

void platformer::shade_depths(const Canvas& level_pixels, const GameLevel& level) {
    constexpr int bands = 7;
    constexpr Colour deep = palette::ink[1];
    const Rect seen = level_pixels.bounds();
    const int band_height = has_deep_floor(level) ? 5 : 2;
    const int bottom = visible_bottom(level);
    for (int band = 1; band <= bands; ++band) {
        const int top = bottom - (bands + 1 - band) * band_height;
        const int height = band < bands ? band_height : seen.bottom() - top;
        level_pixels.fill({seen.x, top, seen.width, height}, with_alpha(deep, band * 17));
    }
}

void draw_level(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level, Rect view,
                int tick) {
    draw_backdrop(canvas, art, level, view, tick);
    draw_foreground(canvas, art, level, view, tick);
}

void draw_path(const Canvas& canvas, std::span<const Point> path, Rect view) {
    const Canvas world = platformer::level_canvas(canvas, view);
    for (const auto& [width, colour] : {std::pair{3, palette::fire[0]}, {1, palette::fire[4]}}) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            stroke_segment(world, path[i - 1], path[i], width, colour);
        }
    }
}

Image draw_poster(const PlatformerArt& art, const GameLevel& level, std::span<const Point> path,
                  std::span<const Point> marked_cells) {
    const int headroom = level.shape == LevelShape::Open ? poster_headroom : 0;
    const Rect view{0, -headroom, level.tiles.width() * tile_size,
                    level.tiles.height() * tile_size + headroom};
    if (std::int64_t{view.width} * view.height > max_poster_pixels) {
        throw InputError{
            fmt::format("a poster of this level would be {}x{} pixels, and the limit is {} million",
                        view.width, view.height, max_poster_pixels / 1'000'000)};
    }
    Image poster{view.width, view.height};
    const Canvas canvas{poster};
    // Raised part of the way, the scenery shows both over the hills and in the valleys.
    draw_backdrop(canvas, art, level, view.moved({0, typical_lift(level.tiles) / 2}));
    draw_foreground(canvas, art, level, view, 0);
    for (const Point cell : marked_cells) {
        const Rect square = platformer::pixels_of(cell).moved({0, headroom});
        canvas.fill(square, with_alpha(palette::candy[2], 130));
        canvas.outline(square, palette::candy[1]);
    }
    draw_path(canvas, path, view);
    return poster;
}

} // namespace burrowbound
