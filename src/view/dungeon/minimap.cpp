#include "view/dungeon/minimap.hpp"

#include <numeric>

namespace burrowbound::dungeon {
namespace {

constexpr Point map_pitch{14, 12};
/// The floors of a run are sparse, and mostly fit whole. A dense map would hide too much.
constexpr std::size_t most_sparse_rooms = 30;
constexpr Point sparse_window{9, 7};
constexpr Point dense_window{7, 5};
constexpr int map_margin = 3;
/// A room's box, round its centre.
constexpr Rect map_room{-5, -4, 11, 9};

std::pair<int, int> reading_order(Point cell) { return {cell.y, cell.x}; }

Point door_centre(Side side) {
    return {offset(side).x * map_pitch.x / 2, offset(side).y * map_pitch.y / 2};
}

// Each of these draws on a canvas whose origin is the middle of the room's box.

void draw_map_room(const Canvas& box, const World& world, int index) {
    const bool entered = world.entered(index);
    for (const Side side : all_sides) {
        if (!world.dungeon().rooms[index].door(side)) continue;
        const Point at = door_centre(side);
        if (entered) {
            box.fill({at.x - 1, at.y - 1, 3, 3}, palette::ink[5]);
        } else if (!world.entered(world.dungeon().rooms[index].door(side).leads_to)) {
            box.fill({at.x - 1, at.y - 1, 3, 3}, palette::ink[3]);
        }
    }
    const bool current = index == world.room_index();
    box.fill(map_room, current   ? Minimap::current_colour
                       : entered ? Minimap::entered_colour
                                 : Minimap::unentered_colour);
    if (entered) box.outline(map_room, current ? palette::fire[2] : palette::leaf[3]);
}

void draw_map_marks(const Canvas& box, const Painter& painter, const World& world, int index) {
    const Emblems& emblems = painter.art.emblems;
    const Room& room = world.dungeon().rooms[index];
    const RoomState* state = world.room_state(index);
    for (const Side side : all_sides) {
        const KeyNumber lock = room.door(side).lock;
        if (lock != 0 && !world.lock_opened(lock)) {
            draw_centred(box, emblems.lock(lock, painter.boss_key), door_centre(side));
        }
    }
    if (index == world.room_index()) {
        draw_centred(box, emblems.hero(), {0, -painter.frame(20, 2)});
    } else if (room.key != 0 && !world.has_key(room.key)) {
        draw_centred(box, emblems.key(room.key, painter.boss_key), {});
    } else if (room.boss) {
        draw_centred(box, emblems.boss(), {});
    } else if (room.treasure && state != nullptr && !state->chest_open) {
        draw_centred(box, emblems.treasure(), {});
    }
}

} // namespace

Minimap::Minimap(const Dungeon& dungeon)
    : bounds_{bounds_of(dungeon)}, rooms_(dungeon.rooms.size()) {
    const Point largest = dungeon.rooms.size() <= most_sparse_rooms ? sparse_window : dense_window;
    window_ = {std::min(bounds_.width, largest.x), std::min(bounds_.height, largest.y)};
    std::iota(rooms_.begin(), rooms_.end(), 0);
    std::ranges::sort(rooms_, {},
                      [&](int index) { return reading_order(dungeon.rooms[index].cell); });
}

Rect Minimap::frame() const {
    const int width = window_.x * map_pitch.x + 2 * map_margin - 1;
    return {on_left_ ? 2 : room_area.width - width - 2, 2, width,
            window_.y * map_pitch.y + 2 * map_margin - 1};
}

void Minimap::avoid(Point hero) {
    if (frame().grown(tile_size).contains(hero)) on_left_ = !on_left_;
}

void Minimap::draw(const Canvas& room, const Painter& painter, const World& world) const {
    const std::vector<Room>& rooms = world.dungeon().rooms;
    const Point wanted = rooms[world.room_index()].cell - window_ / 2;
    const Point first{std::clamp(wanted.x, bounds_.x, bounds_.right() - window_.x),
                      std::clamp(wanted.y, bounds_.y, bounds_.bottom() - window_.y)};
    const Rect area = frame();
    room.fill(area.grown(-1), with_alpha(palette::black, 70));
    room.outline(area, with_alpha(palette::ink[5], 110));

    const Canvas map =
        room.clipped(area.grown(-1))
            .shifted(area.corner() + Point{map_margin + 1, map_margin + 1} - map_room.corner());
    const auto each_room = [&](auto draw_room) {
        for (int y = first.y; y < first.y + window_.y; ++y) {
            auto next =
                std::ranges::lower_bound(rooms_, reading_order({first.x, y}), {}, [&](int index) {
                    return reading_order(rooms[index].cell);
                });
            for (; next != rooms_.end(); ++next) {
                const Point place = rooms[*next].cell - first;
                if (rooms[*next].cell.y != y || place.x >= window_.x) break;
                draw_room(map.shifted({place.x * map_pitch.x, place.y * map_pitch.y}), *next);
            }
        }
    };
    each_room([](const Canvas& box, int) { box.fill(map_room.grown(2), palette::black); });
    each_room([&](const Canvas& box, int index) { draw_map_room(box, world, index); });
    each_room([&](const Canvas& box, int index) { draw_map_marks(box, painter, world, index); });
}

} // namespace burrowbound::dungeon
