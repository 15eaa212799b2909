#include "view/dungeon/room_picture.hpp"

#include "view/dungeon/shallows.hpp"
#include "view/dungeon/shaped_walls.hpp"

namespace burrowbound::dungeon {
namespace {

void draw_cell(const Canvas& room, const Sheet& look, int cell, Point tile) {
    if (cell != no_cell) room.draw(look.cell(cell), tile * tile_size);
}

std::vector<Point> torches_of(const Interior& interior, const RoomTiles& tiles) {
    std::vector<Point> torches;
    tiles_in(whole_room).for_each([&](Point tile) {
        if (interior.tile(tile) == Tile::Torch || tiles.cell(Layer::Fixture, tile) == sconce_cell) {
            torches.push_back(to_pixels(centre_of(tile)));
        }
    });
    return torches;
}

Interior without_hidden_doors(const RoomView& view) {
    Interior shown = view.interior;
    for (const Side side : all_sides) {
        if (view.doors[index_of(side)].kind != DoorKind::Hidden) continue;
        tiles_in(door_tiles(side)).for_each([&](Point tile) { shown.set(tile, Tile::Wall); });
    }
    return shown;
}

/// Where a door's first leaf lies within a sheet's ring of doors.
constexpr std::array<Point, 4> leaf_places{{{1, 0}, {1, 3}, {0, 1}, {3, 1}}};
constexpr Point plain_door_ring{7, 1};
constexpr Point boss_door_ring{4, 0};

struct Motes {
    Colour colour;
    /// In sixteenths of a pixel a tick.
    Point drift;
};

/// Pollen, spores and embers.
constexpr std::array<Motes, floor_look_names.size()> motes_by_look{{
    {palette::earth[4], {2, 1}},
    {palette::leaf[4], {-1, -1}},
    {palette::fire[3], {1, -4}},
}};

} // namespace

void draw_layer(const Canvas& room, const Sheet& look, const RoomTiles& tiles, Layer layer) {
    tiles_in(whole_room).for_each([&](Point tile) {
        draw_cell(room, look, tiles.cell(layer, tile), tile);
    });
}

RoomPicture::RoomPicture(const DungeonArt& art, const Dungeon& dungeon, const RoomView& view)
    : index_{view.state.index}, look_{rules_of(dungeon).look},
      shallow_{rules_of(dungeon).tool != nullptr}, shown_{without_hidden_doors(view)},
      outside_{outside_of(shown_)}, tiles_{room_tiles(dungeon, index_, shown_)},
      fixtures_{art, dungeon, shown_}, torches_{torches_of(view.interior, tiles_)},
      light_{look_, index_, torches_, view.doors}, unlit_{room_area.width, room_area.height} {
    const Canvas room{unlit_};
    const Sheet& look = art.looks[look_];
    draw_layer(room, look, tiles_, Layer::Ground);
    draw_layer(room, look, tiles_, Layer::Cover);
    if (shallow_) draw_shallows(room, look, shown_);
    draw_shaped_walls(room, look, shown_);
    fixtures_.draw_still(room, shown_);
    tiles_in(room_floor).for_each([&](Point tile) {
        const int cell = tiles_.cell(Layer::Fixture, tile);
        if (cell == no_cell) return;
        room.clipped(pixels_of(room_floor))
            .draw(look.cell(cell), tile * tile_size + Point{2, 3},
                  {.tint = palette::black, .opacity = 80});
    });
    draw_layer(room, look, tiles_, Layer::Fixture);
}

bool RoomPicture::shows(const RoomView& view) const {
    return index_ == view.state.index && std::ranges::all_of(all_sides, [&](Side side) {
               return view.doors[index_of(side)].shows() ==
                      (shown_.tile(door_tiles(side).corner()) == Tile::Door);
           });
}

void RoomPicture::draw(const Canvas& room, const Painter& painter, const RoomView& view) const {
    const Rect seen = room.clipped(room_area).bounds();
    if (seen.width == 0) return;
    for (int y = seen.y; y < seen.bottom(); ++y) {
        std::copy_n(unlit_.row(y) + seen.x, seen.width, room.pixel({seen.x, y}));
    }
    draw_moving_ground(room, painter, view);
    fixtures_.draw_ground(room, painter, view);
    for (const Side side : all_sides) draw_door(room, painter, side, view.doors[index_of(side)]);

    const auto gust = static_cast<int>(scramble(painter.clock / 7) % RoomLight::flickers);
    light_.shine(room, painter.flash ? gust : 0);

    // What the player must read is left at full brightness.
    for (const Side side : all_sides) {
        if (const KeyNumber lock = view.doors[index_of(side)].lock; lock != 0) {
            draw_centred(room, painter.art.prop(Prop::Lock, key_design(lock, painter.boss_key)),
                         to_pixels(door_position(side)) - offset(side));
        }
    }
    fixtures_.draw_signs(room, painter, view);
    if (view.way_down) {
        draw_centred(room, painter.art.mark(Mark::WayDown), to_pixels(centre_of(way_down_tile)));
    }
    draw_flames(room, painter);
    draw_motes(room.clipped(pixels_of(room_floor)), painter);
    outside_.for_each(
        [&](Point tile) { room.fill(pixels_of({tile.x, tile.y, 1, 1}), palette::black); });
}

void RoomPicture::draw_moving_ground(const Canvas& room, const Painter& painter,
                                     const RoomView& view) const {
    const Sheet& look = painter.art.looks[look_];
    tiles_in(room_floor).for_each([&](Point tile) {
        const Tile kind = view.interior.tile(tile);
        if (kind == Tile::Water && shallow_) return draw_glitter(room, painter, tile);
        const Spikes spikes = tile == view.snag ? Spikes::Up : view.spikes;
        const int frame = kind == Tile::Water    ? painter.frame(14, water_frames)
                          : kind == Tile::Spikes ? static_cast<int>(spikes)
                                                 : 0;
        if (kind != Tile::Water && frame == 0) return;
        draw_cell(room, look, tiles_.cell(Layer::Ground, tile) + frame, tile);
        draw_cell(room, look, tiles_.cell(Layer::Cover, tile), tile);
    });
}

void RoomPicture::draw_door(const Canvas& room, const Painter& painter, Side side,
                            DoorView door) const {
    if (!door.shows()) return;
    const Sheet& look = painter.art.looks[look_];
    const bool plain = door.lock == 0 && !door.leads_to_boss;
    const Sheet& sheet = plain ? look : painter.art.gates;
    const Point ring = plain ? plain_door_ring : door.leads_to_boss ? boss_door_ring : Point{};
    DrawStyle style;
    if (!plain && !door.leads_to_boss) {
        style.tint = with_alpha(key_looks[key_design(door.lock, painter.boss_key)].colour, 110);
    }

    const Rect tiles = door_tiles(side);
    const Point along{tiles.width - 1, tiles.height - 1};
    // The boss's door never quite hides its teeth, so that it is known when open.
    const int slid = door.open * (door.leads_to_boss ? 12 : tile_size) / door_ticks;
    for (const int leaf : {0, 1}) {
        const Point cell = ring + leaf_places[index_of(side)] + along * leaf;
        const Point tile = tiles.corner() + along * leaf;
        room.clipped(pixels_of(tiles))
            .draw(sheet.cell(cell.x, cell.y), tile * tile_size + along * (leaf == 0 ? -slid : slid),
                  style);
        draw_cell(room, look, tiles_.cell(Layer::Fixture, tile), tile);
    }
}

void RoomPicture::draw_flames(const Canvas& room, const Painter& painter) const {
    for (int turn = painter.clock / 6; const Point torch : torches_) {
        const bool sconce = torch.y < tile_size;
        draw_centred(room,
                     painter.art.prop(sconce ? Prop::SconceFlame : Prop::BrazierFlame, ++turn % 4),
                     torch - Point{0, sconce ? 0 : 6});
    }
}

void RoomPicture::draw_motes(const Canvas& room, const Painter& painter) const {
    constexpr int life = 256;
    const Motes& motes = motes_by_look[look_];
    for (int mote = 0; mote < 14; ++mote) {
        const int time = painter.clock + mote * 37;
        const int age = time % life;
        Rng rng = Rng{scramble(index_)}.branch(time / life * 16 + mote);
        const int x = rng.below(room_area.width);
        const Point at = Point{x, rng.below(room_area.height)} + motes.drift * age / 16;
        room.fill({at.x, at.y, 1, 1}, with_alpha(motes.colour, std::min(age, life - age) * 3 / 2));
    }
}

} // namespace burrowbound::dungeon
