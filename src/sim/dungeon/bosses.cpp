#include "sim/dungeon/tick.hpp"

namespace burrowbound::dungeon {
namespace {

/// One attack of a boss's routine.
struct RoutineStep {
    Move move;
    /// The next attack follows at once, with the shortest wind-up and no opening between.
    bool flurry = false;
};

const RoutineStep& step_of(const Enemy& boss, int attacks) {
    using enum Move;
    using Routine = std::array<RoutineStep, 4>;
    // By boss, then by phase. Each repeats.
    static constexpr std::array<std::array<Routine, 2>, 3> routines{{
        {{{{{Leap}, {Leap}, {Leap}, {Leap}}}, {{{Leap, true}, {Leap, true}, {Leap}, {Leap}}}}},
        {{{{{Volley}, {Charge}, {Volley}, {Charge}}},
          {{{Volley, true}, {Volley}, {Charge, true}, {Charge}}}}},
        {{{{{Hurl}, {Erupt}, {Hurl}, {Erupt}}}, {{{Erupt, true}, {Erupt}, {Hurl, true}, {Hurl}}}}},
    }};
    const auto& phases = routines[index_of(boss.kind) - index_of(EnemyKind::SlimeKing)];
    return phases[boss.enraged ? 1 : 0][attacks % 4];
}

/// Clear of the torches in the corners, yet near enough for a slam to reach into them.
Point within_arena(Point position) {
    const int radius = rules_of(EnemyKind::SlimeKing).radius;
    const int margin = 2 * tile_span + radius;
    return within_walls({std::clamp(position.x, margin, room_span.x - margin), position.y}, radius);
}

void roar(const Tick& tick, Enemy& boss) {
    boss.attacks = 0;
    enter_mode(boss, Mode::Roar, tuning.roar_ticks);
    tick.emit(Event::BossRoared, boss.position);
}

void begin_step(const Tick& tick, Enemy& boss, bool hurried) {
    const Move move = step_of(boss, boss.attacks).move;
    if (move == Move::Erupt && boss.mode != Mode::Hidden) {
        boss.move = move;
        return enter_mode(boss, Mode::Hidden, tick.live.luck.between(60, 110));
    }
    wind_up(tick, boss, move, hurried ? tuning.flurry_wind_up : rules_of(move).wind_up);
}

void hurl_rock(const Tick& tick, Point from, Point to) {
    if (!has_room_for_enemy_shot(tick.live.shots)) return;
    tick.live.shots.push_back(
        {.kind = ShotKind::Rock,
         .position = from,
         .velocity = (within_walls(to, px(4)) - from) / tuning.rock_flight_ticks,
         .duration = tuning.rock_flight_ticks});
}

/// Rocks on every `stride`th point of the compass around `centre`, with the first left to luck.
void scatter_rocks(const Tick& tick, Point from, Point centre, int radius, std::size_t stride) {
    const auto first = static_cast<std::size_t>(tick.live.luck.below(8));
    for (std::size_t i = 0; i < compass.size(); i += stride) {
        hurl_rock(tick, from, centre + with_length(compass[(first + i) % compass.size()], radius));
    }
}

void slam(const Tick& tick, const Enemy& boss) {
    tick.emit(Event::BossSlammed, boss.position);
    if (length(tick.hero.position - boss.position) < tuning.slam_reach + tuning.hero_radius) {
        hurt_hero(tick, rules_of(boss.kind).damage, boss.position);
    }
}

void shed_slimelets(const Tick& tick, const Enemy& king) {
    for (int i = 0; i < 2; ++i) {
        if (static_cast<int>(tick.room.enemies.size()) > tuning.most_minions) return;
        Enemy slimelet = new_enemy(EnemyKind::Slimelet, king.position);
        slimelet.post = king.post;
        slimelet.knockback = with_length(compass[tick.live.luck.below(8)], tuning.enemy_knockback);
        tick.room.enemies.push_back(slimelet);
    }
}

void unleash(const Tick& tick, Enemy& boss) {
    attack(tick, boss);
    const Point aim = with_length(boss.target - boss.position, tile_span);
    switch (boss.move) {
    case Move::Leap:
        boss.target = within_arena(boss.position + boss.velocity * boss.duration);
        boss.velocity = (boss.target - boss.position) / boss.duration;
        break;
    case Move::Volley:
        for (int widest = boss.enraged ? 2 : 1, i = -widest; i <= widest; ++i) {
            throw_bone(tick, boss.position, aim + across(aim) * i * 2 / 5);
        }
        break;
    case Move::Erupt:
        slam(tick, boss);
        if (boss.enraged)
            scatter_rocks(tick, boss.position, boss.position, tuning.rock_scatter * 4 / 3, 1);
        break;
    case Move::Hurl:
        hurl_rock(tick, boss.position, boss.target);
        scatter_rocks(tick, boss.position, boss.target, tuning.rock_scatter, boss.enraged ? 2 : 4);
        break;
    default: break;
    }
}

void carry_on_attack(const Tick& tick, Enemy& boss) {
    const MoveRules& move = rules_of(boss.move);
    bool over = boss.timer >= boss.duration;
    if (boss.move == Move::Leap) {
        boss.position += boss.velocity;
        boss.height = arc_height(boss.timer, boss.duration, move.apex);
    } else if (boss.move == Move::Charge && !walk(tick, boss, boss.velocity)) {
        tick.emit(Event::BossSlammed, boss.position);
        over = true;
    }
    if (!over) return;

    const bool flurry = step_of(boss, boss.attacks++).flurry;
    if (boss.move == Move::Leap) {
        slam(tick, boss);
        if (!flurry) shed_slimelets(tick, boss);
    }
    if (flurry) return begin_step(tick, boss, true);
    enter_mode(boss, Mode::Recover, move.recover);
}

void trample_pots(const Tick& tick, const Enemy& boss) {
    for (const Stash& pot : tick.room.pots) {
        const Point at = centre_of(pot.tile);
        if (gap(at, boss.position) >= rules_of(boss.kind).radius + tile_span / 2) continue;
        tick.emit(Event::PotBroken, at);
        return remove_pot(tick, pot.tile);
    }
}

void perish(const Tick& tick, Enemy& boss) {
    // No longer dying and with no health, it leaves the room at the end of this tick.
    boss.mode = Mode::Falling;
    tick.emit(Event::EnemyKilled, boss.position);
    tick.room.solved = true;
    tick.emit(Event::DoorsOpened, centre_of(way_down_tile));
    drop_prize(tick);
}

} // namespace

void play_boss(const Tick& tick, Enemy& boss) {
    const EnemyRules& rules = rules_of(boss.kind);
    const Point to_hero = tick.hero.position - boss.position;
    const bool expired = boss.timer >= boss.duration;
    if (tangible(boss)) trample_pots(tick, boss);
    // The second phase waits for an attack to end, so that it never begins in mid-air.
    if (!boss.enraged && 2 * boss.health <= rules.health && tangible(boss) &&
        boss.mode != Mode::Attack) {
        boss.enraged = true;
        return roar(tick, boss);
    }
    switch (boss.mode) {
    case Mode::Waking:
        if (expired) roar(tick, boss);
        return;
    case Mode::Roam:
        boss.facing = side_toward(to_hero);
        walk(tick, boss, boss.velocity);
        if (expired || (boss.enraged && 2 * boss.timer >= boss.duration))
            begin_step(tick, boss, false);
        return;
    case Mode::Hidden:
        boss.position = within_arena(boss.position + with_length(to_hero, tuning.burrow_speed));
        if (expired || length(to_hero) < tuning.hero_radius) begin_step(tick, boss, false);
        return;
    case Mode::WindUp:
        boss.facing =
            side_toward(boss.move == Move::Charge ? boss.target - boss.position : to_hero);
        if (expired) unleash(tick, boss);
        return;
    case Mode::Attack: return carry_on_attack(tick, boss);
    case Mode::Dying:
        if (expired) perish(tick, boss);
        return;
    default:
        if (expired) roam(tick, boss);
    }
}

void boss_was_hit(const Tick& tick, Enemy& boss) {
    boss.flash = tuning.boss_flash_ticks;
    if (boss.health > 0) return;
    boss.height = 0;
    enter_mode(boss, Mode::Dying, tuning.dying_ticks);
    tick.add_score(rules_of(boss.kind).score);
    tick.emit(Event::BossDefeated, boss.position);
    for (Enemy& minion : tick.room.enemies) {
        if (minion.health > 0) kill_enemy(tick, minion);
    }
}

} // namespace burrowbound::dungeon
