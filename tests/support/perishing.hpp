#pragma once

#include "bot/run_pilot.hpp"

namespace burrowbound::testing {

/// In the first boss's room with half a heart and a purse, so that standing still is the end.
inline Run about_to_perish(RunMode mode) {
    static const Run before_the_boss = [] {
        Run run{AdventureOptions{.seed = 3, .stage = 3}};
        bot::RunPilot pilot;
        while (!std::get<dungeon::World>(run.world()).in_boss_fight()) {
            run.step(pilot.choose(run).value());
        }
        return run;
    }();
    Run run{AdventureOptions{.seed = 3, .stage = 3, .terms = {mode}}, before_the_boss.tally(),
            before_the_boss.stage()};
    Inventory frail = before_the_boss.inventory().with("coin", 41);
    frail.health = 1;
    auto& world = std::get<dungeon::World>(run.world() = before_the_boss.world());
    world.set_inventory(frail);
    return run;
}

} // namespace burrowbound::testing
