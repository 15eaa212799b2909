#include "states/lab/level_gen_state.hpp"

#include "formats/command_options.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_notes.hpp"

namespace burrowbound {

LevelGenState::LevelGenState(Context& context, const LevelOptions& options, bool running)
    : LabOf{context,
            {.name = "lab.level",
             .other_lab = "lab.to_dungeon",
             .board_width = lab::LevelBoard::width,
             .sentence_lines = 6,
             .note_lines = 4}},
      study_{options}, board_{context, study_} {
    board_.show();
    begin(study_.steps(), running, settings());
}

void LevelGenState::seek(int step) {
    study_.seek(step);
    board_.show();
}

std::string_view LevelGenState::phase() const {
    return std::array{"ready", "column", "enemies", "bot", "done"}[index_of(study_.phase())];
}

Cue LevelGenState::cue() const {
    switch (study_.phase()) {
    case lab::LevelPhase::Column:
        return study_.report().repairs.empty() ? Cue::LabVisit : Cue::LabRepair;
    case lab::LevelPhase::Enemies: return Cue::LabDoor;
    case lab::LevelPhase::Done: {
        const bot::Proof* proof = study_.proof();
        return proof && proof->verdict != bot::Verdict::Proven ? Cue::Refuse : Cue::LabDone;
    }
    default: return Cue::LabPush;
    }
}

std::string LevelGenState::sentence() const {
    return lab::describe_step(context().ui.words, study_);
}

std::string LevelGenState::command() const {
    return "burrowbound lab level " + command_options(study_.options());
}

Transition LevelGenState::to_other_lab() const {
    return go_to<DungeonGenState>(
        context(),
        DungeonOptions{.seed = seed(), .raw = raw(), .pack = context().pack_for(Game::Dungeon)});
}

void LevelGenState::draw_notes(const Canvas& canvas) const {
    lab::draw_level_notes(canvas, context().ui, study_);
}

} // namespace burrowbound
