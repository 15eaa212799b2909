#pragma once

#include "states/lab/dungeon_board.hpp"
#include "states/lab/lab_of.hpp"

namespace burrowbound {

/// The dungeon generator, a step at a time.
class DungeonGenState final : public lab::LabOf<DungeonOptions> {
public:
    DungeonGenState(Context& context, const DungeonOptions& options, bool running = false);

    int step() const override { return step_; }
    int steps() const override { return steps_; }
    std::string_view phase() const override { return name(generator_.phase()); }
    std::string sentence() const override;
    std::string command() const override;

private:
    const DungeonOptions& options() const override { return options_; }
    void restart(const DungeonOptions& options) override;
    void seek(int step) override;
    Cue cue() const override;
    bool playable() const override { return generator_.done(); }
    Transition to_other_lab() const override;
    void animate() override { board_.animate(); }
    void draw_board(const Canvas& canvas) const override;
    void draw_notes(const Canvas& canvas) const override;

    DungeonOptions options_;
    DungeonGenerator generator_;
    int step_ = 0;
    int steps_;
    lab::DungeonBoard board_;
};

} // namespace burrowbound
