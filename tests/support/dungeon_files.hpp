#pragma once

#include "formats/dungeon_json.hpp"
#include "support/dungeon_scene.hpp"

/// For tests of dungeons that come from files.
namespace burrowbound::dungeon::scene {

inline std::string whole_json(const Dungeon& dungeon) {
    std::string text;
    write_dungeon_json(text, dungeon, DungeonDetail::Everything);
    return text;
}

inline World playing(const Dungeon& dungeon) {
    return World{std::make_shared<const Dungeon>(dungeon)};
}

/// With tiles, pots, enemies and pickups put down at random, whether or not they fit there.
inline Dungeon scrambled(Dungeon dungeon, Rng rng) {
    const auto anywhere = [&] {
        const int x = rng.below(room_floor.width);
        return room_floor.corner() + Point{x, rng.below(room_floor.height)};
    };
    Written written{FloorRules{rng.below(2) == 0 ? 1 : FloorRules::longest_roam, 50, false,
                               rng.below(3), "Edited"}};
    for (int index = 0; index < std::ssize(dungeon.rooms); ++index) {
        Interior interior = interior_of(dungeon, index);
        for (int edits = rng.below(6); edits > 0; --edits) {
            const Point at = anywhere();
            interior.tiles[at.y][at.x] = tile_drawn_as(".#TO~^"[rng.below(6)]);
        }
        const Item* const item =
            Item::named(std::array{"heart", "boomerang", "heart_container"}[rng.below(3)]);
        interior.pots.push_back({anywhere(), item});
        interior.pickups.push_back({items::gem, centre_of(anywhere()), rng.between(1, 250)});
        const EnemyKind* const enemy = lesser_kind(rng.below(60));
        interior.enemies.push_back(post_on(*enemy, anywhere()));
        if (dungeon.rooms[index].boss)
            interior.enemies[0] = post_on(*interior.enemies[0].kind, anywhere());
        written.interiors.emplace_back(interior);
    }
    dungeon.written = std::make_shared<const Written>(std::move(written));
    return dungeon;
}

} // namespace burrowbound::dungeon::scene
