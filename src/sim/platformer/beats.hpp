#pragma once

#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

Beat find_beat(const Terrain& terrain, Entity entity);

} // namespace burrowbound::platformer
