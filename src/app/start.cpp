#include "app/start.hpp"

#include "app/assets.hpp"
#include "app/output_files.hpp"
#include "app/poster.hpp"
#include "app/window_loop.hpp"
#include "formats/disk.hpp"
#include "formats/os.hpp"
#include "formats/storage/storage.hpp"
#include "options/options.hpp"
#include "platform/desktop.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"
#include "states/troubles.hpp"

namespace burrowbound {
namespace {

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
        return std::make_unique<LevelGenState>(context, *level, running);
    }
    return std::make_unique<DungeonGenState>(context, *launch.spec.as<DungeonOptions>(), running);
}

/// For what the player was not there to be told on screen.
void report_storage_notices(Context& context) {
    for (const Trouble& trouble : context.storage.take_notices())
        report_error("burrowbound", warning_of(context, trouble).text);
}

void play_in_window(Machine& machine, const Settings& settings, Art& art, const Desktop& desktop) {
    Window window{settings.window_scale, settings.fullscreen, art.ui.app_icon()};
    os::catch_stop_signals();
    WindowLoop loop{machine, window, settings};
    while (machine.running() && !os::told_to_stop()) {
        loop.frame(desktop.now());
        art.read_ahead();
        // A renderer may report vsync and not wait, so the pace is kept here.
        desktop.wait_until(loop.next_due());
    }
    // After a signal, nobody is there to answer a question.
    machine.quit();
}

} // namespace

void start(const Launch& launch) {
    const AssetFinder find = asset_finder(installed_assets(), launch.assets);
    if (launch.assets) {
        for (std::string& line : unused_assets(installed_assets(), *launch.assets))
            report_error("burrowbound", std::move(line));
    }
    DiskFiles files;
    Desktop desktop{files};
    const bool windowed = !launch.poster && !launch.screenshot;
    // Our assets are read as play goes on, but a fault in someone's own should show before it.
    const Reading reading = windowed && !launch.assets ? Reading::Gradually : Reading::AtOnce;
    const auto speaker =
        windowed && !launch.mute ? open_speaker(find, reading) : std::make_unique<SilentSpeaker>();
    Art art{find, font_reader(installed_font())};
    if (launch.assets) art.platformer.read_all_backdrops();
    while (reading == Reading::AtOnce && art.read_ahead()) continue;
    if (launch.poster) {
        write_picture(*launch.poster, make_poster(art, launch));
        return;
    }

    DiskStore store{storage_folder()};
    Storage storage{store};
    Context context{art.ui,  art.dungeon, art.platformer,         *speaker,
                    desktop, storage,     storage.load_settings()};
    // A screenshot is the same on every machine.
    context.ui.speak(launch.words        ? *launch.words
                     : launch.screenshot ? Words{}
                                         : context.preferred_words());
    context.pack = launch.pack;
    context.legend = launch.legend;
    if (launch.fullscreen) context.settings.fullscreen = true;
    context.hero = launch.hero;
    Machine machine{context, first_state(context, launch)};

    if (launch.screenshot) {
        report_storage_notices(context);
        for (std::int64_t tick = 0; tick < launch.ticks; ++tick) machine.tick();
        write_picture(*launch.screenshot, machine.draw());
        machine.quit();
        return;
    }
    play_in_window(machine, context.settings, art, desktop);
    report_storage_notices(context);
}

} // namespace burrowbound
