#pragma once

#include "states/lab/dungeon_board.hpp"
#include "states/lab/dungeon_notes.hpp"
#include "states/lab/floor_board.hpp"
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
    lab::Listing listing() const override;
    lab::Story story(Point cell) const override;

private:
    void restart(const lab::Subject& next) override;
    void seek(int step) override;
    Cue cue() const override;
    bool playable() const override { return generator_.done(); }
    void animate() override { board_.animate(); }
    void draw_board(const Canvas& canvas) const override;
    void draw_notes(const Canvas& canvas) const override;
    Rect cells() const override { return board_.cells(); }
    Point cell_at(Point on_board) const override;
    Point cell_in_hand() const override { return generator_.current(); }
    const DungeonOptions& options() const { return std::get<DungeonOptions>(subject()); }
    lab::DungeonMoment now() const { return {context(), options(), generator_, again_}; }
    /// Null until a shaped floor has all its doorways.
    const lab::ShapingStep* shaping() const;

    DungeonGenerator generator_;
    std::vector<lab::ShapingStep> shaping_steps_;
    int step_ = 0;
    int steps_;
    bool again_ = false;
    std::vector<std::pair<Point, int>> queued_twice_;
    lab::DungeonBoard board_;
};

} // namespace burrowbound
