#include <burrowbound/level_options.hpp>

#include "base/limits.hpp"

namespace burrowbound {

int LevelOptions::column_count() const { return width ? *width : pack.level(stage).columns; }

int LevelOptions::row_count() const { return height ? *height : pack.level(stage).rows; }

void LevelOptions::validate() const {
    const LevelDesign design = pack.level(stage);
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
