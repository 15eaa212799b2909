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
    lab::Listing listing() const override;
    lab::Story story(Point cell) const override;
    const lab::LevelStudy& study() const { return study_; }
    const lab::LevelBoard& board() const { return board_; }

private:
    void restart(const lab::Subject& next) override;
    void seek(int step) override;
    Cue cue() const override;
    bool playable() const override { return study_.phase() >= lab::LevelPhase::Bot; }
    void animate() override;
    void draw_board(const Canvas& canvas) const override { board_.draw(canvas); }
    void draw_notes(const Canvas& canvas) const override;
    Rect cells() const override { return {0, 0, study_.columns(), 1}; }
    Point cell_at(Point on_board) const override { return {board_.column_at(on_board), 0}; }
    Point cell_in_hand() const override { return {board_.column_in_hand(), 0}; }
    Point cell_toward(Point from, Side side) const override;
    std::optional<int> picked_column() const;

    lab::LevelStudy study_;
    lab::LevelBoard board_;
    /// Of the column whose story was last told.
    mutable std::optional<ColumnReport> told_;
};

} // namespace burrowbound
