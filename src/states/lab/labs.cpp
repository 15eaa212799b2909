#include "states/lab/labs.hpp"

#include "states/lab/course_gen_state.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"

namespace burrowbound::lab {

Stepper stepper_for(const Subject& subject) {
    const auto* const level = std::get_if<LevelOptions>(&subject);
    if (level == nullptr) return Stepper::Dungeon;
    return course_record(*level) ? Stepper::Patterns : Stepper::Columns;
}

std::unique_ptr<LabState> lab_for(Context& context, const Subject& subject, bool running) {
    const Stepper stepper = stepper_for(subject);
    if (stepper == Stepper::Dungeon)
        return std::make_unique<DungeonGenState>(context, std::get<DungeonOptions>(subject),
                                                 running);
    const auto& level = std::get<LevelOptions>(subject);
    if (stepper == Stepper::Columns)
        return std::make_unique<LevelGenState>(context, level, running);
    return std::make_unique<CourseGenState>(context, level, running);
}

Subject counterpart_of(const Context& context, const Subject& subject) {
    // The launch's own pack may have stages for only one of the games.
    const auto pack = [&](const Pack& own, Game from, Game to) {
        return own == context.pack_for(from) ? context.pack_for(to) : own;
    };
    if (const auto* const level = std::get_if<LevelOptions>(&subject)) {
        return DungeonOptions{.seed = level->seed,
                              .raw = level->raw,
                              .pack = pack(level->pack, Game::Platformer, Game::Dungeon)};
    }
    const auto& floor = std::get<DungeonOptions>(subject);
    return LevelOptions{.seed = floor.seed,
                        .raw = floor.raw,
                        .pack = pack(floor.pack, Game::Dungeon, Game::Platformer)};
}

} // namespace burrowbound::lab
