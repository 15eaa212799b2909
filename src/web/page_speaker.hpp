#pragma once

#include "host/sound_rules.hpp"

#include <emscripten/val.h>

namespace burrowbound::web {

/// Chooses as the desktop's speaker does, and leaves the mixing to the browser.
class PageSpeaker final : public Speaker {
public:
    explicit PageSpeaker(const emscripten::val& page);

    void play(Event event) override { start(effect_index(event)); }
    void play(Cue cue) override { start(effect_index(cue)); }
    void play(Tune tune) override;
    void set_volumes(int music, int effects) override;
    void tick() override { ++ticks_; }

private:
    void start(std::size_t effect);

    emscripten::val sound_;
    Repeats repeats_;
    std::int64_t ticks_ = 0;
    Tune wanted_ = Tune::Silence;
};

} // namespace burrowbound::web
