#pragma once

#include "bot/run_pilot.hpp"
#include "states/play/play_state.hpp"
#include "support/game_driver.hpp"

namespace burrowbound::testing {

/// The bot's buttons for each tick of play, to the end of the run or the limit.
inline std::vector<Input> bot_script(const RunSpec& spec, std::size_t limit = SIZE_MAX) {
    Run run{spec};
    bot::RunPilot pilot;
    std::vector<Input> script;
    while (script.size() < limit && !(run.status() == Status::Won && run.on_final_stage())) {
        if (run.status() != Status::Playing) run.step({});
        script.push_back(pilot.choose(run).value());
        run.step(script.back());
    }
    return script;
}

/// The run after these ticks of play, with no screen, save or pause involved.
inline Run run_after(const RunSpec& spec, std::span<const Input> script) {
    Run run{spec};
    for (const Input input : script) {
        if (run.status() != Status::Playing) run.step({});
        run.step(input);
    }
    return run;
}

/// Plays a script on the keyboard until the run on screen has had `until` ticks, and takes the
/// first choice of each dialog on the way.
inline void play_script(GameDriver& game, std::span<const Input> script, std::size_t until) {
    const Run& run = game.screen_as<PlayState>()->run();
    const auto hold = [&](Input input) {
        for (std::size_t button = 0; button < button_count; ++button) {
            game.machine->handle(device::KeyChanged{game.context.settings.bindings[button].keys[0],
                                                    input.holds(static_cast<Button>(button))});
        }
    };
    game.machine->handle(device::KeyChanged{Key::F1, true});
    while (static_cast<std::size_t>(run.tally().ticks) < until) {
        if (game.dialog_open()) {
            hold({});
            game.settle();
            game.tap(Key::Enter);
        }
        hold(script[run.tally().ticks]);
        game.wait();
    }
}

} // namespace burrowbound::testing
