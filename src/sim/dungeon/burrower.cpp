#include "sim/dungeon/hero_moves.hpp"

namespace burrowbound::dungeon {
namespace {

/// After this long with both ends of a passage blocked, the hero gives it up.
constexpr int longest_passage = 2 * ticks_per_second;

bool can_stand_at(const Tick& tick, Point position) {
    return !tick.obstacles.hero.touches(position, tuning.hero_radius);
}

void count_down(const Tick& tick) {
    Gear& gear = tick.hero.gear;
    if (gear.dive.rest > 0) --gear.dive.rest;
    for (int& ticks : gear.recharge) {
        if (ticks == 1) tick.emit(Event::ToolReady, tick.hero.position);
        if (ticks > 0) --ticks;
    }
}

/// Jump and Tool need not wait for the end of a swing, only for its blade.
bool has_hands_free(const Body& hero) {
    return is_free(hero) || (hero.pose == Pose::Swing && !hero.gear.sword.blade_out());
}

/// False if the press can do nothing yet.
bool answer_press(const Tick& tick, Input pressed, Point direction) {
    Body& hero = tick.hero;
    if (pressed.holds(Button::Burrow) && begin_dive(tick, direction)) return true;
    if (pressed.holds(Button::Tool) && can_detonate(tick.live)) {
        hero.gear.bomb.fuse = 1;
        return true;
    }
    if (!has_hands_free(hero) || pressed == Button::Burrow) return false;
    if (hero.carrying) {
        throw_pot(tick);
        return true;
    }
    return (pressed.holds(Button::Jump) && use(tick)) ||
           (pressed.holds(Button::Tool) && use_tool(tick, direction));
}

void wield_sword(const Tick& tick, Sword::Grip grip) {
    Body& hero = tick.hero;
    Sword& sword = hero.gear.sword;
    const std::optional<Event> event = sword.step(grip);
    if (sword.just_began() && hero.carrying) {
        sword.fumble();
        return throw_pot(tick);
    }
    if (event) tick.emit(*event, hero.position);
    if (sword.just_began()) {
        strike_pose(hero, Pose::Swing, stroke_of(sword.swing).ticks);
        if (sword.swing == Swing::Third && !is_slippery(tick, hero.position, tile_span)) {
            hero.knockback = offset(hero.facing) * gear_tuning.lunge;
        }
    } else if (sword.swinging() && hero.pose != Pose::Swing) {
        sword.cut_short();
    }
}

/// A swing slows the hero but does not root it, and never carries it over a brink.
void shuffle(const Tick& tick, Point direction) {
    Point moved = tick.hero.position;
    slide(moved, at_speed(direction, gear_tuning.swing_speed), tuning.hero_radius,
          tick.obstacles.hero);
    if (!tick.obstacles.burrower.has(tile_of(moved)) && !is_slippery(tick, tick.hero.position, 1))
        tick.hero.position = moved;
}

} // namespace

bool follow_passage(const Tick& tick, int speed) {
    Body& hero = tick.hero;
    Passage& passage = hero.gear.passage;
    // A wall may rise or a block may slide in while the hero is on the way.
    if (!can_stand_at(tick, passage.to)) std::swap(passage.from, passage.to);
    if (hero.timer > longest_passage) {
        hero.position = passage.to = entrance_position(tick.live.entrance);
        return true;
    }
    const Point way = passage.to - hero.position;
    hero.position += length(way) <= speed ? way : with_length(way, speed);
    hero.duration = hero.timer + 2;
    return hero.position == passage.to && can_stand_at(tick, passage.to);
}

void play_burrower(const Tick& tick, Input input, Input pressed) {
    Live& live = tick.live;
    Body& hero = tick.hero;
    const Point direction = input.direction();
    count_down(tick);

    const bool in_control = !is_free(hero) || !glide(tick, direction);
    if (in_control && is_free(hero)) turn(hero, direction);
    if (live.buffer_ticks > 0) {
        const bool answered = in_control && answer_press(tick, live.buffered, direction);
        live.buffer_ticks = answered ? 0 : live.buffer_ticks - 1;
    }
    wield_sword(tick, {.pressed = pressed.holds(Button::Sword),
                       .held = input.holds(Button::Sword),
                       .free = in_control && is_free(hero),
                       .charge_rate = relics::charge_rate(live.inventory)});

    switch (hero.pose) {
    case Pose::Swing:
        shuffle(tick, direction);
        if (hero.gear.sword.blade_out()) sweep_sword(tick);
        break;
    case Pose::Dive: tunnel(tick); break;
    case Pose::Lash:
    case Pose::Pulled: play_vine(tick); break;
    default:
        if (in_control && is_free(hero)) move_freely(tick, direction);
    }
    if (hero.gear.bomb.fuse > 0 && hero.pose != Pose::Cheer && hero.pose < Pose::Dead) {
        play_bomb(tick);
    }
}

} // namespace burrowbound::dungeon
