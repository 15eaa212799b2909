#include "bot/dungeon/tactics.hpp"

#include "sim/dungeon/enemies.hpp"

/// How the adventure's hero fights. It goes by what can be told about an enemy by looking at it,
/// and never by its name.
namespace burrowbound::dungeon::piloting {
namespace {

/// The sword is pressed this long before a swing ends, so that a late press still follows on.
constexpr int combo_lead = 5;

int distance_to(const World& world, const Enemy& enemy) {
    return length(enemy.position - world.hero().position);
}

bool lies_bare(const World& world, const Enemy& enemy) {
    return tangible(enemy) && !guards_against(enemy, world.hero().position);
}

/// The nearest, leaning toward those that cost most to leave alive.
const Enemy& chosen_foe(const World& world) {
    return *std::ranges::min_element(world.live().room.enemies, {}, [&](const Enemy& enemy) {
        const bool shut = armour_is_up(enemy) || impervious(enemy);
        const int wait = enemy.mode == Mode::Waiting ? px(900)
                         : !tangible(enemy)          ? px(400)
                         : shut                      ? px(90)
                                                     : 0;
        const int worth = enemy.kind->boss() ? px(24)
                          : enemy.summoned   ? 0
                                             : px(8) * enemy.kind->threat;
        return distance_to(world, enemy) + wait - worth;
    });
}

bool blast_would_tell(const Enemy& enemy) {
    return opens_to(enemy, Blow::Bomb) ||
           (tangible(enemy) && !impervious(enemy) && !armour_is_up(enemy));
}

bool bomb_is_well_placed(const World& world) {
    const Bomb& bomb = world.hero().gear.bomb;
    return can_detonate(world.live()) &&
           std::ranges::any_of(world.live().room.enemies, [&](const Enemy& enemy) {
               return length(enemy.position - bomb.position) < gear_tuning.blast_reach &&
                      blast_would_tell(enemy);
           });
}

/// Whichever of the eight ways passes nearest to the enemy, if that is within `slack` of it.
std::optional<Input> way_to(const World& world, const Enemy& enemy, int slack) {
    const Point way = enemy.position - world.hero().position;
    const Input aim = steer(way, gap(way, {}) * 2 / 5);
    const Point heading = with_length(aim.direction(), tile_span);
    const int miss = magnitude(dot(way, across(heading))) / tile_span;
    return aim != Input{} && miss <= slack ? std::optional{aim} : std::nullopt;
}

std::optional<Input> aim_for(const World& world, const Enemy& enemy, Tool tool) {
    if (tool == Tool::Boomerang) return line_of_fire(world, enemy, px(90), true);
    if (tool == Tool::Vine) return line_of_fire(world, enemy, px(104), false);
    const int lob = gear_tuning.bomb_speed * gear_tuning.bomb_flight;
    if (distance_to(world, enemy) > lob + gear_tuning.blast_reach * 2 / 3) return std::nullopt;
    return way_to(world, enemy, px(12));
}

/// A boss's key is kept for the moment that it opens the boss.
bool is_worth(const World& world, const Enemy& enemy, Tool tool) {
    if (!is_ready(world.live(), tool) || !tangible(enemy)) return false;
    const bool guarded = guards_against(enemy, world.hero().position);
    if (opens_to(enemy, blow_of(tool)) && (guarded || enemy.kind->boss())) return true;
    const auto boss = world.boss();
    if (boss && boss->kind->opened_by.has(blow_of(tool))) return false;
    if (guarded) return tool == Tool::Bomb && blast_would_tell(enemy);
    if (tool == Tool::Bomb) {
        return enemy.health >= gear_tuning.blast_damage && distance_to(world, enemy) > px(30) &&
               enemy.mode != Mode::Attack && enemy.mode != Mode::Roam;
    }
    return !enemy.kind->boss() && enemy.mode != Mode::Stunned && distance_to(world, enemy) > px(48);
}

std::optional<Input> flipping_dive(const World& world, const Enemy& enemy) {
    const int distance = distance_to(world, enemy);
    if (world.hero().gear.dive.rest > 0 || world.hero_spec().burrow_ticks == 0 ||
        !opens_to(enemy, Blow::Surfacing) || lies_bare(world, enemy) || distance > px(46) ||
        enemy.mode == Mode::Attack || world.live().held.holds(Button::Burrow)) {
        return std::nullopt;
    }
    const std::optional<Input> aim = way_to(world, enemy, gear_tuning.flip_reach);
    if (!aim || !is_clear(world.obstacles().burrower, world.hero().position,
                          enemy.position - world.hero().position)) {
        return std::nullopt;
    }
    return *aim | Button::Burrow;
}

/// Comes up early under one that has to be flipped.
Input while_underground(const World& world) {
    const bool under = std::ranges::any_of(world.live().room.enemies, [&](const Enemy& enemy) {
        return opens_to(enemy, Blow::Surfacing) &&
               gap(enemy.position, world.hero().position) < gear_tuning.flip_reach;
    });
    return under ? tap(world, Button::Sword) : Input{};
}

bool spin_would_tell(const World& world) {
    return std::ranges::any_of(world.live().room.enemies, [&](const Enemy& enemy) {
        return (lies_bare(world, enemy) || opens_to(enemy, Blow::Spin)) &&
               distance_to(world, enemy) < gear_tuning.spin_reach + enemy.kind->radius - px(4);
    });
}

/// Turns to whatever the sword can reach, follows it as it reels, and keeps the combo going.
std::optional<Input> swing(const World& world) {
    const Body& hero = world.hero();
    const Enemy* target = nullptr;
    Side facing = hero.facing;
    for (const Enemy& enemy : world.live().room.enemies) {
        const std::optional<Side> side = opening(world, enemy);
        if (!side || (target && distance_to(world, *target) <= distance_to(world, enemy))) continue;
        target = &enemy;
        facing = *side;
    }
    if (target == nullptr) return std::nullopt;
    const bool due = is_free(hero) || hero.timer + combo_lead >= hero.duration;
    const bool far = gap(target->position, hero.position) > target->kind->radius + px(17);
    const Input step = far || (due && facing != hero.facing) ? button_toward(facing) : Input{};
    return due && hero.gear.sword.buffered == 0 ? step | tap(world, Button::Sword) : step;
}

} // namespace

Input wield(const World& world, Tool tool, Input aim) {
    if (tool_in_hand(world.inventory()) != tool) return tap(world, Button::Swap);
    if (!is_ready(world.live(), tool) || world.live().held.holds(Button::Tool)) return {};
    return aim | Button::Tool;
}

Input Tactics::duel(const World& world) {
    const Body& hero = world.hero();
    if (burrowed(hero)) return while_underground(world);
    if (hero.pose > Pose::Swing && hero.timer + 1 < hero.duration) return {};
    const Enemy& foe = chosen_foe(world);
    if (hero.carrying) return fight_with_pot(world, foe).value_or(Input{});
    if (bomb_is_well_placed(world) && !world.live().held.holds(Button::Tool)) return Button::Tool;

    const Sword& sword = hero.gear.sword;
    if (sword.spin_ready() && spin_would_tell(world)) return {};
    if (!sword.spin_ready()) {
        if (const Choice cut = swing(world)) return *cut;
    }
    // Time that would be spent waiting goes into a spin.
    const bool waits = !lies_bare(world, foe) && !opens_to(foe, Blow::Surfacing) &&
                       distance_to(world, foe) > gear_tuning.finisher_reach + foe.kind->radius;
    const bool charges = waits || is_charging(hero);
    return manoeuvre(world, foe) | (charges ? Button::Sword : Input{});
}

Input Tactics::manoeuvre(const World& world, const Enemy& foe) {
    if (const Choice dive = flipping_dive(world, foe)) return *dive;
    if (const Choice choice = fight_with_tools(world, foe)) return *choice;
    if (const Choice choice = seek_heart(world, lies_bare(world, foe))) return *choice;
    if (lies_bare(world, foe) && !foe.kind->boss() && world.hero().gear.sword.charge == 0) {
        if (const Choice choice = fight_with_pot(world, foe)) return *choice;
    }
    const bool can_be_opened = opens_to(foe, Blow::Surfacing) && foe.mode != Mode::Attack;
    if (tangible(foe) && !impervious(foe) && (!armour_is_up(foe) || can_be_opened)) {
        return approach(world, foe);
    }
    return stand_off(world, foe);
}

Tactics::Choice Tactics::fight_with_tools(const World& world, const Enemy& foe) {
    for (const Tool tool : all_tools) {
        if (!is_worth(world, foe, tool)) continue;
        if (const Choice aim = aim_for(world, foe, tool)) return wield(world, tool, *aim);
        if (foe.kind->boss() && opens_to(foe, blow_of(tool))) return line_up_with(world, foe, tool);
    }
    return std::nullopt;
}

} // namespace burrowbound::dungeon::piloting
