#include "support/catch.hpp"
#include "trial/routes.hpp"
#include "trial/strips.hpp"

#include <algorithm>

namespace burrowbound::trial {
namespace {

std::string fault_in(GameLevel level, int window = promised_window) {
    const auto fault = Routes{std::move(level), classic_hero(), window}.fault();
    return fault ? fault->cause + ", at column " + std::to_string(fault->cell.x) : "";
}

std::string strip_fault(const Strip& strip, int window = promised_window) {
    return fault_in(level_around(strip).level, window);
}

void check_every_strip(int columns) {
    const std::set<Strip> strips = emitted_strips(columns);
    for (const Strip& strip : strips) {
        INFO("strip '" << strip << "' of " << strips.size());
        CHECK(strip_fault(strip).empty());
    }
}

/// Reads a classroom level's columns back from its tiles and objects.
Strip strip_of(const GameLevel& level) {
    Strip strip;
    for (int x = 0; x < level.tiles.width(); ++x) {
        const auto solid = std::ranges::count(level.tiles.column(x), Tile::Ground);
        strip += solid == 0 ? ' ' : solid == 4 ? 'g' : 'p';
    }
    for (const LevelObject object : level.objects) {
        char& letter = strip[object.cell.x];
        if (object.type == ObjectType::Block) letter = letter == 'g' ? 'G' : 'P';
    }
    return strip;
}

void check_whole_levels(int seeds) {
    for (int stage = 1; stage <= level_stages + 1; ++stage) {
        for (int seed = 0; seed < seeds; ++seed) {
            const std::string fault =
                fault_in(LevelMaker::generate({.seed = seed, .stage = stage}));
            INFO("seed " << seed << ", stage " << stage << ": " << fault);
            CHECK(fault.empty());
        }
    }
}

} // namespace

TEST_CASE("the enumerated strips cover what LevelMaker emits") {
    constexpr int columns = 5;
    const Chance half{1, 2};
    LevelMaker maker{{.width = 40'000, .chasm = half, .pillar = half, .block = half}};
    std::vector<int> ends;
    for (int run = 0; !maker.done();) {
        maker.step();
        run = maker.report().piece.empty() ? run + 1 : 0;
        if (run >= columns) ends.push_back(maker.columns_made());
    }
    const Strip whole = strip_of(maker.level());
    std::set<Strip> seen;
    for (const int end : ends) seen.insert(whole.substr(end - columns, columns));
    const std::set<Strip> enumerated = emitted_strips(columns);
    CHECK(std::ranges::includes(enumerated, seen));
    CHECK(seen.size() > enumerated.size() * 9 / 10);
}

// A jump spans at most six columns: two of gap, and two on each side that may hold a block.
TEST_CASE("every pattern of columns is crossed both ways with plain jumps", "[slow]") {
    check_every_strip(6);
}

TEST_CASE("in whole levels every place to stand leads to the key, the start and the finish",
          "[slow]") {
    check_whole_levels(2);
}

TEST_CASE("longer patterns are crossed", "[.sweep]") { check_every_strip(9); }
TEST_CASE("more whole levels are crossed", "[.sweep]") { check_whole_levels(200); }

TEST_CASE("the patterns that the repairs prevent fail the same check") {
    CHECK(strip_fault("g  g").empty());
    CHECK_THAT(strip_fault("g   g"), ContainsSubstring("on to the finish"));
    CHECK_THAT(strip_fault("g  p"), ContainsSubstring("on to the finish"));
    CHECK_THAT(strip_fault("p  g"), ContainsSubstring("back to the start"));
}

TEST_CASE("the check measures the take-off window") {
    CHECK(strip_fault("g  p", 6).empty());
    CHECK(strip_fault("g  g", 14).empty());
    CHECK_FALSE(strip_fault("g  g", 18).empty());
}

TEST_CASE("many raw levels fail the check") {
    int failures = 0;
    for (int seed = 0; seed < 20; ++seed) {
        failures += fault_in(LevelMaker::generate({.seed = seed, .raw = true})).empty() ? 0 : 1;
    }
    CHECK(failures >= 5);
}

} // namespace burrowbound::trial
