#pragma once

#include "sim/dungeon/encounters.hpp"
#include "sim/dungeon/layout.hpp"

#include <bitset>

/// The rooms of a floor that is built round a tool.
namespace burrowbound::dungeon {

/// About this many coins lie in the chests, pots and earth of each floor but the last.
inline constexpr int coins_per_floor = 60;

/// By their place in obstacle_names.
using ObstacleSet = std::bitset<obstacle_names.size()>;
ObstacleSet obstacles_of(const Interior& interior);

/// Where a room stands on its floor.
struct Site {
    RoomRole role = RoomRole::Fight;
    /// The door that it is first entered by.
    Side entrance = Side::Down;
    /// From 1 to 3.
    int grade = 1;
    /// In its chest, and in its pots, its earth and the open.
    Pickup treasure;
    int loose_coins = 0;
    /// The chance that a pot with no coin holds a heart.
    int heart_percent = 0;
    Rng rng;
};

/// All but the enemies.
Interior furnish_site(const Layout& layout, const Room& room, const Furnishing& furnishing,
                      Site site);

/// Those whom a layout's role calls for. It sets the site's role and posts.
Posts enemies_at(const Dungeon& dungeon, const Layout& layout, const Room& room,
                 const Furnishing& furnishing, FightSite site);

Interior deal_shaped_interior(const Dungeon& dungeon, int room_index);

} // namespace burrowbound::dungeon
