// Times the library and the screens without a window. tests/bench/run gives it the baselines.
#include "bot/dungeon/prover.hpp"
#include "bot/platformer/prover.hpp"
#include "states/lab/course_gen_state.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/lab/many_seeds.hpp"
#include "states/title/start_state.hpp"
#include "support/bot_script.hpp"

#include <burrowbound/level_maker.hpp>

#include <fmt/format.h>

#include <ctime>
#include <numeric>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

/// New seeds on each run, so that nothing can be tuned to them.
Seed next_seed() {
    static std::uint64_t seed = Seed::fresh().value() << 20U;
    return seed++;
}

/// The CPU time of the whole process, so that saving on another thread counts.
double cpu_ms() { return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

template <class Job>
double mean_ms(Job job) {
    const double began = cpu_ms();
    int count = 0;
    for (int batch = 1; cpu_ms() - began < 1'000; batch *= 2) {
        for (int turn = 0; turn < batch; ++turn, ++count) job();
    }
    return (cpu_ms() - began) / count;
}

template <class World, class Prove>
void require_proof(const World& world, Prove prove) {
    if (prove(world).verdict != bot::Verdict::Proven) throw std::runtime_error{"a proof failed"};
}

void time_generators(std::span<const double> baseline_rates) {
    auto report = [&, row = 0](std::string_view work, double ms) mutable {
        fmt::print("{:<34}{:>12.0f} a second{:>9.1f} x classroom.lua\n", work, 1e3 / ms,
                   1e3 / ms / baseline_rates[row++]);
    };
    for (const int rooms : {10, 1'000}) {
        report(fmt::format("dungeon of {} rooms", rooms),
               mean_ms([&] { DungeonGenerator::generate({.seed = next_seed(), .rooms = rooms}); }));
    }
    for (const int width : {100, 10'000}) {
        report(fmt::format("level of {} columns", width),
               mean_ms([&] { LevelMaker::generate({.seed = next_seed(), .width = width}); }));
    }
    for (const int size : {1'000, 10'000, 100'000}) {
        fmt::print(
            "{:>7} rooms {:>9.3f} ms   {:>8} columns, with enemies {:>9.3f} ms\n", size,
            mean_ms([&] { DungeonGenerator::generate({.seed = next_seed(), .rooms = size}); }),
            size * 10, mean_ms([&] { generate_level({.seed = next_seed(), .width = size * 10}); }));
    }
}

void time_provers(double baseline_levels_a_second) {
    for (const int width : {100, 1'000, 10'000, 100'000}) {
        const double ms = mean_ms([&] {
            const auto level = std::make_shared<const GameLevel>(
                generate_level({.seed = next_seed(), .width = width}));
            require_proof(platformer::World{level}, [](const auto& world) {
                return bot::prove(world, {.plain_jumps = true});
            });
        });
        fmt::print("make and prove {:>6} columns {:>10.3f} ms", width, ms);
        if (width == 100)
            fmt::print("   the time of {:.1f} classroom.lua levels",
                       ms * baseline_levels_a_second / 1e3);
        fmt::print("\n");
    }
    for (const int rooms : {10, 100, 1'000}) {
        fmt::print("make and win   {:>6} rooms   {:>10.3f} ms\n", rooms, mean_ms([&] {
                       const Run run{DungeonOptions{.seed = next_seed(), .rooms = rooms}};
                       require_proof(std::get<dungeon::World>(run.world()),
                                     [](const auto& world) { return bot::prove(world); });
                   }));
    }
}

/// Times `tick` with the drawing that follows it, for as long as it returns true.
template <class Tick>
void time_frames(std::string_view scene, GameDriver& game, Tick tick) {
    std::vector<double> frames;
    for (bool more = true; more;) {
        const double began = cpu_ms();
        more = tick(std::ssize(frames));
        game.machine->draw();
        frames.push_back(cpu_ms() - began);
    }
    fmt::print("{:<34} mean {:.3f} ms   slowest {:.2f} ms   of {} frames\n", scene,
               std::reduce(frames.begin(), frames.end()) / static_cast<double>(frames.size()),
               std::ranges::max(frames), frames.size());
}

template <class Screen, class... Arguments>
void time_screen(std::string_view scene, const Arguments&... arguments) {
    GameDriver game;
    game.host.next_seed = next_seed().value();
    game.start<Screen>(arguments...);
    time_frames(scene, game, [&](std::ptrdiff_t frame) {
        game.wait();
        return frame < 6'000;
    });
}

void time_many_seeds(std::string_view scene, const lab::Subject& subject, lab::Measure measure) {
    const auto comparison = std::make_shared<lab::Comparison>(subject);
    comparison->pinned = subject;
    comparison->measure = measure;
    time_screen<lab::ManySeeds>(scene, comparison, lab::ManySeeds::Open{});
}

void time_play(std::string_view scene, const RunSpec& spec, std::size_t ticks,
               PlayOptions options = {}, bool map = false) {
    const auto script = bot_script(spec, ticks);
    const TempFolder folder;
    GameDriver game{folder.path()};
    const Run& run = game.start<PlayState>(Run{spec}, std::move(options)).run();
    if (map) game.machine->handle(device::KeyChanged{Key::M, true});
    time_frames(scene, game, [&](std::ptrdiff_t) {
        play_script_tick(game, script);
        return run.tally().ticks < std::ssize(script);
    });
}

void time_screens() {
    time_screen<StartState>("title");
    time_screen<DungeonGenState>("dungeon lab, running", DungeonOptions{next_seed()}, true);
    time_screen<DungeonGenState>("dungeon lab, 10000 rooms",
                                 DungeonOptions{.seed = next_seed(), .rooms = 10'000}, true);
    time_screen<LevelGenState>("level lab, running", LevelOptions{next_seed()}, true);
    time_screen<LevelGenState>("level lab, 100000 columns",
                               LevelOptions{.seed = next_seed(), .width = 100'000}, true);
    const Pack adventure = Pack::built_in("adventure").value();
    time_screen<CourseGenState>("cave or tower lab, running",
                                LevelOptions{.seed = next_seed(), .stage = 2, .pack = adventure},
                                true);
    using lab::Measure;
    time_many_seeds("many seeds, 10 rooms", DungeonOptions{next_seed()}, Measure::Depth);
    time_many_seeds("many seeds, 20000 rooms", DungeonOptions{.seed = next_seed(), .rooms = 20'000},
                    Measure::Depth);
    time_many_seeds("many seeds, proving levels", LevelOptions{.seed = next_seed(), .raw = true},
                    Measure::Verdict);
    time_many_seeds("many seeds, 100000 columns",
                    LevelOptions{.seed = next_seed(), .width = 100'000}, Measure::WidestGap);
    const Seed seed = next_seed();
    for (const bool map : {false, true}) {
        const char* const note = map ? ", map" : "";
        for (const int rooms : {10, 10'000}) {
            time_play(fmt::format("dungeon, {} rooms{}", rooms, note),
                      DungeonOptions{.seed = seed, .rooms = rooms}, 6'000, {}, map);
        }
        for (const int width : {100, 100'000}) {
            time_play(fmt::format("platformer, {} columns{}", width, note),
                      LevelOptions{.seed = seed, .width = width}, 1'500, {}, map);
        }
    }
    time_play("the last boss",
              DungeonOptions{.seed = seed, .stage = Pack{}.floor_count(), .rooms = 1}, SIZE_MAX);
    time_play("a whole dungeon run, saving", DungeonOptions{seed}, SIZE_MAX, {.saves = true});
    time_play("a whole platformer run, saving", LevelOptions{seed}, SIZE_MAX, {.saves = true});
}

void time_adventure() {
    const Seed seed = next_seed();
    time_play("a whole adventure, saving", AdventureOptions{seed}, SIZE_MAX, {.saves = true});
    time_play("the deep, with every relic",
              AdventureOptions{.seed = seed, .stage = 9, .terms = {.given = all_relics}}, SIZE_MAX);
    for (const int stage : {7, 8, 9, 10}) {
        time_screen<PlayState>(fmt::format("the bot thinking in stage {}", stage),
                               Run{AdventureOptions{.seed = seed, .stage = stage}},
                               PlayOptions{.bot = true});
    }
}

void time_saves() {
    for (const RunSpec& spec :
         {RunSpec{DungeonOptions{.seed = next_seed(), .stage = Pack{}.floor_count()}},
          RunSpec{LevelOptions{.seed = next_seed(), .stage = Pack{}.level_count()}},
          RunSpec{AdventureOptions{.seed = next_seed(), .stage = 9}}}) {
        const auto script = bot_script(spec, 20'000);
        const Run run = run_after(spec, std::span{script}.first(script.size() - 1));
        const TempFolder folder;
        GameDriver game{folder.path()};
        Slot slot{game_of(spec)};
        const double save = mean_ms([&] { game.storage.store_run(run, slot, Store::Pace::Quick); });
        const double resume = mean_ms(
            [&] { game.start<PlayState>(game.storage.load_run(slot).value(), PlayOptions{}); });
        const double anew = mean_ms(
            [&] { game.start<PlayState>(Run{reseeded(spec, next_seed())}, PlayOptions{}); });
        fmt::print("{:<11} save {:.3f} ms   continue {:.3f} ms   new seed {:.3f} ms\n",
                   name(slot.game), save, resume, anew);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const std::string_view part = argc < 2 ? "" : argv[1];
    for (const auto& [name, time] : {std::pair{"screens", &time_screens},
                                     {"adventure", &time_adventure},
                                     {"saves", &time_saves}}) {
        if (part != name) continue;
        time();
        return 0;
    }
    if (part != "library" || argc != 6) {
        throw std::runtime_error{
            "usage: bench_in_process screens | adventure | saves | library RATE RATE RATE RATE\n"};
    }
    std::vector<double> rates(4);
    std::transform(argv + 2, argv + argc, rates.begin(),
                   [](const char* text) { return std::stod(text); });
    time_generators(rates);
    time_provers(rates[2]);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
