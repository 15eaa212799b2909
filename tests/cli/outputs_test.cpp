#include "support/catch.hpp"
#include "support/shell.hpp"

#include <csignal>

using namespace burrowbound::testing;

TEST_CASE("an output does not replace a file of another kind") {
    const auto [make, slip] = GENERATE(table<std::string, std::string>({
        {"cp z.txt a.txt", "check --record *.txt"},
        {"cp z.txt a.txt", "check - --record a.txt <a.txt"},
        {"cp z.txt b; ln -s b a.txt", "check z.txt --record a.txt"},
        {"cp z.txt a.txt", "level -o a.txt"},
        {"echo 'seed potatoes' >a.txt", "level -o a.txt"},
        {"burrowgen level -o a.txt", "dungeon -o a.txt"},
        {"burrowgen level --format json -o a.txt", "check z.txt --record a.txt"},
        {"burrowgen dungeon --format tmj -o a.txt", "level --format tmj -o a.txt"},
        {"burrowgen check z.txt --record a.txt", "level --format json -o a.txt"},
        {R"(echo '{"kind":"level","rows":["..","##"]}' >a.txt)", "level --format json -o a.txt"},
    }));
    CAPTURE(make, slip);
    const Shell shell;
    shell.write("z.txt", "M..F\n####\n");
    REQUIRE(shell.run(make).status == 0);
    const std::string before = shell.read("a.txt");
    const auto result = shell.run("burrowgen " + slip);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, ContainsSubstring("a.txt: cannot write over it"));
    CHECK(shell.read("a.txt") == before);
}

TEST_CASE("no map of several is written if one would replace other work") {
    const Shell shell;
    shell.write("a-2.tmj", R"({ "compressionlevel":-1, "tiledversion":"1.8.2"})");
    CHECK(shell.run("burrowgen level --count 3 -o a.tmj").status == 2);
    CHECK(shell.run("ls").out == "a-2.tmj\n");
}

TEST_CASE("an output replaces an empty file, and its own earlier output") {
    const auto command =
        GENERATE(as<std::string>{}, "level", "level --format json --count 2", "level --format tmj",
                 "dungeon", "dungeon --format json", "dungeon --format tmj", "dungeon --steps",
                 "dungeon --steps --format json");
    CAPTURE(command);
    const Shell shell;
    const std::string write = "burrowgen " + command + " --seed ";
    CHECK(shell.run(": >a; " + write + "1 -o a && " + write + "2 -o a").status == 0);
    CHECK(shell.read("a") == shell.run(write + "2").out);
}

TEST_CASE("an output that was edited since is kept, each time") {
    const auto [command, edit] = GENERATE(table<std::string, std::string>({
        {"level", "2s/./o/"},
        {"level", "1s/$/, revised/"},
        {"level --count 3", "$s/#/Z/"},
        {"level --format json", "s/start/coin/"},
        {"dungeon --interiors", "s/slime/bat/"},
    }));
    CAPTURE(command, edit);
    const Shell shell;
    const std::string write = "burrowgen " + command + " --seed 1 -o a";
    REQUIRE(shell.run(write).status == 0);
    for (const std::string backup : {"a.~1~", "a.~2~"}) {
        const auto result = shell.run("sed '" + edit + "' a >edited && cp edited a && " + write);
        CHECK(result.status == 0);
        CHECK_THAT(result.err, ContainsSubstring(backup));
        CHECK(shell.read(backup) == shell.read("edited"));
    }
}

TEST_CASE("an output that can be made again is not kept") {
    const auto [first, second] = GENERATE(table<std::string, std::string>({
        {"level --stage 5 --count 3", "level --format json"},
        {"level --width 30 --height 12 --chasm 1/2 --format json", "level --chasm 1/2 --stage 2"},
        {"level --raw --seed carrot", "level --raw"},
        {"dungeon --interiors --stage 3", "dungeon"},
        {"dungeon --rooms 40 --format json --count 2", "dungeon --steps"},
        {"dungeon --raw --format json", "dungeon --raw"},
        {"dungeon", "dungeon --skip 1/2"},
    }));
    CAPTURE(first, second);
    CHECK(Shell{}.run("burrowgen " + first + " -o a && burrowgen " + second + " -o a && ls").out ==
          "a\n");
}

TEST_CASE("a replay replaces a replay") {
    const std::string record = "burrowgen level --width 20 | burrowgen check - --record a";
    CHECK(Shell{}.run(record + " && " + record).status == 0);
}

TEST_CASE("a name that promises another format is refused") {
    const auto arguments = GENERATE(
        as<std::string>{}, "level -o x.ldtk", "level -o x.csv", "dungeon -o x.png",
        "level -o X.PNG", "level -o x.replay", "level --format tmj -o x.tmx",
        "level --format json -o x.tmj", "level --format json -o x.json.gz",
        "level | burrowgen check - --record x.gif", "level | burrowgen check - --record x.tmj");
    CAPTURE(arguments);
    const Shell shell;
    CHECK(shell.run("burrowgen " + arguments).status == 2);
    CHECK(shell.run("ls").out.empty());
}

TEST_CASE("an extension chooses its format in any case") {
    const Shell shell;
    CHECK(shell.run("burrowgen level -o A.TMJ && grep -c tilewidth A.TMJ").status == 0);
    CHECK(shell.run("burrowgen level -o a.Json && grep -c kind a.Json").status == 0);
}

TEST_CASE("a signal during -o leaves no file behind") {
    const auto signal = GENERATE(as<std::string>{}, "INT", "TERM", "HUP");
    const Shell shell;
    // A shell makes its background jobs ignore Ctrl+C, so the sender is the one in the background.
    const auto result =
        shell.run("sh -c '(until ls *.tmp || ! kill -0 $$; do :; done; kill -" + signal +
                  " $$) & exec burrowgen level --width 100000 --count 300 -o big'");
    CHECK(result.status > 128);
    CHECK(shell.run("ls").out.empty());
}

TEST_CASE("a signal during --record leaves the earlier replay, and no other file") {
    const Shell shell;
    REQUIRE(shell.run("burrowgen level --width 20 | burrowgen check - --record a").status == 0);
    const std::string before = shell.read("a");
    // The write is too brief to aim at, so the limit on a file's size sends the signal.
    const auto result = shell.run("burrowgen level --width 300 | sh -c 'ulimit -c 0; ulimit -f 1; "
                                  "exec burrowgen check - --record a'");
    CHECK(result.status == 128 + SIGXFSZ);
    CHECK(shell.run("ls").out == "a\n");
    CHECK(shell.read("a") == before);
}

TEST_CASE("a map that could not be read back is refused") {
    const Shell shell;
    const auto result = shell.run("burrowgen level --width 1000000 --height 70 -o big.tmj");
    CHECK(result.status == 2);
    CHECK_THAT(result.err, ContainsSubstring("could not be read back"));
    CHECK(shell.run("ls").out.empty());
}

TEST_CASE("a file's name is taken as it is typed") {
    const Shell shell;
    for (const char* name : {"[x]", "[a,b]", "[[x]]", "[]"}) shell.write(name, "M.F\n###");
    CHECK(shell.run("burrowgen check '[x]' '[a,b]' --walk '[[x]]' '[]' | cut -d: -f1").out ==
          "[x]\n[a,b]\n[[x]]\n[]\n");
}
