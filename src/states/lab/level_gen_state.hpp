#pragma once

#include "states/lab/lab_of.hpp"
#include "states/lab/level_board.hpp"

namespace burrowbound {

/// LevelMaker a column at a time, then the enemy pass and the bot.
class LevelGenState final : public lab::LabOf<LevelOptions> {
public:
    LevelGenState(Context& context, const LevelOptions& options, bool running = false);

    int step() const override { return study_.step(); }
    int steps() const override { return study_.steps(); }
    std::string_view phase() const override;
    std::string sentence() const override;
    std::string command() const override;

private:
    const LevelOptions& options() const override { return study_.options(); }
    void restart(const LevelOptions& options) override { study_ = lab::LevelStudy{options}; }
    void seek(int step) override;
    Cue cue() const override;
    bool playable() const override { return study_.phase() >= lab::LevelPhase::Bot; }
    Transition to_other_lab() const override;
    void animate() override { board_.animate(); }
    void draw_board(const Canvas& canvas) const override { board_.draw(canvas); }
    void draw_notes(const Canvas& canvas) const override;

    lab::LevelStudy study_;
    lab::LevelBoard board_;
};

} // namespace burrowbound
