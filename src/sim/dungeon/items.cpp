#include "sim/dungeon/tick.hpp"

namespace burrowbound::dungeon {
namespace {

void take(const Tick& tick, const Pickup& pickup) {
    Inventory& inventory = tick.live.inventory;
    Event event = Event::TreasureTaken;
    switch (pickup.item) {
    case Item::None: return;
    case Item::Heart:
        inventory.health = std::min(inventory.health + tuning.heart_health, inventory.max_health);
        event = Event::HeartTaken;
        break;
    case Item::Gem:
        tick.add_score(pickup.value);
        event = Event::GemTaken;
        break;
    case Item::Key:
        tick.live.keys |= key_bit(pickup.value);
        event = Event::KeyTaken;
        break;
    case Item::Boomerang: inventory.add("boomerang"); break;
    case Item::HeartContainer:
        inventory.max_health =
            std::min(inventory.max_health + tuning.heart_health, Inventory::most_health);
        inventory.health = inventory.max_health;
        break;
    }
    tick.emit(event, pickup.position);
}

void hold_up(Body& hero, const Pickup& prize) {
    hero.prize = prize;
    hero.facing = Side::Down;
    hero.carrying = false;
    hero.knockback = {};
    strike_pose(hero, Pose::Cheer, tuning.cheer_ticks);
}

/// Treasure is dealt in the order that chests are opened, so the first detour always pays best.
Pickup chest_contents(const Tick& tick, Point at) {
    Live& live = tick.live;
    if (tick.plan().key != 0) return {Item::Key, at, tick.plan().key};
    if (!live.inventory.has("boomerang")) return {Item::Boomerang, at};
    if (tick.plan().treasure && ++live.treasures_found == tuning.container_chest &&
        live.inventory.max_health < Inventory::most_health) {
        return {Item::HeartContainer, at};
    }
    return {Item::Gem, at, tuning.huge_gem};
}

} // namespace

void drop(const Tick& tick, Item item, Point position) {
    if (tick.obstacles.walkers.has(tile_of(position))) return;
    tick.room.pickups.push_back(
        {item, position, item == Item::Gem ? tuning.small_gem : 0, tuning.drop_bounce});
}

void drop_prize(const Tick& tick) {
    Pickups& pickups = tick.room.pickups;
    const Point middle = centre_of(way_down_tile + Point{0, 3});
    const bool last_floor = tick.dungeon.stage == tick.dungeon.pack.floor_count();
    if (pickups.size() + compass.size() > Pickups::max_size()) pickups.clear();
    if (!last_floor)
        return pickups.push_back({Item::HeartContainer, middle, 0, tuning.prize_bounce});
    for (const Point way : compass) {
        pickups.push_back({Item::Gem, middle + way * 3 / 2, tuning.huge_gem, tuning.prize_bounce});
    }
}

void claim_prize(const Tick& tick) {
    tick.room.pickups.erase_if([&](const Pickup& pickup) {
        const bool prize = pickup.item == Item::HeartContainer || pickup.value == tuning.huge_gem;
        if (prize) take(tick, pickup);
        return prize;
    });
}

void open_chest(const Tick& tick) {
    const Point at = centre_of(*tick.terrain.interior.chest_tile);
    const Pickup prize = chest_contents(tick, at);
    tick.room.chest_open = true;
    tick.emit(Event::ChestOpened, at);
    take(tick, prize);
    hold_up(tick.hero, prize);
    if (prize.item == Item::Gem && tick.live.inventory.health < tick.live.inventory.max_health) {
        drop(tick, Item::Heart, tick.hero.position);
    }
}

void collect_pickups(const Tick& tick) {
    Pickups& pickups = tick.room.pickups;
    const Shots& shots = tick.live.shots;
    for (Pickup& pickup : pickups) {
        if (pickup.bounce > 0) --pickup.bounce;
        if (pickup.fetched && !boomerang_is_away(shots)) {
            pickup.position = tick.hero.position;
        }
        if (pickup.bounce > 0 || tick.hero.pose >= Pose::Fall ||
            gap(pickup.position, tick.hero.position) >= tuning.pickup_reach) {
            continue;
        }
        take(tick, pickup);
        if (pickup.item == Item::HeartContainer) hold_up(tick.hero, pickup);
        pickup.item = Item::None;
    }
    pickups.erase_if([](const Pickup& pickup) { return pickup.item == Item::None; });
}

} // namespace burrowbound::dungeon
