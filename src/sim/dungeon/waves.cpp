#include "base/enum_names.hpp"
#include "sim/dungeon/tick.hpp"

#include <algorithm>
#include <optional>

namespace burrowbound::dungeon {
namespace {

constexpr int arrival_ticks = 36;
/// Its rune has been warning enough.
constexpr int shortest_waking = 10;
constexpr int proud_percent = 25;

bool is_in_play(const Enemy& enemy) { return enemy.wave == 0 && !enemy.slain(); }

void hold_back(Enemy& enemy) {
    ++enemy.wave;
    enter_mode(enemy, Mode::Waiting, arrival_ticks);
}

/// A kind that the hero has never met comes by itself, before the wave that mixes it with others.
void introduce_strangers(Live& live) {
    Enemies& enemies = live.room.enemies;
    for (std::size_t index = 0, dealt = enemies.size(); index < dealt; ++index) {
        const Enemy stranger = enemies[index];
        const std::optional<Foe> foe = enum_named<Foe>(stranger.kind->name);
        if (!foe || live.inventory.met.has(*foe)) continue;
        live.inventory.met.add(*foe);
        live.room.strangers.add(*foe);
        const bool mixed = std::ranges::any_of(enemies, [&](const Enemy& other) {
            return other.wave == stranger.wave && (other.kind != stranger.kind || other.elite);
        });
        if (!mixed || enemies.full()) continue;
        for (Enemy& enemy : enemies) {
            if (enemy.wave >= stranger.wave && !enemy.kind->boss()) hold_back(enemy);
        }
        enemies.push_back(enemy_at({stranger.kind, stranger.post, stranger.wave}));
    }
}

void apply_hardships(Live& live) {
    for (Enemy& enemy : live.room.enemies) {
        const bool promoted = enemy.kind->boss() ? live.inventory.has(Hardship::ToughBosses)
                                                 : live.inventory.has(Hardship::MoreElites) &&
                                                       live.luck.below(100) < proud_percent;
        if (!promoted) continue;
        enemy.elite = true;
        enemy.health = full_health(enemy);
    }
}

void dismiss_summoned(const Tick& tick) {
    Enemies& enemies = tick.room.enemies;
    const auto summons = [](const Enemy& enemy) {
        return is_in_play(enemy) && enemy.kind->summons;
    };
    if (std::ranges::any_of(enemies, summons)) return;
    for (Enemy& enemy : enemies) {
        if (enemy.summoned && enemy.health > 0) kill_enemy(tick, enemy);
    }
}

void call_next_wave(const Tick& tick) {
    for (Enemy& enemy : tick.room.enemies) {
        if (enemy.wave == 1) tick.emit(Event::EnemySummoned, enemy.position);
        if (enemy.wave > 0) --enemy.wave;
    }
}

} // namespace

Enemy enemy_at(const Post& post) {
    Enemy enemy = new_enemy(*post.kind, post.position);
    enemy.elite = post.elite;
    enemy.health = full_health(enemy);
    enemy.coins = post.coins;
    while (enemy.wave < post.wave && !post.kind->boss()) hold_back(enemy);
    return enemy;
}

void muster(Live& live, const Hero& hero) {
    apply_hardships(live);
    if (hero.hearts) introduce_strangers(live);
}

void restart_fight(Live& live, const Interior& interior) {
    Enemies& enemies = live.room.enemies;
    const auto stands = [](const Enemy& enemy) { return enemy.health > 0; };
    if (std::ranges::none_of(enemies, stands)) return;
    int undropped = 0;
    for (const Enemy& enemy : enemies) undropped += enemy.coins;
    enemies.clear();
    for (Post post : interior.enemies) {
        post.coins = std::min(post.coins, undropped);
        undropped -= post.coins;
        enemies.push_back(enemy_at(post));
    }
    // Or one who lost to a stranger alone would find it in company.
    for (const Foe foe : live.room.strangers.members()) live.inventory.met.remove(foe);
    apply_hardships(live);
    introduce_strangers(live);
}

void summon(const Tick& tick, const Enemy& caller, const EnemyKind& kind, Point at, int most) {
    Enemies& enemies = tick.room.enemies;
    if (std::ranges::count_if(enemies, &Enemy::summoned) >= most) return;
    at = within_walls(at, kind.radius);
    if (tick.obstacles.walkers.touches(at, kind.radius)) at = caller.position;
    Enemy minion = new_enemy(kind, at);
    minion.post = caller.post;
    minion.summoned = true;
    enter_mode(minion, Mode::Waiting, arrival_ticks);
    enemies.push_back(minion);
    tick.emit(Event::EnemySummoned, at);
}

void hasten_wave(const Tick& tick) {
    const Enemies& enemies = tick.room.enemies;
    // A wave of one is a stranger, who must be met alone.
    if (std::ranges::count(enemies, 1, &Enemy::wave) > 1 &&
        std::ranges::count_if(enemies, is_in_play) == 1)
        call_next_wave(tick);
}

void await_wave(const Tick& tick, Enemy& enemy) {
    if (enemy.wave > 0) enemy.timer = 0;
    if (enemy.timer < enemy.duration) return;
    enter_mode(enemy, Mode::Waking, shortest_waking + tick.live.luck.below(tuning.waking_spread));
    tick.emit(Event::EnemyArrived, enemy.position);
}

void play_waves(const Tick& tick) {
    Enemies& enemies = tick.room.enemies;
    if (std::ranges::any_of(enemies, &Enemy::summoned)) dismiss_summoned(tick);
    if (std::ranges::none_of(enemies, is_in_play)) call_next_wave(tick);
}

} // namespace burrowbound::dungeon
