#include "sim/dungeon/tick.hpp"

#include <algorithm>

namespace burrowbound::dungeon {
namespace {

void roar(const Tick& tick, Enemy& boss) {
    boss.attacks = boss.played = 0;
    enter_mode(boss, Mode::Roar, tuning.roar_ticks);
    tick.emit(Event::BossRoared, boss.position);
}

std::span<const RoutineStep> routine_of(const Enemy& boss) {
    return boss.enraged ? boss.kind->enraged_routine : boss.kind->routine;
}

/// Any attack or flurry that this round has not had, so that the hero must read the wind-up.
void choose_step(const Tick& tick, Enemy& boss) {
    const auto routine = routine_of(boss);
    const int last = std::max(static_cast<int>(routine.size()) - 1, 0);
    int choices = 0;
    boss.attacks = last;
    for (int step = 0; step <= last; ++step) {
        const bool follows_on = step > 0 && routine[step - 1].flurry;
        if (follows_on || routine[step].move->exposes || (boss.played >> step & 1) != 0) continue;
        if (tick.live.luck.below(++choices) == 0) boss.attacks = step;
    }
    const bool ends_round = choices == (routine[last].move->exposes ? 0 : 1);
    boss.played = ends_round ? 0 : boss.played | 1 << boss.attacks;
}

/// A charge stops short of it, or the opening that follows would be out of reach.
bool nears_bad_ground(const Enemy& boss) {
    if (!boss.enraged || boss.kind->arena == nullptr) return false;
    const TileSet& bad = boss.kind->arena->always;
    const Point ahead = boss.position + with_length(boss.velocity, tile_span / 2);
    return bad.has(tile_of(ahead)) && !bad.has(tile_of(boss.position));
}

void carry_on_attack(const Tick& tick, Enemy& boss) {
    const Move& move = *boss.move;
    bool over = boss.timer >= boss.duration;
    if (move.apex > 0) {
        boss.position += boss.velocity;
        boss.height = arc_height(boss.timer, boss.duration, move.apex);
    } else if (move.charges && (nears_bad_ground(boss) || !walk(tick, boss, boss.velocity))) {
        tick.emit(Event::BossSlammed, boss.position);
        over = true;
    }
    if (move.during) move.during(tick, boss);
    if (!over) return;

    if (move.finish) move.finish(tick, boss);
    // A hero who has come through the greatest attack has a clear opening.
    if (move.exposes) {
        std::erase_if(tick.live.hazards,
                      [](const Hazard& hazard) { return hazard.kind != HazardKind::Ground; });
    }
    const bool flurry = step_of(boss).flurry;
    ++boss.attacks;
    if (!flurry)
        return enter_mode(boss, Mode::Recover, boss.elite ? move.recover * 3 / 4 : move.recover);
    begin_step(tick, boss);
    if (boss.mode == Mode::WindUp) boss.duration = tuning.flurry_wind_up;
}

void trample_pots(const Tick& tick, const Enemy& boss) {
    for (const Stash& pot : tick.room.pots) {
        if (!covers(boss.position, boss.kind->radius, pot.tile)) continue;
        tick.emit(Event::PotBroken, centre_of(pot.tile));
        return remove_pot(tick, pot.tile);
    }
}

void change_arena(const Tick& tick) {
    if (std::ranges::count(tick.live.hazards, HazardKind::Ground, &Hazard::kind) > 0) return;
    const Point middle = room_span / 2;
    add_hazard(
        tick, {HazardKind::Ground, middle, middle, 0, Arena::first_warning, 2 * Arena::turn_ticks});
}

void perish(const Tick& tick, Enemy& boss) {
    // No longer dying and with no health, it leaves the room at the end of this tick.
    boss.mode = Mode::Falling;
    if (boss.kind->miniboss) return kill_enemy(tick, boss);
    tick.emit(Event::EnemyKilled, boss.position);
    tick.room.solved = true;
    tick.emit(Event::DoorsOpened, centre_of(way_down_tile));
    drop_prize(tick);
}

} // namespace

const RoutineStep& step_of(const Enemy& boss) {
    const auto routine = routine_of(boss);
    return routine[boss.attacks % routine.size()];
}

void begin_step(const Tick& tick, Enemy& boss) {
    boss.move = step_of(boss).move;
    if (boss.move->erupts && boss.mode != Mode::Hidden) {
        return enter_mode(boss, Mode::Hidden, tick.live.luck.between(60, 110));
    }
    wind_up(tick, boss, *boss.move);
}

Point within_arena(const Enemy& boss, Point position) {
    const int radius = boss.kind->radius;
    const int margin = 2 * tile_span + radius;
    return within_walls({std::clamp(position.x, margin, room_span.x - margin), position.y}, radius);
}

void slam(const Tick& tick, const Enemy& boss) {
    tick.emit(Event::BossSlammed, boss.position);
    if (length(to_hero(tick, boss)) < tuning.slam_reach + tuning.hero_radius) {
        hurt_hero(tick, boss.kind->touch_damage, boss.position);
    }
}

void play_boss(const Tick& tick, Enemy& boss) {
    const bool expired = boss.timer >= boss.duration;
    if (tangible(boss)) trample_pots(tick, boss);
    if (boss.enraged && boss.kind->arena != nullptr && boss.health > 0) change_arena(tick);
    if (boss.enraged && boss.kind->rage && boss.mode < Mode::Stunned) boss.kind->rage(tick, boss);
    // The second phase waits for an attack to end, so that it never begins in mid-air.
    if (!boss.enraged && 2 * boss.health <= full_health(boss) && tangible(boss) &&
        !lies_open(boss) && boss.mode != Mode::Attack) {
        boss.enraged = true;
        return roar(tick, boss);
    }
    switch (boss.mode) {
    case Mode::Waking:
        if (expired) roar(tick, boss);
        return;
    case Mode::Roam:
        boss.facing = side_toward(to_hero(tick, boss));
        walk(tick, boss, boss.velocity);
        if (!expired && (!(boss.enraged || boss.elite) || 2 * boss.timer < boss.duration)) return;
        if (boss.kind->duellist()) choose_step(tick, boss);
        return begin_step(tick, boss);
    case Mode::Hidden: return boss.kind->act_hidden(tick, boss);
    case Mode::WindUp:
        if (boss.move->tell == Tell::Fan) boss.target = tick.hero.position;
        boss.facing =
            side_toward(boss.move->charges ? boss.target - boss.position : to_hero(tick, boss));
        if (boss.move->meanwhile) boss.move->meanwhile(tick, boss);
        if (expired) attack(tick, boss);
        return;
    case Mode::Attack: return carry_on_attack(tick, boss);
    case Mode::Dying:
        if (expired) perish(tick, boss);
        return;
    default:
        if (expired) boss.kind->resume(tick, boss);
    }
}

void boss_was_hit(const Tick& tick, Enemy& boss) {
    boss.flash = tuning.boss_flash_ticks;
    if (boss.health > 0) return;
    boss.height = 0;
    enter_mode(boss, Mode::Dying, tuning.dying_ticks);
    if (!boss.kind->miniboss) tick.add_score(boss.kind->score);
    tick.emit(Event::BossDefeated, boss.position);
    for (Enemy& minion : tick.room.enemies) {
        if (minion.health > 0) kill_enemy(tick, minion);
    }
}

} // namespace burrowbound::dungeon
