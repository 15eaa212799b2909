#pragma once

#include "bot/proof.hpp"
#include "cli/adventure_tally.hpp"
#include "cli/range_plot.hpp"

#include <burrowbound/seed.hpp>

#include <array>
#include <map>
#include <string>
#include <vector>

namespace burrowbound::cli {

enum class Measure : std::uint8_t { GapWidth, WidestGap, Enemies, Rooms, DeadEnds, Locks, Seconds };

/// What a survey has found. Its size does not grow with the number of seeds, and the order in which
/// tallies are merged makes no difference.
class SurveyTally {
public:
    static constexpr std::size_t most_failures_kept = 100'000;

    /// `index` counts from the first seed, and rises from call to call.
    void add_verdict(std::int64_t index, bot::Verdict verdict);
    void add_measure(Measure measure, std::int64_t value) { ++counts_[index_of(measure)][value]; }
    void add_playthrough(const bot::Playthrough& played) { adventures_.add(played); }
    void merge(const SurveyTally& other);

    bool all_proven() const { return failures_.empty(); }
    /// A model player gives no verdicts, only how its runs went.
    std::string json(const Seed& first) const;
    std::string text(const Seed& first) const;

    RangePlot plot;

private:
    std::int64_t count_of(bot::Verdict verdict) const { return verdicts_[index_of(verdict)]; }
    std::int64_t failure_count() const;
    bool has_verdicts() const { return verdicts_ != decltype(verdicts_){}; }

    AdventureTally adventures_;
    std::array<std::int64_t, 3> verdicts_{};
    /// The earliest ones, in order.
    std::vector<std::int64_t> failures_;
    /// By measure: how often each value came up.
    std::array<std::map<std::int64_t, std::int64_t>, index_of(Measure::Seconds) + 1> counts_;
};

} // namespace burrowbound::cli
