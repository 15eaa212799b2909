#include "app/start.hpp"

#include "app/assets.hpp"
#include "app/output_files.hpp"
#include "app/poster.hpp"
#include "app/window_loop.hpp"
#include "formats/os.hpp"
#include "formats/storage/storage.hpp"
#include "options/options.hpp"
#include "platform/desktop.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"

#include <future>

namespace burrowbound {
namespace {

std::unique_ptr<State> first_state(Context& context, const Launch& launch) {
    const PlayOptions options{.bot = launch.bot, .record_to = launch.record};
    switch (launch.screen) {
    case Launch::Screen::Title: return std::make_unique<StartState>(context);
    case Launch::Screen::Play:
        return std::make_unique<PlayState>(context, Run{launch.spec}, options);
    case Launch::Screen::File: return play_file(context, launch.file, options);
    case Launch::Screen::Lab: break;
    }
    const bool running = launch.ticks > 0;
    if (const auto* level = launch.spec.as<LevelOptions>()) {
        return std::make_unique<LevelGenState>(context, *level, running);
    }
    return std::make_unique<DungeonGenState>(context, *launch.spec.as<DungeonOptions>(), running);
}

/// For what the player was not there to be told on screen.
void report_storage_notices(Storage& storage) {
    for (std::string& notice : storage.take_notices())
        report_error("burrowbound", std::move(notice));
}

} // namespace

void start(const Launch& launch) {
    const AssetFinder find = asset_finder(installed_assets(), launch.assets);
    if (launch.assets) {
        for (std::string& line : unused_assets(installed_assets(), *launch.assets))
            report_error("burrowbound", std::move(line));
    }
    Desktop desktop;
    // Decoding the sheets takes as long as reaching the display, so the two go side by side.
    auto loading = std::async(std::launch::async, [&] { return Art{find}; });
    const bool windowed = !launch.poster && !launch.screenshot;
    std::optional<Subsystem> video;
    if (windowed) video.emplace(SDL_INIT_VIDEO);
    const auto speaker =
        windowed && !launch.mute ? open_speaker(find) : std::make_unique<SilentSpeaker>();
    const Art art = loading.get();
    // Ours are read as they are needed, but a fault in someone's own should show before play.
    if (launch.assets) art.platformer.read_all_backdrops();
    if (launch.poster) {
        write_picture(*launch.poster, make_poster(art, launch));
        return;
    }

    Storage storage{storage_folder()};
    Context context{art.ui,  art.dungeon, art.platformer,         *speaker,
                    desktop, storage,     storage.load_settings()};
    context.ui.words = launch.words;
    if (launch.fullscreen) context.settings.fullscreen = true;
    Machine machine{context, first_state(context, launch)};

    if (launch.screenshot) {
        report_storage_notices(storage);
        for (std::int64_t tick = 0; tick < launch.ticks; ++tick) machine.tick();
        write_picture(*launch.screenshot, machine.draw());
        machine.quit();
        return;
    }
    Window window{context.settings.window_scale, context.settings.fullscreen, art.ui.app_icon()};
    os::terminate_on_hangup();
    WindowLoop{machine, window, context.settings}.run();
    report_storage_notices(storage);
}

} // namespace burrowbound
