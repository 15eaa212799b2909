#pragma once

#include "bot/proof.hpp"
#include "sim/platformer/body.hpp"

#include <burrowbound/level_maker.hpp>

#include <algorithm>
#include <memory>

namespace burrowbound::lab {

enum class LevelPhase : std::uint8_t { Ready, Column, Fill, Enemies, Bot, Done };

struct RepairMark {
    int column = 0;
    Repair repair = Repair::Reserved;
};

/// Of a level's objects or entities.
template <class Placed>
std::span<const Placed> in_column(const std::vector<Placed>& all, int column) {
    return std::ranges::equal_range(all, column, {}, [](const Placed& one) { return one.cell.x; });
}

/// A level's making as a row of steps: one for each column and for each that is filled afterwards,
/// one for the enemy pass, and then as many as there are columns for the bot's attempt.
class LevelStudy {
public:
    /// Proving a wider level would hold up the screen.
    static constexpr int max_proved_width = 10'000;

    /// Throws InputError for a request that cannot be met.
    explicit LevelStudy(const LevelOptions& options, const std::optional<Hero>& chosen = {});

    int step() const { return step_; }
    int enemy_step() const { return columns() + static_cast<int>(fills_.size()) + 1; }
    int steps() const { return enemy_step() + (provable() ? columns() : 1); }
    void seek(int step);

    const LevelOptions& options() const { return options_; }
    /// The hero of the bot's attempt, who is also the one that play gives.
    const Hero& player() const { return player_; }
    LevelPhase phase() const;
    int columns() const { return maker_.level().tiles.width(); }
    int columns_made() const { return maker_.columns_made(); }
    const GameLevel& level() const;
    ColumnReport report() const { return maker_.report(); }
    /// It makes the level again as far as that column.
    ColumnReport report_of(int column) const;
    /// Those of the columns made so far that lie from `first` up to `end`, left to right.
    /// Rolls that were only set aside are not among them.
    std::span<const RepairMark> repairs(int first, int end) const;
    /// These three are false, or nothing, for what has not happened yet.
    bool is_drawn(int column) const { return column < columns_made() && drawn_[column]; }
    bool is_chasm(int column) const;
    std::optional<int> step_that_filled(int column) const;

    bool provable() const { return columns() <= max_proved_width; }
    /// Null before the bot sets out, and for a level that is not provable.
    const bot::Proof* proof() const {
        return proof_ && phase() >= LevelPhase::Bot ? &*proof_ : nullptr;
    }
    /// The middle of the hero, in pixels, on every tick of the attempt up to this step.
    std::span<const Point> path() const;
    const platformer::Body& hero(int tick) const { return heroes_[tick]; }

private:
    void make_step();
    void send_bot();

    LevelOptions options_;
    Hero player_;
    LevelMaker maker_;
    int made_steps_ = 0;
    int step_ = 0;
    // Each of these is found once, and kept when stepping back.
    std::vector<int> fills_;
    std::vector<RepairMark> repairs_;
    /// For each column that was ever made, whether it is part of a drawn piece.
    std::vector<bool> drawn_;
    std::shared_ptr<const GameLevel> finished_;
    std::optional<bot::Proof> proof_;
    std::vector<Point> path_;
    std::vector<platformer::Body> heroes_;
    /// The level without its start, which the bot has left.
    GameLevel vacated_;
};

} // namespace burrowbound::lab
