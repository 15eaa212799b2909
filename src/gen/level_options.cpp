#include <burrowbound/level_options.hpp>

#include "base/limits.hpp"
#include "gen/course/course.hpp"
#include "gen/level_theme.hpp"

#include <burrowbound/rng.hpp>

#include <algorithm>

namespace burrowbound {

int LevelOptions::column_count() const {
    if (width) return *width;
    const auto course = plan_course(*this);
    return course ? course->columns() : pack.level(stage).columns;
}

int LevelOptions::row_count() const {
    if (height) return *height;
    const auto course = plan_course(*this);
    return course ? course->rows : pack.level(stage).rows;
}

std::optional<Biome> LevelOptions::chosen_biome() const {
    const LevelDesign design = pack.level(stage);
    if (biome || design.biomes.empty()) return biome;
    Rng rng = Rng::stream(seed.value(), Stream::Road, design.act);
    return design.biomes[rng.below(static_cast<int>(design.biomes.size()))];
}

LevelShape LevelOptions::chosen_shape() const {
    const LevelDesign design = pack.level(stage);
    if (design.shapes.empty()) return LevelShape::Open;
    Rng rng = Rng::stream(seed.value(), Stream::Road, stage).branch(0);
    return design.shapes[rng.below(static_cast<int>(design.shapes.size()))];
}

int LevelOptions::chosen_tileset() const { return theme_for(*this).tileset; }
int LevelOptions::chosen_topperset() const { return theme_for(*this).topperset; }

void LevelOptions::validate() const {
    const LevelDesign design = pack.level(stage);
    if (!raw && (dice != Dice::Own || gaps != Gaps::Keep)) {
        throw InputError{std::string{dice != Dice::Own ? "--dice" : "--gaps"} +
                         " is a switch of the classroom rules, so it needs --raw"};
    }
    if (tileset) require_within("the tileset", *tileset, 0, Theme::tilesets - 1);
    if (topperset) require_within("the topperset", *topperset, 0, Theme::toppersets - 1);
    if (biome && std::ranges::count(design.biomes, *biome) == 0) {
        throw InputError{"level " + std::to_string(stage) + " of the pack " + pack.name() +
                         " does not lie in the biome " + std::string{name(*biome)}};
    }
    if (const auto course = width || height ? plan_course(*this) : nullptr) {
        if (width.value_or(course->columns()) == course->columns() &&
            height.value_or(course->rows) == course->rows)
            return;
        throw InputError{"level " + std::to_string(stage) + " of the pack " + pack.name() +
                         " has the size that its drawings give it, so it takes no width or height"};
    }
    const int columns = width.value_or(design.columns);
    const int rows = height.value_or(design.rows);
    if (!raw && columns < min_width) {
        throw Refusal{"a level needs a width of at least " + std::to_string(min_width) +
                          " to hold its start, key, lock and flag, not " + std::to_string(columns),
                      "refusal.narrow_level",
                      {{"least", min_width}, {"width", columns}}};
    }
    require_within("a level's width", columns, raw ? min_raw_width : min_width, TileMap::max_width);
    require_within("a level's height", rows, min_height, TileMap::max_height);
    if (std::int64_t{columns} * rows > TileMap::max_tiles) {
        throw Refusal{"a level holds at most " + std::to_string(TileMap::max_tiles) +
                          " tiles, and " + std::to_string(columns) + "x" + std::to_string(rows) +
                          " is more",
                      "refusal.large_level",
                      {{"most", TileMap::max_tiles}, {"width", columns}, {"height", rows}}};
    }
}

} // namespace burrowbound
