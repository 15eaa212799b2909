#pragma once

#include "launch/art.hpp"
#include "launch/launch.hpp"

namespace burrowbound {

/// The whole first stage, with the path of the bot if asked, or of the hero in a replay.
Image make_poster(const Art& art, const Launch& launch);

} // namespace burrowbound
