// With BURROWBOUND_PICTURES set to a folder, each screen that is looked at is also saved there.
#pragma once

#include "formats/files.hpp"
#include "platform/png.hpp"
#include "support/catch.hpp"
#include "support/proofreader.hpp"

#include <cstdlib>

namespace burrowbound::testing {

/// The game in English or in Chinese, with keys or with a pad.
struct Tour : GameDriver {
    Tour(bool in_chinese, bool pad_in_hand) : chinese{in_chinese}, pad{pad_in_hand} {
        if (chinese) context.ui.speak(chinese_words());
        reader.emplace(*this, chinese);
    }

    void press(Key key, PadButton button, int times = 1) {
        pad ? tap(button, times) : tap(key, times);
    }
    void confirm() {
        press(Key::Enter, PadButton::A);
        settle();
    }
    void down(int rows = 1) { press(Key::Down, PadButton::Down, rows); }

    void look(std::string_view name) {
        CAPTURE(name, chinese, pad);
        const auto faults = reader->faults(over_level && !dialog_open());
        CAPTURE(faults);
        CHECK(faults.empty());
        CHECK(reader->lines_read() > 0);
        if (const char* const folder = std::getenv("BURROWBOUND_PICTURES")) {
            replace_file(fmt::format("{}/{}-{}-{}.png", folder, chinese ? "zh" : "en",
                                     pad ? "pad" : "keys", name),
                         encode_png(machine->draw()));
        }
    }
    /// Menus show a row's hint, and may scroll, as each is selected.
    void look_down(std::string_view name, int rows) {
        for (int row = 0; row < rows; ++row, down()) look(fmt::format("{}-{:02}", name, row));
    }

    bool chinese;
    bool pad;
    bool over_level = false;
    std::optional<Proofreader> reader;
};

/// An empty screen that opens a dialog.
struct Opener final : State {
    Opener(Context& context, const std::function<Transition(Context&)>& open)
        : dialog{open(context)} {}
    Transition update(const Frame& /*frame*/) override { return std::exchange(dialog, {}); }
    void draw(const Canvas& canvas) const override { canvas.fill(screen, palette::water[1]); }

    Transition dialog;
};

} // namespace burrowbound::testing
