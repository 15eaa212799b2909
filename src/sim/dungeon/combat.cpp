#include "sim/dungeon/tick.hpp"

#include <algorithm>

namespace burrowbound::dungeon {
namespace {

constexpr int opened_ticks = 110;
constexpr int boss_opened_ticks = 170;

void lay_open(const Tick& tick, Enemy& enemy) {
    const bool boss = enemy.kind->boss();
    enemy.height = 0;
    enemy.opened = true;
    enter_mode(enemy, Mode::Stunned, boss ? boss_opened_ticks : opened_ticks);
    tick.emit(boss ? Event::BossOpened : Event::EnemyStunned, enemy.position);
}

void drop_loot(const Tick& tick, const Enemy& enemy) {
    // What another calls up without end must not be a mint.
    if (enemy.summoned) return;
    const Point at = enemy.position;
    const int roll = tick.live.luck.below(100);
    const Inventory& inventory = tick.live.inventory;
    // Hearts come twice as often to a hero on the last heart.
    const int hearts =
        tick.rules.heart_drop_percent * (inventory.health <= tuning.heart_health ? 2 : 1);
    if (roll < hearts && inventory.health < inventory.max_health) {
        drop(tick, items::heart, at);
    } else if (roll >= 100 - tuning.gem_drop_percent && !tick.hero_spec.hearts) {
        drop(tick, items::gem, at);
    }
    if (!tick.hero_spec.hearts) return;
    if (const int coins = coins_dropped(inventory, enemy.coins); coins > 0) {
        drop(tick, items::coin, at + Point{px(2), px(1)}, coins);
    }
}

/// In twos round the hero, where the floor allows.
void spill(const Tick& tick, int coins) {
    for (std::size_t place = 1; coins > 0; place += 2, coins -= 2) {
        const Point at = tick.hero.position + compass[place % compass.size()] * 3 / 2;
        drop(tick, items::coin, within_walls(at, px(4)), std::min(coins, 2));
    }
}

/// Returns the half hearts lost.
int take_health(const Tick& tick, int damage, Harm harm) {
    Inventory& inventory = tick.live.inventory;
    if (!tick.hero_spec.hearts) {
        const int lost = std::min(damage, inventory.health);
        inventory.health -= lost;
        return lost;
    }
    const Wound wound = suffer(inventory, damage, harm, tick.events, to_pixels(tick.hero.position));
    spill(tick, wound.coins_spilled);
    return wound.lost;
}

} // namespace

bool can_be_hit(const Enemy& enemy) {
    return enemy.health > 0 && enemy.flash == 0 && tangible(enemy);
}

void hit_enemy(const Tick& tick, Enemy& enemy, int damage, Point blow) {
    tick.emit(Event::EnemyHit, enemy.position);
    enemy.health = std::max(enemy.health - damage, 0);
    if (enemy.kind->boss()) return boss_was_hit(tick, enemy);
    if (enemy.health == 0) {
        if (tick.has_relics()) relics_kill(tick, enemy);
        return enemy.kind->die ? enemy.kind->die(tick, enemy, damage, blow)
                               : kill_enemy(tick, enemy);
    }
    enemy.flash = tuning.flash_ticks;
    if (enemy.elite || enemy.kind->steadfast) {
        const bool attacking = enemy.mode == Mode::WindUp || enemy.mode == Mode::Attack;
        if (!attacking) enemy.knockback = with_length(blow, tuning.enemy_knockback / 2);
        return;
    }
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

bool answers_blow(const Tick& tick, Enemy& enemy, Blow blow) {
    if (enemy.warded) {
        enemy.warded = false;
        enemy.flash = tuning.flash_ticks;
        tick.emit(Event::WardBroken, enemy.position);
        return true;
    }
    if (!opens_to(enemy, blow)) return false;
    lay_open(tick, enemy);
    return enemy.kind->boss();
}

bool strike(const Tick& tick, Enemy& enemy, Blow blow, int damage, Point from) {
    const bool combos = tick.hero_spec.sword;
    if (combos && answers_blow(tick, enemy, blow)) return true;
    const bool past_shields = blow == Blow::Pot || blow == Blow::Bomb || blow == Blow::Parry;
    if (past_shields ? impervious(enemy) || armour_is_up(enemy) : guards_against(enemy, from)) {
        return false;
    }
    hit_enemy(tick, enemy, damage_to(enemy, damage), enemy.position - from);
    if (!combos) return true;
    // The next swing of a combo must find it open, and within reach.
    enemy.flash = std::min(enemy.flash, tuning.flash_ticks);
    if (blow == Blow::Sword && enemy.knockback != Point{}) {
        enemy.knockback = with_length(enemy.knockback, gear_tuning.light_knockback);
    }
    return true;
}

void stun_enemy(const Tick& tick, Enemy& enemy, int ticks) {
    if (enemy.mode == Mode::Stunned && enemy.duration - enemy.timer >= ticks) return;
    enemy.height = 0;
    enter_mode(enemy, Mode::Stunned, ticks);
    tick.emit(Event::EnemyStunned, enemy.position);
}

void kill_enemy(const Tick& tick, Enemy& enemy) {
    enemy.health = 0;
    tick.add_score(enemy.kind->score);
    tick.emit(Event::EnemyKilled, enemy.position);
    drop_loot(tick, enemy);
    hasten_wave(tick);
}

void lose_health(const Tick& tick, int damage, Harm harm) {
    Live& live = tick.live;
    if (!live.invulnerable) live.damage_taken += take_health(tick, damage, harm);
    tick.emit(Event::HeroHurt, tick.hero.position);
    if (live.inventory.health > 0) return;
    tick.hero.knockback = {};
    tick.hero.blink = 0;
    strike_pose(tick.hero, Pose::Dead, tuning.death_ticks);
    tick.emit(Event::HeroDied, tick.hero.position);
}

void hurt_hero(const Tick& tick, int damage, Point from) {
    Body& hero = tick.hero;
    if (hero.blink > 0 || hero.pose >= Pose::Fall || off_the_floor(hero)) return;
    if (hero.carrying) tick.emit(Event::PotBroken, hero.position);
    hero.carrying = false;
    hero.gear.sword.fumble();
    hero.blink = tuning.blink_ticks;
    hero.knockback = with_length(hero.position - from, tuning.hero_knockback);
    strike_pose(hero, Pose::Hurt, tuning.hurt_ticks);
    const bool heavy = tick.rules.hits_are_heavy() || is_under_a_crown(tick.room);
    lose_health(tick, heavy ? std::max(damage, tuning.heart_health) : damage);
}

} // namespace burrowbound::dungeon
