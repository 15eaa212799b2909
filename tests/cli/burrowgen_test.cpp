#include "formats/command_options.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/edited.hpp"
#include "support/shell.hpp"

#include <burrowbound/level_maker.hpp>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

std::vector<JsonTree> json_lines(std::string_view text) {
    std::vector<JsonTree> lines;
    while (!text.empty()) {
        const auto end = text.find('\n');
        REQUIRE(end != std::string_view::npos);
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    return lines;
}

constexpr std::string_view gap_of_three = "M........F\n####...###\n";

} // namespace

TEST_CASE("a mistake gets one line and exit status 2") {
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
        {"", "name a command"},
        {"dungon", "'dungon'"},
        {"level --rooms 5", "unknown option '--rooms'; see 'burrowgen level --help'"},
        {"dungeon --rooms 101 --grid 10", "101 rooms do not fit on a 10x10 grid"},
        {"dungeon --rooms -1", "--rooms: '-1' is not a whole number from 1 to 100000"},
        {"dungeon --rooms 0x10", "'0x10'"},
        {"dungeon --rooms 1001 --steps", "at most 1000 rooms"},
        {"dungeon --steps --format tmj", "--steps"},
        {"dungeon --order heap", "--order: 'heap'"},
        {"dungeon --mark taken", "needs --raw"},
        {"level --gaps fill", "needs --raw"},
        {"level --steps --format tmx", "--steps"},
        {"level --count 0", "--count"},
        {"level --width 4294967396", "--width"},
        {"level --chasm 8/7", "--chasm: '8/7'"},
        {"level --chasm 'one\ntwo'", "'one two'"},
        {"level --seed ''", "--seed"},
        {"level --seed", "--seed"},
        {"level --format xml", "'xml'"},
        {"level -o no/such/folder", "no/such/folder: cannot write"},
        {"level >/dev/full", "cannot write to stdout"},
        {"level -o /dev/full", "/dev/full: cannot write"},
        {"check", "FILE"},
        {"check -", "stdin: the file is empty"},
        {"check absent.txt", "absent.txt: cannot open"},
        {"check a b --record c", "--record"},
        {"check - --format tmj", "'tmj'"},
        {"survey", "dungeon or level"},
        {"survey level", "--count"},
        {"survey dungeon --count 5 --stage 4", "stage"},
        {"level | burrowgen replay -", "not a replay"},
    }));
    if (arguments.ends_with("/dev/full") && !std::filesystem::exists("/dev/full")) return;
    const auto result = Shell{}.run("burrowgen " + arguments);
    CAPTURE(arguments);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, ContainsSubstring(cause));
    CHECK(result.err.find('\n') == result.err.size() - 1);
}

TEST_CASE("every command has help with examples, and the manual has its options") {
    const auto command =
        GENERATE(as<std::string>{}, "", "dungeon", "level", "check", "replay", "survey",
                 "adventure", "convert", "survey adventure", "survey level", "survey dungeon",
                 "pack", "pack copy", "pack check");
    const auto [status, help, err] = Shell{}.run("burrowgen " + command + " --help");
    CHECK(status == 0);
    CHECK_THAT(help, ContainsSubstring("Examples:"));
    const std::string manual = read_file("docs/command-line.md");
    std::string man_page = read_file("packaging/burrowgen.6");
    std::erase(man_page, '\\');
    for (auto at = help.find("--"); at != std::string::npos; at = help.find("--", at + 2)) {
        const auto option = help.substr(at, help.find_first_of(" \n).", at) - at);
        CAPTURE(option);
        CHECK((manual.find(option) != std::string::npos &&
               man_page.find(option) != std::string::npos));
    }
}

TEST_CASE("the options that the lab shows give the same level or dungeon") {
    const Seed seed = Seed::parse(GENERATE("18446744073709551615", "-5", "--raw", "it's $é \"x\""));
    const LevelOptions level{seed, true, 2, 40, 12, {1, 3}, {1, 4}, {1, 5}, {1, 6}, {1, 2}};
    const DungeonOptions dungeon{seed, false, 2, 12, 7, 1, {9, 10}, Order::Stack};
    const Shell shell;
    CHECK(read_as<GameLevel>(
              shell.run("burrowgen level --format json " + command_options(level)).out) ==
          generate_level(level));
    CHECK(read_as<Dungeon>(
              shell.run("burrowgen dungeon --format json " + command_options(dungeon)).out) ==
          DungeonGenerator::generate(dungeon));
}

TEST_CASE("numbers are decimal, and each launch without a seed draws a new one") {
    const Shell shell;
    CHECK(read_as<Dungeon>(shell.run("burrowgen dungeon --rooms 010 --format json").out)
              .rooms.size() == 10);
    CHECK(shell.run("burrowgen level").out != shell.run("burrowgen level").out);
}

TEST_CASE("--count covers the seeds that follow") {
    const Shell shell;
    CHECK(shell.run("burrowgen level --seed 7 --count 3 --format json").out ==
          shell.run("for s in 7 8 9; do burrowgen level --seed $s --format json; done").out);
}

TEST_CASE("a default dungeon takes 31 steps, and the last holds the dungeon") {
    const auto steps =
        json_lines(Shell{}.run("burrowgen dungeon --seed 7 --steps --format json").out);
    REQUIRE(steps.size() == 31);
    const JsonField push = steps[1].root();
    CHECK(push["phase"].text() == "push");
    CHECK(push["current"].point() == Point{4, 9});
    CHECK(push["head"].integer() == 1);
    CHECK(push["queue"].at(0).point() == Point{4, 9});
    CHECK(steps[20].root()["phase"].text() == "doorways");
    CHECK(as_json(read_source_json(steps[30].root()["dungeon"])) ==
          as_json(spec_of(DungeonGenerator::generate({7}))));
    CHECK_THAT(Shell{}.run("burrowgen dungeon --steps").out, ContainsSubstring("step 31: done"));
}

TEST_CASE("a level's steps give each column's rolls, each fill, and then the level") {
    const Shell shell;
    const std::string command =
        "burrowgen level --seed 7 --raw --width 7 --chasm 1 --gaps fill --steps";
    const auto steps = json_lines(shell.run(command + " --format json").out);
    REQUIRE(steps.size() == 7 + 2 + 1);
    CHECK(steps[0].root()["rolls"].size() == 4);
    CHECK(steps[0].root()["shape"].text() == "chasm");
    CHECK(steps[8].root()["phase"].text() == "fill");
    CHECK(steps[8].root()["column"].integer() == 5);
    CHECK(steps[9].root()["level"]["rows"].at(9).text() == "..#..#.");
    const auto twice = shell.run(command + " -o out && " + command + " -o out && cat out*");
    CHECK(twice.err.empty());
    CHECK_THAT(twice.out, ContainsSubstring("step 9: fill 5: -> ground, gap filled"));
}

TEST_CASE("-o keeps the old file when the new one cannot be written") {
    const Shell shell;
    const std::string old = as_text(generate_level({1}));
    shell.write("out", old);
    const auto result = shell.run("trap '' XFSZ; ulimit -f 4; burrowgen level --count 50 -o out");
    CHECK(result.status == 2);
    CHECK_THAT(result.err, ContainsSubstring("out: cannot write it"));
    CHECK(shell.run("ls; cat out").out == "out\n" + old);
}

TEST_CASE("-o /dev/stdout adds to where stdout goes") {
    const Shell shell;
    CHECK(
        shell.run("echo first >log; burrowgen level --seed 1 -o /dev/stdout >>log; cat log").out ==
        "first\n" + as_text(generate_level({1})));
}

TEST_CASE("a closed pipe ends the program quietly") {
    const auto result = Shell{}.run(std::string{GENERATE("", "trap '' PIPE; ")} +
                                    "burrowgen level --seed 1 --count 1000000000 | head -c 6");
    CHECK(result.out == "seed 1");
    CHECK(result.err.empty());
}

TEST_CASE("a Tiled map gets its sheets beside it, and an edited sheet stays") {
    const Shell shell;
    REQUIRE(shell.run("mkdir maps; burrowgen level --format tmj -o maps/a.tmj").status == 0);
    CHECK(shell.read("maps/burrowbound_tiles.png") == read_file("assets/sprites/tiles.png"));
    shell.write("maps/burrowbound_tiles.png", "mine");
    const auto again = shell.run("burrowgen level --seed 5 --count 2 --format tmj -o maps/b.tmj");
    CHECK_THAT(again.err, ContainsSubstring("kept maps/burrowbound_tiles.png"));
    CHECK(shell.read("maps/burrowbound_tiles.png") == "mine");
    CHECK(read_as<GameLevel>(shell.read("maps/b-2.tmj")) == generate_level({6}));
}

TEST_CASE("check proves all that the generators print") {
    const auto generator = GENERATE(as<std::string>{}, "level", "level --format json",
                                    "level --format tmj", "dungeon --format json");
    const auto result = Shell{}.run("burrowgen " + generator +
                                    " --seed 1 --count 3 | burrowgen check - --walk --format json");
    CHECK(result.status == 0);
    const auto lines = json_lines(result.out);
    REQUIRE(lines.size() == 3);
    CHECK(lines[2].root()["seed"].text() == "3");
    CHECK(lines[2].root()["verdict"].text() == "proven");
    CHECK(lines[2].root()["ticks"].integer() > 600);
}

TEST_CASE("check says where the hero gets stuck") {
    const Shell shell;
    shell.write(u8"é游戏.txt", "A wide gap\n" + std::string{gap_of_three});
    CHECK(shell.run("burrowgen check é游戏.txt").status == 0);
    const auto walked = shell.run("burrowgen check --walk é游戏.txt");
    CHECK(walked.status == 1);
    CHECK_THAT(walked.out, ContainsSubstring("é游戏.txt \"A wide gap\": unbeatable"));
    CHECK_THAT(walked.out, ContainsSubstring("column 3, row 0; widest gap 3"));
    const JsonTree json{shell.run("burrowgen check --walk --format json é游戏.txt").out};
    CHECK(json.root()["file"].text() == "é游戏.txt");
    CHECK(json.root()["stuck_at"].point() == Point{3, 0});
    CHECK(json.root()["widest_gap"].integer() == 3);
    CHECK(json.root()["milliseconds"].number() >= 0);
}

TEST_CASE("a dungeon whose key is missing is unbeatable") {
    const Shell shell;
    shell.write(
        "a", edited(read_file("tests/fixtures/formats/dungeon.json"), R"("key":1)", R"("key":0)"));
    const auto result = shell.run("burrowgen check a");
    CHECK(result.status == 1);
    CHECK_THAT(result.out, ContainsSubstring("unbeatable"));
}

TEST_CASE("check carries on past a bad file") {
    const Shell shell;
    shell.write("bad", "M.F\n#W#");
    shell.write("good", gap_of_three);
    const auto result = shell.run("burrowgen check bad absent good");
    CHECK(result.status == 2);
    CHECK(result.out.starts_with("good: proven"));
    CHECK(result.err.starts_with("burrowgen: bad: line 2, column 2"));
}

TEST_CASE("a recorded proof replays to a win, and a changed one does not") {
    const Shell shell;
    shell.write("level", gap_of_three);
    CHECK(shell.run("burrowgen check level --record level").status == 2);
    const auto result = shell.run("burrowgen check level --record win && burrowgen replay win");
    CHECK(result.status == 0);
    CHECK_THAT(result.out, ContainsSubstring("match; platformer stage 1, won"));

    Replay changed = *read_replay(shell.read("win"));
    changed.ticks[9].input = Button::Left;
    shell.write("changed", as_json(changed));
    const auto differing = shell.run("burrowgen replay changed");
    CHECK(differing.status == 1);
    CHECK_THAT(differing.out, ContainsSubstring("at tick 10 of"));
}

TEST_CASE("survey finds the raw levels that check fails, with any number of jobs") {
    const Shell shell;
    const std::string options = " level --raw --seed 1 --count 40 --width 40 --format json";
    const auto alone = shell.run("burrowgen survey" + options + " --jobs 1");
    CHECK(alone.status == 1);
    CHECK(alone.err.empty());
    CHECK(shell.run("burrowgen survey" + options + " --jobs 5").out == alone.out);

    std::vector<std::string> failed;
    for (const JsonTree& line : json_lines(
             shell.run("burrowgen" + options + " | burrowgen check - --walk --format json").out)) {
        if (line.root()["verdict"].text() != "proven") failed.push_back(line.root()["seed"].text());
    }
    const JsonTree survey{alone.out};
    std::vector<std::string> listed;
    survey.root()["failed_seeds"].for_each([&](JsonField seed) { listed.push_back(seed.text()); });
    CHECK(listed == failed);
    CHECK(survey.root()["proven"].integer() == 40 - std::ssize(failed));
}

TEST_CASE("a whole run's survey measures all three floors") {
    const auto result = Shell{}.run("burrowgen survey dungeon --seed 1 --count 2 --whole-run");
    CHECK(result.status == 0);
    CHECK_THAT(result.out, ContainsSubstring("2 proven, 0 unbeatable, 0 unknown"));
    CHECK_THAT(result.out, ContainsSubstring("24-25 " + std::string(40, '#') + "  33.3% 2"));
}

TEST_CASE("the name given to -o chooses the format, unless --format does") {
    const Shell shell;
    CHECK(shell.run("burrowgen level -o a.json; head -c 10 a.json").out == R"({"version")");
    CHECK(shell.run("burrowgen level -o a.tmj; grep -c tilewidth a.tmj").status == 0);
    CHECK(shell.run("burrowgen level --format ascii -o b.json; head -c 4 b.json").out == "seed");
}

TEST_CASE("steps in stack order keep the built cells before the head") {
    const Shell shell;
    CHECK_THAT(shell.run("burrowgen dungeon --order stack --steps --format json | head -n 1").out,
               ContainsSubstring(R"("head":1,"queue":[{"x":4,"y":9}])"));
}

TEST_CASE("a pit with a platform over it is no gap") {
    const Shell shell;
    CHECK_THAT(
        shell
            .run("printf 'M.......F\\n##.%%%%%%%%.#\\n##......#' | burrowgen check - --format json")
            .out,
        ContainsSubstring(R"("widest_gap":1)"));
}
