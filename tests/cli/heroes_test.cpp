#include "support/catch.hpp"
#include "support/shell.hpp"

namespace burrowbound::testing {
namespace {

TEST_CASE("a printed hero reads back, and check and replay use it") {
    const Shell shell;
    shell.write("gap.txt", "M........F\n####...###\n");
    const ShellResult printed = shell.run("burrowgen hero classroom | tee mine.json");
    CHECK(shell.run("burrowgen hero mine.json").out == printed.out);
    CHECK(printed.out.find(R"("walking":{"gap":2,"wall":3,)") != std::string::npos);

    CHECK(shell.run("burrowgen check gap.txt").status == 0);
    CHECK(shell.run("burrowgen check gap.txt --hero mine.json").status == 1);
    shell.write("long.json",
                R"({"width":8,"height":14,"speed":90,"jump_height":56,"jump_seconds":0.7})");
    CHECK(shell
              .run("burrowgen check gap.txt --hero long.json --record win.replay && "
                   "rm long.json && burrowgen replay win.replay")
              .status == 0);
    CHECK(shell.run("burrowgen hero nobody").status == 2);
}

TEST_CASE("a level is unbeatable for a hero who has no room at its start") {
    const Shell shell;
    shell.write("low.txt", "######\n.M...F\n######\n");
    shell.write("tall.json",
                R"({"width":8,"height":30,"speed":90,"jump_height":56,"jump_seconds":0.7})");
    const ShellResult tall = shell.run("burrowgen check low.txt --hero tall.json --format json");
    CHECK(tall.status == 1);
    CHECK(tall.out.find(R"("verdict":"unbeatable")") != std::string::npos);
    CHECK(tall.out.find(R"({"x":1,"y":1},"reason":"the hero has no room at the start")") !=
          std::string::npos);
    CHECK(shell.run("burrowgen check low.txt").status == 0);
}

TEST_CASE("a file's hero is the pack's, or the one that it names, or the usual one") {
    const Shell shell;
    const auto status = [&](const std::string& command) { return shell.run(command).status; };
    // Only the burrower can use a floor's tool.
    CHECK(status("burrowgen dungeon --pack adventure --seed 1 --format json | jq 'del(.hero)' | "
                 "burrowgen check -") == 0);

    const std::string gap = R"("kind":"level","rows":["..........","####...###"]})";
    shell.write("usual.json", "{" + gap);
    shell.write("named.json", R"({"hero":"classroom",)" + gap);
    CHECK(status("burrowgen check usual.json") == 0);
    CHECK(status("burrowgen check named.json") == 1);
    CHECK(status("burrowgen check named.json --pack adventure") == 0);
    CHECK(shell.run("burrowgen convert named.json -o named.txt").err.find("--hero classroom") !=
          std::string::npos);
}

TEST_CASE("a generator says when its guarantee does not cover the hero") {
    const Shell shell;
    shell.write("weak.json",
                R"({"width":8,"height":14,"speed":60,"jump_height":20,"jump_seconds":0.7})");
    const ShellResult weak = shell.run("burrowgen level --seed 1 --hero weak.json");
    CHECK(weak.status == 0);
    CHECK(weak.err.find("does not cover the hero 'weak'") != std::string::npos);
    CHECK(weak.out == shell.run("burrowgen level --seed 1").out);
    CHECK(shell.run("burrowgen level --seed 1 --raw --hero weak.json").err.empty());

    const ShellResult covered =
        shell.run("burrowgen survey level --seed 1 --count 3 --whole-run --hero classroom");
    CHECK(covered.status == 0);
    CHECK(covered.err.empty());
}

} // namespace
} // namespace burrowbound::testing
