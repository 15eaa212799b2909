#include "sim/adventure/fortune.hpp"
#include "sim/dungeon/tick.hpp"

namespace burrowbound::dungeon {
namespace {

void heal(const Tick& tick, const Pickup&) {
    Inventory& inventory = tick.live.inventory;
    inventory.health = std::min(inventory.health + tuning.heart_health, inventory.max_health);
}

void add_heart(const Tick& tick, const Pickup&) {
    Inventory& inventory = tick.live.inventory;
    inventory.max_health =
        std::min(inventory.max_health + tuning.heart_health, Inventory::most_health);
    // In an adventure it is the rest after the boss that heals, where there is one.
    inventory.heal(tick.hero_spec.hearts ? tuning.heart_health : inventory.max_health);
}

void add_coins(const Tick& tick, const Pickup& coins) {
    earn(tick.live.inventory, std::max(coins.value, 1), tick.events, to_pixels(coins.position));
}

void add_worth(const Tick& tick, const Pickup& gem) {
    tick.add_score(gem.value);
    if (tick.hero_spec.hearts) add_coins(tick, {items::coin, gem.position, coins_per_gem});
}

void add_key(const Tick& tick, const Pickup& key) { tick.live.keys |= key_bit(key.value); }
void keep(const Tick& tick, const Pickup& found) {
    tick.live.inventory.add(Kept{found.item->name});
    for (const Tool tool : all_tools) {
        if (found.item->name == name(tool)) take_in_hand(tick.live.inventory, tool);
    }
}

/// What acts when it is taken. What is kept instead is a row of `possessions`.
constexpr auto acting_items = std::to_array<Item>({
    {.name = "heart", .effect = heal, .event = Event::HeartTaken, .sprite = 16},
    {.name = "gem", .effect = add_worth, .event = Event::GemTaken, .sprite = 17, .sprites = 3},
    {.name = "coin", .effect = add_coins, .event = Event::CoinTaken, .sprite = 58, .sprites = 2},
    {.name = "key",
     .effect = add_key,
     .event = Event::KeyTaken,
     .sprite = 40,
     .sprites = 7,
     .precious = true},
    {.name = "heart_container", .effect = add_heart, .sprite = 20, .precious = true},
});

constexpr auto item_table = [] {
    constexpr auto kept =
        std::ssize(possessions) - std::ranges::count(possessions, 0, &Possession::sprites);
    std::array<Item, acting_items.size() + kept> all;
    auto* next = std::ranges::copy(acting_items, all.data()).out;
    for (const auto [name, most, sprite, sprites] : possessions) {
        if (sprites > 0) *next++ = {name, keep, Event::TreasureTaken, sprite, sprites, true};
    }
    return all;
}();

constexpr const Item* find_item(std::string_view name) {
    const auto found = std::ranges::find(item_table, name, &Item::name);
    return found == item_table.end() ? nullptr : &*found;
}

constexpr const Item* boomerang_item = find_item("boomerang");
constexpr const Item* container_item = find_item("heart_container");

void take(const Tick& tick, const Pickup& pickup) {
    pickup.item->effect(tick, pickup);
    tick.emit(pickup.item->event, pickup.position);
}

bool is_trifle(const Pickup& pickup) { return !pickup.item->precious; }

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
    if (tick.plan().key != 0 && tick.terrain.interior.keeps_key_in_chest())
        return {items::key, at, tick.plan().key};
    if (const Pickup& set = tick.terrain.interior.treasure; set.item) {
        const bool owned = set.item->effect == keep && live.inventory.has(Kept{set.item->name});
        return owned ? Pickup{items::coin, at, 2 * coins_per_gem} : Pickup{set.item, at, set.value};
    }
    if (!live.inventory.has("boomerang")) return {boomerang_item, at};
    if (tick.plan().treasure && ++live.treasures_found == tuning.container_chest &&
        live.inventory.max_health < Inventory::most_health) {
        return {container_item, at};
    }
    return {items::gem, at, tuning.huge_gem};
}

} // namespace

constexpr const Item* items::heart = find_item("heart");
constexpr const Item* items::gem = find_item("gem");
constexpr const Item* items::coin = find_item("coin");
constexpr const Item* items::key = find_item("key");

const Item* Item::named(std::string_view name) { return find_item(name); }
std::span<const Item> all_items() { return item_table; }

void drop(const Tick& tick, const Item* item, Point position, int coins) {
    if (item == items::heart && tick.live.inventory.has(Hardship::FewHearts)) return;
    if (tick.obstacles.walkers.has(tile_of(position))) return;
    Pickups& pickups = tick.room.pickups;
    if (pickups.full() && item->precious) {
        const Pickup* const oldest = std::ranges::find_if(pickups, is_trifle);
        pickups.erase_if([&](const Pickup& pickup) { return &pickup == oldest; });
    }
    pickups.push_back(
        {item, position, item == items::gem ? tuning.small_gem : coins, tuning.drop_bounce});
}

void drop_prize(const Tick& tick) {
    Pickups& pickups = tick.room.pickups;
    const Point middle = centre_of(way_down_tile + Point{0, 3});
    if (pickups.size() + compass.size() > Pickups::max_size()) pickups.erase_if(is_trifle);
    if (!tick.rules.last)
        return pickups.push_back({container_item, middle, 0, tuning.prize_bounce});
    for (const Point way : compass) {
        pickups.push_back({items::gem, middle + way * 3 / 2, tuning.huge_gem, tuning.prize_bounce});
    }
}

void claim_prize(const Tick& tick) {
    tick.room.pickups.erase_if([&](const Pickup& pickup) {
        const bool prize = pickup.item->precious || pickup.value == tuning.huge_gem;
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
    if (prize.item == items::gem && tick.live.inventory.health < tick.live.inventory.max_health) {
        drop(tick, items::heart, tick.hero.position);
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
        // It would be held up in a fence or over a pit.
        if (pickup.item->precious && off_the_floor(tick.hero)) continue;
        if (pickup.bounce > 0 || tick.hero.pose >= Pose::Fall ||
            gap(pickup.position, tick.hero.position) >= tuning.pickup_reach) {
            continue;
        }
        take(tick, pickup);
        if (pickup.item->precious) hold_up(tick.hero, pickup);
        pickup.item = nullptr;
    }
    pickups.erase_if([](const Pickup& pickup) { return pickup.item == nullptr; });
}

} // namespace burrowbound::dungeon
