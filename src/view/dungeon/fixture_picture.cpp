#include "view/dungeon/fixture_picture.hpp"

namespace burrowbound::dungeon {
namespace {

/// A draught through a hidden door lifts a little dust now and then.
void draw_draught(const Canvas& room, const Painter& painter, Side side) {
    constexpr int period = 150;
    constexpr int gust = 60;
    for (int mote = 0; mote < 3; ++mote) {
        const int age = (painter.clock + period - mote * 11) % period;
        if (age >= gust) continue;
        const Point at = to_pixels(door_position(side)) - offset(side) * (6 + age / 3) +
                         across(offset(side)) * ((mote - 1) * (1 + age / 12));
        room.fill({at.x, at.y, 1, 1}, with_alpha(palette::cream, 240 - 3 * age));
    }
}

} // namespace

FixturePicture::FixturePicture(const DungeonArt& art, const Dungeon& dungeon,
                               const Interior& interior)
    : sheet_{&art.fixtures}, look_{rules_of(dungeon).look}, tool_{rules_of(dungeon).tool} {
    for (auto kind = index_of(Tile::Fence); kind <= index_of(Tile::Plate); ++kind) {
        tiles_ = tiles_ | interior.all(static_cast<Tile>(kind));
    }
}

Sprite FixturePicture::cell(Fixture first, int frame) const {
    return sheet_->cell(fixture_cell(first, look_, frame));
}

void FixturePicture::draw_still(const Canvas& room, const Interior& interior) const {
    tiles_.for_each([&](Point tile) {
        const Tile kind = interior.tile(tile);
        if (kind == Tile::Paving || kind == Tile::Plate)
            room.draw(cell(Fixture::Paving), tile * tile_size);
        if (kind == Tile::Fence) draw_fence(room, interior, tile);
    });
}

void FixturePicture::draw_fence(const Canvas& room, const Interior& interior, Point tile) const {
    constexpr int half = tile_size / 2;
    constexpr std::array<Rect, 4> halves{{{0, 0, tile_size, half},
                                          {0, half, tile_size, half},
                                          {0, 0, half, tile_size},
                                          {half, 0, half, tile_size}}};
    const auto is_fence = [&](Side side) {
        return interior.tile(tile + offset(side)) == Tile::Fence;
    };
    const bool alone = std::ranges::none_of(all_sides, is_fence);
    const Canvas here = room.shifted(tile * tile_size);
    for (const Side side : all_sides) {
        // A fence fills its tile, so its rails run on to the edge where it ends.
        const bool through =
            is_fence(opposite(side)) && std::ranges::count_if(all_sides, is_fence) == 1;
        if (!is_fence(side) && !through && !alone) continue;
        here.clipped(halves[index_of(side)])
            .draw(cell(side <= Side::Down ? Fixture::RailsDown : Fixture::Rails), {});
    }
    here.draw(cell(Fixture::Stake), {});
}

void FixturePicture::draw_ground(const Canvas& room, const Painter& painter,
                                 const RoomView& view) const {
    const RoomState& state = view.state;
    tiles_.for_each([&](Point tile) {
        const Tile kind = view.interior.tile(tile);
        const bool changed = state.changed.has(tile);
        const Point corner = tile * tile_size;
        const auto roll = scramble(tile.y * room_columns + tile.x + state.index);
        if (kind == Tile::Earth) room.draw(cell(changed ? Fixture::Dug : Fixture::Earth), corner);
        if (kind == Tile::Rock) room.draw(cell(changed ? Fixture::Rubble : Fixture::Rock), corner);
        if (kind != Tile::Ice) return;
        if (!state.solved) {
            room.draw(cell(Fixture::Ice, roll % 4 == 0 ? 1 : 0), corner);
        } else if (roll % 3 == 0) {
            room.draw(cell(Fixture::Puddle), corner, {.mirror = roll % 2 == 0});
        }
    });
    for (const Side side : all_sides) {
        if (view.doors[index_of(side)].kind != DoorKind::Hidden) continue;
        draw_centred(room, cell(Fixture::MouseHole, static_cast<int>(side)),
                     to_pixels(door_position(side)) - offset(side) * (tile_size / 2 + 1));
        draw_draught(room, painter, side);
    }
}

void FixturePicture::draw_signs(const Canvas& room, const Painter& painter,
                                const RoomView& view) const {
    const RoomState& state = view.state;
    tiles_.for_each([&](Point tile) {
        const Point corner = tile * tile_size;
        switch (view.interior.tile(tile)) {
        case Tile::Post:
            for (const Point aside : side_offsets)
                room.draw(cell(Fixture::Post), corner + aside,
                          {.tint = palette::leaf[3 + painter.frame(20, 2)]});
            return room.draw(cell(Fixture::Post), corner);
        case Tile::Plate: return room.draw(cell(Fixture::Plate), corner);
        case Tile::Lamp: return draw_lamp(room, painter, view, tile);
        case Tile::RedWall:
            return room.draw(cell(Fixture::RedWall, state.swapped || state.solved ? 1 : 0), corner);
        case Tile::BlueWall:
            return room.draw(cell(Fixture::BlueWall, state.swapped && !state.solved ? 0 : 1),
                             corner);
        case Tile::Crystal:
            return room.draw(cell(Fixture::Crystal, state.swapped ? 1 : 0),
                             corner + Point{state.fuse / 2 % 2, 0},
                             {.tint = state.solved ? with_alpha(palette::ink[3], 150) : 0});
        default: return;
        }
    });
    for (const Side side : all_sides) draw_door_sign(room, painter, view, side);
}

void FixturePicture::draw_lamp(const Canvas& room, const Painter& painter, const RoomView& view,
                               Point tile) const {
    const Point corner = tile * tile_size;
    room.draw(cell(Fixture::Lamp), corner);
    if (!view.state.changed.has(tile)) return;
    draw_centred(room, painter.art.prop(Prop::BrazierFlame, (painter.clock / 6 + tile.x) % 4),
                 corner + Point{tile_size / 2, 1});
    if (view.state.solved) return;
    constexpr int width = tile_size - 2;
    const int whole = std::max({fuse_length(view.interior, view.state), view.state.fuse, 1});
    const int left = static_cast<int>((std::int64_t{view.state.fuse} * width + whole - 1) / whole);
    room.fill({corner.x, corner.y + 13, tile_size, 4}, palette::black);
    room.fill({corner.x + 1, corner.y + 14, left, 2}, palette::fire[left > width / 3 ? 4 : 2]);
}

void FixturePicture::draw_door_sign(const Canvas& room, const Painter& painter,
                                    const RoomView& view, Side side) const {
    const DoorView& door = view.doors[index_of(side)];
    const Point at = to_pixels(door_position(side)) - offset(side);
    if (door.kind == DoorKind::Barred) {
        const Point along = across(offset(side)) * (tile_size / 2);
        for (const Point end : {at + along, at - along}) {
            draw_centred(room, cell(Fixture::Bar, side <= Side::Down ? 0 : 1), end);
        }
    }
    if (door.kind != DoorKind::Sealed || view.state.solved) return;
    draw_centred(room, cell(Fixture::Seal), at);
    const bool by_tool = view.interior.puzzle == Puzzle::Tool && tool_ != nullptr;
    draw_centred(room, by_tool ? painter.art.props.cell(tool_->sprite) : cell(Fixture::Riddle), at);
}

} // namespace burrowbound::dungeon
