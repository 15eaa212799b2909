// Plays a run that saves, as fast as it can, for the tests that kill it or fill its disk.
#include "formats/files.hpp"
#include "states/title/start_state.hpp"
#include "support/bot_script.hpp"

#include <fmt/format.h>

#include <sstream>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

void play(const RunSpec& spec, const std::vector<Input>& script,
          const std::filesystem::path& folder) {
    GameDriver game{folder};
    if (game.storage.load_run({game_of(spec)})) {
        game.start<StartState>();
        game.tap(Key::Enter);
        game.wait(8);
    } else {
        game.start<PlayState>(Run{spec}, PlayOptions{.saves = true});
    }
    play_script(game, script, script.size());
    game.machine->quit();
}

/// Prints the tick of the save, or "none". Fails unless it opens and is where an uninterrupted run
/// would be.
bool verify(const RunSpec& spec, std::span<const Input> script, Storage& storage) {
    const std::optional<Run> saved = storage.load_run({game_of(spec)});
    const auto finished = storage.load_records().of(game_of(spec));
    if (!storage.take_notices().empty()) return false;
    if (!finished.empty() &&
        (finished.size() > 1 || finished[0].score != run_after(spec, script).score()))
        return false;
    if (!saved || saved->finished()) {
        fmt::print("{}\n", finished.empty() ? "none" : "finished");
        return true;
    }
    Run expected = run_after(spec, script.first(saved->tally().ticks));
    if (expected.tally().stage < saved->tally().stage) expected.step({});
    while (expected.choice() && expected.hash() != saved->hash()) {
        expected.step(bot::press_in_choice(expected, bot::Taste::Chosen));
    }
    fmt::print("{}\n", saved->tally().ticks);
    return saved->hash() == expected.hash();
}

/// Saves into numbered folders at each choice, and now and then in play. Prints how many.
void scatter(const RunSpec& spec, std::span<const Input> script,
             const std::filesystem::path& folder) {
    constexpr int ticks_between_saves = 3'000;
    int count = 0;
    Run run{spec};
    const auto save = [&] {
        const std::filesystem::path own = folder / std::to_string(count++);
        create_directories(own);
        DiskStore store{own};
        Slot slot{Game::Adventure};
        if (Storage{store}.store_run(run, slot, Store::Pace::Quick))
            throw std::runtime_error{"no save"};
    };
    for (const Input input : script) {
        if (run.status() != Status::Playing) run.step({});
        while (run.choice()) {
            if (run.choice()->age == Choice::deaf_ticks) save();
            run.step(bot::press_in_choice(run, bot::Taste::Chosen));
        }
        run.step(input);
        if (run.tally().ticks % ticks_between_saves == 0) save();
    }
    fmt::print("{}\n", count);
}

/// What is wrong with the later save, if anything.
std::string_view fault_in(const Run& before, const Run& after) {
    const Journey& was = before.journey();
    const Journey& is = after.journey();
    if (after.tally().ticks < before.tally().ticks) return "it went back";
    if ((before.inventory().relics.bits & ~after.inventory().relics.bits) != 0)
        return "a relic was lost";
    if (std::ranges::mismatch(was.roads, is.roads).in1 != was.roads.end()) return "a road changed";
    const bool same_choice =
        before.choice() && after.choice() && was.open.size() == is.open.size() &&
        before.choice()->kind == after.choice()->kind && was.offers_made == is.offers_made;
    const auto alike = [](const Ware& a, const Ware& b) {
        return a.kind == b.kind && a.relic == b.relic && a.road == b.road && a.price == b.price;
    };
    if (same_choice && !std::ranges::equal(before.choice()->wares, after.choice()->wares, alike))
        return "a choice was rolled again";
    return {};
}

/// Compares the folder's save with the one in its folder "before".
bool follows(Storage& storage, const std::filesystem::path& folder) {
    DiskStore earlier{folder / "before"};
    const Run before = Storage{earlier}.load_run({Game::Adventure}).value();
    const std::optional<Run> after = storage.load_run({Game::Adventure});
    const std::string_view fault =
        after && storage.take_notices().empty() ? fault_in(before, *after) : "it does not open";
    fmt::print("{}\n", !fault.empty() ? fault : after->hash() == before.hash() ? "same" : "moved");
    return fault.empty();
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 5)
        throw std::runtime_error{
            "usage: scripted_player script|play|save|verify|scatter|follows GAME SCRIPT FOLDER"};
    const std::string_view job = argv[1];
    const RunSpec spec = argv[2] == name(Game::Adventure) ? RunSpec{AdventureOptions{8}}
                         : argv[2] == name(Game::Dungeon) ? RunSpec{DungeonOptions{8}}
                                                          : LevelOptions{8};
    if (job == "script") {
        std::string bytes;
        for (const Input input : bot_script(spec)) bytes += fmt::format("{} ", input.bits);
        replace_file(argv[3], bytes);
        return 0;
    }
    std::vector<Input> script;
    std::istringstream words{read_file(argv[3])};
    for (std::uint32_t bits = 0; words >> bits;) script.push_back(Input::from_bits(bits));
    if (job == "play") {
        play(spec, script, argv[4]);
        return 0;
    }
    if (job == "scatter") {
        scatter(spec, script, argv[4]);
        return 0;
    }
    DiskStore store{argv[4]};
    Storage storage{store};
    if (job == "follows") return follows(storage, argv[4]) ? 0 : 1;
    if (job == "verify") return verify(spec, script, storage) ? 0 : 1;

    Slot slot{game_of(spec)};
    const auto before = storage.load_run(slot);
    const Run run =
        run_after(spec, std::span{script}.first(before ? before->tally().ticks + 500 : 500));
    if (const auto trouble = storage.store_run(run, slot, Store::Pace::Quick))
        fmt::print("Could not save: {}\n", trouble->cause);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
