#include "sim/dungeon/enemies.hpp"
#include "view/dungeon/figures.hpp"
#include "view/dungeon/floor_marks.hpp"

#include <algorithm>

namespace burrowbound::dungeon {
namespace {

constexpr int fall_ticks = 14;
/// A boulder's next leg is marked this long before it is taken.
constexpr int boulder_warning = 30;

/// Which of three frames shows a thing that shoots up and sinks again.
int growth(const Hazard& hazard) {
    return std::clamp(std::min(hazard.age() + 1, (hazard.duration - hazard.age()) / 2), 0, 2);
}

/// As far as its nose will get: the first thing in its way ends a charge.
Point end_of_lane(const Enemy& enemy, const Interior& interior, const RoomState& state) {
    const EnemyKind& kind = *enemy.kind;
    const Move& move = *enemy.move;
    const Terrain terrain{interior};
    const TileSet solid = kind.boss() ? terrain.solid : obstacles_in(terrain, state).walkers;
    const bool can_be_stopped = move.charges && !kind.flies;
    const Point aim = enemy.target - enemy.position;
    const Point step = with_length(aim, move.speed);
    Point end = enemy.position;
    for (int tick = 0; tick < move.attack; ++tick) {
        end += step;
        if (can_be_stopped && solid.touches(end, kind.radius)) break;
    }
    return end + with_length(aim, kind.radius);
}

void draw_wave(const Canvas& floor, const Hazard& ring) {
    const Point centre = to_pixels(ring.to);
    if (!ring.hurts()) return warn_of_disc(floor, centre, 26, ring.timer, ring.warning);
    const int radius = ring.radius() / subpixels;
    fill_ring(floor, centre, radius - 7, radius - 3, with_alpha(palette::fire[2], 70));
    fill_ring(floor, centre, radius - 3, radius + 3, palette::fire[0]);
    fill_ring(floor, centre, radius - 2, radius + 2, palette::fire[3]);
    fill_ring(floor, centre, radius, radius + 2, palette::white);
}

void draw_pool(const Canvas& floor, const Hazard& pool, int clock) {
    const Point centre = to_pixels(pool.to);
    const int radius =
        std::min({pool.reach / subpixels + 1, 6 + 2 * pool.age(), 5 + pool.duration - pool.age()});
    fill_disc(floor, centre, radius + 1, palette::candy[0]);
    fill_disc(floor, centre, radius, palette::candy[1]);
    fill_disc(floor, centre - Point{1, 1}, radius - 2, palette::candy[2]);
    for (int bubble = 0; bubble < 3; ++bubble) {
        const int beat = clock / 6 + 3 * bubble + centre.x;
        const Point at = centre + compass[(beat / 4 * 3 + bubble) % 8] * radius / (2 * tile_span);
        fill_ring(floor, at, beat % 4 - 1, beat % 4, palette::candy[4]);
    }
}

void draw_line(const Canvas& floor, const Hazard& line) {
    const Point from = to_pixels(line.from);
    const Point to = to_pixels(line.to);
    const int width = 2 * line.reach / subpixels;
    if (!line.hurts()) return warn_of_band(floor, from, to, width, line.timer, line.warning);
    if (line.kind == HazardKind::Beam) {
        const int glow = width + 2 - line.age() / 3;
        fill_band(floor, from, to, glow + 2, palette::fire[2]);
        fill_band(floor, from, to, glow, palette::fire[4]);
        return fill_band(floor, from, to, glow - 3, palette::white);
    }
    const bool silk = line.kind == HazardKind::Web;
    fill_band(floor, from, to, width, palette::black);
    fill_band(floor, from, to, width - 2, silk ? palette::ink[4] : palette::leaf[2]);
    fill_band(floor, from, to, width - 4, silk ? palette::white : palette::leaf[4], 3, line.timer);
}

} // namespace

void Figures::add_ground(const Arena& arena, const Hazard& clock) const {
    const TileSet marked = arena.marked(clock);
    const TileSet hurting = arena.hurting(clock);
    const int waited = clock.hurts() ? clock.age() % Arena::turn_ticks : clock.timer;
    const int opacity = 30 + 90 * waited / (clock.hurts() ? Arena::turn_warning : clock.warning);
    (marked - interior_.all(Tile::Torch) - interior_.all(Tile::Block)).for_each([&](Point tile) {
        const bool hurts = hurting.has(tile);
        const Rect area = pixels_of({tile.x, tile.y, 1, 1});
        const int frame =
            2 * static_cast<int>(arena.ground) + (painter_.frame(14, 2) + tile.x + tile.y) % 2;
        room_.fill(area, with_alpha(palette::fire[hurts ? 0 : 2], hurts ? 130 : 70));
        room_.draw(painter_.art.attack(AttackArt::Ground, frame), area.corner(),
                   {.opacity = static_cast<std::uint8_t>(hurts ? 255 : opacity)});
        for (const Side side : all_sides) {
            if ((hurts ? hurting : marked).has(tile + offset(side))) continue;
            room_.clipped(area)
                .clipped(area.moved(offset(side) * (tile_size - 1)))
                .fill(area, palette::fire[hurts ? 2 : 4]);
        }
    });
}

void Figures::add_gust(const Hazard& gust) const {
    const int x = to_pixels(gust.position()).x;
    const bool leftward = gust.to.x < gust.from.x;
    if (!gust.hurts()) {
        return warn_of_band(floor_, {x, 0}, {x, room_area.height}, tile_size, gust.timer,
                            gust.warning);
    }
    floor_.fill({leftward ? x : x - 12, 0, 12, room_area.height}, with_alpha(palette::fire[2], 70));
    floor_.fill({x - 4, 0, 8, room_area.height}, palette::fire[3]);
    for (int row = 0; row < 13; ++row) {
        draw_centred(floor_, painter_.art.attack(AttackArt::Gust, (row + gust.timer / 5) % 2),
                     {x + (leftward ? 2 : -2), tile_size + 11 * row}, {.mirror = leftward});
    }
}

/// What stands on a marked spot, or is on its way there.
void Figures::add_hazard_figure(const Hazard& hazard) {
    const DungeonArt& art = painter_.art;
    const Point at = to_pixels(hazard.position());
    const int left = hazard.warning - hazard.timer;
    switch (hazard.kind) {
    case HazardKind::Rock:
        if (left >= 0 && left < fall_ticks)
            overlay(art.prop(Prop::Rock, left / 4 % 2), at - Point{0, 7 * left});
        return;
    case HazardKind::Thorn:
    case HazardKind::Hand:
        if (!hazard.hurts()) return;
        return stand(
            art.attack(hazard.kind == HazardKind::Hand ? AttackArt::Hand : AttackArt::Thorn,
                       growth(hazard)),
            at, 5);
    case HazardKind::Fire:
        if (hazard.hurts()) stand(art.attack(AttackArt::Flame, painter_.frame(6, 2)), at, 6);
        return;
    case HazardKind::Goo:
        if (left <= 0 || hazard.from == hazard.to) return;
        return overlay(art.missile(ShotLook::Glob, left / 4),
                       at + to_pixels(hazard.from - hazard.to) * left / hazard.warning -
                           Point{0, arc_height(left, hazard.warning, 28)});
    case HazardKind::Bomb:
    case HazardKind::ReturnedBomb: {
        if (hazard.hurts()) return;
        const bool glows = left < 30 && (!painter_.flash || left / 4 % 2 == 0);
        const int height =
            arc_height(std::min(hazard.timer, Hazard::lob_ticks), Hazard::lob_ticks, 22);
        shadow(at, Prop::SmallShadow);
        return stand(art.attack(AttackArt::Bomb, int{glows}), at, 8, height);
    }
    case HazardKind::Boulder: {
        if (!hazard.hurts()) return;
        const int turn = hazard.timer / 4 % 4;
        shadow(at);
        return stand(art.fixtures.cell(fixture_cell(Fixture::Rock, 0)), at, 8, 0,
                     {.mirror = turn == 1 || turn == 2, .flip = turn >= 2}, palette::fire[3]);
    }
    case HazardKind::Boomerang:
        if (!hazard.hurts()) return;
        shadow(at, Prop::SmallShadow);
        return stand(art.prop(Prop::Boomerang, hazard.timer / 3 % 4), at, 8, 4, {},
                     palette::fire[1]);
    default: return;
    }
}

void Figures::add_hazards(const Live& live) {
    const auto clock = std::ranges::find(live.hazards, HazardKind::Ground, &Hazard::kind);
    if (const Arena* arena = arena_of(live.room); arena != nullptr && clock != live.hazards.end()) {
        add_ground(*arena, *clock);
    }
    for (const Hazard& hazard : live.hazards) {
        const Point to = to_pixels(hazard.to);
        const int radius = hazard.reach / subpixels + 1;
        if (hazard.kind == HazardKind::Ground) continue;
        if (hazard.is_line()) {
            draw_line(floor_, hazard);
        } else if (hazard.kind == HazardKind::Ring) {
            draw_wave(floor_, hazard);
        } else if (hazard.kind == HazardKind::Gust) {
            add_gust(hazard);
        } else if (hazard.kind == HazardKind::Boulder) {
            const int shown = hazard.timer - hazard.warning + boulder_warning;
            if (shown >= 0)
                warn_of_band(floor_, to_pixels(hazard.position()), to, radius, shown,
                             boulder_warning);
        } else if (hazard.kind == HazardKind::Boomerang) {
            warn_of_band(floor_, to_pixels(hazard.from), to, 3, hazard.timer, hazard.warning);
        } else if (hazard.kind == HazardKind::Goo && hazard.hurts()) {
            draw_pool(floor_, hazard, painter_.clock);
        } else if (hazard.is_bomb() && hazard.hurts()) {
            fill_disc(floor_, to, radius, with_alpha(palette::fire[4], 200));
        } else if (!hazard.hurts() && hazard.kind != HazardKind::ReturnedBomb) {
            warn_of_disc(floor_, to, radius, hazard.timer, hazard.warning);
        }
        add_hazard_figure(hazard);
    }
}

void Figures::add_tell(const Enemy& enemy, const RoomState& state) const {
    const Move& move = *enemy.move;
    const bool winding = enemy.mode == Mode::WindUp;
    if (!winding && (enemy.mode != Mode::Attack || move.tell != Tell::Circle)) return;
    const Point at = to_pixels(enemy.position);
    const auto mark_flight = [&](Point way, int pixels) {
        warn_of_band(floor_, at, to_pixels(enemy.position + with_length(way, px(pixels))), 5,
                     enemy.timer, enemy.duration);
    };
    switch (move.tell) {
    case Tell::Fan:
        for (const int side : {-2, 0, 2}) {
            const Point aim = enemy.target - enemy.position;
            mark_flight(aim + across(aim) * side / 5, 64);
        }
        return;
    case Tell::Spokes:
        for (const Point way : compass) mark_flight(way, 44);
        return;
    case Tell::Lane:
        return warn_of_band(floor_, at, to_pixels(end_of_lane(enemy, interior_, state)),
                            2 * enemy.kind->radius / subpixels, enemy.timer, enemy.duration);
    case Tell::Sight:
        return warn_of_band(floor_, at, to_pixels(line_to_wall(enemy.position, enemy.target)), 7,
                            enemy.timer, enemy.duration);
    case Tell::Circle: {
        const int radius = move.reach / subpixels;
        fill_disc(floor_, at, radius, with_alpha(palette::fire[2], winding ? 24 : 48));
        return fill_ring(floor_, at, radius - 1, radius, with_alpha(palette::fire[4], 170));
    }
    case Tell::Threads:
        for (const Enemy& other : state.enemies) {
            if (is_mended_by(other, enemy))
                fill_band(floor_, at, to_pixels(other.position), 2, palette::leaf[4], 3,
                          enemy.timer);
        }
        return;
    default: return;
    }
}

} // namespace burrowbound::dungeon
