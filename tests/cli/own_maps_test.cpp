#include "support/catch.hpp"
#include "support/shell.hpp"

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

/// All of a page's blocks in one language, joined.
std::string blocks_in(const std::string& page, const std::string& language) {
    const std::string opening = "```" + language + "\n";
    std::string joined;
    for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
        at += opening.size();
        joined += page.substr(at, page.find("```", at) - at);
    }
    return joined;
}

void copy_project(const Shell& shell) {
    std::filesystem::copy("tests/fixtures/tiled-project", shell.path(),
                          std::filesystem::copy_options::recursive);
}

} // namespace

TEST_CASE("the manual's way from a Tiled project to a verdict works as written") {
    const Shell shell;
    copy_project(shell);
    const std::string page = read_file("docs/your-levels.md");
    const bool has_game = shell.run("command -v burrowbound").status == 0;
    const auto result = shell.run((has_game ? "set -e\n" : "set -e\nburrowbound() { :; }\n") +
                                  blocks_in(page, "sh"));
    CAPTURE(result.err);
    CHECK(result.status == 0);
    CHECK_THAT(result.out, ContainsSubstring(blocks_in(page, "text")));
    CHECK_THAT(result.out, ContainsSubstring("\n............%%%.....\n....................\n"
                                             "M.........#.......F.\n###....####^^#######\n"));
    CHECK_THAT(result.err,
               ContainsSubstring(R"(maps/hills.tmx: left out 1 object called "CameraZone")"));
    CHECK(exists(shell.path() / "ravine.png") == has_game);
}

TEST_CASE("a project's folder is checked without the hero and the legend that lie in it") {
    const Shell shell;
    copy_project(shell);
    shell.write("legend.json", R"({"Player": "start"})");
    const auto result = shell.run("burrowgen hero mario-ai > hero.json; burrowgen check . --hero "
                                  "hero.json --legend legend.json");
    CHECK(result.status < 2);
    CHECK_THAT(result.err,
               ContainsSubstring(R"(2 tiles of the layer "Tile Layer 1", called "Lava")"));
    CHECK_THAT(shell.run("burrowgen check .").err, ContainsSubstring("give it with --hero"));
}

TEST_CASE("a missing or odd tileset is named") {
    const Shell shell;
    copy_project(shell);
    CHECK_THAT(shell.run("rm tiles.tsx; burrowgen check maps/hills.tmx").err,
               ContainsSubstring(R"(the tileset "../tiles.tsx")"));
    CHECK_THAT(shell.run("mkfifo tiles.tsx; burrowgen check maps/hills.tmx").err,
               ContainsSubstring("not an ordinary file"));
    if (shell.run("command -v burrowbound").status != 0) return;
    CHECK_THAT(shell.run("timeout 60 burrowbound maps/hills.tmx --poster hills.png").err,
               ContainsSubstring("not an ordinary file"));
}

TEST_CASE("a stage comes back the same through every format") {
    const auto make = GENERATE(as<std::string>{}, "level --stage 7",
                               "level --pack adventure --stage 2", "dungeon --rooms 4");
    const Shell shell;
    const bool level = make.starts_with("level");
    const auto result = shell.run(
        "set -e; burrowgen " + make +
        " --seed 3 -o a.tmx\n"
        "burrowgen convert a.tmx -o b.tmj; burrowgen convert b.tmj -o c.json\n"
        "burrowgen convert c.json -o d.tmx; cmp a.tmx d.tmx\n" +
        (level ? "burrowgen convert d.tmx -o e.txt; burrowgen " + make + " --seed 3 | cmp - e.txt"
               : ""));
    CAPTURE(result.out, result.err);
    CHECK(result.status == 0);
}

TEST_CASE("convert keeps a level that it would replace, and refuses to replace anything else") {
    const Shell shell;
    shell.write("new.txt", "M.o.F\n#####\n");
    shell.write("old.txt", "M.F\n###\n");
    shell.write("notes.txt", "Buy carrots, and feed the cat!\n");
    CHECK(shell.run("burrowgen convert new.txt -o old.txt && burrowgen convert new.txt -o old.txt")
              .status == 0);
    CHECK(shell.read("old.txt.~1~") == "M.F\n###\n");
    CHECK_FALSE(exists(shell.path() / "old.txt.~2~"));
    for (const std::string output : {"notes.txt", "new.txt", "x.png", "x.tmx --format json"}) {
        CHECK(shell.run("burrowgen convert new.txt -o " + output).status == 2);
    }
    CHECK(shell.read("notes.txt") == "Buy carrots, and feed the cat!\n");
}

TEST_CASE("a legend's rule for the flag outlives a conversion") {
    const auto format = GENERATE(as<std::string>{}, "txt", "json", "tmj", "tmx");
    const Shell shell;
    shell.write("in", "--------\n----XXXX\n----X-F-\nXXXXXXXX\n");
    CHECK(shell
              .run("burrowgen convert in --legend mario-ai -o out." + format +
                   " && burrowgen check out." + format)
              .status == 0);
}
