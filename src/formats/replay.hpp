#pragma once

#include "sim/run.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace burrowbound {

class JsonField;

/// As rules_version, for what only the adventure has: its hero, relics, enemies and choices.
/// Raising it leaves the classic games' replays alone.
inline constexpr int adventure_rules_version = 1;

struct ReplayTick {
    static constexpr unsigned check_bits = 12;

    Input input;
    /// The top bits of the running hash after this tick.
    std::uint16_t check = 0;

    friend bool operator==(ReplayTick, ReplayTick) = default;
};

/// A run from its first tick. The running hash takes in what shows after every tick, so once two
/// runs have differed their hashes never agree again.
struct Replay {
    RunSpec spec;
    std::vector<ReplayTick> ticks;
    /// The whole running hash after the last tick.
    std::uint64_t hash = 0;
    /// False for one from 0.1, whose hashes mean nothing now. Its buttons still play.
    bool checked = true;
};

/// Appends one object, with no line break.
void write_replay_json(std::string& out, const Replay& replay);
/// Throws InputError, also for a replay from other rules, or of an adventure that has changed.
Replay read_replay_json(JsonField json);

class ReplayRecorder {
public:
    /// For a run that has not been stepped yet.
    explicit ReplayRecorder(RunSpec spec) : replay_{std::move(spec)} {}

    /// Call this after `run.step(input)`.
    void add(Input input, const Run& run);
    const Replay& replay() const { return replay_; }
    /// Throws InputError if the file cannot be written.
    void save(const std::filesystem::path& path) const;

private:
    Replay replay_;
};

/// Feeds a Run made from the replay's spec:
///     run.step(player.next_input());
///     player.check(run);
class ReplayPlayer {
public:
    explicit ReplayPlayer(std::shared_ptr<const Replay> replay) : replay_{std::move(replay)} {}

    const Replay& replay() const { return *replay_; }
    std::int64_t ticks_played() const { return played_; }
    bool finished() const { return played_ == std::ssize(replay_->ticks); }
    /// These two need !finished().
    Input next_input() const { return replay_->ticks[played_].input; }
    /// Moves on a tick, and returns whether every tick so far went as recorded.
    bool check(const Run& run);
    /// Counted from 1. One time in 4,096 the difference shows a tick late.
    std::optional<std::int64_t> first_difference() const { return first_difference_; }

private:
    std::shared_ptr<const Replay> replay_;
    std::int64_t played_ = 0;
    std::uint64_t hash_ = 0;
    std::optional<std::int64_t> first_difference_;
};

} // namespace burrowbound
