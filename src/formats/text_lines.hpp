#pragma once

#include "formats/level_legend.hpp"
#include "formats/text_heading.hpp"

#include <burrowbound/game_level.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace burrowbound {

/// The lines of one text level, sorted. It refers to the text.
struct LevelText {
    std::optional<Heading> heading;
    std::string title;
    /// Of the legend's characters only.
    std::vector<std::string_view> rows;
    std::size_t width = 0;
};

/// Throws InputError, which names the line, where the text could be taken in more than one way.
LevelText sort_lines(std::string_view text, int first_line);

/// Other games of the Video Game Level Corpus build their floors of our cannons or starts.
void refuse_other_games(std::span<const std::string_view> rows);

/// Removes the first level from the front of a text that may hold several, and returns its text.
/// Each later level starts at a heading or at a line that begins with "title:".
std::string_view take_text_level(std::string_view& text, const Legend& by);

} // namespace burrowbound
