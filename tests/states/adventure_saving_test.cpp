#include "formats/text_level.hpp"
#include "states/adventure/warren_state.hpp"
#include "states/title/start_state.hpp"
#include "support/bot_script.hpp"
#include "support/catch.hpp"
#include "support/perishing.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

TEST_CASE("a kill after the last heart has gone does not undo a death in Rogue mode") {
    MemoryStore store;
    {
        GameDriver game{store};
        const Run& run =
            game.start<PlayState>(about_to_perish(RunMode::Rogue), PlayOptions{.saves = true})
                .run();
        game.tap(Key::F1);
        while (run.inventory().health > 0) game.wait();
    }
    GameDriver game{store};
    game.start<StartState>();
    game.tap(Key::Enter);
    game.settle();
    REQUIRE(game.screen_as<PlayState>());
    game.tap(Key::F1);
    game.wait(300);
    CHECK(game.screen_as<PlayState>()->run().perished());
    CHECK_FALSE(game.storage.load_run({Game::Adventure}));
    CHECK_FALSE(game.storage.load_records().progress.enemies_met.empty());
}

TEST_CASE("a road that has been chosen is saved at once, and its tune plays") {
    GameDriver game;
    const Run& run =
        game.start<PlayState>(Run{AdventureOptions{.seed = 2}}, PlayOptions{.saves = true}).run();
    game.wait(Choice::deaf_ticks + 5);
    const Biome biome = run.choice()->chosen().road.biome;
    game.tap(Key::Enter);
    CHECK(game.storage.load_run({Game::Adventure})->journey().roads.at(0).biome == biome);
    game.wait(120);
    CHECK(game.speaker.tune == (biome == Biome::Meadow ? Tune::Meadow : Tune::Autumn));
}

TEST_CASE("a direction held through a fall does not lead straight into another") {
    GameDriver game;
    const RunSpec spec{
        std::make_shared<const GameLevel>(read_text_level("M..............F\n####.........###")),
        hero_of(&adventure_pack())};
    const Run& run = game.start<PlayState>(Run{spec}, PlayOptions{}).run();
    const auto& world = std::get<platformer::World>(run.world());
    game.send(device::KeyChanged{Key::Right, true});
    while (!game.speaker.events[index_of(Event::Respawned)]) game.wait();
    const Point back = world.hero().position;
    game.wait(30);
    CHECK(world.hero().position == back);
    game.wait(20);
    CHECK(world.hero().position.x > back.x);
}

TEST_CASE("the warren sets out with the launch's pack and hero, where those suit an adventure") {
    const bool suited = GENERATE(false, true);
    GameDriver game;
    const auto files = adventure_pack().files();
    if (suited) game.context.pack = Pack::read("mine", {files.begin(), files.end()});
    game.context.hero = hero_of(&game.context.pack);
    game.context.hero->name = "mine";
    game.start<WarrenState>();
    game.hold(Key::Right, 150);
    game.settle();
    REQUIRE(game.screen_as<PlayState>());
    const RunSpec& spec = game.screen_as<PlayState>()->run().spec();
    CHECK(spec.pack()->name() == (suited ? "mine" : "adventure"));
    CHECK(spec.hero.name == (suited ? "mine" : "burrower"));
}
