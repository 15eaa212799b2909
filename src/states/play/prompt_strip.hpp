#pragma once

#include "view/ui/ui_art.hpp"

#include <algorithm>

namespace burrowbound {

/// Prompts at the right end of the HUD's row. Alone they cover the score.
/// With a label they cover all but the hearts, or the coins and gems.
inline void draw_prompt_strip(const Canvas& canvas, const UiArt& ui, std::string_view label,
                              const std::vector<Prompt>& prompts) {
    constexpr int widest = screen.width - 76;
    constexpr int height = 18;
    constexpr int gap = 4;
    const int narrowest = 43 + ui.font.width(ui.words.say("hud.score")) +
                          ui.font.width(ui.words.say("hud.floor", {{"number", 1}}));
    const int prompts_width = ui.prompts_width(prompts) + 2 * gap;
    const int width = label.empty() ? std::max(narrowest, prompts_width) : widest;
    const Rect strip{screen.width - width, 0, width, height};
    canvas.fill(strip, palette::black);
    canvas.outline(strip, palette::fire[4]);
    ui.font.draw_in(canvas, label, {strip.x + gap, 0, width - prompts_width - gap, height},
                    {palette::fire[4]});
    ui.draw_prompts(canvas, prompts, {screen.width - gap, (height - ui.keycap_height()) / 2},
                    {palette::white, Align::Right});
}

} // namespace burrowbound
