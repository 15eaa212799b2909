#pragma once

#include "states/lab/lab_state.hpp"
#include "states/lab/level_board.hpp"

namespace burrowbound {

/// LevelMaker a column at a time, then the enemy pass and the bot.
class LevelGenState final : public lab::LabState {
public:
    LevelGenState(Context& context, const LevelOptions& options, bool running = false);

    int step() const override { return study_.step(); }
    int steps() const override { return study_.steps(); }
    std::string_view phase() const override;
    std::string sentence() const override;
    std::string command() const override;

private:
    const Seed& seed() const override { return study_.options().seed; }
    void set_seed(const Seed& seed) override;
    const Pack& pack() const override { return study_.options().pack; }
    void set_pack(const Pack& pack) override;
    bool raw() const override { return study_.options().raw; }
    void seek(int step) override;
    Cue cue() const override;
    bool playable() const override { return study_.phase() >= lab::LevelPhase::Bot; }
    Transition play() const override;
    Transition to_other_lab() const override;
    void animate() override { board_.animate(); }
    void draw_board(const Canvas& canvas) const override { board_.draw(canvas); }
    void draw_notes(const Canvas& canvas) const override;

    void apply(const LevelOptions& options);
    std::vector<MenuItem> settings();

    lab::LevelStudy study_;
    lab::LevelBoard board_;
};

} // namespace burrowbound
