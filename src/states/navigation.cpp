#include "states/navigation.hpp"

#include "sim/hero_design.hpp"
#include "states/lab/labs.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"

namespace burrowbound {

Transition to_title(Context& context) { return go_to<StartState>(context); }

Hero hero_for(const LevelOptions& options) {
    const Hero usual = hero_of(&options.pack);
    return options.raw && usual == classic_hero() ? built_in_hero("classroom")->hero() : usual;
}

bool has_lab(const Run& run) {
    return run.spec().as<DungeonOptions>() || run.spec().as<LevelOptions>();
}

Transition to_lab(Context& context, const Run& run) {
    RunSpec spec = starting_at(run.spec(), run.tally().stage);
    std::unique_ptr<lab::LabState> lab;
    if (auto* const floors = std::get_if<DungeonOptions>(&spec.source)) {
        const auto& world = std::get<dungeon::World>(run.world());
        // A later floor of a run may have outgrown the grid that was asked for.
        if (floors->grid != world.dungeon().grid) floors->grid.reset();
        lab = lab::lab_for(context, *floors);
        lab->show(lab->steps(), world.dungeon().rooms[world.room_index()].cell);
    } else {
        const auto& world = std::get<platformer::World>(run.world());
        lab = lab::lab_for(context, *spec.as<LevelOptions>());
        lab->show(lab->steps(), platformer::cell_of(world.hero().position));
    }
    return {Transition::Kind::Go, std::move(lab)};
}

Transition to_play(Context& context, const DungeonOptions& options) {
    return go_to<PlayState>(context, Run{options}, PlayOptions{});
}

Transition to_play(Context& context, const LevelOptions& options) {
    return go_to<PlayState>(
        context, Run{RunSpec{options, context.hero.value_or(hero_for(options))}}, PlayOptions{});
}

} // namespace burrowbound
