#pragma once

#include "bot/proof.hpp"
#include "sim/platformer/body.hpp"

#include <burrowbound/level_maker.hpp>

#include <memory>

namespace burrowbound::lab {

enum class LevelPhase : std::uint8_t { Ready, Column, Enemies, Bot, Done };

struct RepairMark {
    int column = 0;
    Repair repair = Repair::Reserved;
};

/// A level's making as a row of steps: one for each column, one for the enemy pass, and then as
/// many again as there are columns for the bot's attempt.
class LevelStudy {
public:
    /// Proving a wider level would hold up the screen.
    static constexpr int max_proved_width = 10'000;

    /// Throws InputError for a request that cannot be met.
    explicit LevelStudy(const LevelOptions& options) : options_{options}, maker_{options} {}

    int step() const { return step_; }
    int steps() const { return columns() + 1 + (provable() ? columns() : 1); }
    void seek(int step);

    const LevelOptions& options() const { return options_; }
    LevelPhase phase() const;
    int columns() const { return maker_.level().tiles.width(); }
    int columns_made() const { return maker_.columns_made(); }
    const GameLevel& level() const;
    ColumnReport report() const { return maker_.report(); }
    /// Those of the columns made so far that lie from `first` up to `end`, left to right.
    /// Rolls that were only set aside are not among them.
    std::span<const RepairMark> repairs(int first, int end) const;

    bool provable() const { return columns() <= max_proved_width; }
    /// Null before the bot sets out, and for a level that is not provable.
    const bot::Proof* proof() const {
        return proof_ && phase() >= LevelPhase::Bot ? &*proof_ : nullptr;
    }
    /// The middle of the hero, in pixels, on every tick of the attempt up to this step.
    std::span<const Point> path() const;
    const platformer::Body& hero(int tick) const { return heroes_[tick]; }

private:
    void send_bot();

    LevelOptions options_;
    LevelMaker maker_;
    int step_ = 0;
    // Each of these is found once, and kept when stepping back.
    std::vector<RepairMark> repairs_;
    int columns_reported_ = 0;
    std::shared_ptr<const GameLevel> finished_;
    std::optional<bot::Proof> proof_;
    std::vector<Point> path_;
    std::vector<platformer::Body> heroes_;
    /// The level without its start, which the bot has left.
    GameLevel vacated_;
};

} // namespace burrowbound::lab
