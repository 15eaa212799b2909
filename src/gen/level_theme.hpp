#pragma once

#include <burrowbound/game_level.hpp>
#include <burrowbound/level_options.hpp>

namespace burrowbound {

/// The look that the options ask for, or else the biome's, or else the one that the seed deals.
Theme theme_for(const LevelOptions& options);

} // namespace burrowbound
