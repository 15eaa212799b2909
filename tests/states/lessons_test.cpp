// Each lesson's seed must show what its text says, so each figure is held against both.
#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/lab/level_notes.hpp"
#include "states/play/play_state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace burrowbound::lessons_test {
namespace {

using testing::GameDriver;

/// A lesson, opened through the lab's menu.
template <class Lab, class Options>
struct Class : GameDriver {
    explicit Class(std::string_view name)
        : lesson{*std::ranges::find(lab::lessons(), name, &lab::Lesson::name)},
          asked{std::get<Options>(lesson.question.options)},
          answered{std::get<Options>(lesson.answer.options)} {
        start<DungeonGenState>(DungeonOptions{});
        tap(Key::M);
        choose(0);
        choose(lesson.number() - 1);
        settle();
        REQUIRE(screen_as<Lab>() != nullptr);
    }

    const Lab& lab() const { return *screen_as<Lab>(); }
    template <class... Figures>
    bool says(fmt::format_string<Figures...> words, Figures&&... figures) const {
        return lab().lesson_text().value_or("").find(
                   fmt::format(words, std::forward<Figures>(figures)...)) != std::string::npos;
    }

    const lab::Lesson& lesson;
    Options asked;
    Options answered;
};
using DungeonClass = Class<DungeonGenState, DungeonOptions>;
using LevelClass = Class<LevelGenState, LevelOptions>;

int entries_with(const lab::Story& story, std::string_view words) {
    return static_cast<int>(std::ranges::count_if(story.entries, [&](const auto& entry) {
        return entry.text.find(words) != std::string::npos;
    }));
}

std::size_t rooms_of(const DungeonOptions& options) {
    return DungeonGenerator::generate(options).rooms.size();
}

/// How many rooms lie to the left of the start, and how many to its right.
std::array<int, 2> sides_of(DungeonOptions options, int seeds = 1) {
    std::array<int, 2> sides{};
    for (; seeds > 0; --seeds, options.seed = options.seed.plus(1)) {
        const Dungeon dungeon = DungeonGenerator::generate(options);
        for (const Room& room : dungeon.rooms) {
            if (room.cell.x != dungeon.start().x) ++sides[room.cell.x > dungeon.start().x ? 1 : 0];
        }
    }
    return sides;
}

int columns_of(const DungeonOptions& options) {
    const auto rooms = DungeonGenerator::generate(options).rooms;
    const auto [left, right] =
        std::ranges::minmax(rooms, {}, [](const Room& room) { return room.cell.x; });
    return right.cell.x - left.cell.x + 1;
}

/// The lines that the latest step acted on, each with its value.
std::vector<std::string> lit_lines(const lab::LabState& lab) {
    std::vector<std::string> lit;
    for (const lab::CodeLine& line : lab.listing().lines) {
        if (line.light == lab::Light::Lit) lit.push_back(line.text + '|' + line.value);
    }
    return lit;
}

} // namespace

TEST_CASE("lesson: a cell that is marked late is queued twice") {
    DungeonClass game{"mark"};
    const Point cell = game.lab().picked().value();
    CHECK(game.says("Two neighbours reached {},{}", cell.x, cell.y));
    CHECK(entries_with(game.lab().story(cell), "Queued by") == 1);
    CHECK(entries_with(game.lab().story(cell), "Found visited by") >= 1);
    game.tap(Key::T);
    CHECK(entries_with(game.lab().story(cell), "Queued by") == 2);
    CHECK(entries_with(game.lab().story(cell), "counted again") == 1);
    CHECK(game.says("reaches 10 with only {} rooms", rooms_of(game.answered)));
    CHECK_THAT(game.lab().sentence(), ContainsSubstring("limit of 10"));
}

TEST_CASE("lesson: an unshuffled stack leans right") {
    DungeonClass game{"shuffle"};
    CHECK(game.says("{} rooms left of the start and {} right", sides_of(game.asked)[0],
                    sides_of(game.asked)[1]));
    game.tap(Key::T);
    CHECK(sides_of(game.answered)[0] == 0);
    CHECK(game.says("all {} rooms lie to the right", sides_of(game.answered)[1]));
    const auto [left, right] = sides_of(game.answered, 2'000);
    CHECK(game.says("twice as many"));
    CHECK(std::abs(right - 2 * left) < left / 4);
}

TEST_CASE("lesson: the queue runs dry, and the guarantee regrows") {
    DungeonClass game{"dry"};
    CHECK(game.says("stopped at {}.", rooms_of(game.asked)));
    CHECK_THAT(game.lab().sentence(), ContainsSubstring("growth stops"));
    int short_ones = 0;
    for (std::uint32_t seed = 0; seed < 3'000; ++seed)
        short_ones += int{rooms_of({.seed = seed, .raw = true}) < 10};
    CHECK(game.says("One seed in six"));
    CHECK(std::abs(short_ones - 3'000 / 6) < 50);
    game.tap(Key::T);
    CHECK_THAT(game.lab().sentence(), ContainsSubstring("regrows"));
    const auto few = DungeonGenerator::generate(game.asked).rooms;
    const auto all = DungeonGenerator::generate(game.answered).rooms;
    CHECK(std::ranges::equal(few, std::span{all}.first(few.size()), {}, &Room::cell, &Room::cell));
    CHECK(game.says("all {} built", all.size()));
}

TEST_CASE("lesson: a smaller grid holds as many rooms") {
    DungeonClass game{"grid"};
    CHECK(game.says("limit is {} too", rooms_of(game.asked)));
    CHECK(game.says("over {} columns", columns_of(game.asked)));
    game.tap(Key::T);
    CHECK(game.says("Still {}, packed into {} columns", rooms_of(game.answered),
                    columns_of(game.answered)));
}

TEST_CASE("lesson: one more bush moves the ground after it") {
    LevelClass game{"dice"};
    const int column = game.lab().picked().value().x;
    const ColumnReport before = game.lab().study().report_of(column);
    CHECK(game.says("Column {} just missed", column));
    CHECK_FALSE(before.rolls[index_of(Feature::Bush)].hit());
    game.tap(Key::T);
    const ColumnReport after = game.lab().study().report_of(column);
    CHECK(after.rolls_before == before.rolls_before);
    CHECK(after.rolls_made == before.rolls_made + 1);
    CHECK(entries_with(game.lab().story({column, 0}), "a bush") == 1);
    CHECK(
        game.says("changes in {} columns", game.lab().board().strip().difference().value().ground));
    game.asked.dice = game.answered.dice = Dice::Own;
    CHECK(bool{generate_level(game.asked).tiles == generate_level(game.answered).tiles});
}

TEST_CASE("lesson: a gap of three stops the bot until it is repaired") {
    LevelClass game{"jump"};
    const int column = game.lab().picked().value().x;
    const auto jump = [&] { return lab::jump_over(game.lab().study(), column).value(); };
    CHECK(game.says("The gap at column {} is {} wide", jump().begin, jump().end - jump().begin));
    CHECK(jump().window == 0);
    constexpr std::string_view figures = "At 60 px/s for 0.67 s, a jump covers 2.5 tiles.";
    CHECK(game.says("{}", figures));
    CHECK(entries_with(game.lab().story({column, 0}), figures) == 1);
    CHECK_THAT(game.lab().sentence(), ContainsSubstring(fmt::format("than column {}", column - 1)));
    game.tap(Key::T);
    CHECK(game.says("A gap of {} leaves {} ticks", jump().end - jump().begin, jump().window));
    CHECK_THAT(game.lab().sentence(), ContainsSubstring("The bot wins"));
}

TEST_CASE("lesson: the scan puts a snail on top of a pillar") {
    LevelClass game{"scan"};
    const int column = game.lab().picked().value().x;
    const auto snail = [&] {
        const auto there = lab::in_column(game.lab().study().level().entities, column);
        REQUIRE(there.size() == 1);
        return there.front().cell;
    };
    CHECK(game.lab().phase() == "enemies");
    CHECK(game.says("Column {} rolled below {}", column, game.asked.snail.text()));
    const Point before = snail();
    game.tap(Key::T);
    CHECK(game.says("two rows sooner"));
    CHECK(snail() == before - Point{0, 2});
    CHECK(lit_lines(game.lab()) ==
          std::vector<std::string>{"y = first ground from top|4",
                                   "if roll < 1/20: snail|" +
                                       lab::share_text(snail_roll(game.asked, column))});
}

TEST_CASE("lesson: another tileset changes the picture and no column") {
    LevelClass game{"theme"};
    const Theme before = game.lab().study().level().theme;
    game.tap(Key::T);
    CHECK(game.lab().study().level().theme.tileset != before.tileset);
    const auto [ground, things] = game.lab().board().strip().difference().value();
    CHECK(ground + things == 0);
    CHECK(game.says("match in every column"));
}

TEST_CASE("a lesson's text goes while the settings are not its own") {
    DungeonClass game{"mark"};
    const auto question = game.lab().lesson_text();
    game.tap(Key::T, 2);
    CHECK(game.lab().lesson_text() == question);
    game.tap(Key::R);
    game.tap(Key::T);
    CHECK_FALSE(game.lab().lesson_text());
    CHECK(game.lab().command() == "burrowbound lab dungeon --seed 1000 --raw");
}

TEST_CASE("the code's lit lines follow the steps, with their values") {
    using Lines = std::vector<std::string>;
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.seed = 16});
    game.tap(Key::Right, 7);
    CHECK(lit_lines(lab) ==
          Lines{"cell = queue[head]; head += 1|2,9", "build a room; count += 1|"});
    game.tap(Key::Right);
    CHECK(lit_lines(lab) == Lines{"for each way, shuffled:|↑↓←→", "if roll < 2/5: next|↑←",
                                  "if outside or marked: next|↓→", "if none wait: regrow|3,8"});
    CHECK(lab.listing().variables == "head = 4   length = 5   count = 4");
}

TEST_CASE("a click or the arrows pick a cell, whose story is counted from 0 or from 1") {
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.seed = 16});
    game.tap(Key::Right, 3);
    game.send(device::Clicked{{4 + 4 * 12 + 6, 22 + 9 * 12 + 6}});
    CHECK(lab.picked() == Point{4, 9});
    game.tap(PadButton::Right);
    game.tap(PadButton::Down);
    REQUIRE(lab.picked() == Point{5, 9});
    CHECK(lab.step() == 3);
    const auto entries = lab.story({5, 9}).entries;
    REQUIRE(entries.size() == 2);
    CHECK(entries[0].step == 2);
    CHECK(entries[0].text == "Queued by 4,9");
    CHECK(entries[1].text == "Taken, and built as room 2");

    game.tap(Key::M);
    game.choose(-1);
    CHECK(lab.story({5, 9}).entries[0].text == "Queued by 5,10");
    CHECK_THAT(lab.sentence(), ContainsSubstring("Took 6,10"));
}

TEST_CASE("a classroom switch brings the classroom rules, and goes with them") {
    GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{.seed = 7});
    game.tap(Key::Tab);
    game.tap(Key::Down, 6);
    game.tap(Key::Right);
    CHECK(lab.command() == "burrowbound lab dungeon --seed 7 --raw --mark taken");
    game.tap(Key::Up, 5);
    game.tap(Key::Right);
    CHECK(lab.command() == "burrowbound lab dungeon --seed 7");
}

TEST_CASE("take-off windows are those that the course's figures give") {
    std::map<std::string, int> windows;
    lab::LevelStudy study{{.raw = true, .width = 600, .chasm = {1, 3}, .block = 0}};
    study.seek(study.columns());
    for (int x = 3; x < study.columns(); ++x) {
        const auto jump = study.is_chasm(x - 1) ? std::nullopt : lab::jump_over(study, x);
        const auto ground = [&](int column) { return first_ground(study.level().tiles, column); };
        if (!jump || ground(x - 1) != 6 || ground(x - 2) != 6 || ground(x - 3) != 6) continue;
        const std::string kind =
            fmt::format("{}{}", jump->end - x, ground(jump->end) == 6 ? "" : "p");
        CHECK(windows.emplace(kind, jump->window).first->second == jump->window);
    }
    CHECK(std::abs(windows.at("1") - 32) <= 1);
    CHECK(std::abs(windows.at("2") - 16) <= 1);
    CHECK(std::abs(windows.at("2p") - 8) <= 1);
    CHECK(windows.at("3") == 0);
}

TEST_CASE("a classroom level is judged for the classroom's hero and played by it") {
    GameDriver game;
    const bool raw = GENERATE(false, true);
    const auto& lab = game.start<LevelGenState>(LevelOptions{.seed = 559, .raw = raw, .width = 30});
    const Hero judged = lab.study().player();
    CHECK(judged.name == (raw ? "classroom" : "rabbit"));
    game.tap(Key::End);
    game.tap(Key::Enter);
    game.settle();
    CHECK(bool{game.screen_as<PlayState>()->run().spec().hero == judged});
}

TEST_CASE("the pause menu leads back to the lab, with the same seed and settings") {
    GameDriver game;
    const auto back_from = [&](const RunSpec& spec) {
        game.start<PlayState>(Run{spec}, PlayOptions{});
        game.wait(5);
        game.tap(Key::Escape);
        game.choose(-3);
        game.settle();
        return game.screen_as<lab::LabState>();
    };
    const auto* lab =
        back_from(DungeonOptions{.seed = 7, .stage = 2, .grid = 7, .order = Order::Stack});
    REQUIRE(lab != nullptr);
    CHECK(lab->command() == "burrowbound lab dungeon --seed 7 --stage 2 --grid 7 --order stack");
    CHECK(lab->phase() == "done");
    CHECK(lab->picked() == Point{3, 6});
    lab = back_from(LevelOptions{.seed = 559, .raw = true, .gaps = Gaps::Fill});
    REQUIRE(lab != nullptr);
    CHECK(lab->command() == "burrowbound lab level --seed 559 --raw --gaps fill");
}

} // namespace burrowbound::lessons_test
