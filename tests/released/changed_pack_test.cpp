#include "bot/run_pilot.hpp"
#include "formats/run_spec_json.hpp"
#include "formats/storage/saved_run.hpp"
#include "formats/storage/storage.hpp"
#include "support/catch.hpp"
#include "support/memory_host.hpp"
#include "support/packs.hpp"

#include <nlohmann/json.hpp>

using namespace burrowbound;

namespace {

/// A room added, one removed, one edited, and enemies in another order.
Pack changed_pack() {
    using testing::classic_file;
    PackFile added = classic_file("rooms/pond.txt", "~", ".");
    added.name = "rooms/alder_pond.txt";
    PackFile stages = classic_file("pack.txt", "slime 3, bat 2, skeleton 2, beetle",
                                   "beetle, skeleton 2, bat 2, slime 3");
    const Pack edited =
        testing::classic_with({added, stages, classic_file("rooms/moat.txt", "p", ".")});
    std::vector<PackFile> files{edited.files().begin(), edited.files().end()};
    std::erase_if(files, [](const PackFile& file) { return file.name == "rooms/river.txt"; });
    return Pack::read("changed", files);
}

/// The save as a release whose own pack had changed would find it.
Run resumed_under(const Pack& pack, const Run& run) {
    testing::MemoryStore store;
    Slot slot{run.game()};
    Storage storage{store};
    REQUIRE_FALSE(storage.store_run(run, slot, Store::Pace::Sure));
    nlohmann::json save = parse_json(run_to_json(Storage{store}.load_run(slot).value()));
    std::string options;
    write_source_json(options, repacked(run.spec(), pack).source);
    save["run"] = parse_json(options);
    return run_from_json(JsonField{save});
}

} // namespace

TEST_CASE("200 saves resume in the very room they left after the pack has changed") {
    const Pack changed = changed_pack();
    Rng rng{2027};
    int floors_that_differ = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const RunSpec spec = DungeonOptions{.seed = seed, .stage = rng.between(1, 2)};
        Run run{spec};
        const std::vector<Input> win = bot::prove_stage(run, false).inputs;
        const auto moment = win.begin() + rng.below(static_cast<int>(win.size()));
        std::for_each(win.begin(), moment, [&](Input input) { run.step(input); });

        Run resumed = resumed_under(changed, run);
        REQUIRE(resumed.hash() == run.hash());
        const auto room_of = [](const Run& of) {
            return std::get<dungeon::World>(of.world()).room();
        };
        CHECK(room_of(resumed).interior.tiles == room_of(run).interior.tiles);

        // The rooms not yet entered are the old ones too, and the next floor is the new pack's.
        for (Run* const either : {&run, &resumed}) {
            std::for_each(moment, win.end(), [&](Input input) { either->step(input); });
        }
        REQUIRE(resumed.status() == Status::Won);
        CHECK(resumed.hash() == run.hash());
        resumed.step({});
        CHECK(std::get<SharedDungeon>(resumed.stage())->pack == changed);

        Run afresh{repacked(spec, changed)};
        for (const Input input : win) afresh.step(input);
        floors_that_differ += afresh.hash() != run.hash() ? 1 : 0;
    }
    CHECK(floors_that_differ > 190);
}

TEST_CASE("a save holds its floor's interiors, and needs no pack to name them") {
    const nlohmann::json save = parse_json(run_to_json(Run{DungeonOptions{.seed = 7}}));
    for (const auto& room : save["stage"]["rooms"]) CHECK(room.contains("rows"));
}
