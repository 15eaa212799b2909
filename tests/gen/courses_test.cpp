#include "support/catch.hpp"

#include <burrowbound/level_maker.hpp>

#include <algorithm>
#include <set>

namespace burrowbound::testing {
namespace {

const Pack& adventure_pack() {
    static const Pack pack = Pack::built_in("adventure").value_or(Pack{});
    return pack;
}

template <class Visit>
void each_course(int seeds, Visit visit) {
    const Pack& pack = adventure_pack();
    for (int stage = 1; stage <= pack.level_count(); ++stage) {
        for (const Biome biome : pack.level(stage).biomes) {
            for (int seed = 1; seed <= seeds; ++seed) {
                CAPTURE(stage, name(biome), seed);
                visit(LevelOptions{.seed = static_cast<std::uint64_t>(seed),
                                   .stage = stage,
                                   .pack = pack,
                                   .biome = biome});
            }
        }
    }
}

/// The objects that open cells join to the start.
template <class Blocks>
std::vector<LevelObject> joined_to_start(const GameLevel& level, Blocks blocks) {
    TileMap left = level.tiles;
    const auto start = std::ranges::find(level.objects, ObjectType::Start, &LevelObject::type);
    for (std::vector<Point> open{start->cell}; !open.empty();) {
        const Point cell = open.back();
        open.pop_back();
        if (!left.contains(cell) || blocks(left.at(cell))) continue;
        left.set(cell, Tile::Ground);
        for (const Side side : all_sides) open.push_back(cell + offset(side));
    }
    std::vector<LevelObject> joined = level.objects;
    std::erase_if(joined, [&](LevelObject object) { return left.at(object.cell) != Tile::Ground; });
    return joined;
}

void check_course(const LevelOptions& options) {
    const GameLevel level = generate_level(options);
    const auto count = [&](ObjectType type) {
        return std::ranges::count(level.objects, type, &LevelObject::type);
    };
    REQUIRE(count(ObjectType::Start) == 1);
    CHECK(count(ObjectType::Flag) == 1);
    CHECK(count(ObjectType::GoldenCarrot) == 3);
    CHECK(count(ObjectType::Checkpoint) >= 2);
    CHECK(joined_to_start(level, [](Tile tile) { return tile == Tile::Ground; }) == level.objects);
    const auto place = [](const auto& thing) { return std::pair{thing.cell.x, thing.cell.y}; };
    CHECK(std::ranges::is_sorted(level.objects, {}, place));
    CHECK(std::ranges::is_sorted(level.entities, {}, place));
    for (const LevelObject object : level.objects) {
        if (object.type != ObjectType::Checkpoint) continue;
        CHECK(std::ranges::none_of(level.entities, [&](Entity entity) {
            const Point apart = entity.cell - object.cell;
            return std::abs(apart.x) <= calm_columns && std::abs(apart.y) <= 1;
        }));
    }
}

TEST_CASE("every level of the adventure is whole, with three carrots and calm lanterns") {
    each_course(4, check_course);
}

TEST_CASE("many levels of the adventure are whole", "[.sweep]") { each_course(500, check_course); }

TEST_CASE("a cave goes right, a tower goes up, and the seed picks which") {
    std::set<LevelShape> shapes;
    each_course(3, [&](const LevelOptions& options) {
        const GameLevel level = generate_level(options);
        const auto cell_of = [&](ObjectType type) {
            return std::ranges::find(level.objects, type, &LevelObject::type)->cell;
        };
        const Point way = cell_of(ObjectType::Flag) - cell_of(ObjectType::Start);
        CHECK((level.shape == LevelShape::Tower ? -way.y : way.x) > 100);
        shapes.insert(level.shape);
    });
    CHECK(shapes.size() == 3);
}

TEST_CASE("an open level teaches first, repeats nothing and ends with a flourish") {
    each_course(3, [](const LevelOptions& options) {
        if (options.chosen_shape() != LevelShape::Open) return;
        std::vector<const Pattern*> met;
        LevelMaker maker{options};
        while (!maker.done()) {
            maker.step();
            const auto patterns = options.pack.patterns();
            const auto found =
                std::ranges::find(patterns, maker.report().piece.data(),
                                  [](const Pattern& p) { return p.name.text.data(); });
            if (found == patterns.end() || (!met.empty() && met.back() == &*found)) continue;
            met.push_back(&*found);
        }
        const auto lesson =
            std::ranges::find_if(met.rbegin(), met.rend(), [](const Pattern* pattern) {
                return pattern->role == PatternRole::Lesson;
            });
        REQUIRE(lesson != met.rend());
        CHECK(lesson.base() - met.begin() == (options.stage == 1 ? 4 : 2));
        CHECK(std::set(met.begin(), met.end()).size() == met.size());
        CHECK(met[met.size() - 2]->role == PatternRole::Flourish);
        CHECK(met[met.size() - 2]->idea == (*lesson)->idea);
        CHECK(std::ranges::count((*lesson)->biomes, options.biome) == 1);
        CHECK(maker.level() == LevelMaker::generate(options));
    });
}

TEST_CASE("after the first level, soil seals every start, so that Burrow is needed") {
    for (const Pattern& pattern : adventure_pack().patterns()) {
        if (pattern.role != PatternRole::Start || (!pattern.is_chunk && pattern.last_act == 1))
            continue;
        for (int variant = 0; variant < pattern.variants; ++variant) {
            const auto joined = joined_to_start(test_level(pattern, variant).level, is_solid);
            CAPTURE(pattern.name.text, variant);
            CHECK(std::ranges::count(joined, ObjectType::Flag, &LevelObject::type) == 0);
        }
    }
}

TEST_CASE("the last climb never crosses a chunk without climbing") {
    const Pack& pack = adventure_pack();
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        const TileMap tiles =
            generate_level({.seed = seed, .stage = pack.level_count(), .pack = pack}).tiles;
        for (int y = chunk::opening(Side::Left).y; y < tiles.height(); y += chunk::height) {
            int openings = 0;
            for (int x = 0; x < tiles.width(); x += chunk::width)
                openings += int{!is_solid(tiles.at({x, y}))};
            CAPTURE(seed, y);
            CHECK(openings <= 1);
        }
    }
}

TEST_CASE("no start and no lesson of an open level has a pit") {
    for (const Pattern& pattern : adventure_pack().patterns()) {
        if (pattern.is_chunk || pattern.role > PatternRole::Lesson) continue;
        for (int variant = 0; variant < pattern.variants; ++variant) {
            const TileMap tiles = pattern.drawn(variant).tiles;
            int floored = 0;
            while (floored < tiles.width() && is_solid(tiles.column(floored).back())) ++floored;
            CAPTURE(pattern.name.text, variant);
            CHECK(floored == tiles.width());
        }
    }
}

} // namespace
} // namespace burrowbound::testing
