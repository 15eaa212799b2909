#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

constexpr int minefield_reach = px(52);

void lob_salvo(const Tick& tick, Enemy& badger) {
    if (every(badger.enraged ? 16 : 24, badger))
        lob_bomb(tick, badger.position, tick.hero.position);
}

/// The one safe place is right beside him.
void ring_with_bombs(const Tick& tick, Enemy& badger) {
    for (int angle = 0; angle < 12; angle += 2) {
        const Point way = with_length(turned(to_hero(tick, badger), angle), minefield_reach);
        lob_bomb(tick, badger.position, badger.position + way);
    }
}

constexpr Move salvo{.name = "salvo",
                     .wind_up = 34,
                     .attack = 56,
                     .recover = 70,
                     .shoots = true,
                     .tell = Tell::Bomb,
                     .during = lob_salvo};
constexpr Move barge{.name = "barge",
                     .wind_up = 36,
                     .attack = 44,
                     .recover = 64,
                     .speed = 52,
                     .charges = true,
                     .tires = true,
                     .tell = Tell::Lane};
constexpr Move minefield{.name = "minefield",
                         .wind_up = 36,
                         .attack = 14,
                         .recover = 60,
                         .shoots = true,
                         .tell = Tell::Circle,
                         .reach = minefield_reach,
                         .launch = ring_with_bombs};

constexpr auto badger_routine = std::to_array<RoutineStep>({{&salvo}, {&barge}, {&minefield}});
constexpr auto badger_fury =
    std::to_array<RoutineStep>({{&minefield, true}, {&barge}, {&salvo, true}, {&barge}});

} // namespace

/// The crypt's miniboss, who has the radish bombs.
extern constexpr EnemyKind badger{.name = "badger",
                                  .health = 86,
                                  .radius = px(9),
                                  .speed = 20,
                                  .touch_damage = 2,
                                  .score = 500,
                                  .threat = 8,
                                  .move = &salvo,
                                  .miniboss = true,
                                  .resume = back_away,
                                  .routine = badger_routine,
                                  .enraged_routine = badger_fury,
                                  .art = {.row = 6, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
