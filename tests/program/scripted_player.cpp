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

} // namespace

int main(int argc, char** argv) try {
    if (argc != 5)
        throw std::runtime_error{
            "usage: scripted_player script|play|save|verify GAME SCRIPT FOLDER"};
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
    DiskStore store{argv[4]};
    Storage storage{store};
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
