#pragma once

#include "bot/platformer/scouting/route_search.hpp"

#include <map>

namespace burrowbound::platformer::scouting {

/// Plans a level one stretch at a time, as a thorough player would: to a coin or a golden carrot
/// near the way if it can be had safely, and otherwise a little farther on.
class Wayfarer {
public:
    Wayfarer(const World& world, std::int64_t patience);
    Wayfarer(const Wayfarer&) = delete;
    Wayfarer& operator=(const Wayfarer&) = delete;
    ~Wayfarer() = default;

    /// Begins to plan a stretch from here.
    void set_out(const World& world, Input held);
    /// False if the work ran out first.
    bool run(std::int64_t& work);
    /// The stretch, once it is planned.
    RouteSearch& stretch() { return *search_; }
    const Itinerary& itinerary() const { return onward_; }

private:
    std::optional<int> next_prize() const;
    void choose_stretch();

    Itinerary onward_;
    std::int64_t patience_;
    std::optional<Traveller> here_;
    std::optional<Itinerary> detour_;
    std::optional<RouteSearch> search_;
    /// By object, how often it has been gone for.
    std::map<int, int> attempts_;
    int prize_ = 0;
};

} // namespace burrowbound::platformer::scouting
