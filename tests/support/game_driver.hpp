#pragma once

#include "app/assets.hpp"
#include "formats/disk.hpp"
#include "formats/storage/storage.hpp"
#include "launch/art.hpp"
#include "platform/desktop.hpp"
#include "states/machine.hpp"
#include "states/menus/dialog.hpp"
#include "support/memory_host.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>

namespace burrowbound::testing {

inline const Art& shipped_art() {
    static Art art{sheet_finder(asset_finder("assets")), font_reader(installed_font())};
    // As a window does between its first frames.
    while (art.read_ahead()) continue;
    return art;
}

/// A desktop whose fresh seeds count up from 1000.
struct FakeHost final : Host {
    UserFiles& files() override { return *user_files; }
    std::string clipboard() const override { return clipboard_text; }
    void set_clipboard(const std::string& text) override { clipboard_text = text; }
    std::string key_label(Key key) const override {
        const bool letter = key >= Key::A && key <= Key::Z;
        return letter ? std::string(1, static_cast<char>('A' + index_of(key) - index_of(Key::A)))
                      : other_keys;
    }
    std::vector<std::string> languages() const override { return language_tags; }
    std::optional<std::string> link_to(const std::string& command) const override {
        return in_page ? std::optional{"link to " + command} : std::nullopt;
    }
    bool has_own_window() const override { return !in_page; }
    int largest_window_scale() const override { return 6; }
    Seed fresh_seed() override { return next_seed++; }
    std::string today() const override { return "2031-02-03"; }

    DiskFiles disk;
    UserFiles* user_files = &disk;
    std::string clipboard_text;
    bool in_page = false;
    std::string other_keys = "Key";
    std::vector<std::string> language_tags;
    std::uint64_t next_seed = 1000;
};

struct ListeningSpeaker final : Speaker {
    void play(Event event) override { events.set(index_of(event)); }
    void play(Cue cue) override { cues.set(index_of(cue)); }
    void play(Tune next) override { tune = next; }
    void set_volumes(int music, int /*effects*/) override { music_volume = music; }

    std::bitset<event_count> events;
    std::bitset<cue_count> cues;
    Tune tune = Tune::Silence;
    int music_volume = 0;
};

/// The whole game without a window, driven by device events.
class GameDriver {
public:
    /// Stores its data in memory unless it is given a folder.
    GameDriver() : store{own_store_} {}
    explicit GameDriver(Host& desktop) : desktop_{&desktop}, store{own_store_} {}
    explicit GameDriver(Store& shared) : store{shared} {}
    explicit GameDriver(const std::filesystem::path& folder) : store{disk_store_.emplace(folder)} {}

    /// Returns the state, which lives until the screen changes.
    template <class First, class... Arguments>
    First& start(Arguments&&... arguments) {
        auto first = std::make_unique<First>(context, std::forward<Arguments>(arguments)...);
        First& state = *first;
        machine.emplace(context, std::move(first));
        return state;
    }

    void wait(int ticks = 1) {
        for (; ticks > 0; --ticks) machine->tick();
    }
    /// Long enough for a wipe, or for a dialog to start listening.
    void settle() { wait(25); }
    /// Long enough for a dialog that broke into play to start listening.
    void read() { wait(reading_ticks + 1); }
    void send(device::Event event) {
        machine->handle(std::move(event));
        wait();
    }
    /// Presses and releases within one tick.
    void tap(Key key, int times = 1) {
        for (; times > 0; --times) {
            machine->handle(device::KeyChanged{key, true});
            send(device::KeyChanged{key, false});
        }
    }
    void tap(PadButton button, int times = 1) {
        for (; times > 0; --times) {
            machine->handle(device::PadChanged{button, true});
            send(device::PadChanged{button, false});
        }
    }
    void hold(Key key, int ticks) {
        machine->handle(device::KeyChanged{key, true});
        wait(ticks);
        machine->handle(device::KeyChanged{key, false});
    }
    /// Moves down a menu by some rows, or up for a negative number, and chooses.
    void choose(int rows) {
        tap(rows < 0 ? Key::Up : Key::Down, std::abs(rows));
        tap(Key::Enter);
        settle();
    }

    template <class Wanted>
    const Wanted* screen_as() const {
        return dynamic_cast<const Wanted*>(machine->states().front().get());
    }
    bool dialog_open() const { return machine->states().size() > 1; }
    /// Every line of the present picture, joined by spaces.
    std::string text_on_screen() {
        std::string text;
        const auto note = [&](const Canvas&, std::string_view line, Rect, TextStyle) {
            text.append(line).append(" ");
        };
        const auto font_reader = std::exchange(context.ui.font.proofreader, note);
        const auto heading_reader = std::exchange(context.ui.heading.proofreader, note);
        machine->draw();
        context.ui.font.proofreader = font_reader;
        context.ui.heading.proofreader = heading_reader;
        return text;
    }
    bool shows(std::string_view key, const Arguments& arguments = {}) {
        return text_on_screen().find(context.say(key, arguments)) != std::string::npos;
    }

private:
    MemoryStore own_store_;
    std::optional<DiskStore> disk_store_;
    Host* desktop_ = nullptr;

public:
    FakeHost host;
    ListeningSpeaker speaker;
    Store& store;
    Storage storage{store};
    Context context{shipped_art().ui,
                    shipped_art().dungeon,
                    shipped_art().platformer,
                    speaker,
                    desktop_ ? *desktop_ : host,
                    storage,
                    storage.load_settings()};
    std::optional<Machine> machine;
};

} // namespace burrowbound::testing
