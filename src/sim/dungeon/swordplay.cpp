#include "sim/dungeon/hero_moves.hpp"

/// What a swing reaches. The classic hero's is the adventure's first, with no combo after it.
namespace burrowbound::dungeon {
namespace {

constexpr int parried_ticks = ticks_per_second;
/// How far round the paw, or in a spin round the hero, the blade rings a crystal or lights a lamp.
constexpr int swing_fixture_reach = px(8);
constexpr int spin_fixture_reach = px(18);

void cut_enemies(const Tick& tick) {
    Body& hero = tick.hero;
    Sword& sword = hero.gear.sword;
    // A spin outlasts an enemy's flash, and must not hit it twice.
    if (hero.timer >= tuning.flash_ticks) return;
    const int growth = px(relics::sword_growth(tick.live.inventory));
    for (Enemy& enemy : tick.room.enemies) {
        if (!blade_reaches(hero, enemy.position, enemy.kind->radius + growth) || !can_be_hit(enemy))
            continue;
        const Point blow = enemy.position - hero.position;
        const bool boss = enemy.kind->boss();
        int damage = sword.swinging() ? sword.damage() : tuning.sword_damage;
        if (tick.has_relics()) damage = relics_strike(tick, enemy, damage);
        if (damage == 0) continue;
        const bool landed = strike(tick, enemy, blow_of(sword.swing), damage, hero.position);
        if (!landed || boss) {
            const bool stays_close = landed && sword.swinging();
            hero.knockback = with_length(blow, stays_close ? -subpixels / 2 : -tuning.recoil);
        }
        if (landed) continue;
        sword.glance_off();
        hero.timer = sword.swinging() ? sword.timer : tuning.blade_ticks;
        tick.emit(Event::Deflected, hero.position + blow / 2);
    }
}

/// The classic sword only knocks a shot down.
void parry_shots(const Tick& tick) {
    for (Shot& shot : tick.live.shots) {
        if (shot.kind != ShotKind::Bone ||
            !blade_reaches(tick.hero, shot.position, tuning.bone_radius))
            continue;
        tick.emit(tick.hero_spec.sword ? Event::Parried : Event::Deflected, shot.position);
        shot.kind = ShotKind::Parried;
        shot.velocity = with_length(shot.velocity, -gear_tuning.parried_speed);
        shot.timer = 0;
        shot.duration = tick.hero_spec.sword ? parried_ticks : 0;
    }
    tick.live.shots.erase_if([](const Shot& shot) { return shot.duration == 0; });
}

void bat_bomb(const Tick& tick) {
    Body& hero = tick.hero;
    Bomb& bomb = hero.gear.bomb;
    if (bomb.fuse == 0 || bomb.flight > 0 || !blade_reaches(hero, bomb.position, 0)) return;
    bomb.flight = gear_tuning.bomb_flight;
    bomb.fuse = std::max(bomb.fuse, bomb.flight + 1);
    bomb.velocity = offset(hero.facing) * gear_tuning.batted_bomb_speed;
    tick.emit(Event::Deflected, bomb.position);
}

/// Only a pot right in front breaks, so that a fight does not waste the ones beside it.
void smash_things(const Tick& tick) {
    const Body& hero = tick.hero;
    const Point tile = tile_of(hero.position + offset(hero.facing) * tile_span);
    if (tiles_of(tick.room.pots).has(tile)) {
        remove_pot(tick, tile);
        tick.emit(Event::PotBroken, centre_of(tile));
    }
    if (hero.gear.sword.swing == Swing::Spin) {
        strike_fixtures(tick, hero.position, spin_fixture_reach);
    } else {
        strike_fixtures(tick, hero.position + offset(hero.facing) * tuning.arm_reach,
                        swing_fixture_reach);
    }
}

} // namespace

bool blade_reaches(const Body& hero, Point target, int radius) {
    const Swing swing = hero.gear.sword.swing;
    if (swing == Swing::Spin)
        return length(target - hero.position) < gear_tuning.spin_reach + radius;
    const int reach = swing == Swing::Third ? gear_tuning.finisher_reach : tuning.sword_reach;
    return in_sword_arc(hero.position, hero.facing, target, radius, reach);
}

void sweep_sword(const Tick& tick) {
    cut_enemies(tick);
    parry_shots(tick);
    if (tick.hero.timer != 0) return;
    bat_bomb(tick);
    smash_things(tick);
}

} // namespace burrowbound::dungeon
