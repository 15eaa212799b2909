#include "view/dungeon/minimap.hpp"

#include <numeric>

namespace burrowbound::dungeon {
namespace {

/// The most that the rooms may cover. It leaves the middle of the room in sight.
constexpr Point map_space{135, 98};
constexpr Point largest_pitch{22, 16};
constexpr Point smallest_pitch{15, 13};
/// The floors of a run are sparse, and mostly fit whole. A dense map would hide too much.
constexpr std::size_t most_sparse_rooms = 30;
constexpr Point dense_window{6, 5};
constexpr int map_margin = 2;

std::pair<int, int> reading_order(Point cell) { return {cell.y, cell.x}; }

Point door_centre(Side side, Point pitch) {
    // A door lies in the same place as seen from either of its rooms.
    const Point way = offset(side);
    return {way.x * (pitch.x + int{way.x < 0}) / 2, way.y * (pitch.y + int{way.y < 0}) / 2};
}

/// Round its centre, and odd in size so that a mark sits in its middle.
Rect map_box(Point pitch) {
    const Point half{(pitch.x - 5) / 2 - int{pitch.x > 20}, (pitch.y - 5) / 2};
    return {-half.x, -half.y, 2 * half.x + 1, 2 * half.y + 1};
}

/// What the player knows of a floor. A classic one is mapped from the start.
class Knowledge {
public:
    explicit Knowledge(const World& world)
        : world_{world}, whole_{world.rules().tool == nullptr || world.inventory().has("map")} {}

    /// Rooms that have been entered, and those behind their doors.
    bool has_room(int index) const {
        return whole_ || world_.entered(index) ||
               std::ranges::any_of(all_sides, [&](Side side) { return has_door(index, side); });
    }
    bool has_door(int index, Side side) const {
        const Doorway& door = world_.dungeon().rooms[index].door(side);
        return door &&
               (whole_ || seen_from(index, side) || seen_from(door.leads_to, opposite(side)));
    }
    bool has_contents(int index) const { return whole_ || world_.entered(index); }

private:
    bool seen_from(int index, Side side) const {
        return world_.entered(index) && world_.door_kind(index, side) != DoorKind::Hidden;
    }

    const World& world_;
    bool whole_;
};

/// What sets a room apart on a floor with a tool, once its contents are known.
std::optional<MapMark> role_mark(const Emblems& emblems, const World& world, int index) {
    const Room& room = world.dungeon().rooms[index];
    const RoomState* state = world.room_state(index);
    if (world.rules().tool == nullptr) return std::nullopt;
    if (room.role == RoomRole::Shrine) return MapMark{emblems.shrine(), "map.shrine"};
    if (room.role == RoomRole::Miniboss && (!state || !state->chest_open)) {
        return state && state->solved ? MapMark{emblems.treasure(), "map.treasure"}
                                      : MapMark{emblems.miniboss(), "map.miniboss"};
    }
    if (room.role == RoomRole::Secret && !room.treasure) return MapMark{emblems.cage(), "map.cage"};
    if (room.treasure && state == nullptr) return MapMark{emblems.treasure(), "map.treasure"};
    if (const auto landmark = landmark_of(world.dungeon(), index))
        return MapMark{emblems.landmark(*landmark), "map.landmark"};
    return std::nullopt;
}

/// What is shown in the middle of a room.
std::optional<MapMark> room_mark(const Painter& painter, const World& world, int index) {
    const Emblems& emblems = painter.art.emblems;
    const Room& room = world.dungeon().rooms[index];
    const RoomState* state = world.room_state(index);
    if (index == world.room_index()) return MapMark{emblems.hero(), {}, {0, -painter.frame(20, 2)}};
    if (!Knowledge{world}.has_contents(index) && !room.boss) return std::nullopt;
    if (room.key != 0 && !world.has_key(room.key))
        return MapMark{emblems.key(room.key, painter.boss_key), "map.key"};
    if (room.boss) return MapMark{emblems.boss(), "map.boss"};
    const Item* tool = world.rules().tool;
    if (tool != nullptr && room.role == RoomRole::Gate && !(state && state->solved))
        return MapMark{painter.art.props.cell(tool->sprite), "map.gate"};
    if (room.treasure && state != nullptr && !state->chest_open)
        return MapMark{emblems.treasure(), "map.treasure"};
    return role_mark(emblems, world, index);
}

/// Calls `use` with the marks on a room's doors, and then with the one in its middle.
void for_each_map_mark(const Painter& painter, const World& world, int index, Point pitch,
                       const auto& use) {
    const Emblems& emblems = painter.art.emblems;
    const Knowledge known{world};
    for (const Side side : all_sides) {
        if (!known.has_door(index, side)) continue;
        const KeyNumber lock = world.dungeon().rooms[index].door(side).lock;
        const DoorKind kind = world.door_kind(index, side);
        const Point at = door_centre(side, pitch);
        if (kind == DoorKind::Barred)
            use(MapMark{emblems.shortcut(opposite(side)), "map.shortcut", at});
        if (kind == DoorKind::Sealed && known.has_contents(index))
            use(MapMark{emblems.seal(), "map.seal", at});
        if (lock != 0 && !world.lock_opened(lock))
            use(MapMark{emblems.lock(lock, painter.boss_key), "map.lock", at});
    }
    if (const auto mark = room_mark(painter, world, index)) use(*mark);
}

// Each of these draws on a canvas whose origin is the middle of the room's box.

void draw_map_doors(const Canvas& box, const World& world, int index, Point pitch) {
    for (const Side side : all_sides) {
        const Doorway& door = world.dungeon().rooms[index].door(side);
        if (!Knowledge{world}.has_door(index, side)) continue;
        const Point end = door_centre(side, pitch);
        const bool seen = world.entered(index) || world.entered(door.leads_to);
        box.fill(
            Rect{std::min(end.x, 0), std::min(end.y, 0), magnitude(end.x) + 1, magnitude(end.y) + 1}
                .grown(1),
            seen ? palette::cream : palette::ink[3]);
    }
}

void draw_map_room(const Canvas& box, const World& world, int index, Point pitch) {
    const Rect area = map_box(pitch);
    const auto paint = [&](Colour light, Colour face, Colour shade) {
        box.fill(area, shade);
        box.fill({area.x, area.y, area.width - 1, area.height - 1}, light);
        box.fill(area.grown(-1), face);
    };
    if (index == world.room_index()) {
        box.fill(area.grown(1), palette::white);
        paint(palette::fire[2], Minimap::current_colour, palette::fire[0]);
    } else if (world.entered(index)) {
        paint(palette::leaf[3], Minimap::entered_colour, palette::leaf[2]);
    } else {
        constexpr Colour edge = mix(Minimap::unentered_colour, Minimap::entered_colour, 170);
        paint(edge, Minimap::unentered_colour, edge);
    }
}

} // namespace

Minimap::Minimap(const Dungeon& dungeon) : rooms_(dungeon.rooms.size()) {
    std::iota(rooms_.begin(), rooms_.end(), 0);
    std::ranges::sort(rooms_, {},
                      [&](int index) { return reading_order(dungeon.rooms[index].cell); });
    fit(bounds_of(dungeon));
}

void Minimap::explore(const World& world) {
    if (world.rules().tool == nullptr) return;
    const Knowledge known{world};
    const std::vector<Room>& rooms = world.dungeon().rooms;
    Point first = rooms[world.room_index()].cell;
    Point last = first;
    for (const int index : rooms_) {
        if (!known.has_room(index)) continue;
        const Point cell = rooms[index].cell;
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    }
    fit({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
}

void Minimap::fit(Rect bounds) {
    bounds_ = bounds;
    const Point largest = rooms_.size() <= most_sparse_rooms ? Point{map_space.x / smallest_pitch.x,
                                                                     map_space.y / smallest_pitch.y}
                                                             : dense_window;
    window_ = {std::min(bounds_.width, largest.x), std::min(bounds_.height, largest.y)};
    // As large as fits, and about the shape of a room.
    pitch_ = {std::min(map_space.x / window_.x, largest_pitch.x),
              std::min(map_space.y / window_.y, largest_pitch.y)};
    pitch_ = {std::min(pitch_.x, pitch_.y + 6), std::min(pitch_.y, pitch_.x)};
}

Rect Minimap::frame() const {
    const int width = window_.x * pitch_.x + 2 * map_margin + 1;
    return {on_left_ ? 2 : room_area.width - width - 2, 2, width,
            window_.y * pitch_.y + 2 * map_margin + 1};
}

void Minimap::avoid(Point hero) {
    if (frame().grown(tile_size / 2).contains(hero)) on_left_ = !on_left_;
}

void Minimap::for_each_room(const World& world, const std::function<void(int, Point)>& use) const {
    const std::vector<Room>& rooms = world.dungeon().rooms;
    const Point wanted = rooms[world.room_index()].cell - window_ / 2;
    const Point first{std::clamp(wanted.x, bounds_.x, bounds_.right() - window_.x),
                      std::clamp(wanted.y, bounds_.y, bounds_.bottom() - window_.y)};
    const Point origin = frame().corner() + Point{map_margin, map_margin} + pitch_ / 2;
    for (int y = first.y; y < first.y + window_.y; ++y) {
        auto next =
            std::ranges::lower_bound(rooms_, reading_order({first.x, y}), {},
                                     [&](int index) { return reading_order(rooms[index].cell); });
        for (; next != rooms_.end(); ++next) {
            const Point place = rooms[*next].cell - first;
            if (rooms[*next].cell.y != y || place.x >= window_.x) break;
            if (Knowledge{world}.has_room(*next))
                use(*next, origin + Point{place.x * pitch_.x, place.y * pitch_.y});
        }
    }
}

std::vector<MapMark> Minimap::marks(const Painter& painter, const World& world) const {
    std::vector<MapMark> marks;
    for_each_room(world, [&](int index, Point middle) {
        for_each_map_mark(painter, world, index, pitch_, [&](MapMark mark) {
            mark.at += middle;
            marks.push_back(mark);
        });
    });
    return marks;
}

void Minimap::draw(const Canvas& room, const Painter& painter, const World& world) const {
    const Rect area = frame();
    room.fill(area.grown(-1), painter.adventure ? palette::black : with_alpha(palette::black, 200));
    room.outline(area, palette::earth[3]);
    room.outline(area.grown(1), palette::black);

    const Canvas map = room.clipped(area.grown(-1));
    for (const auto draw_part : {draw_map_doors, draw_map_room}) {
        for_each_room(world, [&](int index, Point middle) {
            draw_part(map.shifted(middle), world, index, pitch_);
        });
    }
    for (const MapMark& mark : marks(painter, world)) draw_centred(map, mark.sprite, mark.at);
}

} // namespace burrowbound::dungeon
