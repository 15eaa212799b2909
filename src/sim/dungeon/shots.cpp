#include "sim/dungeon/hero_moves.hpp"

#include <utility>

namespace burrowbound::dungeon {
namespace {

/// A shot rings a crystal or lights a lamp from this far off.
constexpr int fixture_reach = px(4);

// Each of these returns whether the shot flies on.

bool fly_bone(const Tick& tick, const Shot& bone) {
    if (gap(bone.position, tick.hero.position) < tuning.bone_radius + tuning.hero_radius &&
        !off_the_floor(tick.hero)) {
        hurt_hero(tick, sting_in(tick.room), bone.position - bone.velocity * 4);
        return false;
    }
    const bool spent = stops_shots(tick, bone.position) || bone.timer >= bone.duration;
    if (spent) tick.emit(Event::ShotBurst, bone.position);
    return !spent;
}

bool fly_rock(const Tick& tick, Shot& rock) {
    rock.height = arc_height(rock.timer, rock.duration, 3 * tile_size);
    if (rock.timer < rock.duration) return true;
    tick.emit(Event::PotBroken, rock.position);
    if (length(rock.position - tick.hero.position) < tuning.rock_reach) {
        hurt_hero(tick, tuning.rock_damage, rock.position);
    }
    return false;
}

bool fly_pot(const Tick& tick, Shot& pot) {
    pot.height = tile_size - tile_size * pot.timer * pot.timer / (pot.duration * pot.duration);
    if (Enemy* enemy = enemy_touching(tick, pot.position, tuning.pot_radius)) {
        strike(tick, *enemy, Blow::Pot, tuning.pot_damage, enemy->position - pot.velocity);
    } else if (!strike_fixtures(tick, pot.position, fixture_reach) &&
               !stops_shots(tick, pot.position)) {
        if (pot.timer < pot.duration) return true;
        const Tile ground = tick.terrain.interior.tile(tile_of(pot.position));
        if (ground == Tile::Water) tick.emit(Event::Splashed, pot.position);
        if (ground == Tile::Water || ground == Tile::Pit) return false;
    }
    tick.emit(Event::PotBroken, pot.position);
    return false;
}

bool fly_parried(const Tick& tick, const Shot& shot) {
    if (Enemy* enemy = enemy_touching(tick, shot.position, tuning.pot_radius)) {
        const Point from = enemy->position - shot.velocity;
        if (strike(tick, *enemy, Blow::Parry, gear_tuning.parried_damage, from)) return false;
    } else if (!stops_shots(tick, shot.position) && shot.timer < shot.duration) {
        return true;
    }
    tick.emit(Event::ShotBurst, shot.position);
    return false;
}

bool is_by_a_fire(const Tick& tick, Point position) {
    return std::ranges::any_of(compass, [&](Point way) {
        const Point tile = tile_of(position + way * gear_tuning.kindling_reach / tile_span);
        const Tile kind = tick.terrain.interior.tile(tile);
        return kind == Tile::Torch || (kind == Tile::Lamp && tick.room.changed.has(tile));
    });
}

void catch_with_boomerang(const Tick& tick, Enemy& enemy, Point way) {
    Gear& gear = tick.hero.gear;
    if (enemy.kind->frail) {
        hit_enemy(tick, enemy, enemy.health, way);
        return;
    }
    if (enemy.mode != Mode::Stunned) stun_enemy(tick, enemy, tuning.stun_ticks);
    if (!tick.hero_spec.sword) return;
    spend(gear, Tool::Boomerang);
    if (std::exchange(gear.flame, false)) hit_enemy(tick, enemy, gear_tuning.flame_damage, way);
}

/// True if it bounced off something.
bool boomerang_strikes(const Tick& tick, const Shot& boomerang, bool outward) {
    Enemy* enemy = enemy_touching(tick, boomerang.position, tuning.boomerang_radius);
    const Point from = boomerang.position - boomerang.velocity * 8;
    if (enemy && tick.hero_spec.sword && answers_blow(tick, *enemy, Blow::Boomerang)) {
        spend(tick.hero.gear, Tool::Boomerang);
        return true;
    }
    if (outward && strike_fixtures(tick, boomerang.position, fixture_reach)) return true;
    if (enemy == nullptr || enemy->kind->boss() || guards_against(*enemy, from)) {
        const bool bounced = outward && (enemy != nullptr || stops_shots(tick, boomerang.position));
        if (bounced) tick.emit(Event::Deflected, boomerang.position);
        return bounced;
    }
    catch_with_boomerang(tick, *enemy, boomerang.velocity);
    return true;
}

bool fly_boomerang(const Tick& tick, Shot& boomerang) {
    const bool outward = boomerang.timer < boomerang.duration;
    if (boomerang_strikes(tick, boomerang, outward) && outward)
        boomerang.duration = boomerang.timer;
    if (tick.hero_spec.sword && is_by_a_fire(tick, boomerang.position)) tick.hero.gear.flame = true;
    for (Pickup& pickup : tick.room.pickups) {
        pickup.fetched |= gap(pickup.position, boomerang.position) < tuning.pickup_reach;
        if (pickup.fetched) pickup.position = boomerang.position;
    }
    if (boomerang.timer < boomerang.duration) return true;

    const Point home = tick.hero.position - boomerang.position;
    boomerang.velocity = with_length(home, tuning.boomerang_speed);
    if (length(home) > 2 * tuning.boomerang_speed) return true;
    tick.emit(Event::BoomerangCaught, tick.hero.position);
    return false;
}

} // namespace

bool stops_shots(const Tick& tick, Point position) {
    const Point tile = tile_of(position);
    return !room_floor.contains(tile) || tick.obstacles.shots.has(tile);
}

void fly_shots(const Tick& tick) {
    Shots& shots = tick.live.shots;
    for (Shot& shot : shots) {
        shot.position += shot.velocity;
        ++shot.timer;
        bool flying = false;
        switch (shot.kind) {
        case ShotKind::Bone: flying = fly_bone(tick, shot); break;
        case ShotKind::Rock: flying = fly_rock(tick, shot); break;
        case ShotKind::Pot: flying = fly_pot(tick, shot); break;
        case ShotKind::Boomerang: flying = fly_boomerang(tick, shot); break;
        case ShotKind::Parried: flying = fly_parried(tick, shot); break;
        }
        if (!flying) shot.duration = 0;
    }
    // Once the boss falls, nothing that it threw can spoil the victory.
    const bool victory =
        std::ranges::find(tick.room.enemies, Mode::Dying, &Enemy::mode) != tick.room.enemies.end();
    shots.erase_if([&](const Shot& shot) {
        return shot.duration == 0 || (victory && shot.kind < ShotKind::Pot);
    });
}

} // namespace burrowbound::dungeon
