#include "drawn_room.hpp"

#include <set>

namespace burrowbound::dungeon::scene {

TEST_CASE("every enemy, move and item is found by its own name") {
    for (const EnemyKind* each : enemy_kinds()) {
        INFO(each->name);
        CHECK(EnemyKind::named(each->name) == each);
        CHECK(Move::named(each->move->name) == each->move);
        CHECK(each->routine.empty() == each->enraged_routine.empty());
        for (const auto routine : {each->routine, each->enraged_routine}) {
            for (const RoutineStep& step : routine) {
                CHECK(Move::named(step.move->name) == step.move);
                CHECK((!step.move->erupts || each->act_hidden));
            }
        }
    }
    for (const Item& item : all_items()) CHECK(Item::named(item.name) == &item);
    CHECK((!EnemyKind::named("none") && !Move::named("none") && !Item::named("none")));
}

TEST_CASE("no two enemies share a row of art") {
    std::set<std::tuple<bool, FigureSheet, int>> rows;
    for (const EnemyKind* each : enemy_kinds()) {
        INFO(each->name);
        for (int row = 0; row < each->art_rows(); ++row) {
            CHECK(rows.emplace(each->boss(), each->art.sheet, each->art.row + row).second);
        }
    }
}

TEST_CASE("every enemy announces an attack, hurts a hero who waits, and can always be saved") {
    for (const EnemyKind* each : enemy_kinds()) {
        INFO(each->name);
        World world =
            world_from({"", "", "", "....@"}, each->floor_boss() ? Puzzle::Boss : Puzzle::InTheOpen,
                       {}, Crossing{}, each);
        Log log;
        while (log.count(Event::HeroHurt) < 3 && world.ticks() < 60 * ticks_per_second) {
            log.add(world.step({}));
            world.restore(world.state());
        }
        CHECK(log.count(Event::EnemyWoundUp) > 0);
        CHECK(log.count(Event::HeroHurt) == 3);
    }
}

} // namespace burrowbound::dungeon::scene
