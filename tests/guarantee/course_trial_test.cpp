#include "trial/course_trial.hpp"

#include "support/burrower_play.hpp"
#include "support/catch.hpp"
#include "trial/pack_trial.hpp"

namespace burrowbound::trial {
namespace {

GameLevel course_in_act(int act, const std::vector<std::string>& rows) {
    GameLevel level = testing::drawn_level(rows);
    level.act = act;
    return level;
}

std::string course_fault(const std::vector<std::string>& rows, int act = 1) {
    const auto fault = CourseTrial{testing::burrower()}.fault_in(course_in_act(act, rows));
    if (!fault) return "none";
    return "row " + std::to_string(fault->cell.y) + ": " + fault->cause;
}

const std::vector<std::string> narrow_gap{"..................F.", "..............######",
                                          ".M............######", "######....##########"};
const std::vector<std::string> wide_gap{"..................F.", "..............######",
                                        ".M............######", "######........######"};

TEST_CASE("a course must leave the slack of its act") {
    CHECK(course_fault(narrow_gap) == "none");
    CHECK(course_fault(wide_gap).ends_with("and act 1 promises 10"));
    CHECK(course_fault(wide_gap, 3) == "none");
    CHECK(course_fault({".M..................F.", "####..............####"}) ==
          "row 0: the bot finds no way on from here");
    CHECK(course_fault({"############", ".M......O.F.", "############"}).ends_with("unharmed"));
}

TEST_CASE("a way that is remembered is tried again in the next course") {
    CourseTrial trial{testing::burrower()};
    CHECK_FALSE(trial.fault_in(course_in_act(1, narrow_gap)));
    CHECK(trial.fault_in(course_in_act(1, wide_gap)));
    CHECK_FALSE(trial.fault_in(course_in_act(1, narrow_gap)));
}

TEST_CASE("every place to stand must lead on, unless it is sealed off") {
    const auto well = [](const std::string& top, const std::string& shaft) {
        std::vector<std::string> rows{".M........F.", top};
        rows.insert(rows.end(), 9, shaft);
        rows.emplace_back("############");
        return course_fault(rows);
    };
    CHECK(well("####...#####", "####...#####") == "none");
    CHECK(well("###i...i####", "###i...i####").starts_with("row 10: no way leads on from here"));
    CHECK(well("############", "###i...i####") == "none");
}

TEST_CASE("every golden carrot and coin must be had and left") {
    CHECK(course_fault({".....c......", "............", ".M...o....F.", "############"}) == "none");
    CHECK(course_fault(
              {"....###.....", "....#c#.....", "....###.....", ".M........F.", "############"}) ==
          "row 1: this golden carrot cannot be had and left unharmed");
    std::vector<std::string> over_a_chasm{".M........F."};
    over_a_chasm.insert(over_a_chasm.end(), 9, "###i...i####");
    over_a_chasm.emplace_back("###i.o.i####");
    CHECK(course_fault(over_a_chasm) == "row 10: this coin cannot be had and left unharmed");
}

TEST_CASE("the start of a course must be safe to wait at") {
    CHECK(course_fault({"............", "............", ".M.y......F.", "############"}) ==
          "row 2: the hero cannot wait at the start unharmed");
}

TEST_CASE("a way in from above must not drop the hero onto harm") {
    const std::string below = GENERATE("....", "^^^^");
    std::string chunk = "acts: 3\n\nrest from up to right: Well\n##########....##########\n";
    for (int row = 1; row < chunk::height; ++row) {
        chunk += row < 5   ? "#########......#########\n"
                 : row < 7 ? "#########...............\n"
                 : row < 8 ? "#########." + below + "..........\n"
                           : "########################\n";
    }
    const Pack built_in = *Pack::built_in("adventure");
    std::vector<PackFile> files{built_in.files().begin(), built_in.files().end()};
    files.push_back({"chunks/mine.txt", chunk});
    const Pack pack = Pack::read("mine", files);
    const Problems problems = try_only(pack, testing::burrower(), "chunks/mine").value();
    REQUIRE(problems.size() == (below[0] == '^' ? 1 : 0));
    CHECK((problems.empty() || problems[0].cause.ends_with("before there is time to look")));
}

TEST_CASE("a bad pattern is blamed by file and line, and can be tried alone") {
    const Pack built_in = *Pack::built_in("adventure");
    std::vector<PackFile> files{built_in.files().begin(), built_in.files().end()};
    files.push_back({"pieces/mine.txt", "acts: 1\n\n"
                                        "rest: Stroll\n........\n########\n\n"
                                        "rest: Abyss\n..................\n##..............##\n"});
    const Pack pack = Pack::read("mine", files);
    CHECK(try_only(pack, testing::burrower(), "Stroll").value().empty());
    CHECK_FALSE(try_only(pack, testing::burrower(), "No such drawing"));
    const Problems problems = try_only(pack, testing::burrower(), "pieces/mine").value();
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].file == "pieces/mine.txt");
    CHECK(problems[0].line == 8);
    CHECK(problems[0].cause == "Abyss, variant 0: the bot finds no way on from here");
}

} // namespace
} // namespace burrowbound::trial
