#include "guarantee/routes.hpp"
#include "guarantee/strips.hpp"
#include "support/catch.hpp"
#include "support/packs.hpp"

#include <algorithm>

namespace burrowbound::testing {
namespace {

std::string strip_fault(const Strip& strip, int window = promised_window) {
    return Routes{level_around(strip), window}.fault();
}

void check_every_strip(int columns) {
    const std::set<Strip> strips = emitted_strips(columns);
    for (const Strip& strip : strips) {
        INFO("strip '" << strip << "' of " << strips.size());
        CHECK(strip_fault(strip).empty());
    }
}

/// The two sides of a piece are too far apart to share a jump, so one run tries a strip on each.
void check_every_join(int columns) {
    const std::set<Strip> strips = emitted_strips(columns);
    for (const Piece& piece : Pack{}.pieces()) {
        for (const Strip& strip : strips) {
            const std::string fault = Routes{level_around(strip, &piece, strip)}.fault();
            INFO(piece.name.text << " between '" << strip << "': " << fault);
            CHECK(fault.empty());
            if (!fault.empty()) break;
        }
    }
}

void check_whole_levels(int seeds) {
    for (int stage = 1; stage <= level_stages + 1; ++stage) {
        for (int seed = 0; seed < seeds; ++seed) {
            const std::string fault =
                Routes{LevelMaker::generate({.seed = seed, .stage = stage})}.fault();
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
TEST_CASE("every pattern of columns is crossed both ways with plain jumps") {
    check_every_strip(6);
}

TEST_CASE("every piece is crossed both ways, whatever columns it joins") { check_every_join(2); }

TEST_CASE("in whole levels every place to stand leads to the key, the start and the finish") {
    check_whole_levels(2);
}

TEST_CASE("longer patterns are crossed", "[.sweep]") { check_every_strip(9); }
TEST_CASE("longer joins are crossed", "[.sweep]") { check_every_join(4); }
TEST_CASE("more whole levels are crossed", "[.sweep]") { check_whole_levels(200); }

TEST_CASE("the patterns that the repairs prevent fail the same check") {
    CHECK(strip_fault("g  g").empty());
    CHECK_THAT(strip_fault("g   g"), ContainsSubstring("no way to the finish"));
    CHECK_THAT(strip_fault("g  p"), ContainsSubstring("no way to the finish"));
    CHECK_THAT(strip_fault("p  g"), ContainsSubstring("no way to the start"));
}

TEST_CASE("the check measures the take-off window") {
    CHECK(strip_fault("g  p", 6).empty());
    CHECK(strip_fault("g  g", 14).empty());
    CHECK_FALSE(strip_fault("g  g", 18).empty());
}

TEST_CASE("the check finds a pit with no way out and a key out of reach") {
    const auto fault_in = [](std::string_view drawing) {
        const Pack pack = classic_with({{"pieces/10.txt", std::string{drawing}}});
        const auto piece = std::ranges::find(pack.pieces(), 10, &Piece::set);
        return Routes{level_around("", &*piece)}.fault();
    };
    CHECK_THAT(fault_in("trial: Pit\n...#.#...\n...#.#...\n..##.##..\n..##.##..\n#########"),
               ContainsSubstring("no way to the finish from column 7"));
    CHECK_THAT(fault_in("key: High\n.&.\n...\n...\n...\n...\n...\n###"), ContainsSubstring("key"));
}

TEST_CASE("many raw levels fail the check") {
    int failures = 0;
    for (int seed = 0; seed < 20; ++seed) {
        failures +=
            Routes{LevelMaker::generate({.seed = seed, .raw = true})}.fault().empty() ? 0 : 1;
    }
    CHECK(failures >= 5);
}

} // namespace burrowbound::testing
