#pragma once

#include "sim/platformer/world.hpp"

#include <map>
#include <utility>

namespace burrowbound::platformer {

/// The hidden places that the hero has been in, which stay open.
class Secrets {
public:
    void update(const World& world);
    /// Of a false wall, from 255 until it is found to 0.
    int cover(Point cell) const;

private:
    int tick_ = 0;
    /// For each cell, the tick at which it begins to fade.
    std::map<std::pair<int, int>, int> found_;
};

} // namespace burrowbound::platformer
