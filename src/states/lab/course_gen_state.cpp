#include "states/lab/course_gen_state.hpp"

#include "base/text.hpp"

namespace burrowbound {
namespace {

/// The other options are for columns.
constexpr auto course_settings = name_list("seed", "raw", "bush", "pack", "stage");

} // namespace

CourseGenState::CourseGenState(Context& context, const LevelOptions& options, bool running)
    : LabState{context,
               options,
               {.board_width = lab::CourseBoard::width,
                .sentence_lines = 4,
                .note_lines = 4,
                .settings = course_settings}},
      study_{options}, board_{context, study_, board_height} {
    begin(study_.steps(), running);
}

void CourseGenState::restart(const lab::Subject& next) {
    study_ = lab::CourseStudy{std::get<LevelOptions>(next)};
    board_.forget();
}

std::string_view CourseGenState::phase() const {
    if (study_.phase() == lab::CoursePhase::Deal && !study_.way()) return "piece";
    return std::array{
        "ready", "grow", "tree", "way", "plan", "chunk", "done"}[index_of(study_.phase())];
}

Cue CourseGenState::cue() const {
    switch (study_.phase()) {
    case lab::CoursePhase::Grow: return Cue::LabVisit;
    case lab::CoursePhase::Deal: return Cue::LabPush;
    case lab::CoursePhase::Done: return Cue::LabDone;
    default: return Cue::LabDoor;
    }
}

void CourseGenState::animate() {
    study_.animate();
    board_.animate();
}

void CourseGenState::draw_notes(const Canvas& canvas) const {
    const Rect page = canvas.bounds();
    canvas.fill({0, 0, page.width, 1}, palette::ink[2]);
    context().ui.font.draw_wrapped(canvas, study_.reason(context().ui.words),
                                   {0, 4, page.width, page.height - 4}, {palette::ink[4]});
}

} // namespace burrowbound
