#include "bot/platformer/scouting/roomy_search.hpp"

#include <utility>

namespace burrowbound::platformer::scouting {
namespace {

constexpr int most_fresh_starts = 4;
constexpr int pickiness_about_a_win = 80'000;

} // namespace

RoomySearch::RoomySearch(const Traveller& start, std::int64_t patience, bool hurried)
    : start_{start}, patience_{patience},
      wanted_{hurried ? 0 : slack_promised_in(start.world.level().act)} {
    begin();
}

void RoomySearch::begin() {
    if (search_) steps_ += search_->steps();
    search_.emplace(start_, Terms{.slack = wanted_,
                                  .patience = patience_,
                                  .amply = fresh_starts_ > 0,
                                  .pickiness = wanted_ == 0 ? 0 : pickiness_about_a_win,
                                  .luck = Rng{static_cast<std::uint64_t>(fresh_starts_)}});
}

bool RoomySearch::run(std::int64_t& work) {
    for (; search_->run(work); begin()) {
        if (wanted_ == 0) return true;
        if (!search_->has_arrived()) {
            if (best_) return true;
            wanted_ = 0;
            continue;
        }
        if (start_.world.level().act == 0) return true;
        if (!judge_win(work)) return false;
        const bool is_roomy = best_->harms == 0 && best_->slack >= wanted_;
        if (is_roomy || ++fresh_starts_ > most_fresh_starts) return true;
    }
    return false;
}

/// Keeps the search's win if it is the best so far. False if the work ran out first.
bool RoomySearch::judge_win(std::int64_t& work) {
    if (!gauge_) {
        latest_ = {search_->inputs(), search_->end().harms};
        gauge_.emplace(start_, latest_.inputs, Passage::Care::EveryTick, wanted_);
    }
    if (!gauge_->run(work)) return false;
    latest_.slack = gauge_->tightest().slack;
    gauge_.reset();
    const auto merit = [](const Win& win) { return std::pair{-win.harms, win.slack}; };
    if (!best_ || merit(latest_) > merit(*best_)) best_ = std::move(latest_);
    return true;
}

} // namespace burrowbound::platformer::scouting
