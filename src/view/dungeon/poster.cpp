#include "view/dungeon/poster.hpp"

#include "view/dungeon/figures.hpp"
#include "view/dungeon/room_picture.hpp"

#include <burrowbound/error.hpp>

#include <fmt/format.h>

namespace burrowbound {
namespace dungeon {
namespace {

Point corner_of_cell(Point cell) { return {cell.x * room_area.width, cell.y * room_area.height}; }

void draw_poster_room(const Canvas& room, const Painter& painter, const Dungeon& dungeon,
                      int index) {
    const Room& plan = dungeon.rooms[index];
    const Interior interior = interior_of(dungeon, index);
    RoomState state = first_state(interior, index);
    if (interior.puzzle == Puzzle::ClearRoom) state.floor_switch = SwitchState::Up;
    RoomView view{interior, state, {}, Spikes::Up, false};
    for (const Side side : all_sides) {
        const Doorway& door = plan.door(side);
        if (!door) continue;
        const bool open = door.lock == 0 && door.kind == DoorKind::Plain;
        view.doors[index_of(side)] = {true, door.kind == DoorKind::Sealed ? KeyNumber{} : door.lock,
                                      open ? door_ticks : 0, dungeon.rooms[door.leads_to].boss,
                                      door.kind};
    }
    RoomPicture{painter.art, dungeon, view}.draw(room, painter, view);

    Figures figures{room, painter, interior};
    figures.add_contents(state);
    figures.add_monuments(dungeon, state, {});
    figures.add_dangers(state, {});
    if (index == 0)
        figures.add_hero({.position = entrance_position(Side::Down), .facing = Side::Down});
    figures.draw();
    const bool key = plan.key != 0 && interior.keeps_key_in_chest();
    if (const Pickup held = key ? Pickup{items::key, {}, plan.key} : interior.treasure;
        held.item && interior.chest_tile) {
        room.draw(painter.art.item(held, painter.boss_key),
                  *interior.chest_tile * tile_size - Point{0, 14});
    }
}

} // namespace
} // namespace dungeon

Image draw_poster(const DungeonArt& art, const Dungeon& dungeon, std::span<const Point> path) {
    using dungeon::corner_of_cell;
    const Rect bounds = dungeon::bounds_of(dungeon);
    if (bounds.width * bounds.height > max_poster_cells) {
        throw InputError{fmt::format("a poster spans at most {} cells, but these rooms span {}x{}",
                                     max_poster_cells, bounds.width, bounds.height)};
    }
    const Point size = corner_of_cell({bounds.width, bounds.height});
    Image poster{size.x, size.y, palette::black};
    const Canvas grid = Canvas{poster}.shifted(Point{} - corner_of_cell(bounds.corner()));
    const dungeon::Painter painter{art, dungeon::boss_key_of(dungeon)};
    for (int index = 0; const Room& room : dungeon.rooms) {
        dungeon::draw_poster_room(
            grid.shifted(corner_of_cell(room.cell)).clipped(dungeon::room_area), painter, dungeon,
            index++);
    }
    // A dot for each tick, so that a fall and its return to the door draw no line.
    for (const Point at : path) grid.fill({at.x - 2, at.y - 2, 4, 4}, palette::black);
    for (const Point at : path) grid.fill({at.x - 1, at.y - 1, 2, 2}, palette::fire[4]);
    return poster;
}

} // namespace burrowbound
