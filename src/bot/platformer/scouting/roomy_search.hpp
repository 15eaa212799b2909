#pragma once

#include "bot/platformer/scouting/route_search.hpp"

#include <optional>

namespace burrowbound::platformer::scouting {

/// Looks for a win that leaves the slack of the level's act, and failing that for any win.
///
/// A level of the adventure has a roomy and painless way, so a win that measures less was unlucky.
/// The search then begins again with more care over each press, and the best win is kept.
class RoomySearch {
public:
    /// If `hurried` it takes the first win that it finds. `patience` is that of Terms.
    RoomySearch(const Traveller& start, std::int64_t patience, bool hurried);
    RoomySearch(const RoomySearch&) = delete;
    RoomySearch& operator=(const RoomySearch&) = delete;
    ~RoomySearch() = default;

    /// False if the work ran out first.
    bool run(std::int64_t& work);
    bool has_arrived() const { return best_ || search_->has_arrived(); }
    /// The best win, or else the way to the nearest footing.
    std::vector<Input> inputs() const { return best_ ? best_->inputs : search_->inputs(); }
    /// Where the last search got to.
    const Traveller& end() { return search_->end(); }
    std::int64_t steps() const { return steps_ + search_->steps(); }

private:
    struct Win {
        std::vector<Input> inputs;
        int harms = 0;
        int slack = 0;
    };

    void begin();
    bool judge_win(std::int64_t& work);

    Traveller start_;
    std::int64_t patience_;
    /// 0 in a hurry.
    int wanted_;
    std::optional<RouteSearch> search_;
    /// The win that is being measured.
    Win latest_;
    std::optional<SlackGauge> gauge_;
    std::optional<Win> best_;
    int fresh_starts_ = 0;
    /// Of the searches before this one.
    std::int64_t steps_ = 0;
};

} // namespace burrowbound::platformer::scouting
