#pragma once

#include "bot/run_pilot.hpp"
#include "states/play/play_state.hpp"
#include "support/game_driver.hpp"

#include <utility>

namespace burrowbound::testing {

/// Goes on to the next tick of play, past the end of a stage and any choices.
inline void come_to_play(Run& run) {
    if (run.status() != Status::Playing) run.step({});
    while (run.choice()) run.step(bot::press_in_choice(run, bot::Taste::Chosen));
}

/// The bot's buttons for each tick of play, to the end of the run or the limit.
inline std::vector<Input> bot_script(const RunSpec& spec, std::size_t limit = SIZE_MAX) {
    Run run{spec};
    bot::RunPilot pilot;
    std::vector<Input> script;
    while (script.size() < limit && !run.finished()) {
        come_to_play(run);
        script.push_back(pilot.choose(run).value());
        run.step(script.back());
    }
    return script;
}

/// The run after these ticks of play, with no screen, save or pause involved.
inline Run run_after(const RunSpec& spec, std::span<const Input> script) {
    Run run{spec};
    for (const Input input : script) {
        come_to_play(run);
        run.step(input);
    }
    return run;
}

/// Holds the keys for the next tick of the run on screen, or takes the first choice of a dialog.
inline void play_script_tick(GameDriver& game, std::span<const Input> script) {
    const Run& run = game.screen_as<PlayState>()->run();
    const Input input = game.dialog_open() ? Input{}
                        : run.choice()     ? bot::press_in_choice(run, bot::Taste::Chosen)
                                           : script[run.tally().ticks];
    for (std::size_t button = 0; button < button_count; ++button) {
        if (!input.holds(static_cast<Button>(button))) continue;
        game.machine->handle(device::KeyChanged{
            game.context.settings.bindings.of(static_cast<Button>(button)).keys[0], true});
    }
    // A continued run waits for a press, and a dialog for Enter.
    game.machine->handle(device::KeyChanged{game.dialog_open() ? Key::Enter : Key::F1, true});
    game.wait();
    game.context.controls = {};
}

/// Until the run on screen has had this many ticks.
inline void play_script(GameDriver& game, std::span<const Input> script, std::size_t ticks) {
    while (std::cmp_less(game.screen_as<PlayState>()->run().tally().ticks, ticks))
        play_script_tick(game, script);
}

} // namespace burrowbound::testing
