#include "sim/dungeon/hero_moves.hpp"

#include <utility>

namespace burrowbound::dungeon {
namespace {

/// The tile straight ahead, then those that the hero's shoulders overlap.
std::array<Point, 3> tiles_at_hand(const Body& hero) {
    const Point ahead = hero.position + offset(hero.facing) * tuning.arm_reach;
    const Point shoulder = across(offset(hero.facing)) * (tuning.hero_radius - 1);
    return {tile_of(ahead), tile_of(ahead + shoulder), tile_of(ahead - shoulder)};
}

bool at_door(const Body& hero) { return door_tiles(hero.facing).contains(tiles_at_hand(hero)[0]); }

/// Steers a hero who has clipped a corner toward the gap. False if there is none near.
bool nudge(const Tick& tick, Point direction, int speed) {
    Point& position = tick.hero.position;
    const Point ahead = position + direction * subpixels;
    const bool at_wall = !room_floor.contains(tile_of(position + direction * tuning.arm_reach));
    const int limit = at_wall ? tuning.door_nudge : tuning.nudge;
    for (int shift = subpixels; shift <= limit; shift += subpixels) {
        for (const Point aside : {across(direction), across(direction) * -1}) {
            if (tick.obstacles.walkers.touches(ahead + aside * shift, tuning.hero_radius) &&
                (!at_wall ||
                 tick.obstacles.hero.touches(ahead + aside * shift, tuning.hero_radius))) {
                continue;
            }
            slide(position, aside * std::min(speed, shift), tuning.hero_radius,
                  tick.obstacles.hero);
            return true;
        }
    }
    return false;
}

bool at_block(const Tick& tick) {
    return !tick.hero.carrying && block_at(tick, tiles_at_hand(tick.hero)[0]);
}

int pace(const Tick& tick) {
    const Body& hero = tick.hero;
    if (hero.wading) return tuning.wade_speed;
    if (hero.carrying) return tuning.carry_speed;
    if (!tick.hero_spec.sword) return tuning.walk_speed;
    return is_charging(hero) ? gear_tuning.charge_speed : gear_tuning.run_speed;
}

/// Returns the pose that goes with it.
Pose move_hero(const Tick& tick, Point direction) {
    Body& hero = tick.hero;
    const int leaned = std::exchange(tick.live.leaning, 0);
    if (direction == Point{}) return Pose::Stand;

    const int speed = pace(tick);
    if (slide(hero.position, at_speed(direction, speed), tuning.hero_radius, tick.obstacles.hero) ||
        direction != offset(hero.facing)) {
        return Pose::Walk;
    }
    if (at_block(tick)) {
        tick.live.leaning = std::min(leaned + 1, tuning.lean_ticks);
        if (leaned == tuning.lean_ticks) push_block(tick, hero.facing);
        return Pose::Push;
    }
    if (!nudge(tick, direction, speed) && at_door(hero)) {
        tick.live.leaning = std::min(leaned + 1, tuning.lean_ticks);
        if (leaned == 0) try_lock(tick, hero.facing);
    }
    return Pose::Walk;
}

/// False if the press can do nothing yet.
bool act(const Tick& tick, Input pressed, Point direction) {
    if (tick.hero.carrying) {
        throw_pot(tick);
    } else if (pressed.holds(Button::Jump)) {
        strike_pose(tick.hero, Pose::Swing, tuning.swing_ticks);
        tick.emit(Event::SwordSwung, tick.hero.position);
    } else {
        return (pressed.holds(Button::Use) && use(tick)) ||
               (pressed.holds(Button::Run) && throw_boomerang(tick, direction));
    }
    return true;
}

void play_classic(const Tick& tick, Point direction) {
    Live& live = tick.live;
    Body& hero = tick.hero;
    const bool in_control = !is_free(hero) || !glide(tick, direction);
    if (in_control && is_free(hero)) {
        turn(hero, direction);
        if (live.buffer_ticks > 0 && act(tick, live.buffered, direction)) live.buffer_ticks = 0;
    }
    if (live.buffer_ticks > 0) --live.buffer_ticks;
    if (in_control && is_free(hero)) move_freely(tick, direction);
    if (hero.pose == Pose::Swing && hero.timer < tuning.blade_ticks) sweep_sword(tick);
}

void climb_out_of_pit(const Tick& tick) {
    Body& hero = tick.hero;
    hero.position = entrance_position(tick.live.entrance);
    hero.facing = opposite(tick.live.entrance);
    hero.blink = tuning.blink_ticks;
    free_wedged_block(tick, tile_of(hero.position));
    lose_health(tick, tuning.hazard_damage, Harm::Fall);
}

void finish_pose(const Tick& tick) {
    const Pose pose = tick.hero.pose;
    if (pose >= Pose::Dead) {
        tick.live.status = pose == Pose::Win ? Status::Won : Status::Lost;
        return;
    }
    strike_pose(tick.hero, Pose::Stand);
    tick.hero.prize = {};
    if (pose == Pose::Fall) climb_out_of_pit(tick);
}

bool over_pit(const Terrain& terrain, Point position) {
    constexpr int toe = tuning.toehold;
    return std::ranges::all_of(
        std::array<Point, 4>{{{-toe, -toe}, {toe, -toe}, {-toe, toe}, {toe, toe}}},
        [&](Point corner) { return terrain.pits.has(tile_of(position + corner)); });
}

void feel_ground(const Tick& tick) {
    Body& hero = tick.hero;
    const Tile ground = tick.terrain.interior.tile(tile_of(hero.position));
    const bool was_wading = std::exchange(hero.wading, ground == Tile::Water);
    if (hero.wading && !was_wading) tick.emit(Event::Splashed, hero.position);
    if (ground == Tile::Pit && over_pit(tick.terrain, hero.position)) {
        hero.position = centre_of(tile_of(hero.position));
        hero.carrying = false;
        hero.knockback = {};
        hero.gear.sword.fumble();
        strike_pose(hero, Pose::Fall, tuning.fall_ticks);
        tick.emit(Event::HeroFell, hero.position);
    }
}

} // namespace

/// Walking on the diagonal keeps the facing that the hero had, so that the sword stays aimed.
void turn(Body& hero, Point direction) {
    if (direction != Point{} && dot(direction, offset(hero.facing)) <= 0) {
        hero.facing = side_toward({direction.x * 2, direction.y});
    }
}

void throw_pot(const Tick& tick) {
    Body& hero = tick.hero;
    hero.carrying = false;
    tick.live.shots.push_back({.kind = ShotKind::Pot,
                               .position = hero.position,
                               .velocity = offset(hero.facing) * tuning.pot_speed,
                               .height = tile_size,
                               .duration = tuning.pot_flight_ticks});
    strike_pose(hero, Pose::Throw, tuning.throw_ticks);
    tick.emit(Event::PotThrown, hero.position);
}

bool throw_boomerang(const Tick& tick, Point direction) {
    Shots& shots = tick.live.shots;
    if (!tick.live.inventory.has("boomerang") || boomerang_is_away(shots)) return false;
    tick.hero.gear.flame = false;
    shots.push_back({.kind = ShotKind::Boomerang,
                     .position = tick.hero.position,
                     .velocity = at_speed(aim_of(tick.hero, direction), tuning.boomerang_speed),
                     .height = tile_size / 4,
                     .duration = tuning.boomerang_ticks});
    strike_pose(tick.hero, Pose::Throw, tuning.throw_ticks);
    tick.emit(Event::BoomerangThrown, tick.hero.position);
    return true;
}

bool use(const Tick& tick) {
    const auto [interaction, tile] = usable(tick.live, tick.terrain);
    if (interaction == Interaction::Open) {
        open_at(tick, tile);
    } else if (interaction == Interaction::Lift) {
        remove_pot(tick, tile);
        tick.hero.carrying = true;
        strike_pose(tick.hero, Pose::Lift, tuning.lift_ticks);
        tick.emit(Event::PotLifted, centre_of(tile));
    } else if (at_door(tick.hero)) {
        try_lock(tick, tick.hero.facing);
    } else {
        return false;
    }
    return true;
}

void move_freely(const Tick& tick, Point direction) {
    if (const Pose pose = move_hero(tick, direction); pose != tick.hero.pose)
        strike_pose(tick.hero, pose);
}

Usable usable(const Live& live, const Terrain& terrain) {
    if (!is_free(live.hero) && !live.hero.gear.sword.swinging()) return {};
    if (live.hero.carrying) return {Interaction::Throw};
    const TileSet pots = tiles_of(live.room.pots);
    for (const Point tile : tiles_at_hand(live.hero)) {
        if (can_open(live, terrain, tile)) return {Interaction::Open, tile};
        if (pots.has(tile)) return {Interaction::Lift, tile};
    }
    return {};
}

void play_hero(const Tick& tick, Input input, Input pressed) {
    Body& hero = tick.hero;
    if (hero.blink > 0) --hero.blink;
    ++hero.timer;
    if (burrowed(hero)) end_dive_if_due(tick);
    if (!is_free(hero) && hero.timer >= hero.duration) finish_pose(tick);

    if (hero.knockback != Point{}) {
        // A blow never costs a fall as well.
        Point moved = hero.position;
        slide(moved, hero.knockback, tuning.hero_radius, tick.obstacles.hero);
        if (!tick.terrain.pits.has(tile_of(moved))) hero.position = moved;
        hero.knockback = damped(hero.knockback);
    }

    tick.hero_spec.sword ? play_burrower(tick, input, pressed)
                         : play_classic(tick, input.direction());
    if (hero.pose < Pose::Fall && !off_the_floor(hero)) feel_ground(tick);
}

} // namespace burrowbound::dungeon
