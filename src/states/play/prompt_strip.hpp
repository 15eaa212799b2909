#pragma once

#include "view/ui/ui_art.hpp"

#include <span>

/// Prompts at the top right, over play.
namespace burrowbound {

/// In the HUD's row, where it covers all but the hearts, or the coins and gems.
void draw_labelled_strip(const Canvas& canvas, const UiArt& ui, std::string_view label,
                         std::span<const Prompt> prompts);
/// It covers the score, or lies just below a purse, which matters more.
void draw_prompt_strip(const Canvas& canvas, const UiArt& ui, const Prompt& prompt, bool has_purse);

} // namespace burrowbound
