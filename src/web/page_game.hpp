#pragma once

#include "launch/launched_game.hpp"
#include "launch/pacer.hpp"
#include "web/page_host.hpp"
#include "web/page_speaker.hpp"

namespace burrowbound::web {

/// The game in a page, which hands it events and the time. Throws InputError for a launch that a
/// page cannot serve.
class PageGame {
public:
    PageGame(const emscripten::val& page, const Launch& launch);

    void handle(device::Event event) { game_.machine.handle(std::move(event)); }
    void frame(double milliseconds);
    /// For when the browser has changed it.
    void set_fullscreen(bool on) { game_.context.settings.fullscreen = fullscreen_ = on; }
    /// Saves what it can. False if leaving now would lose something.
    bool secure();
    /// Empty if nothing is saved.
    std::string saves_file();
    std::string say(const std::string& key) const { return game_.context.say(key); }
    const Context& context() const { return game_.context; }

private:
    void present();
    /// Tells the page what has changed around the picture.
    void update_page();

    emscripten::val page_;
    PageHost host_{page_};
    PageStore store_{page_};
    std::unique_ptr<Speaker> speaker_;
    Art art_;
    LaunchedGame game_;
    Pacer pacer_{game_.machine};
    std::vector<Colour> rgba_;

    bool fullscreen_ = false;
    bool typing_ = false;
    std::optional<Words> words_;
    std::string title_;
    std::optional<std::string> command_;
    TickClock::Time command_due_{};
};

} // namespace burrowbound::web
