#include "sim/dungeon/tick.hpp"

/// What a room's tiles do when they are dug, struck, blasted, slid on or opened.
namespace burrowbound::dungeon {
namespace {

constexpr int coins_in_a_lone_rock = 4;

/// Those of the tiles that a square lies on.
template <class Visit>
void for_each_touched(const TileSet& tiles, Point position, int radius, Visit visit) {
    if (!tiles.touches(position, radius)) return;
    tiles.for_each([&](Point tile) {
        if (covers(position, radius, tile)) visit(tile);
    });
}

void turn_earth(const Tick& tick, Point position, int radius) {
    for_each_touched(tick.terrain.earth - tick.room.changed, position, radius, [&](Point tile) {
        tick.room.changed.add(tile);
        tick.emit(Event::Unearthed, centre_of(tile));
        for (const Stash& stash : tick.terrain.interior.buried) {
            if (stash.tile == tile) drop(tick, stash.item, centre_of(tile));
        }
    });
}

void find_hidden_doors(const Tick& tick, Point position, int radius) {
    for (const Side side : all_sides) {
        bool& opened = tick.room.opened[index_of(side)];
        if (tick.plan().door(side).kind != DoorKind::Hidden || opened) continue;
        const Rect door = door_tiles(side);
        const Rect span{door.x * tile_span, door.y * tile_span, door.width * tile_span,
                        door.height * tile_span};
        if (!span.grown(radius).contains(position)) continue;
        opened = true;
        tick.emit(Event::SecretFound, door_position(side));
    }
}

void ring_crystal(const Tick& tick, Point tile) {
    RoomState& room = tick.room;
    if (room.fuse > 0 && !room.solved) return;
    const TileSet& rising = tick.terrain.raised_walls(!room.swapped);
    if (room.solved || rising.touches(tick.hero.position, tuning.hero_radius)) {
        return tick.emit(Event::Deflected, centre_of(tile));
    }
    room.swapped = !room.swapped;
    room.fuse = tuning.ringing_ticks;
    tick.refresh_obstacles();
    tick.emit(Event::CrystalStruck, centre_of(tile));
}

void light_lamp(const Tick& tick, Point tile) {
    RoomState& room = tick.room;
    if (room.changed.has(tile)) return;
    room.changed.add(tile);
    if (room.fuse == 0) room.fuse = fuse_length(tick.terrain.interior, room);
    tick.emit(Event::LampLit, centre_of(tile));
}

/// The way that a hero who has just stepped onto this tile came.
Point way_onto_ice(const Tick& tick, Point tile) {
    const Point inward = centre_of(tile) - tick.hero.position;
    const Point nearest = offset(side_toward(inward));
    const Point other = nearest.x == 0 ? Point{sign(inward.x), 0} : Point{0, sign(inward.y)};
    const TileSet no_shore = tick.terrain.ice | tick.obstacles.walkers;
    return no_shore.has(tile - nearest) && !no_shore.has(tile - other) ? other : nearest;
}

/// The way that a hero at rest on ice sets off, if any.
Point way_from_rest(const Tick& tick, Point tile, Point direction) {
    if (direction.x != 0 && direction.y != 0) return {};
    if (direction != Point{}) tick.hero.facing = side_toward(direction);
    return tick.obstacles.walkers.has(tile + direction) ? Point{} : direction;
}

} // namespace

void dig(const Tick& tick) {
    turn_earth(tick, tick.hero.position, tuning.hero_radius);
    find_hidden_doors(tick, tick.hero.position, tuning.arm_reach);
}

bool strike_fixtures(const Tick& tick, Point position, int radius) {
    const Terrain& terrain = tick.terrain;
    bool struck = false;
    for_each_touched(terrain.crystals | terrain.lamps, position, radius, [&](Point tile) {
        struck = true;
        terrain.lamps.has(tile) ? light_lamp(tick, tile) : ring_crystal(tick, tile);
    });
    for_each_touched(terrain.cages - tick.room.changed, position, radius, [&](Point tile) {
        struck = true;
        open_at(tick, tile);
    });
    return struck;
}

void blast_fixtures(const Tick& tick, Point position, int radius) {
    for_each_touched(tick.terrain.rocks - tick.room.changed, position, radius, [&](Point tile) {
        tick.room.changed.add(tile);
        tick.refresh_obstacles();
        tick.emit(Event::RockBroken, centre_of(tile));
        const bool alone = std::ranges::none_of(compass, [&](Point way) {
            return tick.terrain.rocks.has(tile_of(centre_of(tile) + way));
        });
        if (alone) drop(tick, items::coin, centre_of(tile), coins_in_a_lone_rock);
    });
    turn_earth(tick, position, radius / 2);
    find_hidden_doors(tick, position, radius);
    strike_fixtures(tick, position, radius / 2);
}

bool glide(const Tick& tick, Point direction) {
    Body& hero = tick.hero;
    Point& way = tick.live.glide;
    const Point tile = tile_of(hero.position);
    const bool on_ice = tick.terrain.ice.has(tile) && !tick.room.solved;
    if (!on_ice && way == Point{}) return false;

    const Point middle = centre_of(tile);
    if (hero.pose != Pose::Stand) strike_pose(hero, Pose::Stand);
    if (way == Point{}) {
        way = hero.position == middle ? way_from_rest(tick, tile, direction)
                                      : way_onto_ice(tick, tile);
        if (way == Point{}) return true;
        hero.facing = side_toward(way);
        tick.emit(Event::Glided, hero.position);
    }
    const bool blocked = tick.obstacles.walkers.has(tile + way);
    if ((blocked || !on_ice) && dot(middle - hero.position, way) <= tuning.glide_speed) {
        hero.position = middle;
        if (on_ice) tick.emit(Event::GlideStopped, middle + way * (tile_span / 2));
        way = {};
        return true;
    }
    // Drawn to the middle of its lane at once, so that it clips no corner.
    const Point aside = across(way);
    hero.position += way * tuning.glide_speed + aside * dot(middle - hero.position, aside);
    return true;
}

bool can_open(const Live& live, const Terrain& terrain, Point tile) {
    const RoomState& room = live.room;
    const Interior& interior = terrain.interior;
    if (tile == interior.chest_tile) return !room.chest_open && !chest_is_barred(interior, room);
    const Tile kind = interior.tile(tile);
    if (kind == Tile::Shrine) return !live.inventory.has("offering");
    return kind == Tile::Cage && !room.changed.has(tile);
}

void open_at(const Tick& tick, Point tile) {
    const Tile kind = tick.terrain.interior.tile(tile);
    if (kind == Tile::Shrine) return tick.emit(Event::ShrineUsed, centre_of(tile));
    if (kind != Tile::Cage) return open_chest(tick);
    tick.room.changed.add(tile);
    tick.live.inventory.add("sibling");
    tick.emit(Event::SiblingFreed, centre_of(tile));
}

} // namespace burrowbound::dungeon
