#include "formats/json_field.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

#include <fmt/format.h>

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

constexpr const char* flat_level = "..........\nM........F\n##########\n";

/// Some levels, a file of several, one that cannot be read, and what is no level.
void fill_folder(const Shell& shell) {
    REQUIRE(shell
                .run("mkdir -p set/sub set/.git && burrowgen level --raw --seed 1 --count 30 "
                     "--format json > set/many.jsonl")
                .status == 0);
    shell.write("set/b.txt", flat_level);
    shell.write("set/sub/a.TXT", "M.............F\n###.........###\n");
    shell.write("set/broken.txt", "M..!§..F\n#######\n");
    for (const char* other : {"set/README.txt", "set/notes.md", "set/.git/x.txt"})
        shell.write(other, "Hello");
}

/// A gap of so many columns, to a floor so many rows higher.
std::string gap_level(int run_up, int gap, int rise) {
    std::string text;
    for (int row = 0; row < 16; ++row) {
        text += std::string(run_up, row >= 9 ? 'X' : '-') + std::string(gap, '-') +
                std::string(8, row >= 9 - rise ? 'X' : '-') + "\n";
    }
    return text;
}

std::string verdict_with(const std::string& options, const std::string& level,
                         const std::string& legend = "") {
    const Shell shell;
    shell.write("level", level);
    shell.write("legend.json", legend);
    const auto result = shell.run("burrowgen check level --format json " + options);
    return result.status == 2 ? result.err : JsonTree{result.out}.root()["verdict"].text();
}

} // namespace

TEST_CASE("a folder's rows come in the order of the names for any number of jobs") {
    const Shell shell;
    fill_folder(shell);
    const auto rows = [&](int jobs) {
        return shell
            .run(fmt::format("burrowgen check set --format csv --jobs {} | cut -d, -f1,2,6,7,8",
                             jobs))
            .out;
    };
    const std::string alone = rows(1);
    CHECK(alone == rows(7));
    CHECK(std::ranges::count(alone, '\n') == 34);
    CHECK(alone.starts_with("file,line,verdict,progress,ticks\nset/b.txt,,proven,1,"));
    CHECK_THAT(alone, ContainsSubstring("\nset/broken.txt,,error,,\nset/many.jsonl,1,"));
    CHECK(alone.ends_with("\nset/sub/a.TXT,,unbeatable,0.143,0\n"));
}

TEST_CASE("a file that cannot be read gets a row beside its line on stderr") {
    const Shell shell;
    const auto result = shell.run("burrowgen check missing.txt --format json");
    const JsonTree row{result.out};
    CHECK(result.status == 2);
    CHECK(row.root()["verdict"].text() == "error");
    CHECK_THAT(result.err, ContainsSubstring(row.root()["reason"].text()));
    CHECK_THAT(shell.run("mkdir empty; burrowgen check empty").err,
               ContainsSubstring("has no .txt"));
}

TEST_CASE("names and titles stay text in a spreadsheet") {
    const Shell shell;
    shell.write("=1+1.txt", std::string{"title: @SUM(A1), \"x\"\n"} + flat_level);
    shell.write("1-1", std::string{"title: 1-1\n"} + flat_level);
    const std::string csv = shell.run("burrowgen check =1+1.txt 1-1 --format csv").out;
    CHECK_THAT(csv, ContainsSubstring("\n./=1+1.txt,,level,,\"'@SUM(A1), \"\"x\"\"\",proven"));
    CHECK_THAT(csv, ContainsSubstring("\n./1-1,,level,,'1-1,proven"));
}

TEST_CASE("the measures of a level are what the manual says") {
    const Shell shell;
    shell.write("flat", flat_level);
    shell.write("steps",
                "..........\n..........\n......%%..\n..........\nM..E.....F\n#####.####\n");
    const JsonTree flat{shell.run("burrowgen check flat --measure --format json").out};
    for (const char* measure : {"leniency", "linearity", "density", "progress"}) {
        CHECK(flat.root()[measure].number() == 1);
    }
    CHECK(flat.root()["jumps"].integer() == 0);
    const JsonTree steps{shell.run("burrowgen check steps --measure --format json").out};
    CHECK(steps.root()["leniency"].number() == 0.8);
    CHECK(steps.root()["density"].number() == 1.1);
    CHECK(steps.root()["linearity"].number() == 0.474);
}

TEST_CASE("survey and check draw the same expressive range, and replace only a plot") {
    const Shell shell;
    const std::string levels = " level --seed 1 --count 40";
    const std::string axes = " --axes enemies,density";
    REQUIRE(shell
                .run("burrowgen survey" + levels + " --plot a.svg" + axes + " && burrowgen" +
                     levels + " | burrowgen check - --plot b.svg" + axes)
                .status == 0);
    CHECK(shell.read("a.svg") == shell.read("b.svg"));
    CHECK_THAT(shell.read("a.svg"), ContainsSubstring(">40 in all"));
    CHECK(shell.run("burrowgen survey dungeon --count 2 --plot a.svg").status == 0);
    shell.write("logo.svg", "<svg/>");
    CHECK(shell.run("burrowgen survey dungeon --count 2 --plot logo.svg").status == 2);
    CHECK_THAT(shell.run("burrowgen survey dungeon --count 2 --plot c.svg --axes slack,rooms").err,
               ContainsSubstring("nothing to plot"));
}

TEST_CASE("a legend gives characters their meaning, and leaves a title alone") {
    const std::string legend =
        R"({"#":"ladder","B":"ground","█":"ground","P":"start","G":"flag","a":"spikes"})";
    const std::string climb =
        "Big Ladder\n....G\n.#BBB\n.#BBB\n.#BBB\n.#BBB\n.#BBB\nP#BBB\n█████\n";
    CHECK(verdict_with("--legend legend.json", climb, legend) == "proven");
    CHECK(verdict_with("--legend legend.json", climb,
                       R"({"B":"ground","█":"ground","P":"start","G":"flag"})") == "unbeatable");
    CHECK_THAT(verdict_with("--legend legend.json", "P..qG\nBBBBB\n", legend),
               ContainsSubstring("column 4"));
    CHECK_THAT(verdict_with("--legend legend.json", climb, R"({"B":"wall"})"),
               ContainsSubstring("ground"));
    CHECK_THAT(verdict_with("--legend mario", climb), ContainsSubstring("mario-ai, vglc-mario"));
}

TEST_CASE("in the framework's legend, the flag's column is enough") {
    const std::string roofed = "--------\n----XXXX\n----X-F-\nXXXXXXXX\n";
    CHECK(verdict_with("", roofed) == "unbeatable");
    CHECK(verdict_with("--legend mario-ai", roofed) == "proven");
}

TEST_CASE("in the framework's legend, tall enemies are bounced on as they fall into a void") {
    const auto over = [](char enemy, char floor) {
        return std::string(32, '-') + "\nM-----" + std::string(25, enemy) + "F\nXXXXXX" +
               std::string(25, floor) + "X\nXXXXXX" + std::string(25, '-') + "X\n";
    };
    const std::string options = "--hero mario-ai --legend mario-ai";
    CHECK(verdict_with(options, over('k', '-')) == "proven");
    CHECK(verdict_with(options, over('g', '-')) == "unbeatable");
    CHECK(verdict_with("--hero mario-ai", over('k', '-')) == "unbeatable");

    const Shell shell;
    shell.write("floored.txt", over('k', '%'));
    CHECK_THAT(shell.run("burrowgen convert floored.txt --legend mario-ai -o - --format ascii").out,
               ContainsSubstring(std::string(25, 'E')));
    CHECK_THAT(verdict_with("--legend legend.json", over('k', '-'),
                            R"({"rules":{"bounce_over_void":"kT"}})"),
               ContainsSubstring("walking enemies"));
}

TEST_CASE("the framework's hero clears the gaps that its agents do, to within a column") {
    const auto [rise, gap] =
        GENERATE(std::pair{-4, 13}, std::pair{0, 10}, std::pair{2, 9}, std::pair{4, 6});
    const std::string options = "--hero mario-ai --legend mario-ai";
    CHECK(verdict_with(options, gap_level(20, gap, rise)) == "proven");
    CHECK(verdict_with(options, gap_level(20, gap + 2, rise)) == "unbeatable");
    CHECK(verdict_with(options, gap_level(20, 1, 5)) == "unbeatable");
}
