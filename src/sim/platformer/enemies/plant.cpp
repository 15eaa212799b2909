#include "sim/platformer/turn.hpp"

namespace burrowbound::platformer {
namespace {

constexpr Point plant_size{10 * pixel, 20 * pixel};
constexpr int plant_speed = 32;
constexpr int plant_warning_ticks = 36;
constexpr int plant_bite_ticks = 60;
/// It stays in while the hero is this near to either side of its pipe.
constexpr int plant_shyness = tile;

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

void bite(Turn& turn) {
    const Haunt& mouth = turn.haunt;
    int& y = turn.enemy.position.y;
    if (turn.is(EnemyMode::Attacking)) {
        y = std::max(y - plant_speed, mouth.floor);
        if (turn.time_is_up()) turn.enter(EnemyMode::Retreating);
    } else if (turn.is(EnemyMode::Retreating)) {
        const int inside = mouth.floor + plant_size.y;
        y = std::min(y + plant_speed, inside);
        if (y == inside) turn.settle();
    } else if (std::abs(turn.to_hero.x) <= (mouth.right - mouth.left) / 2 + plant_shyness) {
        if (turn.is(EnemyMode::WindingUp)) turn.settle();
    } else if (turn.time_is_up() && turn.is(EnemyMode::Resting)) {
        turn.face_hero();
        turn.enter(EnemyMode::WindingUp, plant_warning_ticks);
    } else if (turn.time_is_up()) {
        turn.enter(EnemyMode::Attacking, plant_bite_ticks);
        turn.events.add(Event::PlantBit, to_pixels(Point{turn.enemy.position.x, mouth.floor}));
    }
}

} // namespace

const EnemyKind enemy_kinds::plant{.size = plant_size,
                                   .lurks = true,
                                   .health = 3,
                                   .modelled = true,
                                   .rest_ticks = 90,
                                   .find_haunt = plant_haunt,
                                   .act = bite};

} // namespace burrowbound::platformer
