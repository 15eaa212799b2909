#pragma once

#include "states/context.hpp"

#include <vector>

/// Prompts on a lab's screen, which can also be clicked.
namespace burrowbound::lab {

inline constexpr int side_margin = 3;

template <class Act>
struct PromptButton {
    Act act;
    Prompt prompt;
    Rect area;
    /// Lit even while the pointer is elsewhere.
    bool urged = false;
};

/// Each of the two ends takes buttons from its edge inward.
template <class Act>
class PromptRow {
public:
    PromptRow(const UiArt& ui, std::vector<PromptButton<Act>>& buttons, int top,
              int right = screen.width - side_margin)
        : ui_{ui}, buttons_{buttons}, top_{top}, right_{right} {}

    PromptButton<Act>& add_left(Act act, Prompt prompt) {
        PromptButton<Act>& button = add_at(left_, act, std::move(prompt));
        left_ = button.area.right() + gap;
        return button;
    }
    PromptButton<Act>& add_right(Act act, Prompt prompt) {
        PromptButton<Act>& button = add_at(right_, act, std::move(prompt));
        button.area.x -= button.area.width;
        right_ = button.area.x - gap;
        return button;
    }
    PromptButton<Act>& add_at(int x, Act act, Prompt prompt) {
        const Rect area{x, top_, ui_.prompts_width({&prompt, 1}), ui_.keycap_height()};
        buttons_.push_back({act, std::move(prompt), area});
        return buttons_.back();
    }

private:
    static constexpr int gap = 6;

    const UiArt& ui_;
    std::vector<PromptButton<Act>>& buttons_;
    int top_;
    int left_ = side_margin;
    int right_;
};

template <class Act>
std::optional<Act> clicked_act(const std::vector<PromptButton<Act>>& buttons, const Frame& frame) {
    for (const auto& button : buttons) {
        if (frame.clicked_in(button.area)) return button.act;
    }
    return std::nullopt;
}

template <class Act>
void draw_buttons(const Canvas& canvas, const UiArt& ui,
                  const std::vector<PromptButton<Act>>& buttons, std::optional<Point> pointer) {
    for (const auto& button : buttons) {
        const bool lit = button.urged || (pointer && button.area.contains(*pointer));
        ui.draw_prompts(canvas, {&button.prompt, 1}, button.area.corner(),
                        {lit ? palette::fire[4] : palette::ink[5]});
    }
}

/// Cut short, since the top row is crowded and the key may have a long name.
inline Keycap new_seed_keycap(const Context& context) {
    constexpr int room = 24;
    Keycap keycap = context.keycap(Command::Regenerate);
    keycap.label = context.ui.font.fit(keycap.label, room);
    return keycap;
}

} // namespace burrowbound::lab
