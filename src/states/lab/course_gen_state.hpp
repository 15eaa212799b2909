#pragma once

#include "states/lab/course_board.hpp"
#include "states/lab/lab_state.hpp"

namespace burrowbound {

/// A level of patterns: an open one piece by piece, or a cave or a tower from its grid to its
/// chunks.
class CourseGenState final : public lab::LabState {
public:
    CourseGenState(Context& context, const LevelOptions& options, bool running = false);

    int step() const override { return study_.step(); }
    int steps() const override { return study_.steps(); }
    std::string_view phase() const override;
    std::string sentence() const override { return study_.sentence(context().ui.words); }

private:
    void restart(const lab::Subject& next) override;
    void seek(int step) override { study_.seek(step); }
    Cue cue() const override;
    bool playable() const override { return study_.phase() == lab::CoursePhase::Done; }
    void animate() override;
    void draw_board(const Canvas& canvas) const override { board_.draw(canvas); }
    void draw_notes(const Canvas& canvas) const override;

    lab::CourseStudy study_;
    lab::CourseBoard board_;
};

} // namespace burrowbound
