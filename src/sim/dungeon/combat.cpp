#include "sim/dungeon/tick.hpp"

namespace burrowbound::dungeon {
namespace {

void drop_loot(const Tick& tick, Point at) {
    const int roll = tick.live.luck.below(100);
    const Inventory& inventory = tick.live.inventory;
    // Hearts come twice as often to a hero on the last heart.
    const int hearts =
        tick.rules.heart_drop_percent * (inventory.health <= tuning.heart_health ? 2 : 1);
    if (roll < hearts && inventory.health < inventory.max_health) {
        drop(tick, items::heart, at);
    } else if (roll >= 100 - tuning.gem_drop_percent) {
        drop(tick, items::gem, at);
    }
}

bool can_be_hit(const Enemy& enemy) {
    return enemy.health > 0 && enemy.flash == 0 && tangible(enemy);
}

void hit_enemy(const Tick& tick, Enemy& enemy, int damage, Point blow) {
    tick.emit(Event::EnemyHit, enemy.position);
    enemy.health = std::max(enemy.health - damage, 0);
    if (enemy.kind->boss()) return boss_was_hit(tick, enemy);
    if (enemy.health == 0) {
        return enemy.kind->die ? enemy.kind->die(tick, enemy, damage, blow)
                               : kill_enemy(tick, enemy);
    }
    enemy.flash = tuning.flash_ticks;
    enemy.height = 0;
    enemy.knockback = with_length(blow, tuning.enemy_knockback);
    if (enemy.mode != Mode::Stunned) enter_mode(enemy, Mode::Recover, tuning.stagger_ticks);
}

Enemy* enemy_touching(const Tick& tick, Point position, int radius) {
    for (Enemy& enemy : tick.room.enemies) {
        if (gap(enemy.position, position) < radius + enemy.kind->radius && can_be_hit(enemy)) {
            return &enemy;
        }
    }
    return nullptr;
}

bool hits_scenery(const Tick& tick, const Shot& shot) {
    const Point tile = tile_of(shot.position);
    return !room_floor.contains(tile) || tick.obstacles.hero.has(tile);
}

// Each of these returns whether the shot flies on.

bool fly_bone(const Tick& tick, const Shot& bone) {
    if (gap(bone.position, tick.hero.position) < tuning.bone_radius + tuning.hero_radius) {
        hurt_hero(tick, tuning.bone_damage, bone.position - bone.velocity * 4);
        return false;
    }
    const bool spent = hits_scenery(tick, bone) || bone.timer >= bone.duration;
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
        if (!impervious(*enemy)) hit_enemy(tick, *enemy, tuning.pot_damage, pot.velocity);
    } else if (!hits_scenery(tick, pot)) {
        if (pot.timer < pot.duration) return true;
        const Tile ground = tick.terrain.interior.tile(tile_of(pot.position));
        if (ground == Tile::Water) tick.emit(Event::Splashed, pot.position);
        if (ground == Tile::Water || ground == Tile::Pit) return false;
    }
    tick.emit(Event::PotBroken, pot.position);
    return false;
}

/// True if it bounced off something.
bool boomerang_strikes(const Tick& tick, const Shot& boomerang, bool outward) {
    Enemy* enemy = enemy_touching(tick, boomerang.position, tuning.boomerang_radius);
    const Point from = boomerang.position - boomerang.velocity * 8;
    if (enemy == nullptr || enemy->kind->boss() || guards_against(*enemy, from)) {
        const bool bounced = outward && (enemy != nullptr || hits_scenery(tick, boomerang));
        if (bounced) tick.emit(Event::Deflected, boomerang.position);
        return bounced;
    }
    if (enemy->kind->frail) {
        hit_enemy(tick, *enemy, enemy->health, boomerang.velocity);
    } else if (enemy->mode != Mode::Stunned) {
        enemy->height = 0;
        enter_mode(*enemy, Mode::Stunned, tuning.stun_ticks);
        tick.emit(Event::EnemyStunned, enemy->position);
    }
    return true;
}

bool fly_boomerang(const Tick& tick, Shot& boomerang) {
    const bool outward = boomerang.timer < boomerang.duration;
    if (boomerang_strikes(tick, boomerang, outward) && outward)
        boomerang.duration = boomerang.timer;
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

void kill_enemy(const Tick& tick, Enemy& enemy) {
    enemy.health = 0;
    tick.add_score(enemy.kind->score);
    tick.emit(Event::EnemyKilled, enemy.position);
    drop_loot(tick, enemy.position);
}

void sweep_sword(const Tick& tick) {
    Body& hero = tick.hero;
    const auto reaches = [&](Point target, int radius) {
        return in_sword_arc(hero.position, hero.facing, target, radius);
    };
    for (Enemy& enemy : tick.room.enemies) {
        if (!reaches(enemy.position, enemy.kind->radius) || !can_be_hit(enemy)) continue;
        const Point blow = enemy.position - hero.position;
        const bool guarded = guards_against(enemy, hero.position);
        if (guarded || enemy.kind->boss()) hero.knockback = with_length(blow, -tuning.recoil);
        if (guarded) {
            hero.timer = tuning.blade_ticks;
            tick.emit(Event::Deflected, hero.position + blow / 2);
        } else {
            hit_enemy(tick, enemy, tuning.sword_damage, blow);
        }
    }
    tick.live.shots.erase_if([&](const Shot& shot) {
        const bool parried =
            shot.kind == ShotKind::Bone && reaches(shot.position, tuning.bone_radius);
        if (parried) tick.emit(Event::Deflected, shot.position);
        return parried;
    });
    if (hero.timer != 0) return;
    // Only a pot right in front breaks, so that a fight does not waste the ones beside it.
    const Point tile = tile_of(hero.position + offset(hero.facing) * tile_span);
    if (std::ranges::find(tick.room.pots, tile, &Stash::tile) != tick.room.pots.end()) {
        remove_pot(tick, tile);
        tick.emit(Event::PotBroken, centre_of(tile));
    }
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

void lose_health(const Tick& tick, int damage) {
    Live& live = tick.live;
    const int lost = live.invulnerable ? 0 : std::min(damage, live.inventory.health);
    live.inventory.health -= lost;
    live.damage_taken += lost;
    tick.emit(Event::HeroHurt, tick.hero.position);
    if (live.inventory.health > 0) return;
    tick.hero.knockback = {};
    tick.hero.blink = 0;
    strike_pose(tick.hero, Pose::Dead, tuning.death_ticks);
    tick.emit(Event::HeroDied, tick.hero.position);
}

void hurt_hero(const Tick& tick, int damage, Point from) {
    Body& hero = tick.hero;
    if (hero.blink > 0 || hero.pose >= Pose::Fall) return;
    if (hero.carrying) tick.emit(Event::PotBroken, hero.position);
    hero.carrying = false;
    hero.blink = tuning.blink_ticks;
    hero.knockback = with_length(hero.position - from, tuning.hero_knockback);
    strike_pose(hero, Pose::Hurt, tuning.hurt_ticks);
    lose_health(tick, damage);
}

} // namespace burrowbound::dungeon
