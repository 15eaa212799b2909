#pragma once

#include "bot/proof.hpp"
#include "sheets/image.hpp"
#include "states/lab/subject.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_maker.hpp>

#include <map>
#include <memory>

namespace burrowbound::lab {

/// Named in the catalogue's families lab.measure and lab.counts.
// clang-format off
enum class Measure : std::uint8_t {
    Rooms, Depth, DeadEnds, Height, Lean, QueuedTwice, Regrowths,
    Chasms, WidestGap, Verdict, Repairs, Pillars, Blocks, Bushes, Enemies,
};
// clang-format on

/// The next of the same generator's measures, or for -1 the one before.
Measure next_measure(Measure measure, int direction);

/// Makes and measures the worlds of seeds in a row, a slice at a time.
class Sampler {
public:
    static constexpr int seeds = 1'000;
    /// In a prover's units. It is about a millisecond.
    static constexpr std::int64_t work_per_tick = 10'000;

    struct Sample {
        /// For Measure::Verdict, a bot::Verdict's place.
        int value = 0;
        Image picture;
    };

    /// Begins at the subject's own seed. The subject must be valid, and the measure one of its own.
    Sampler(Subject subject, Measure measure);

    /// Whether some part of the work that cannot be divided would hold up the screen. It then makes
    /// nothing.
    bool too_large() const { return too_large_; }
    bool done() const { return too_large_ || count() == seeds; }
    /// Goes on until one more seed is measured or `work` is spent, and takes its cost from `work`.
    void advance(std::int64_t& work);

    const Subject& subject() const { return subject_; }
    Subject subject_of(int sample) const;
    int count() const { return static_cast<int>(samples_.size()); }
    const Sample& operator[](int sample) const { return samples_[sample]; }
    /// How often each value came up.
    const std::map<int, int>& tally() const { return tally_; }

private:
    enum class Stage : std::uint8_t { Begin, Make, Paint, Measure, Prepare, Prove };

    /// What the present stage costs, unless it is one that can be divided.
    std::int64_t fixed_cost() const;
    void work_on(const DungeonOptions& options, std::int64_t& work);
    void work_on(const LevelOptions& options, std::int64_t& work);
    void grow(const DungeonOptions& options, std::int64_t& work);
    void keep(int value);

    Subject subject_;
    Measure measure_;
    bool too_large_;
    std::vector<Sample> samples_;
    std::map<int, int> tally_;

    // The seed in hand.
    Stage stage_ = Stage::Begin;
    std::optional<DungeonGenerator> generator_;
    std::optional<LevelMaker> maker_;
    std::shared_ptr<GameLevel> level_;
    std::unique_ptr<bot::Prover> prover_;
    Image picture_;
    int rooms_with_doors_ = 0;
    /// For a measure that is of the making, and does not show in the result.
    int counted_ = 0;
};

} // namespace burrowbound::lab
