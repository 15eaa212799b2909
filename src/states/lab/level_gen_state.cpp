#include "states/lab/level_gen_state.hpp"

#include "states/lab/level_code.hpp"
#include "states/lab/level_notes.hpp"

namespace burrowbound {

LevelGenState::LevelGenState(Context& context, const LevelOptions& options, bool running)
    : LabState{context,
               options,
               {.board_width = lab::LevelBoard::width,
                .sentence_lines = 6,
                .note_lines = 4,
                .has_code = true,
                .has_stories = true}},
      study_{options, context.hero}, board_{context, study_} {
    board_.show({});
    begin(study_.steps(), running);
}

void LevelGenState::seek(int step) {
    study_.seek(step);
    board_.show(picked_column());
}

void LevelGenState::restart(const lab::Subject& next) {
    lab::LevelStudy fresh{std::get<LevelOptions>(next), context().hero};
    board_.remember();
    study_ = std::move(fresh);
    told_.reset();
}

std::optional<int> LevelGenState::picked_column() const {
    const auto cell = picked();
    return cell ? std::optional{cell->x} : std::nullopt;
}

void LevelGenState::animate() { board_.animate(picked_column()); }

/// Up and down go from gap to gap.
Point LevelGenState::cell_toward(Point from, Side side) const {
    if (offset(side).y == 0) return from + offset(side);
    const int way = offset(side).y;
    for (int x = from.x + way; x >= 0 && x < study_.columns_made(); x += way) {
        if (study_.is_chasm(x) && (x == 0 || !study_.is_chasm(x - 1))) return {x, 0};
    }
    return from;
}

lab::Listing LevelGenState::listing() const {
    return lab::level_listing(context(), study_, picked_column().value_or(board_.column_in_hand()));
}

lab::Story LevelGenState::story(Point cell) const {
    if (!told_ || told_->column != cell.x) told_ = study_.report_of(cell.x);
    return lab::column_story(context(), study_, *told_);
}

std::string_view LevelGenState::phase() const {
    return std::array{
        "ready", "column", "fill", "enemies", "bot", "done"}[index_of(study_.phase())];
}

Cue LevelGenState::cue() const {
    switch (study_.phase()) {
    case lab::LevelPhase::Column:
    case lab::LevelPhase::Fill:
        return study_.report().repairs.empty() ? Cue::LabVisit : Cue::LabRepair;
    case lab::LevelPhase::Enemies: return Cue::LabDoor;
    case lab::LevelPhase::Done: {
        const bot::Proof* proof = study_.proof();
        return proof && proof->verdict != bot::Verdict::Proven ? Cue::Refuse : Cue::LabDone;
    }
    default: return Cue::LabPush;
    }
}

std::string LevelGenState::sentence() const { return lab::describe_step(context(), study_); }

void LevelGenState::draw_notes(const Canvas& canvas) const {
    lab::draw_level_notes(canvas, context().ui, study_);
}

} // namespace burrowbound
