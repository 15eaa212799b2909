#include "bot/run_pilot.hpp"
#include "formats/files.hpp"
#include "platform/png.hpp"
#include "states/play/live_run.hpp"
#include "support/burrower_play.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/perishing.hpp"

#include <map>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

/// Rich even after a defeat or two, in a level that a shop and a floor follow.
Run brawl_with(Relics relics, bool hurt = false) {
    Run run{AdventureOptions{.seed = 2, .stage = 2, .terms = {.given = relics}}};
    Inventory carried = run.inventory().with("coin", 480).with("earned", 45);
    carried.health -= int{hurt};
    std::get<platformer::World>(run.world()).set_inventory(carried);
    return run;
}

/// Where the relic has something to do.
Run occasion_for(Relic relic, Relics held) {
    if (relic != Relic::PhoenixFeather && relic != Relic::TollCharm)
        return brawl_with(held, relic == Relic::SweetTooth);
    Run run = about_to_perish(RunMode::Story);
    Inventory carried = run.inventory().with("coin", 480);
    carried.relics = held;
    std::get<dungeon::World>(run.world()).set_inventory(carried);
    return run;
}

/// Past the end of a stage, a defeat and any choices.
void come_back_to_play(auto& player, const Run& run) {
    if (run.status() != Status::Playing) player.step({});
    while (run.choice()) player.step(bot::press_in_choice(run, bot::Taste::None));
}

/// The bot's buttons by turns with random ones, so that the rabbit both fights and is hit.
std::vector<Input> careless_script(Relics relics) {
    std::vector<Input> script;
    Run run = brawl_with(relics);
    Fidget fidget{1};
    for (int turn = 0; turn < 90 && run.tally().stage < 4; ++turn) {
        std::vector<Input> inputs = bot::prove_stage(run, false).inputs;
        inputs.resize(std::min<std::size_t>(inputs.size(), run.tally().stage == 2 ? 2'000 : 200));
        for (int tick = 0; tick < 150; ++tick) inputs.push_back(fidget.next());
        for (const Input input : inputs) {
            run.step(script.emplace_back(input));
            come_back_to_play(run, run);
        }
    }
    return script;
}

/// What a relic needs beside it to do anything.
Relics company_for(Relic relic) {
    using enum Relic;
    for (const Relics company : {Relics{}, Relics{CinderTail}}) {
        if (is_useful(relic, company)) return company;
    }
    return {ColdFeet};
}

Image picture_of(const LiveRun& live, const Context& context) {
    Image picture{screen.width, screen.height};
    live.draw(Canvas{picture}, context.scene_options());
    return picture;
}

} // namespace

// With RELIC_PICTURES set to a folder, each relic is drawn there at work.
TEST_CASE("each relic changes what is on the screen", "[slow]") {
    const GameDriver game;
    std::map<std::uint32_t, std::vector<Input>> scripts;
    for (const Relic relic : all_relics.members()) {
        Relics held = company_for(relic);
        std::vector<Input>& script = scripts[held.bits];
        if (script.empty()) script = careless_script(held);
        LiveRun without{game.context, occasion_for(relic, held)};
        held.add(relic);
        LiveRun with{game.context, occasion_for(relic, held)};
        bool seen = false;
        for (std::size_t tick = 0; tick < script.size() && !seen; ++tick) {
            for (LiveRun* live : {&with, &without}) {
                live->step(script[tick]);
                come_back_to_play(*live, live->run());
                while (live->frozen()) live->idle();
            }
            // A shop's wares differ with what is held, and that is no effect.
            seen = tick % 10 == 0 && !with.choice_scene() && !without.choice_scene() &&
                   picture_of(with, game.context) != picture_of(without, game.context);
        }
        CAPTURE(name(relic));
        CHECK(seen);
        if (const char* const folder = std::getenv("RELIC_PICTURES")) {
            replace_file(std::filesystem::path{folder} / (name(relic) + ".png"),
                         encode_png(picture_of(with, game.context)));
        }
    }
}
