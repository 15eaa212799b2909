#pragma once

#include <burrowbound/game_level.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace burrowbound {

/// "seed 7, stage 1, theme 3/5/2, act 2, biome candy, shape cave, collapse 40: A title". Only the
/// stage is needed, and straight after it the theme or the biome.
struct Heading {
    std::string seed;
    int stage = 1;
    std::optional<Theme> theme;
    int act = 0;
    std::optional<Biome> biome;
    LevelShape shape = LevelShape::Open;
    int collapse = 0;
    std::optional<FlagRule> flag_rule;
    /// It has a part that release 0.1 did not know.
    bool has_setting = false;
    std::string title;
    /// Set for a line that begins as a heading does and then goes wrong.
    std::string mistake;

    /// All but the theme. A title that the level has already stays.
    void apply_to(GameLevel& level) const;
};

/// Nothing if the line is not one.
std::optional<Heading> read_heading(std::string_view line);
/// With its line break.
void write_heading(std::string& out, const GameLevel& level);

} // namespace burrowbound
