#pragma once

#include "states/lab/dungeon_board.hpp"
#include "states/lab/lab_state.hpp"

namespace burrowbound {

/// The dungeon generator, a step at a time.
class DungeonGenState final : public lab::LabState {
public:
    DungeonGenState(Context& context, const DungeonOptions& options, bool running = false);

    int step() const override { return step_; }
    int steps() const override { return steps_; }
    std::string_view phase() const override { return name(generator_.phase()); }
    std::string sentence() const override;
    std::string command() const override;

private:
    const Seed& seed() const override { return options_.seed; }
    void set_seed(const Seed& seed) override;
    const Pack& pack() const override { return options_.pack; }
    void set_pack(const Pack& pack) override;
    bool raw() const override { return options_.raw; }
    void seek(int step) override;
    Cue cue() const override;
    bool playable() const override { return generator_.done(); }
    Transition play() const override;
    Transition to_other_lab() const override;
    void animate() override { board_.animate(); }
    void draw_board(const Canvas& canvas) const override;
    void draw_notes(const Canvas& canvas) const override;

    void apply(const DungeonOptions& options);
    std::vector<MenuItem> settings();

    DungeonOptions options_;
    DungeonGenerator generator_;
    int step_ = 0;
    int steps_;
    lab::DungeonBoard board_;
};

} // namespace burrowbound
