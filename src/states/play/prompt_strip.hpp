#pragma once

#include "view/ui/ui_art.hpp"

#include <algorithm>

namespace burrowbound {

/// A label and prompts at the right end of the HUD's row, where they hide nothing of the world.
/// They cover the score, and never reach the hearts.
inline void draw_prompt_strip(const Canvas& canvas, const UiArt& ui, std::string_view label,
                              const std::vector<Prompt>& prompts) {
    constexpr int widest = screen.width - 58;
    constexpr int narrowest = 108;
    constexpr int height = 18;
    constexpr int gap = 4;
    const int prompts_width = ui.prompts_width(prompts) + 2 * gap;
    const std::string text = ui.font.fit(label, widest - prompts_width - 2 * gap);
    const int width = std::max(narrowest, ui.font.width(text) + 2 * gap + prompts_width);
    const Rect strip{screen.width - width, 0, width, height};
    canvas.fill(strip, palette::black);
    canvas.outline(strip, palette::fire[4]);
    ui.font.draw(canvas, text, {strip.x + gap, (height - ui.font.cap_height()) / 2},
                 {palette::fire[4]});
    ui.draw_prompts(canvas, prompts, {screen.width - gap, (height - ui.keycap_height()) / 2},
                    {palette::white, Align::Right});
}

} // namespace burrowbound
