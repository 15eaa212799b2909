#include "sim/platformer/haunts.hpp"

namespace burrowbound::platformer {
namespace {

/// Enemies keep out of cells that may become solid, so their haunts never have to change.
bool open_to_enemies(const Terrain& terrain, Point cell) {
    return (terrain.at(cell.x, cell.y) & (trait::solid | trait::changeable)) == 0;
}

/// The furthest column, at most `limit` steps from `cell`, reached through cells that pass a test.
template <class Test>
int last_column(Point cell, int step, int limit, Test passable) {
    while (limit-- > 0 && passable(Point{cell.x + step, cell.y})) cell.x += step;
    return cell.x;
}

Haunt walker_haunt(const Terrain& terrain, Point cell) {
    if (!open_to_enemies(terrain, cell)) return {.buried = true};
    const auto floored = [&](Point at) {
        return (terrain.at(at.x, at.y + 1) & (trait::floor | trait::lock)) != 0;
    };
    while (cell.y <= terrain.height() && !floored(cell)) ++cell.y;

    const auto walkable = [&](Point at) {
        return open_to_enemies(terrain, at) && floored(at) &&
               (terrain.at(at.x, at.y) & (trait::spikes | trait::spring)) == 0;
    };
    const int first = last_column(cell, -1, tuning.leash_columns, walkable);
    const int last = last_column(cell, 1, tuning.leash_columns, walkable);

    int headroom = static_cast<int>(tuning.hop_speeds.size());
    for (int column = first; column <= last; ++column) {
        for (int rows = 1; rows < headroom; ++rows) {
            if (!open_to_enemies(terrain, {column, cell.y - rows})) headroom = rows;
        }
    }
    return {.left = feet_in({first, cell.y}).x,
            .right = feet_in({last, cell.y}).x,
            .floor = feet_in(cell).y,
            .hop_speed = tuning.hop_speeds[headroom - 1]};
}

/// Its limits are the sides of the pipe's mouth, which is one or two tiles wide.
Haunt plant_haunt(const Terrain& terrain, Point cell) {
    const TileMap& tiles = terrain.level().tiles;
    const auto mouth = [&](int column) {
        return tiles.at({column, cell.y}) == Tile::Pipe &&
               open_to_enemies(terrain, {column, cell.y - 1});
    };
    const int last = mouth(cell.x + 1) ? cell.x + 1 : cell.x;
    const int first = last == cell.x && mouth(cell.x - 1) ? cell.x - 1 : cell.x;
    return {.left = first * tile,
            .right = (last + 1) * tile,
            .floor = cell.y * tile,
            .buried = !open_to_enemies(terrain, {cell.x, cell.y - 1})};
}

Haunt cannon_haunt(const Terrain& terrain, Point cell) {
    const auto open = [&](Point at) { return open_to_enemies(terrain, at); };
    const int margin = tuning.shot_size.x / 2;
    return {.left = last_column(cell, -1, tuning.cannon_range_columns, open) * tile + margin,
            .right = (last_column(cell, 1, tuning.cannon_range_columns, open) + 1) * tile - margin,
            .floor = feet_in(cell).y};
}

} // namespace

Haunt find_haunt(const Terrain& terrain, Entity entity) {
    switch (entity.type) {
    case EntityType::Plant: return plant_haunt(terrain, entity.cell);
    case EntityType::Cannon: return cannon_haunt(terrain, entity.cell);
    default: return walker_haunt(terrain, entity.cell);
    }
}

} // namespace burrowbound::platformer
