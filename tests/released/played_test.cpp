// Runs that 0.1 recorded, with the bot and random buttons taking turns, and a save part-way.
#include "formats/disk.hpp"
#include "formats/document.hpp"
#include "formats/storage/storage.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <fmt/format.h>

#include <fstream>

using namespace burrowbound;

namespace {

const std::filesystem::path played_folder = "tests/fixtures/played-1";

/// A line of ends.txt.
struct Played {
    std::string name;
    std::string end;
    std::size_t saved_at = 0;
};

std::vector<Played> played_runs() {
    std::vector<Played> runs;
    std::ifstream file{played_folder / "ends.txt"};
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(';')) continue;
        const std::size_t first = line.find(' ');
        const std::size_t last = line.rfind(' ');
        runs.push_back({line.substr(0, first), line.substr(first + 1, last - first - 1),
                        std::stoul(line.substr(last))});
    }
    REQUIRE(runs.size() >= 24);
    return runs;
}

std::shared_ptr<const Replay> replay_of(const Played& played) {
    return std::get<std::shared_ptr<const Replay>>(
        open_document(played_folder / (played.name + ".replay")));
}

std::string end_of(Run run, const Replay& replay, std::size_t first_tick) {
    for (std::size_t tick = first_tick; tick < replay.ticks.size(); ++tick) {
        run.step(replay.ticks[tick].input);
    }
    const auto* const floor = std::get_if<dungeon::World>(&run.world());
    const Point hero =
        floor ? dungeon::to_pixels(floor->hero().position)
              : platformer::to_pixels(std::get<platformer::World>(run.world()).hero().position);
    return fmt::format("{} {} {} {} {} {} {}", replay.ticks.size(), run.tally().stage,
                       std::array{"playing", "won", "lost"}[index_of(run.status())], run.score(),
                       run.deaths(), hero.x, hero.y);
}

} // namespace

TEST_CASE("a replay from 0.1 plays to the same end") {
    for (const Played& played : played_runs()) {
        INFO(played.name);
        const auto replay = replay_of(played);
        CHECK(end_of(Run{replay->spec}, *replay, 0) == played.end);
    }
}

TEST_CASE("a save from 0.1 goes on to the same end as the run it was taken from") {
    for (const Played& played : played_runs()) {
        if (played.saved_at == 0) continue;
        INFO(played.name);
        const auto replay = replay_of(played);
        const Game game = game_of(replay->spec);
        const testing::TempFolder folder;
        std::filesystem::copy(played_folder / (played.name + ".save"),
                              folder.path() / fmt::format("{}-save.json", name(game)));
        DiskStore store{folder.path()};
        const std::optional<Run> resumed = Storage{store}.load_run({game});
        REQUIRE(resumed);
        CHECK(end_of(*resumed, *replay, played.saved_at) == played.end);
    }
}

TEST_CASE("the bot's wins that 0.1 recorded are still wins") {
    const auto [file, ticks, stage, score] = GENERATE(table<std::string, std::size_t, int, int>({
        {"released-0.1/dungeon-run.replay", 41'810, 3, 19'780},
        {"released-0.1/platformer-run.replay", 34'368, 9, 17'240},
        {"formats/dungeon-rules-1.replay", 2938, 1, 660},
        {"formats/level-rules-1.replay", 226, 2, 1410},
    }));
    const auto replay =
        std::get<std::shared_ptr<const Replay>>(open_document("tests/fixtures/" + file));
    CHECK_FALSE(replay->checked);
    CHECK(end_of(Run{replay->spec}, *replay, 0)
              .starts_with(fmt::format("{} {} won {} ", ticks, stage, score)));
}

TEST_CASE("a stored replay of version 2 matches at every tick") {
    const std::string kind = GENERATE("level", "dungeon");
    ReplayPlayer player{std::get<std::shared_ptr<const Replay>>(
        open_document("tests/fixtures/formats/" + kind + "-version-2.replay"))};
    REQUIRE(player.replay().checked);
    Run run{player.replay().spec};
    while (!player.finished()) {
        run.step(player.next_input());
        player.check(run);
    }
    CHECK_FALSE(player.first_difference());
    CHECK(run.status() == Status::Won);
}
