#pragma once

#include "formats/level_legend.hpp"

#include <burrowbound/game_level.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace burrowbound {

/// "seed 7, stage 1, theme 3/5/2, act 2, biome candy, shape cave, collapse 40: A title". Only the
/// stage is needed, and straight after it the theme or the biome.
struct Heading {
    std::string_view seed;
    int stage = 1;
    std::optional<Theme> theme;
    int act = 0;
    std::optional<Biome> biome;
    LevelShape shape = LevelShape::Open;
    int collapse = 0;
    std::optional<FlagRule> flag_rule;
    /// It has a part that release 0.1 did not know.
    bool has_setting = false;
    std::string_view title;
};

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
