#pragma once

#include "formats/replay.hpp"
#include "view/ui/words.hpp"

namespace burrowbound {

/// Presses the buttons in the player's place.
class Autoplay {
public:
    virtual ~Autoplay() = default;

    /// Called once a frame before next(). False while it is still thinking.
    virtual bool ready(const Run& /*run*/) { return true; }
    /// Nothing when it is over.
    virtual std::optional<Input> next(const Run& run) = 0;
    /// Called with the run after each step.
    virtual void observe(const Run& /*run*/) {}
    virtual std::string label(const Words& words) const = 0;
    /// Why it stopped short of a win.
    virtual std::string closing_words(const Words& words) const = 0;
};

std::unique_ptr<Autoplay> bot_autoplay();
std::unique_ptr<Autoplay> replay_autoplay(std::shared_ptr<const Replay> replay);

} // namespace burrowbound
