#include "bot/stage_measures.hpp"

#include <algorithm>
#include <bitset>

namespace burrowbound {
namespace {

int lowest_row_with_terrain(const TileMap& tiles) {
    for (int y = tiles.height() - 1; y > 0; --y) {
        for (int x = 0; x < tiles.width(); ++x) {
            if (tiles.at({x, y}) != Tile::Sky) return y;
        }
    }
    return 0;
}

} // namespace

Point cell_of(const GameLevel& level, ObjectType type) {
    return std::ranges::find(level.objects, type, &LevelObject::type)->cell;
}

std::vector<int> gap_widths(const GameLevel& level) {
    const int floor = lowest_row_with_terrain(level.tiles);
    std::vector<bool> blocked(level.tiles.width());
    for (const LevelObject object : level.objects) {
        if (object.type == ObjectType::Block && object.cell.y >= floor) {
            blocked[object.cell.x] = true;
        }
    }
    const int start = cell_of(level, ObjectType::Start).x;
    const int flag = cell_of(level, ObjectType::Flag).x;
    std::vector<int> gaps;
    bool in_gap = false;
    for (int x = std::min(start, flag); x <= std::max(start, flag); ++x) {
        const bool open = level.tiles.at({x, floor}) == Tile::Sky && !blocked[x] &&
                          std::ranges::count(level.tiles.column(x), Tile::Platform) == 0;
        if (open && !in_gap) gaps.push_back(0);
        if (open) ++gaps.back();
        in_gap = open;
    }
    return gaps;
}

int dead_ends(const Dungeon& dungeon) {
    const auto has_one_door = [](const Room& room) {
        return std::ranges::count(room.doors, no_room, &Doorway::leads_to) == 3;
    };
    return static_cast<int>(
        std::count_if(dungeon.rooms.begin() + 1, dungeon.rooms.end(), has_one_door));
}

int locks_in(const Dungeon& dungeon) {
    std::bitset<max_locks + 1> locks;
    for (const Room& room : dungeon.rooms) {
        for (const Doorway door : room.doors) locks.set(door.lock);
    }
    return static_cast<int>(locks.reset(0).count());
}

} // namespace burrowbound
