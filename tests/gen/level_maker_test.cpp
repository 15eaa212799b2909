#include "support/catch.hpp"

#include <burrowbound/error.hpp>
#include <burrowbound/level_maker.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace burrowbound {
namespace {

int solid_tiles(const GameLevel& level, int x) {
    return static_cast<int>(std::ranges::count(level.tiles.column(x), Tile::Ground));
}

std::vector<Point> cells_with(const GameLevel& level, ObjectType type) {
    std::vector<Point> cells;
    for (const LevelObject object : level.objects) {
        if (object.type == type) cells.push_back(object.cell);
    }
    return cells;
}

std::vector<ColumnReport> reports_for(const LevelOptions& options) {
    std::vector<ColumnReport> reports;
    for (LevelMaker maker{options}; !maker.done();) {
        maker.step();
        reports.push_back(maker.report());
    }
    return reports;
}

/// Within four standard deviations of what the chance leads one to expect.
bool rate_matches(std::int64_t hits, std::int64_t tries, double chance) {
    const double expected = static_cast<double>(tries) * chance;
    return std::abs(static_cast<double>(hits) - expected) < 4 * std::sqrt(expected * (1 - chance));
}

} // namespace

TEST_CASE("raw columns have the classroom's chances") {
    constexpr int columns = 100'000;
    const GameLevel level = generate_level({.seed = 1, .raw = true, .width = columns});
    int ground = 0;
    int pillars = 0;
    for (int x = 0; x < columns; ++x) {
        const int solid = solid_tiles(level, x);
        ground += solid > 0 ? 1 : 0;
        pillars += solid == 6 ? 1 : 0;
    }
    CHECK(rate_matches(columns - ground, columns, 1.0 / 7));
    CHECK(rate_matches(pillars, ground, 1.0 / 8));
    CHECK(rate_matches(std::ssize(cells_with(level, ObjectType::Block)), ground, 1.0 / 10));
    CHECK(rate_matches(std::ssize(cells_with(level, ObjectType::Bush)), ground, 1.0 / 8));
    CHECK(rate_matches(std::ssize(level.entities), ground, 1.0 / 20));

    const auto blocks_with = [&](Prize prize) {
        return std::ranges::count(level.objects, prize, &LevelObject::prize);
    };
    CHECK(blocks_with(Prize::Gem) > 4 * blocks_with(Prize::Shield));
    CHECK(blocks_with(Prize::Shield) > blocks_with(Prize::Star));
    CHECK(blocks_with(Prize::Star) > 0);
}

TEST_CASE("raw levels fail as often as the classroom's do") {
    constexpr int levels = 10'000;
    int wide_gaps = 0;
    int falls = 0;
    for (int seed = 0; seed < levels; ++seed) {
        const GameLevel level = LevelMaker::generate({.seed = seed, .raw = true});
        const Tile* bottom = &level.tiles.column(0).back();
        int gap = 0;
        for (int x = 0; x < 100 && gap < 3; ++x) gap = bottom[10 * x] == Tile::Sky ? gap + 1 : 0;
        wide_gaps += gap == 3 ? 1 : 0;
        falls += *bottom == Tile::Sky ? 1 : 0;
    }
    CHECK(rate_matches(wide_gaps, levels, 0.219));
    CHECK(rate_matches(falls, levels, 0.143));
}

TEST_CASE("a classroom column is laid out as taught, at any height") {
    const int rows = GENERATE(10, 25);
    const bool pillar = GENERATE(false, true);
    const GameLevel level = generate_level({.raw = true,
                                            .height = rows,
                                            .chasm = 0,
                                            .pillar = pillar,
                                            .block = 1,
                                            .bush = 1,
                                            .snail = 1});
    const int top = rows - (pillar ? 6 : 4);
    for (int y = 0; y < rows; ++y) {
        CHECK(level.tiles.at({5, y}) == (y >= top ? Tile::Ground : Tile::Sky));
        CHECK(level.tiles.has_topper({5, y}) == (y == top));
    }
    CHECK(cells_with(level, ObjectType::Block)[5] == Point{5, top - 3});
    CHECK(cells_with(level, ObjectType::Bush)[4] == Point{5, top - 1});
    CHECK(level.entities[4] == Entity{EntityType::Snail, {5, top - 1}});
}

TEST_CASE("a raw level starts in column 0, ends at its last ground and has no key") {
    for (int seed = 0; seed < 50; ++seed) {
        const GameLevel level = generate_level({.seed = seed, .raw = true, .chasm = {1, 2}});
        int last = 99;
        while (solid_tiles(level, last) == 0) --last;
        CHECK(cells_with(level, ObjectType::Start).at(0).x == 0);
        CHECK(cells_with(level, ObjectType::Flag) ==
              std::vector{Point{last, 9 - solid_tiles(level, last)}});
        CHECK(cells_with(level, ObjectType::Key).size() +
                  cells_with(level, ObjectType::Lock).size() ==
              0);
    }
}

TEST_CASE("a raw level with no ground hangs its start and flag over its ends") {
    const GameLevel level =
        generate_level({.raw = true, .chasm = 1, .block = 1, .bush = 1, .snail = 1});
    CHECK(level.objects == std::vector<LevelObject>{{ObjectType::Start, Prize::None, {0, 5}},
                                                    {ObjectType::Flag, Prize::None, {99, 5}}});
    CHECK(level.entities.empty());
}

TEST_CASE("no option but the seed and the stage alters a roll") {
    const auto values = [](const LevelOptions& options) {
        std::vector<std::uint32_t> all;
        for (const ColumnReport& report : reports_for(options)) {
            for (const Roll& roll : report.rolls) all.push_back(roll.value);
        }
        all.resize(4 * 100);
        return all;
    };
    const auto usual = values({.seed = 9});
    CHECK(values({.seed = 9, .raw = true}) == usual);
    CHECK(values({.seed = 9, .width = 500, .height = 30}) == usual);
    CHECK(values({.seed = 9, .chasm = 1, .pillar = 0, .block = {1, 2}}) == usual);
    CHECK(values({.seed = 10}) != usual);
    CHECK(values({.seed = 9, .stage = 2}) != usual);
}

TEST_CASE("a longer raw level begins like a shorter one") {
    const GameLevel shorter = generate_level({.seed = 3, .raw = true, .width = 80});
    const GameLevel longer = generate_level({.seed = 3, .raw = true, .width = 300});
    for (int x = 0; x < 80; ++x) CHECK(solid_tiles(shorter, x) == solid_tiles(longer, x));
    CHECK(std::equal(shorter.objects.begin(), shorter.objects.end() - 1, longer.objects.begin()));
    CHECK(std::equal(shorter.entities.begin(), shorter.entities.end(), longer.entities.begin()));
}

TEST_CASE("a column differs from the raw one exactly when its report has a repair") {
    std::set<Repair> seen;
    for (int seed = 0; seed < 40; ++seed) {
        LevelOptions options{.seed = seed,
                             .height = 8 + seed % 3,
                             .chasm = {1, 3},
                             .pillar = {1, 3},
                             .block = {1, 3}};
        const GameLevel repaired = LevelMaker::generate(options);
        const auto reports = reports_for(options);
        options.raw = true;
        const GameLevel raw = LevelMaker::generate(options);
        const auto look = [](const GameLevel& level, int x) {
            return std::pair{
                solid_tiles(level, x),
                std::ranges::count(cells_with(level, ObjectType::Block), x, &Point::x)};
        };
        int mismatches = 0;
        for (const ColumnReport& report : reports) {
            seen.insert(report.repairs.begin(), report.repairs.end());
            if (!report.piece.empty()) continue;
            // Even the classroom rules cannot put a block above the level.
            const bool mended = std::ranges::any_of(
                report.repairs, [](Repair repair) { return repair != Repair::BlockAboveLevel; });
            const bool differs = look(repaired, report.column) != look(raw, report.column);
            mismatches += mended != differs ? 1 : 0;
        }
        CHECK(mismatches == 0);
    }
    CHECK(seen.size() == index_of(Repair::Reserved) + 1);
}

TEST_CASE("stepping, a copy taken mid-way and generating in one go all give the same level") {
    const LevelOptions options{.seed = 5, .raw = GENERATE(false, true), .stage = GENERATE(1, 6)};
    LevelMaker maker{options};
    for (int x = 0; x < 57; ++x) maker.step();
    CHECK(maker.report().column == 56);
    CHECK(maker.level().objects.back().cell.x <= 56);
    LevelMaker copy = maker;
    while (!maker.done()) maker.step();
    for (int x = 0; x < 1000; ++x) copy.step();

    GameLevel level = LevelMaker::generate(options);
    CHECK(maker.level() == level);
    CHECK(copy.level() == level);
    CHECK(level.entities.empty());
    place_enemies(level, options);
    CHECK(level == generate_level(options));
}

TEST_CASE("a level that cannot be made is refused with its cause") {
    const auto refused = [](const LevelOptions& options, const char* cause) {
        CHECK_THROWS_AS(generate_level(options), InputError);
        CHECK_THROWS_WITH(options.validate(), ContainsSubstring(cause));
    };
    refused({.width = 9}, "at least 10 to hold its start, key, lock and flag");
    refused({.raw = true, .width = 1}, "width must be from 2");
    refused({.width = 1'000'001}, "to 1000000, not 1000001");
    refused({.height = 6}, "height must be from 7");
    refused({.height = 1'001}, "to 1000, not 1001");
    refused({.width = 1'000'000, .height = 101}, "at most 100000000 tiles");
    refused({.stage = 0}, "stage must be from 1");
    refused({.stage = LevelOptions::max_stage + 1}, "stage must be from 1");
}

} // namespace burrowbound
