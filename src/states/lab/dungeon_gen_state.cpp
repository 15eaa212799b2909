#include "states/lab/dungeon_gen_state.hpp"

#include "states/lab/dungeon_code.hpp"

namespace burrowbound {
namespace {

int count_steps(DungeonGenerator generator) {
    int steps = 0;
    for (; !generator.done(); ++steps) generator.step();
    return steps;
}

} // namespace

DungeonGenState::DungeonGenState(Context& context, const DungeonOptions& options, bool running)
    : LabState{context,
               options,
               {.board_width = board_height,
                .sentence_lines = 3,
                .note_lines = 5,
                .goes_on_to_play = true,
                .has_code = true,
                .has_stories = true}},
      generator_{options}, shaping_steps_{lab::shaping_steps(options)},
      steps_{count_steps(generator_)}, board_{context} {
    board_.show(generator_, options.order);
    begin(steps_, running);
}

void DungeonGenState::restart(const lab::Subject& next) {
    DungeonGenerator fresh{std::get<DungeonOptions>(next)};
    shaping_steps_ = lab::shaping_steps(std::get<DungeonOptions>(next));
    generator_ = std::move(fresh);
    step_ = 0;
    steps_ = count_steps(generator_);
}

void DungeonGenState::seek(int step) {
    // Going back is starting again, which takes milliseconds at the largest size.
    if (step < step_) {
        generator_ = DungeonGenerator{options()};
        step_ = 0;
    }
    for (; step_ < step; ++step_) again_ = lab::step_finds_room(generator_);
    queued_twice_.clear();
    if (options().mark == Marking::Taken) queued_twice_ = lab::queued_twice(generator_);
    board_.show(generator_, options().order);
}

const lab::ShapingStep* DungeonGenState::shaping() const {
    const auto index = std::ssize(shaping_steps_) - 1 - (steps_ - step_);
    return index < 0 ? nullptr : &shaping_steps_[index];
}

Point DungeonGenState::cell_at(Point on_board) const {
    return shaping() ? lab::FloorFrame{shaping_steps_, board_height}.cell_at(on_board)
                     : board_.cell_at(on_board);
}

Cue DungeonGenState::cue() const {
    switch (generator_.phase()) {
    case Phase::Push: return generator_.regrown() ? Cue::LabRepair : Cue::LabPush;
    case Phase::Doorways: return Cue::LabDoor;
    case Phase::Done: return Cue::LabDone;
    default: return Cue::LabVisit;
    }
}

std::string DungeonGenState::sentence() const {
    return shaping() ? lab::describe_step(context().ui.words, *shaping())
                     : lab::describe_step(now());
}

lab::Listing DungeonGenState::listing() const { return lab::dungeon_listing(now()); }

lab::Story DungeonGenState::story(Point cell) const {
    return lab::cell_story(context(), options(), step_, cell);
}

void DungeonGenState::draw_board(const Canvas& canvas) const {
    if (shaping()) {
        const lab::FloorFrame frame{shaping_steps_, board_height};
        lab::draw_floor_board(canvas, context(), frame, *shaping());
        if (const auto cell = picked())
            canvas.outline(frame.box_of(*cell).grown(1), lab::picked_colour);
        return;
    }
    board_.draw(canvas);
    for (const auto& [cell, times] : queued_twice_) board_.count_cell(canvas, cell, times);
    if (const auto cell = picked()) board_.frame_cell(canvas, *cell, lab::picked_colour);
}

void DungeonGenState::draw_notes(const Canvas& canvas) const {
    if (shaping()) return lab::draw_floor_notes(canvas, context(), *shaping());
    lab::draw_dungeon_notes(canvas, now());
}

} // namespace burrowbound
