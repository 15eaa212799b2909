#include "states/title/saved_runs.hpp"

#include "formats/storage/storage.hpp"
#include "states/menus/dialog.hpp"
#include "states/play/play_state.hpp"
#include "states/wording.hpp"

#include <fmt/format.h>

namespace burrowbound {
namespace {

std::string describe_save(const Run& run) {
    return fmt::format("{} · {} · {} · {} points", game_title(run.game()), stage_name(run),
                       clock_text(run.tally().ticks), run.score());
}

MenuItem resume_item(Context& context, std::string label, const Run& run) {
    const auto resume = [&context, game = run.game()] {
        // Another copy of the game may have played on since the menu was made.
        std::optional<Run> latest = context.storage.load_run(game);
        if (!latest) return tell(context, "No saved run", "That run is no longer there.");
        return go_to<PlayState>(context, std::move(*latest), PlayOptions{.saves = true});
    };
    return {std::move(label), Icon::Play, resume, describe_save(run)};
}

} // namespace

Transition start_saved_run(Context& context, Game game, const Seed& seed) {
    const auto begin = [&context, game, seed] {
        const RunSpec spec =
            game == Game::Dungeon ? RunSpec{DungeonOptions{seed}} : LevelOptions{seed};
        return go_to<PlayState>(context, Run{spec}, PlayOptions{.saves = true});
    };
    const std::optional<Run> saved = context.storage.load_run(game);
    if (!saved) return begin();
    return confirm(context, "A run is saved", "Starting a new run replaces it.",
                   resume_item(context, "Continue the saved run", *saved),
                   {"Replace it with a new run", Icon::Again, begin});
}

std::optional<MenuItem> continue_item(Context& context) {
    std::vector<MenuItem> choices;
    for (const Game game : both_games) {
        if (const auto run = context.storage.load_run(game)) {
            choices.push_back(resume_item(context, game_title(game), *run));
            choices.back().icon = game_icon(game);
        }
    }
    if (choices.empty()) return std::nullopt;
    if (choices.size() == 1)
        return MenuItem{"Continue", Icon::Play, choices[0].choose, choices[0].hint};
    return MenuItem{
        "Continue", Icon::Play,
        [&context, choices] { return push<Dialog>(context, DialogSpec{"Continue", choices}); },
        "Both games have a saved run"};
}

} // namespace burrowbound
