#pragma once

#include "sim/dungeon/terrain.hpp"
#include "sim/dungeon/tuning.hpp"
#include "sim/hero.hpp"

/// How the hero gets from one walkable part of a room to another.
namespace burrowbound::dungeon {

/// What the hero has, besides a sword.
struct Kit {
    bool burrow = true;
    bool boomerang = false;
    bool bomb = false;
    bool vine = false;

    friend bool operator==(Kit, Kit) = default;
};

inline Kit kit_of(const Inventory& inventory, const Hero& hero) {
    return {hero.burrow_ticks > 0, inventory.has("boomerang"), inventory.has("bomb"),
            inventory.has("vine")};
}

struct Link {
    enum class Kind : std::uint8_t { Dive, Blast, Pull };

    Kind kind = Kind::Dive;
    Point from;
    Side heading = Side::Up;
    Point to;
};

/// Calls `visit(tile, heading)` for each tile of `reach` with a clear line to the target, nearest
/// first along each line.
template <class Visit>
void for_each_aim(const Terrain& terrain, const TileSet& blocked, const TileSet& reach,
                  Point target, int range, Visit visit) {
    for (const Side heading : all_sides) {
        for (int away = 1; away <= range; ++away) {
            const Point tile = target - offset(heading) * away;
            if (reach.has(tile)) visit(tile, heading);
            if (blocked.has(tile) && !terrain.pits.has(tile) && !terrain.fences.has(tile)) break;
        }
    }
}

/// Calls `visit(link)` for each that leads out of `reach`. `blocked` holds all that cannot be
/// walked on now, pits included.
template <class Visit>
void for_each_link(const Terrain& terrain, const TileSet& blocked, Kit kit, const TileSet& reach,
                   Visit visit) {
    const auto is_new = [&](Point tile) { return !reach.has(tile) && !blocked.has(tile); };
    (kit.burrow ? terrain.fences : TileSet{}).for_each([&](Point fence) {
        for (const Side side : all_sides) {
            const Link dive{Link::Kind::Dive, fence - offset(side), side, fence + offset(side)};
            if (reach.has(dive.from) && is_new(dive.to)) visit(dive);
        }
    });
    (kit.vine ? terrain.posts : TileSet{}).for_each([&](Point post) {
        for_each_aim(terrain, blocked, reach, post, tuning.vine_tiles, [&](Point from, Side side) {
            const Link pull{Link::Kind::Pull, from, side, post - offset(side)};
            if (is_new(pull.to)) visit(pull);
        });
    });
    (kit.bomb ? (terrain.rocks & blocked) - reach : TileSet{}).for_each([&](Point rock) {
        for (const Side side : all_sides) {
            const Link blast{Link::Kind::Blast, rock - offset(side), side, rock};
            if (reach.has(blast.from)) visit(blast);
        }
    });
}

/// The tiles that can be got to by walking, and by every link that the kit allows.
inline TileSet reachable_with(const Terrain& terrain, const TileSet& blocked, Kit kit,
                              Point start) {
    TileSet reach = reachable_from(start, blocked);
    for (;;) {
        TileSet beyond = reach;
        for_each_link(terrain, blocked, kit, reach, [&](const Link& link) { beyond.add(link.to); });
        if (beyond == reach) return reach;
        reach = reachable_from(beyond, blocked);
    }
}

} // namespace burrowbound::dungeon
