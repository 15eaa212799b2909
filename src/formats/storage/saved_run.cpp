#include "formats/storage/saved_run.hpp"

#include "formats/dungeon_json.hpp"
#include "formats/level_json.hpp"
#include "formats/refuse.hpp"
#include "formats/run_spec_json.hpp"
#include "formats/storage/fields_json.hpp"

namespace burrowbound {

std::string run_to_json(const Run& run) {
    std::string text = "{";
    write_run_spec_json(text, run.spec(), PackName::WithPath);
    text += R"(,"stage":)";
    if (const auto* floor = std::get_if<SharedDungeon>(&run.stage())) {
        write_dungeon_json(text, **floor, DungeonDetail::Everything);
    } else {
        write_level_json(text, *std::get<SharedLevel>(run.stage()));
    }
    text += R"(,"tally":)";
    write_fields(text, run.tally());
    text += R"(,"world":)";
    std::visit([&](const auto& world) { write_fields(text, world.state()); }, run.world());
    return text + '}';
}

Run run_from_json(JsonField json) {
    Run::Tally tally;
    read_fields(json["tally"], tally);
    const RunSpec stage{read_source_json(json["stage"])};
    if (stage.pack() || tally.stage < 1 || !tally.brought.is_sound() || !tally.journey.is_sound()) {
        refuse("its parts do not fit together");
    }
    Run run{read_run_spec_json(json), tally, stage.stage(tally.stage)};
    const bool has_choices = run.adventure() && tally.stage <= run.spec().last_stage();
    if (run.choice() && !has_choices) refuse("its parts do not fit together");
    std::visit(
        [&](auto& world) {
            auto state = world.state();
            read_fields(json["world"], state);
            world.restore(state);
        },
        run.world());
    return run;
}

} // namespace burrowbound
