#include "view/platformer/land_view.hpp"

#include "sim/platformer/clock.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr bool looks_like_ground(Tile kind) {
    return kind == Tile::Ground || kind == Tile::FalseWall;
}

/// How far a wind has carried its leaves, in pixels. A gust stirs them before it blows.
int wind_travel(Tile kind, std::int64_t ticks) {
    constexpr int lull_end = clock_period - gust_warning_ticks;
    const auto within_period = [](int clock) {
        return 3 * std::min(clock, gust_ticks) +
               std::clamp(clock - gust_ticks, 0, lull_end - gust_ticks) / 6 +
               std::max(clock - lull_end, 0);
    };
    const int periods = static_cast<int>(ticks / clock_period % 1000);
    if (kind == Tile::Updraft) return 2 * (periods * clock_period + clock_at(ticks));
    return periods * within_period(clock_period) + within_period(clock_at(ticks));
}

class LandPainter {
public:
    LandPainter(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                const LandLook& look)
        : canvas_{canvas}, art_{art}, level_{level}, tiles_{level.tiles}, look_{look} {}

    void paint(Point cell) const {
        switch (const Tile kind = tiles_.at(cell)) {
        case Tile::Sky: break;
        case Tile::Support: support(cell); break;
        case Tile::Soil:
        case Tile::Ice: mass(cell); break;
        case Tile::Jelly: mass(cell, {0, wobble(cell)}); break;
        case Tile::Crumble: ledge(cell); break;
        // With its platform, wherever that is now.
        case Tile::Mover:
        case Tile::Track: break;
        case Tile::FalseWall: return ground(cell, {.tint = with_alpha(palette::black, 170)});
        case Tile::Mushroom: mushroom(cell); break;
        case Tile::Updraft: wind(cell, kind, {0, -1}); break;
        case Tile::GustLeft: wind(cell, kind, {-1, 0}); break;
        case Tile::GustRight: wind(cell, kind, {1, 0}); break;
        case Tile::Quicksand: sand(cell, {}); break;
        case Tile::Sunblock:
        case Tile::Moonblock: swapping_block(cell, kind); break;
        default: show(piece(cell), cell);
        }
        topper(cell, {});
    }

    void false_wall(Point cell) const {
        const auto opacity = static_cast<std::uint8_t>(cover(cell));
        if (opacity == 0) return;
        ground(cell, {.opacity = opacity});
        const auto is_way_in = [&](Side side) {
            return tiles_.contains(cell + offset(side)) &&
                   !looks_like_ground(tiles_.at(cell + offset(side)));
        };
        const bool shows = std::ranges::any_of(all_sides, is_way_in);
        if (shows)
            show(mechanic_cell(Tile::FalseWall, 1 + variation(cell, 2)), cell, {},
                 {.opacity = opacity});
        topper(cell, {.opacity = opacity});
        const int glint = (look_.tick / 5 + variation(cell, 16)) % 16;
        if (shows && glint < 4 && opacity == 255) {
            show(mechanic_cell(Tile::FalseWall, glint % 3 == 0 ? 3 : 4), cell);
        }
    }

    /// Rock darkens away from the open, a quarter of a cell at a time, so that the eye stays on the
    /// way.
    void shade(Point cell) const {
        constexpr int half = tile_size / 2;
        if (!is_rock(cell)) return;
        // In half cells, and squared.
        std::array<int, 4> nearest{25, 25, 25, 25};
        for (int dx = -2; dx <= 2; ++dx) {
            for (int dy = -2; dy <= 2; ++dy) {
                if (is_rock(cell + Point{dx, dy})) continue;
                const auto apart = [](int cells, int part) {
                    return cells > 0 ? 2 * cells - part : cells < 0 ? part - 2 * cells - 1 : 0;
                };
                for (int part = 0; part < 4; ++part) {
                    const Point way{apart(dx, part % 2), apart(dy, part / 2)};
                    nearest[part] = std::min(nearest[part], way.x * way.x + way.y * way.y);
                }
            }
        }
        for (int part = 0; part < 4; ++part) {
            const int squared = nearest[part];
            if (squared < 4) continue;
            const unsigned alpha = squared < 9 ? 40 : squared < 16 ? 90 : squared < 25 ? 140 : 185;
            canvas_.fill(Rect{part % 2 * half, part / 2 * half, half, half}.moved(cell * tile_size),
                         with_alpha(palette::black, alpha));
        }
    }

    void sand(Point cell, DrawStyle style) const {
        SheetCell frame = piece(cell);
        frame.column += static_cast<int>(look_.ticks / 12 % 4);
        show(frame, cell, {}, style);
    }

private:
    SheetCell piece(Point cell) const {
        return terrain_cell(tiles_, level_.theme, cell).value_or(SheetCell{});
    }
    int cover(Point cell) const { return look_.secrets ? look_.secrets->cover(cell) : 140; }
    bool is_rock(Point cell) const {
        const Tile kind = tiles_.at(cell);
        return kind == Tile::Ground || !tiles_.contains(cell) ||
               (kind == Tile::FalseWall && cover(cell) > 200);
    }
    void show(SheetCell picture, Point cell, Point shift = {}, DrawStyle style = {}) const {
        canvas_.draw(level_.biome == Biome::Deep ? art_.deep_sprite(picture) : art_.sprite(picture),
                     cell * tile_size + shift, style);
    }
    void ground(Point cell, DrawStyle style) const {
        show(ground_cell(tiles_, level_.theme, cell), cell, {}, style);
    }
    void topper(Point cell, DrawStyle style) const {
        // Nothing grows on top of a cave's roof.
        if (cell.y == 0 && level_.shape != LevelShape::Open) return;
        if (const auto picture = topper_cell(tiles_, level_.theme, cell))
            show(*picture, cell, {}, style);
    }

    /// The ticks since something near this cell was struck, or more than any animation lasts.
    int since_strike(Point cell) const {
        int since = 1000;
        for (const Strike strike : look_.strikes) {
            if (pixels_of(cell).grown(2 * tile_size).contains(strike.at))
                since = look_.tick - strike.tick;
        }
        return since;
    }
    int wobble(Point cell) const {
        constexpr std::array shifts{2, 1, -1, -2, 0, 1, 0, -1};
        const std::size_t step = since_strike(cell) / 2;
        return step < shifts.size() ? shifts[step] : 0;
    }

    /// Its ragged edge is backed with dark where it meets ground, or the sky would show through.
    void mass(Point cell, Point shift = {}) const {
        for (const Side side : all_sides) {
            const Tile beside = tiles_.at(cell + offset(side));
            if (beside == tiles_.at(cell) || (!is_solid(beside) && beside != Tile::FalseWall))
                continue;
            canvas_.clipped(pixels_of(cell))
                .fill(pixels_of(cell).moved(offset(side) * (tile_size - 3)), palette::earth[0]);
        }
        show(piece(cell), cell, shift);
    }

    void support(Point cell) const {
        Point top = cell;
        while (tiles_.at(top) == Tile::Support && cell.y - top.y < 16) --top.y;
        if (tiles_.at(top) != Tile::Mushroom) return show(piece(cell), cell);
        show(mechanic_cell(Tile::Mushroom, top.y + 1 == cell.y ? 9 : 8), cell);
    }

    void mushroom(Point cell) const {
        const Point below = cell + Point{0, 1};
        if (tiles_.at(below) == Tile::Support || is_solid(tiles_.at(below))) {
            const Sprite stalk = art_.sprite(mechanic_cell(Tile::Mushroom, 8));
            canvas_.draw(stalk.part({0, 10, tile_size, 6}), cell * tile_size + Point{0, 10});
        }
        SheetCell cap = piece(cell);
        const int since = since_strike(cell);
        if (since < 5) cap.column += 4;
        show(cap, cell, {0, since < 5 ? 0 : since < 9 ? -2 : since < 13 ? 1 : 0});
    }

    void ledge(Point cell) const {
        constexpr int falling_ticks = 16;
        constexpr int growing_ticks = 24;
        const Crack* const crack = crack_in(look_.cracks, cell);
        if (!crack) return show(piece(cell), cell);
        const SheetCell cracked = mechanic_cell(Tile::Crumble, 2);
        if (!crack->has_fallen())
            return show(cracked, cell, {(crack->age / 2 + cell.x) % 2 * 2 - 1, crack->age / 16});
        show(mechanic_cell(Tile::Crumble, 3), cell);
        if (const int fallen = crack->age - Crack::shaking_ticks; fallen < falling_ticks) {
            show(cracked, cell, {0, 2 + fallen * fallen / 6},
                 {.opacity = static_cast<std::uint8_t>(255 - 15 * fallen)});
        } else if (const int left = Crack::lifetime - crack->age; left < growing_ticks) {
            show(piece(cell), cell, {},
                 {.opacity = static_cast<std::uint8_t>(5 * (growing_ticks - left))});
        }
    }

    /// It thins out toward still air, so that a wind has no hard edge.
    void haze(Point cell, unsigned alpha) const {
        // Over a dark wall, the paler blue would look like grey stone.
        const Colour blue = palette::water[level_.shape == LevelShape::Open ? 3 : 2];
        const auto fades = [&](Side side) {
            return int{tiles_.at(cell + offset(side)) == Tile::Sky};
        };
        const Point before{fades(Side::Left), fades(Side::Up)};
        const Point both = before + Point{fades(Side::Right), fades(Side::Down)};
        if (both == Point{}) return canvas_.fill(pixels_of(cell), with_alpha(blue, alpha));
        for (const int inset : {1, 4, 7}) {
            const Rect layer{0, 0, tile_size - both.x * inset, tile_size - both.y * inset};
            canvas_.fill(layer.moved(cell * tile_size + before * inset),
                         with_alpha(blue, alpha / 3 + 1));
        }
    }

    void wind(Point cell, Tile kind, Point way) const {
        constexpr int lap = 4096;
        const bool blows = kind == Tile::Updraft || gusts_blow(look_.ticks);
        const bool warns = clock_at(look_.ticks) >= clock_period - gust_warning_ticks;
        const Canvas inside = canvas_.clipped(pixels_of(cell));
        haze(cell, blows ? 57 : 30);
        const int travel = wind_travel(kind, look_.ticks);
        const int lane = way.x == 0 ? cell.x : cell.y;
        for (const int behind : {0, 1}) {
            const int place =
                (cell.x * way.x + cell.y * way.y - travel / tile_size - behind) & (lap - 1);
            const int pick = variation({place, lane}, 7);
            const Point at = cell * tile_size + way * (travel % tile_size - behind * tile_size);
            if (pick == 0 || pick == 6) {
                inside.draw(art_.sprite(mechanic_cell(Tile::Updraft, 4 + (travel / 12 + lane) % 4)),
                            at);
            } else if (pick < 5) {
                const std::uint8_t opacity = blows ? 255 : warns ? 130 : 50;
                const Sprite streak = art_.sprite(mechanic_cell(kind, pick == 1 ? 2 : 1));
                // The shadow keeps it in sight against a pale sky.
                inside.draw(
                    streak, at + Point{1, 1},
                    {.tint = palette::water[1], .opacity = static_cast<std::uint8_t>(opacity / 2)});
                inside.draw(streak, at, {.opacity = opacity});
            }
        }
    }

    void swapping_block(Point cell, Tile kind) const {
        const bool its_turn = is_suns_turn(look_.ticks) == (kind == Tile::Sunblock);
        const bool solid = its_turn && !box_of(cell).overlaps(look_.spared);
        const int left = ticks_to_swap(look_.ticks);
        const bool on_beat =
            left <= warning_beats * beat_ticks && (swap_ticks - left) % beat_ticks < 8;
        show(mechanic_cell(kind, (solid ? 0 : 2) + (on_beat ? 1 : 0)), cell);
    }

    const Canvas& canvas_;
    const PlatformerArt& art_;
    const GameLevel& level_;
    const TileMap& tiles_;
    const LandLook& look_;
};

} // namespace

void draw_land(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
               const LandLook& look) {
    const LandPainter painter{canvas, art, level, look};
    each_cell_seen(canvas, level.tiles, [&](Point cell) { painter.paint(cell); });
}

void draw_movers(const Canvas& canvas, const PlatformerArt& art, std::span<const Mover> movers,
                 std::int64_t ticks) {
    const Rect seen = canvas.bounds();
    for (const Mover& mover : movers_near(movers, seen.x / tile_size, seen.right() / tile_size)) {
        const Point hub{(mover.cells.width - 1) * tile_size / 2, 0};
        const int length = std::abs(mover.travel.x + mover.travel.y);
        const Point home = mover.cells.corner() * tile_size + hub;
        for (int link = 0; link < length; ++link) {
            canvas.draw(art.sprite(mechanic_cell(Tile::Track, mover.travel.x == 0 ? 1 : 0)),
                        home + mover.travel * (tile_size * (2 * link + 1)) / (2 * length));
        }
        canvas.draw(art.sprite(mechanic_cell(Tile::Track, 2)), home + mover.travel * tile_size);
        canvas.draw(art.sprite(mechanic_cell(Tile::Track, 2)), home);

        const Point at = to_pixels(mover.deck_at(ticks).box.corner());
        canvas.draw(art.sprite(mechanic_cell(Tile::Mover, 4 + (std::abs(at.x + at.y) / 4) % 2)),
                    at + hub);
        const int last = mover.cells.width - 1;
        for (int x = 0; x <= last; ++x) {
            const int part = last == 0 ? 3 : x == 0 ? 0 : x == last ? 2 : 1;
            canvas.draw(art.sprite(mechanic_cell(Tile::Mover, part)), at + Point{x * tile_size, 0});
        }
    }
}

void draw_cover(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                const LandLook& look) {
    const LandPainter painter{canvas, art, level, look};
    each_cell_seen(canvas, level.tiles, [&](Point cell) {
        if (level.tiles.at(cell) == Tile::FalseWall) painter.false_wall(cell);
        if (level.shape != LevelShape::Open) painter.shade(cell);
    });
}

void draw_sand_over(const Canvas& canvas, const PlatformerArt& art, const World& world) {
    const Point feet = to_pixels(world.hero().position);
    const Canvas near = canvas.clipped(
        {feet.x - tile_size, feet.y - 2 * tile_size, 2 * tile_size, 2 * tile_size + 2});
    const LandLook look{.ticks = world.ticks()};
    const LandPainter painter{near, art, world.level(), look};
    each_cell_seen(near, world.level().tiles, [&](Point cell) {
        if (world.level().tiles.at(cell) == Tile::Quicksand) painter.sand(cell, {.opacity = 176});
    });
}

} // namespace burrowbound::platformer
