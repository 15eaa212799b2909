// Adventures that begin part of the way along, and ways of playing them through a GameDriver.
#pragma once

#include "formats/text_level.hpp"
#include "states/adventure/warren_state.hpp"
#include "states/play/play_state.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

namespace burrowbound::testing {

/// At the start of a stage, with what comes before it still to be chosen.
inline Run arriving(int stage, Inventory inventory, Terms terms = {}) {
    const AdventureOptions options{.seed = 7, .terms = terms};
    Run::Tally tally{.stage = stage, .brought = inventory};
    tally.journey.arrive(options, stage, tally.brought);
    return {options, tally, RunSpec{options}.stage(stage)};
}

/// A stage of ten columns, which by default is won with every carrot by running right.
inline Run on_a_short_road(int stage, Terms terms, Inventory inventory,
                           const std::string& road = ".M.c.c.c.F") {
    auto level =
        std::make_shared<GameLevel>(read_text_level("..........\n" + road + "\n##########\n"));
    level->biome = Biome::Meadow;
    return {
        AdventureOptions{.seed = 7, .terms = terms}, {.stage = stage, .brought = inventory}, level};
}

inline const Inventory well_off = [] {
    using enum Relic;
    Inventory inventory{.health = 5,
                        .relics = {QuakeStone, CinderTail, Icicle, LeakyPurse, Dandelion}};
    return inventory.with("coin", 100).with("golden_carrot", 2).with("boomerang");
}();

inline const Run& run_of(const GameDriver& game) {
    REQUIRE(game.screen_as<PlayState>() != nullptr);
    return game.screen_as<PlayState>()->run();
}

/// Holds a key until the condition is met, which it must be within the time.
inline void hold_until(GameDriver& game, Key key, int most_ticks,
                       const std::function<bool()>& met) {
    game.machine->handle(device::KeyChanged{key, true});
    for (; most_ticks > 0 && !met(); --most_ticks) game.wait();
    game.machine->handle(device::KeyChanged{key, false});
    REQUIRE(met());
}

inline void walk_to(GameDriver& game, const WarrenState& warren, int column) {
    const auto x = [&] { return platformer::to_pixels(warren.world().hero().position.x); };
    const int goal = column * tile_size + tile_size / 2;
    hold_until(game, x() < goal ? Key::Right : Key::Left, 600,
               [&] { return std::abs(x() - goal) < 6; });
    game.wait(10);
}

} // namespace burrowbound::testing
