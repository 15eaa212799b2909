#pragma once

#include "sim/run.hpp"

namespace burrowbound {

/// A finished run.
struct Record {
    std::string seed;
    std::int64_t ticks = 0;
    int score = 0;
    bool assisted = false;

    BURROWBOUND_FIELDS(seed, ticks, score, assisted)
    friend bool operator==(const Record&, const Record&) = default;
};

struct Records {
    std::vector<Record> dungeon;
    std::vector<Record> platformer;

    std::vector<Record>& of(Game game) { return game == Game::Dungeon ? dungeon : platformer; }
    bool empty() const { return dungeon.empty() && platformer.empty(); }
    BURROWBOUND_FIELDS(dungeon, platformer)
};

} // namespace burrowbound
