#pragma once

#include "view/ui/ui_art.hpp"

namespace burrowbound {

inline constexpr int prompt_strip_ticks = 3 * ticks_per_second;

/// A dark bar along the bottom of the screen, with a label on the left and prompts on the right.
inline void draw_prompt_strip(const Canvas& canvas, const UiArt& ui, std::string_view label,
                              const std::vector<Prompt>& prompts) {
    const int top = screen.height - ui.keycap_height() - 3;
    canvas.fill({0, top, screen.width, screen.height - top}, palette::black);
    ui.font.draw(canvas, label, {4, top + 4}, {palette::fire[4]});
    ui.draw_prompts(canvas, prompts, {screen.width - 4, top + 2}, {palette::white, Align::Right});
}

} // namespace burrowbound
