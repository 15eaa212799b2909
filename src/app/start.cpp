#include "app/start.hpp"

#include "app/assets.hpp"
#include "app/output_files.hpp"
#include "app/poster.hpp"
#include "app/window_loop.hpp"
#include "formats/disk.hpp"
#include "formats/os.hpp"
#include "launch/launched_game.hpp"
#include "options/options.hpp"
#include "platform/desktop.hpp"
#include "states/troubles.hpp"

namespace burrowbound {
namespace {

/// For what the player was not there to be told on screen.
void report_storage_notices(Context& context) {
    for (const Trouble& trouble : context.storage.take_notices())
        report_error("burrowbound", warning_of(context, trouble).text);
}

void play_in_window(Machine& machine, const Settings& settings, Art& art, DeviceSpeaker* speaker,
                    const Desktop& desktop) {
    Window window{settings.window_scale, settings.fullscreen, art.ui.app_icon()};
    os::catch_stop_signals();
    WindowLoop loop{machine, window, settings};
    // The first frame need not wait for a sound server to answer.
    loop.frame(desktop.now());
    if (speaker) speaker->connect();
    while (machine.running() && !os::told_to_stop()) {
        art.read_ahead();
        // A renderer may report vsync and not wait, so the pace is kept here.
        desktop.wait_until(loop.next_due());
        loop.frame(desktop.now());
    }
    // After a signal, nobody is there to answer a question.
    machine.quit();
}

} // namespace

void start(const Launch& launch) {
    check_outputs(launch);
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
    const auto device = windowed && !launch.mute ? make_speaker(find, reading) : nullptr;
    SilentSpeaker silence;
    Speaker& speaker = device ? static_cast<Speaker&>(*device) : silence;
    Art art{sheet_finder(find), font_reader(installed_font())};
    if (launch.assets) art.platformer.read_all_backdrops();
    while (reading == Reading::AtOnce && art.read_ahead()) continue;
    if (launch.poster) {
        write_picture(*launch.poster, make_poster(art, launch));
        return;
    }

    DiskStore store{storage_folder()};
    LaunchedGame game{launch, art, speaker, desktop, store};
    auto& [storage, context, machine] = game;

    if (launch.screenshot) {
        report_storage_notices(context);
        for (std::int64_t tick = 0; tick < launch.ticks; ++tick) machine.tick();
        write_picture(*launch.screenshot, machine.draw());
        machine.quit();
        return;
    }
    play_in_window(machine, context.settings, art, device.get(), desktop);
    report_storage_notices(context);
}

} // namespace burrowbound
