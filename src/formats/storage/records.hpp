#pragma once

#include "sim/adventure/progress.hpp"
#include "sim/run.hpp"

namespace burrowbound {

/// A finished run.
struct Record {
    std::string seed;
    std::int64_t ticks = 0;
    int score = 0;
    bool assisted = false;
    /// Of an adventure.
    RunMode mode = RunMode::Story;
    int hardships = 0;

    BURROWBOUND_FIELDS(seed, ticks, score, assisted, mode, hardships)
    friend bool operator==(const Record&, const Record&) = default;
};

/// All that the player has achieved.
struct Records {
    std::vector<Record> dungeon;
    std::vector<Record> platformer;
    std::vector<Record> adventure;
    Progress progress;

    std::vector<Record>& of(Game game) {
        return *std::array{&dungeon, &platformer, &adventure}[index_of(game)];
    }
    bool empty() const { return *this == Records{}; }

    BURROWBOUND_FIELDS(dungeon, platformer, adventure, progress)
    friend bool operator==(const Records&, const Records&) = default;
};

} // namespace burrowbound
