#pragma once

#include "sim/platformer/terrain.hpp"

namespace burrowbound::platformer {

Haunt find_haunt(const Terrain& terrain, Entity entity);

} // namespace burrowbound::platformer
