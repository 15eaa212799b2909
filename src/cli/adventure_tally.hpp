#pragma once

#include "bot/playthrough.hpp"

#include <map>
#include <string>

namespace burrowbound::cli {

/// How many adventures got how far, and at what cost.
class AdventureTally {
public:
    void add(const bot::Playthrough& played);
    void merge(const AdventureTally& other);

    std::int64_t count() const { return runs_.count; }
    /// Each member follows a comma. Both are empty if no adventure was played.
    std::string json_members() const;
    std::string text() const;

private:
    struct Runs {
        std::int64_t count = 0;
        std::int64_t won = 0;
        /// These are of the runs that were won, since only they saw every shop.
        std::int64_t coins_earned = 0;
        std::int64_t coins_asked = 0;
        std::int64_t relics = 0;

        BURROWBOUND_FIELDS(count, won, coins_earned, coins_asked, relics)
    };
    struct Legs {
        std::int64_t reached = 0;
        std::int64_t cleared = 0;
        std::int64_t half_hearts_lost = 0;
        std::int64_t deaths = 0;
        std::int64_t ticks = 0;

        BURROWBOUND_FIELDS(reached, cleared, half_hearts_lost, deaths, ticks)
    };

    Runs runs_;
    std::map<int, Legs> stages_;
};

} // namespace burrowbound::cli
