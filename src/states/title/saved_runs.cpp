#include "states/title/saved_runs.hpp"

#include "states/adventure/plan.hpp"
#include "states/menus/dialog.hpp"
#include "states/play/play_state.hpp"
#include "states/wording.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

struct SavedRun {
    Slot slot;
    Run run;
};

/// The furthest first.
std::vector<SavedRun> saved_runs(Storage& storage, Game game) {
    std::vector<SavedRun> found;
    for (Slot slot{game}; slot.number < Slot::count; ++slot.number) {
        if (auto run = storage.load_run(slot)) found.push_back({slot, std::move(*run)});
    }
    std::ranges::sort(found, std::greater{}, [](const SavedRun& saved) {
        return std::tuple{saved.run.tally().stage, saved.run.tally().ticks, -saved.slot.number};
    });
    return found;
}

} // namespace

std::string describe_save(const Context& context, const Run& run) {
    return context.say("saves.summary",
                       {{"game", game_title(context.ui.words, game_of(run.spec()))},
                        {"stage", stage_name(context.ui.words, run)},
                        {"time", clock_text(run.tally().ticks)},
                        {"score", run.score()}});
}

MenuItem resume_item(Context& context, std::string label, Slot slot, const Run& run) {
    const auto resume = [&context, slot] {
        // Another copy of the game may have played on since the menu was made.
        std::optional<Run> latest = context.storage.load_run(slot);
        if (!latest)
            return tell(context, context.say("saves.gone"), context.say("saves.gone.text"));
        return go_to<PlayState>(context, std::move(*latest),
                                PlayOptions{.saves = true, .continues = slot});
    };
    return {std::move(label), Icon::Play, resume, describe_save(context, run)};
}

Transition start_saved_run(Context& context, Game game, const Seed& seed) {
    if (game == Game::Adventure) return set_out(context, {.seed = seed});
    const Pack pack = context.pack_for(game);
    const RunSpec spec = game == Game::Dungeon ? RunSpec{DungeonOptions{.seed = seed, .pack = pack}}
                                               : LevelOptions{.seed = seed, .pack = pack};
    return start_saved_run(context, played_by(spec, context.hero));
}

Transition start_saved_run(Context& context, const RunSpec& spec) {
    const std::vector<SavedRun> saved = saved_runs(context.storage, game_of(spec));
    const auto begin = [&context, spec, saved] {
        Transition play = go_to<PlayState>(context, Run{spec}, PlayOptions{.saves = true});
        for (const SavedRun& old : saved) {
            if (old.slot.number > 0) context.storage.clear_run(old.slot);
        }
        return play;
    };
    if (saved.empty()) return begin();
    const Arguments count{{"count", std::ssize(saved)}};
    return confirm(
        context, context.say("saves.replace", count), context.say("saves.replace.text", count),
        resume_item(context, context.say("saves.replace.no"), saved[0].slot, saved[0].run),
        {context.say("saves.replace.yes", count), Icon::Again, begin});
}

std::optional<MenuItem> continue_item(Context& context, std::span<const Game> games) {
    std::vector<MenuItem> choices;
    for (const Game game : games) {
        for (const auto& [slot, run] : saved_runs(context.storage, game)) {
            const std::string label =
                context.say("saves.choice", {{"game", game_title(context.ui.words, game)},
                                             {"time", clock_text(run.tally().ticks)}});
            choices.push_back(resume_item(context, label, slot, run));
            choices.back().icon = game_icon(game);
        }
    }
    if (choices.empty()) return std::nullopt;
    const std::string label = context.say("saves.continue");
    if (choices.size() == 1) return MenuItem{label, Icon::Play, choices[0].choose, choices[0].hint};
    return MenuItem{
        label, Icon::Play,
        [&context, label, choices] { return push<Dialog>(context, DialogSpec{label, choices}); },
        context.say("saves.several", {{"count", std::ssize(choices)}})};
}

} // namespace burrowbound
