#include "states/play/prompt_strip.hpp"

#include "view/platformer/hud.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int strip_padding = 4;

/// Returns the room that the prompts leave.
Rect draw_strip(const Canvas& canvas, const UiArt& ui, std::span<const Prompt> prompts, int top,
                int least_width) {
    constexpr int height = 18;
    const int taken = ui.prompts_width(prompts) + 2 * strip_padding;
    const int width = std::max(least_width, taken);
    const Rect strip{screen.width - width, top, width, height};
    canvas.fill(strip, palette::black);
    canvas.outline(strip, palette::fire[4]);
    ui.draw_prompts(canvas, prompts,
                    {screen.width - strip_padding, top + (height - ui.keycap_height()) / 2},
                    {palette::white, Align::Right});
    return {strip.x + strip_padding, top, width - taken - strip_padding, height};
}

} // namespace

void draw_labelled_strip(const Canvas& canvas, const UiArt& ui, std::string_view label,
                         std::span<const Prompt> prompts) {
    constexpr int left = 76;
    ui.font.draw_in(canvas, label, draw_strip(canvas, ui, prompts, 0, screen.width - left),
                    {palette::fire[4]});
}

void draw_prompt_strip(const Canvas& canvas, const UiArt& ui, const Prompt& prompt,
                       bool has_purse) {
    constexpr int figures_and_gaps = 43;
    const int score_width = figures_and_gaps + ui.font.width(ui.words.say("hud.score")) +
                            ui.font.width(ui.words.say("hud.floor", {{"number", 1}}));
    draw_strip(canvas, ui, {&prompt, 1}, has_purse ? platformer::hud_bottom(ui) + 2 : 0,
               has_purse ? 0 : score_width);
}

} // namespace burrowbound
