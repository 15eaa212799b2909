#include "formats/command_options.hpp"
#include "formats/document.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

namespace burrowbound::testing {
namespace {

/// Few drawings, so that checking it is quick.
constexpr const char* make_small_pack = R"(burrowgen pack copy classic all >/dev/null
mkdir -p mine/rooms mine/pieces
cp all/pieces/0-* mine/pieces
for room in landing throne pond; do grep -v floors all/rooms/$room.txt > mine/rooms/$room.txt; done
{ printf 'level: Mine\ncolumns: 30\nrows: 8\nfeatured: 1\n'
  for floor in 1 2 3 4; do printf 'floor: Mine\nrooms: 3\nlocks: 1\nmeets: deep\n'; done
  sed -n '/encounter: deep/,$p' all/pack.txt; } > mine/pack.txt)";

} // namespace

TEST_CASE("a copy of a pack gives the same worlds, and never replaces a file") {
    const Shell shell;
    REQUIRE(shell.run("burrowgen pack copy classic 'my pack'").status == 0);
    for (const std::string command :
         {"level --stage 6", "level --stage 12", "dungeon --stage 3 --interiors --format json"}) {
        const std::string generate = "burrowgen " + command + " --seed 7";
        const ShellResult copy = shell.run(generate + " --pack 'my pack'");
        CHECK((copy.status == 0 && copy.err.empty()));
        CHECK(copy.out == shell.run(generate).out);
    }
    const ShellResult again = shell.run("mkdir -p other/rooms; echo mine > other/rooms/well.txt; "
                                        "burrowgen pack copy classic other");
    CHECK(again.status == 2);
    CHECK_THAT(again.err, ContainsSubstring("rooms/well.txt is there already"));
    CHECK(shell.run("find other -type f | xargs cat").out == "mine\n");
}

TEST_CASE("a pack's own stages are generated, surveyed and checked") {
    const Shell shell;
    shell.run(make_small_pack);
    const auto report =
        nlohmann::json::parse(shell.run("burrowgen pack check mine --format json").out);
    CHECK(report["ok"] == true);
    CHECK(report["problems"].empty());
    CHECK((report["rooms"] == 3 && report["pieces"] == 3 && report["enemies"] == 5 &&
           report["bosses"] == 1 && report["relics"] == 0));
    CHECK_THAT(shell.run("burrowgen pack check adventure --only shrine --format json").out,
               ContainsSubstring(R"("relics":)" + std::to_string(relic_count)));
    CHECK(shell.run("burrowgen dungeon --pack mine --stage 4 --format json | burrowgen check -")
              .status != 2);
    CHECK(shell.run("burrowgen survey level --pack mine --count 3 --whole-run").status == 0);
    CHECK_THAT(shell.run("burrowgen level --pack mine --stage 2").err,
               ContainsSubstring("from 1 to 1"));
}

TEST_CASE("pack check lists every problem, and a broken pack is not played") {
    const Shell shell;
    shell.run(make_small_pack);
    shell.write("mine/pieces/1-gap.txt", "key: Gap\n.&.......\n###...###");
    shell.write("mine/rooms/hall.text", "role: room");
    CHECK_THAT(shell.run("burrowgen level --pack mine").err,
               ContainsSubstring("hall.text:1:1: this file is not used"));

    shell.run("{ echo 'hero: hare'; sed 's/ghost 2/goose 2/' mine/pack.txt; } > new; mv new "
              "mine/pack.txt");
    const ShellResult played = shell.run("burrowgen dungeon --pack mine");
    CHECK((played.status == 2 && played.out.empty()));
    CHECK_THAT(played.err, ContainsSubstring("mine/pack.txt:"));

    shell.write("mine/pieces/1-typo.txt", "rest: Typo\n.q.\n###");
    const ShellResult checked = shell.run("burrowgen pack check mine");
    CHECK(checked.status == 1);
    for (const char* text : {"'goose' is not an enemy", "pack.txt:1:7: 'hare' is not a hero",
                             "1-gap.txt:2:3: Gap: no plain jump",
                             "1-typo.txt:2:2: unknown character", "hall.text", "4 problems"}) {
        CHECK_THAT(checked.out, ContainsSubstring(text));
    }
    CHECK(shell.run("burrowgen pack check nowhere").status == 2);
}

TEST_CASE("one mistake in a pack hides no other") {
    const Shell shell;
    shell.run(make_small_pack);
    shell.write("mine/pieces/1-a.txt", "key: Typo\n.&q\n###\nkey: Gap\n.&.......\n###...###");
    shell.run(
        "sed -i 's/rows: 8/rows: 2/; s/mole_king/mole/; /^opening/d; 8s/deep/depp/' mine/pack.txt;"
        "sed -i '2s/^./z/' mine/rooms/landing.txt; sed -i '5s/^./#/' mine/rooms/pond.txt");
    const std::string report = shell.run("burrowgen pack check mine").out;
    for (const char* text :
         {"1-a.txt:2:3: unknown", "1-a.txt:5:3: Gap", "pack.txt:3:7: rows", "'mole' is not a boss",
          "'opening: ...' is missing", "pack.txt:8:8: there is no encounter",
          "landing.txt:2:1: unknown", "pond.txt:5:1: the wall", "8 problems"}) {
        CHECK_THAT(report, ContainsSubstring(text));
    }
}

TEST_CASE("a word in brackets reaches every option as it was typed") {
    const Shell shell;
    for (const std::string word : {"[x]", "[a,b]", "[[aa]]", "[]"}) {
        const std::string quoted = "'" + word + "'";
        CHECK(shell.run("burrowgen level --seed " + quoted + " -o " + quoted).status == 0);
        CHECK_THAT(shell.read(word), ContainsSubstring(word));
        CHECK(shell.run("burrowgen check " + quoted).out.starts_with(word + " "));
    }
    CHECK_THAT(shell.run("burrowgen level '[x]'").err, ContainsSubstring("unexpected word '[x]';"));
}

TEST_CASE("the examples in the help keep their lines") {
    const Shell shell;
    CHECK_THAT(shell.run("burrowgen level --help").out,
               ContainsSubstring("\n\nExamples:\n  burrowgen level --seed 7 --width 60"));
}

TEST_CASE("numbers and seeds may be pasted with blanks that do not show") {
    const Shell shell;
    CHECK(shell.run("burrowgen level --seed '7\u00a0' --width '\ufeff30\u200b' --chasm '25\u202f%'")
              .out == shell.run("burrowgen level --seed 7 --width 30 --chasm 1/4").out);
}

TEST_CASE("a seed that 0.1 stored with no-break spaces keeps its world, and can be typed again") {
    const Document document = open_document("tests/fixtures/seeds-0.1/no-break-space.replay");
    const auto& options =
        *std::get<std::shared_ptr<const Replay>>(document)->spec.as<LevelOptions>();
    CHECK(options.seed.text() == "my\u00a0seed\u00a0");
    CHECK(options.seed.value() != Seed::parse("my seed").value());
    CHECK(command_options(options) == "--seed " + std::to_string(options.seed.value()));
}

} // namespace burrowbound::testing
