#pragma once

#include "states/context.hpp"

#include <burrowbound/dungeon_generator.hpp>

namespace burrowbound::lab {

std::string describe_step(const Words& words, const DungeonGenerator& generator,
                          const DungeonOptions& options);

/// The step's four directions, the queue and the legend.
void draw_dungeon_notes(const Canvas& canvas, const Context& context,
                        const DungeonGenerator& generator, Order order);

} // namespace burrowbound::lab
