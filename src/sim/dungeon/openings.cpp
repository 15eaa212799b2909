#include "sim/dungeon/tick.hpp"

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

} // namespace

bool answers_blow(const Tick& tick, Enemy& enemy, Blow blow, Point) {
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

} // namespace burrowbound::dungeon
