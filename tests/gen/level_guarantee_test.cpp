#include "support/catch.hpp"
#include <burrowbound/level_maker.hpp>

#include <algorithm>
#include <cstdlib>

namespace burrowbound {
namespace {

template <class Placed>
bool is_in_level_order(const std::vector<Placed>& list, const TileMap& tiles) {
    Point last{-1, 0};
    for (const Placed& placed : list) {
        const Point cell = placed.cell;
        const bool later = cell.x > last.x || (cell.x == last.x && cell.y > last.y);
        if (!later || !tiles.contains(cell)) return false;
        last = cell;
    }
    return true;
}

/// A gap is a run of columns with nothing to stand on.
const char* gap_fault(const TileMap& tiles) {
    const int columns = tiles.width();
    const int rows = tiles.height();
    const Tile* column = tiles.column(0).data();
    int gap = 0;
    int landing = 0;
    for (int x = 0; x < columns; ++x, column += rows) {
        int y = rows - 1;
        while (y >= 0 && (column[y] == Tile::Sky || column[y] == Tile::Support)) --y;
        if (y >= 0) {
            landing = gap > 0 ? 1 : landing + 1;
            gap = 0;
        } else if (++gap > 2) {
            return "a gap is wider than two columns";
        } else if (landing < 2) {
            return "fewer than two columns lie between gaps";
        }
    }
    return nullptr;
}

const char* safe_place_fault(const GameLevel& level, Point cell) {
    for (int x = std::max(0, cell.x - 1); x <= std::min(cell.x + 1, level.tiles.width() - 1); ++x) {
        if (!level.tiles.has_topper({x, cell.y + 1})) return "a safe place is not on level ground";
    }
    for (const Entity& entity : level.entities) {
        if (std::abs(entity.cell.x - cell.x) <= 5) return "an enemy is near a safe place";
    }
    return nullptr;
}

const char* enemy_fault(const TileMap& tiles, Entity entity) {
    const Tile here = tiles.at(entity.cell);
    const Tile below = tiles.at(entity.cell + Point{0, 1});
    if (entity.type == EntityType::Plant)
        return here == Tile::Pipe ? nullptr : "a plant has no pipe";
    if (entity.type == EntityType::Cannon) return here == Tile::Cannon ? nullptr : "a loose cannon";
    const bool stands = here == Tile::Sky && (below == Tile::Ground || below == Tile::Platform);
    return stands ? nullptr : "an enemy does not stand on the ground";
}

/// The parts of the guarantee that can be read off the data. tests/guarantee plays the rest.
const char* level_fault(const GameLevel& level) {
    if (const char* fault = gap_fault(level.tiles)) return fault;
    if (!is_in_level_order(level.objects, level.tiles) ||
        !is_in_level_order(level.entities, level.tiles)) {
        return "things are out of order, or outside the level";
    }
    std::string goals;
    for (const LevelObject& object : level.objects) {
        const ObjectType type = object.type;
        if (type == ObjectType::Bush || type == ObjectType::Block || type == ObjectType::Coin)
            continue;
        if (type == ObjectType::Key) goals += "key ";
        if (type == ObjectType::Lock) goals += "lock ";
        if (type == ObjectType::Start) goals += "start ";
        if (type == ObjectType::Flag) goals += "flag";
        if (type == ObjectType::Start || type == ObjectType::Checkpoint ||
            type == ObjectType::Flag) {
            if (const char* fault = safe_place_fault(level, object.cell)) return fault;
        }
    }
    if (goals != "start key lock flag") return "the start, key, lock and flag are not all in turn";
    for (const Entity& entity : level.entities) {
        if (const char* fault = enemy_fault(level.tiles, entity)) return fault;
    }
    return nullptr;
}

void check_levels(LevelOptions options, int seeds) {
    const char* fault = nullptr;
    for (int seed = 0; seed < seeds && fault == nullptr; ++seed) {
        options.seed = seed;
        fault = level_fault(generate_level(options));
    }
    INFO("seed " << options.seed.text() << ", stage " << options.stage << ", "
                 << options.column_count() << "x" << options.row_count() << ", chasm "
                 << options.chasm.text() << ", pillar " << options.pillar.text());
    CHECK(fault == nullptr);
}

void check_extreme_chances(int seeds) {
    for (std::uint32_t mix = 0; mix < 9; ++mix) {
        const Chance crowd{mix % 2, 1};
        check_levels(
            {.chasm = {mix % 3, 2}, .pillar = {mix / 3, 2}, .block = crowd, .snail = crowd}, seeds);
    }
}

void check_every_stage(int seeds) {
    for (int stage = 2; stage <= level_stages + 1; ++stage) {
        check_levels({.stage = stage}, seeds);
        check_levels({.stage = stage, .chasm = 1, .pillar = {1, 2}, .snail = 1}, seeds / 4);
    }
}

} // namespace

TEST_CASE("classroom levels keep the guarantee") { check_levels({}, 20'000); }
TEST_CASE("levels keep the guarantee at extreme chances") { check_extreme_chances(500); }
TEST_CASE("every stage keeps the guarantee") { check_every_stage(200); }

TEST_CASE("100,000 levels of each kind keep the guarantee", "[.sweep]") {
    check_levels({}, 100'000);
    check_extreme_chances(100'000);
    check_every_stage(100'000);
}

TEST_CASE("levels of every size keep the guarantee") {
    for (const int stage : {1, 2, 5, 9, LevelOptions::max_stage}) {
        for (int width = LevelOptions::min_width; width <= 130; ++width) {
            const int height = LevelOptions::min_height + width % 14;
            check_levels({.stage = stage, .width = width, .height = height, .chasm = {1, 2}}, 8);
        }
        check_levels({.stage = stage, .width = 5'000, .height = LevelOptions::min_height}, 1);
    }
}

TEST_CASE("the check of the guarantee finds the classroom's faults") {
    CHECK_THAT(level_fault(generate_level({.raw = true, .chasm = {3, 4}})),
               ContainsSubstring("gap"));
    CHECK(level_fault(generate_level({.raw = true, .chasm = 0})) != nullptr);
}

} // namespace burrowbound
