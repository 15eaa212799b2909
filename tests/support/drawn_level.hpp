#pragma once

#include "formats/text_level.hpp"
#include "sim/platformer/world.hpp"

#include <memory>
#include <string>
#include <vector>

namespace burrowbound::testing {

/// A level from rows in the legend of text levels. Without an F, the last place to stand is the
/// flag.
inline GameLevel drawn_level(const std::vector<std::string>& rows) {
    std::string text;
    for (const std::string& row : rows) text += row + '\n';
    return read_text_level(text);
}

inline platformer::World world_of(GameLevel level, Inventory inventory = {}) {
    return platformer::World{std::make_shared<const GameLevel>(std::move(level)), inventory};
}

inline platformer::World world_of(GameLevel level, const Hero& hero) {
    return platformer::World{std::make_shared<const GameLevel>(std::move(level)), {}, hero};
}

inline platformer::World world_from(const std::vector<std::string>& rows) {
    return world_of(drawn_level(rows));
}

} // namespace burrowbound::testing
