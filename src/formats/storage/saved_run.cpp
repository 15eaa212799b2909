#include "formats/storage/saved_run.hpp"

#include "formats/run_spec_json.hpp"
#include "formats/storage/fields_json.hpp"

namespace burrowbound {

nlohmann::json run_to_json(const Run& run) {
    std::string text = R"({"spec":)";
    write_run_spec_json(text, run.spec());
    text += R"(,"stage":)";
    write_run_spec_json(text, run.stage_spec());
    text += R"(,"tally":)";
    write_fields(text, run.tally());
    text += R"(,"world":)";
    std::visit([&](const auto& world) { write_fields(text, world.state()); }, run.world());
    return parse_json(text + '}');
}

Run run_from_json(const nlohmann::json& data) {
    const JsonField json{data};
    Run::Tally tally;
    read_fields(json["tally"], tally);
    RunSpec spec = read_run_spec_json(json["spec"]);
    const Run stage{read_run_spec_json(json["stage"])};
    if (stage.game() != game_of(spec) || stage.tally().stage != tally.stage ||
        !tally.brought.is_sound()) {
        refuse("its parts do not fit together");
    }
    Run run{std::move(spec), tally, stage.world()};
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
