#include "launch/launched_game.hpp"

#include "states/lab/labs.hpp"
#include "states/lab/lessons.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"

namespace burrowbound {
namespace {

Context context_for(const Launch& launch, Context context) {
    // A screenshot is the same on every machine.
    context.ui.speak(launch.words        ? *launch.words
                     : launch.screenshot ? Words{}
                                         : context.preferred_words());
    context.pack = launch.pack;
    context.legend = launch.legend;
    if (launch.fullscreen) context.settings.fullscreen = true;
    context.hero = launch.hero;
    return context;
}

std::unique_ptr<State> first_state(Context& context, const Launch& launch) {
    const PlayOptions options{.bot = launch.bot, .record_to = launch.record, .hero = launch.hero};
    switch (launch.screen) {
    case Launch::Screen::Title: return std::make_unique<StartState>(context);
    case Launch::Screen::Play:
        return std::make_unique<PlayState>(context, Run{launch.spec}, options);
    case Launch::Screen::File: return play_file(context, launch.file, options);
    case Launch::Screen::Lab: break;
    }
    if (launch.lesson) return lab::open_lesson(context, lab::lessons()[*launch.lesson - 1]);
    const bool running = launch.ticks > 0;
    if (const auto* level = launch.spec.as<LevelOptions>()) {
        return lab::lab_for(context, *level, running);
    }
    return lab::lab_for(context, *launch.spec.as<DungeonOptions>(), running);
}

} // namespace

LaunchedGame::LaunchedGame(const Launch& launch, const Art& art, Speaker& speaker, Host& host,
                           Store& store)
    : storage{store}, context{context_for(launch, {art.ui, art.dungeon, art.platformer, speaker,
                                                   host, storage, storage.load_settings()})},
      machine{context, first_state(context, launch)} {}

} // namespace burrowbound
