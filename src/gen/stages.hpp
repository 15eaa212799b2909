#pragma once

#include <burrowbound/game_level.hpp>

#include <string_view>

namespace burrowbound {

struct StageDesign {
    std::string_view title;
    int columns = 0;
    int rows = 0;
    /// The stage of the run whose pieces this one is built around.
    int featured = 1;
};

/// For any stage from 1 up.
StageDesign stage_design(int stage);

/// No part of it is the same as in the stage before.
Theme stage_theme(std::uint64_t seed, int stage);

} // namespace burrowbound
