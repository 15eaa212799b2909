#include "support/catch.hpp"
#include "trial/pack_trial.hpp"

#include <algorithm>

namespace burrowbound::trial {
namespace {

/// The adventure with one more room. `rows` go over an empty one with a chest, from its top.
std::string site_problems(const std::string& head, const std::vector<std::string>& rows) {
    std::string text = head + "\n";
    for (std::size_t y = 0; y < Layout::height; ++y) {
        std::string row = y < rows.size() ? rows[y] : y + 1 == Layout::height ? "...C" : "";
        row.resize(Layout::width, '.');
        text += row + "\n";
    }
    const Pack adventure = *Pack::built_in("adventure");
    std::vector<PackFile> files{adventure.files().begin(), adventure.files().end()};
    files.push_back({"rooms/a.txt", text});
    std::vector<PackProblem> problems;
    const Pack pack = Pack::salvage("", std::move(files), problems);
    if (problems.empty()) problems = try_layout(pack.layouts()[0], pack);
    std::string lines;
    for (const PackProblem& problem : problems) lines += problem.text("") + "\n";
    return lines;
}

} // namespace

TEST_CASE("every variant of the adventure's rooms passes its trial with every set of doors",
          "[slow]") {
    const Pack adventure = *Pack::built_in("adventure");
    for (const PackProblem& problem : try_layouts(adventure)) FAIL_CHECK(problem.text("adventure"));
    const auto is_arena = [](RoomRole role) {
        return role == RoomRole::Boss || role == RoomRole::Miniboss;
    };
    CHECK(std::ssize(adventure.layouts()) -
              std::ranges::count_if(adventure.layouts(), is_arena, &Layout::role) >=
          90);
}

TEST_CASE("each kind of fault in a room of a floor with a tool is found at its place") {
    using Rows = std::vector<std::string>;
    const auto [head, rows, problem] = GENERATE(table<std::string, Rows, std::string>({
        {"role: fight\n1: . O", {"...e1", "...11"}, ""},
        {"role: fight\n1: = #",
         {"..1e1", "..111"},
         "a.txt:3:4: there is no way to this enemy, with '#' for 1"},
        {"role: fight\n1: . #", {"........11"}, "a.txt:3:9: the wall is where the hero comes in"},
        {"role: crossing", {"........AA", "XXXXXXXXAAXXXXXXXX", "", "", "", "", "", "C"}, ""},
        {"role: secret", {"gA", "XX"}, "a.txt:2:1: there is no way to these coins"},
        {"role: fight\n12: . O", {"12"}, "a.txt:2:5: each choice needs one mark for each digit"},
        {"role: fight", {"3"}, "a.txt:2:1: unknown character '3'"},
        {"role: fight", {"_"}, "a.txt:2:1: the ice has no part in the room's puzzle"},
        {"role: gate\ntool: bomb", {"S%", "%%"}, ""},
        {"role: gate\ntool: bomb",
         {"S=", "%%"},
         "a.txt:3:1: this switch can be reached without the tool"},
        {"role: gate\ntool: vine", {"ISOO", "OOOO"}, "a.txt:3:2: there is no way back from here"},
        {"role: gate\ntool: boomerang",
         {"Sr", "##"},
         "the tool does not get the hero to this switch"},
        {"role: puzzle\npuzzle: ice", {"___", "___"}, "the room yields no puzzle of four moves"},
    }));
    CAPTURE(head, rows);
    if (problem.empty()) {
        CHECK(site_problems(head, rows).empty());
    } else {
        CHECK_THAT(site_problems(head, rows), ContainsSubstring(problem));
    }
}

} // namespace burrowbound::trial
