#include "sim/dungeon/validity.hpp"

#include "base/limits.hpp"
#include "sim/dungeon/enemies.hpp"

#include <burrowbound/error.hpp>

#include <string>

namespace burrowbound::dungeon {
namespace {

/// Half a year of play, and far enough below overflow to count on from.
constexpr int longest_count = 1'000'000'000;
/// A beetle stalks for up to twice the longest time that an enemy roams.
constexpr int longest_timer = 4 * FloorRules::longest_roam;

void expect_fit(bool fits, const char* what) {
    if (!fits) throw InputError{std::string{"the saved game does not fit its dungeon: "} + what};
}

bool is_timer(int ticks) { return in_range(ticks, 0, longest_timer); }
bool is_count(int count) { return in_range(count, 0, longest_count); }
bool is_speed(Point velocity) { return Rect{0, 0, 0, 0}.grown(tile_span / 2).contains(velocity); }
bool near_room(Point position) {
    return Rect{0, 0, room_span.x, room_span.y}.grown(tile_span).contains(position);
}
bool on_floor(Point position) { return room_floor.contains(tile_of(position)); }

bool is_sound(const Pickup& pickup) {
    return near_room(pickup.position) && is_timer(pickup.bounce) &&
           in_range(pickup.value, 0, pickup.item == items::key ? max_locks : tuning.huge_gem);
}

bool is_sound(const Enemy& enemy) {
    if (!enemy.kind || !enemy.move || enemy.kind->move_named(enemy.move->name) != enemy.move ||
        enemy.mode > Mode::Dying || (enemy.mode == Mode::Hidden && !enemy.kind->act_hidden)) {
        return false;
    }
    const bool leaping = enemy.kind->boss() && enemy.move->apex > 0 && enemy.mode == Mode::Attack;
    return enemy.facing <= Side::Right && on_floor(enemy.position) && on_floor(enemy.post) &&
           near_room(enemy.target) && is_speed(enemy.velocity) &&
           Rect{}.grown(room_span.x).contains(enemy.station) && is_speed(enemy.knockback) &&
           in_range(enemy.duration, 1, longest_timer) &&
           in_range(enemy.timer, 0, enemy.mode == Mode::Roam ? longest_timer : enemy.duration) &&
           in_range(enemy.height, 0, enemy.kind->hover + std::max(enemy.move->apex, 0)) &&
           is_timer(enemy.flash) && is_count(enemy.attacks) && is_count(enemy.played) &&
           in_range(enemy.health, enemy.mode == Mode::Dying ? 0 : 1, full_health(enemy)) &&
           in_range(enemy.wave, 0, enemy.mode == Mode::Waiting ? Post::last_wave + foe_count : 0) &&
           in_range(enemy.coins, 0, Post::most_coins) &&
           !(enemy.kind->boss() && enemy.mode == Mode::Waiting) &&
           (!leaping || on_floor(enemy.position + enemy.velocity * (enemy.duration - enemy.timer)));
}

bool is_sound(const Hazard& hazard) {
    return hazard.kind <= HazardKind::Ground && near_room(hazard.from) && near_room(hazard.to) &&
           in_range(hazard.reach, 0, room_span.x) && in_range(hazard.warning, 1, longest_timer) &&
           in_range(hazard.duration, 1, longest_timer) &&
           in_range(hazard.timer, 0, hazard.warning + hazard.duration - 1);
}

bool is_sound(const Shot& shot) {
    return shot.look <= ShotLook::Shard && shot.kind <= ShotKind::Parried &&
           near_room(shot.position) && is_speed(shot.velocity) &&
           in_range(shot.duration, 1, longest_timer) && is_timer(shot.height) &&
           in_range(shot.timer, 0,
                    shot.kind == ShotKind::Boomerang ? longest_timer : shot.duration - 1) &&
           (shot.kind != ShotKind::Rock || near_room(shot.landing()));
}

bool is_sound(const Gear& gear) {
    const Bomb& bomb = gear.bomb;
    return gear.sword.is_sound() && Rect{-1, -1, 3, 3}.contains(gear.dive.heading) &&
           is_timer(gear.dive.rest) && near_room(gear.passage.from) && near_room(gear.passage.to) &&
           std::ranges::all_of(gear.recharge, is_timer) &&
           in_range(bomb.fuse, 0, gear_tuning.fuse) &&
           in_range(bomb.flight, 0, gear_tuning.bomb_flight) && near_room(bomb.position) &&
           is_speed(bomb.velocity) && gear.vine.state <= VineState::Returning &&
           near_room(gear.vine.tip);
}

bool is_in_passage(const Body& hero) {
    return hero.pose == Pose::Pulled || (burrowed(hero) && hero.gear.dive.under_fence);
}

bool is_sound(const Body& hero) {
    return is_sound(hero.gear) && hero.facing <= Side::Right && hero.pose <= Pose::Win &&
           near_room(hero.position) && is_timer(hero.duration) && is_timer(hero.blink) &&
           is_speed(hero.knockback) &&
           (hero.pose < Pose::Swing
                ? is_count(hero.timer)
                : hero.duration > 0 && in_range(hero.timer, 0, hero.duration)) &&
           is_sound(hero.prize) && (hero.prize.item || hero.pose != Pose::Cheer);
}

bool is_sound(const PushBlock& block) {
    return room_floor.contains(block.tile) && block.heading <= Side::Right &&
           in_range(block.sliding, 0, PushBlock::slide_ticks) &&
           in_range(block.sunk, 0, PushBlock::sink_ticks);
}

template <class List>
bool all_sound(const List& list) {
    return std::ranges::all_of(list, [](const auto& item) { return is_sound(item); });
}

void validate_room(const RoomState& room, const Dungeon& dungeon) {
    expect_fit(in_range(room.index, 0, static_cast<int>(dungeon.rooms.size()) - 1), "no such room");
    const Interior interior = interior_of(dungeon, room.index);
    for (const Stash& pot : room.pots) {
        const auto drawn = std::ranges::find(interior.pots, pot.tile, &Stash::tile);
        expect_fit(drawn != interior.pots.end() && drawn->item == pot.item,
                   "a pot is out of place");
    }
    for (const int open : room.doors) expect_fit(in_range(open, 0, door_ticks), "bad door");
    expect_fit(room.floor_switch <= SwitchState::Down, "bad switch");
    expect_fit(is_sound(room.block) && (!interior.second_block_tile || is_sound(room.second_block)),
               "bad block");
    const TileSet changeable = interior.all(Tile::Rock) | interior.all(Tile::Earth) |
                               interior.all(Tile::Lamp) | interior.all(Tile::Cage);
    expect_fit((room.changed - changeable).empty(), "a tile has changed that cannot");
    expect_fit(is_count(room.fuse) && in_range(room.burnouts, 0, tuning.most_burnouts),
               "bad lamps");
    expect_fit(all_sound(room.enemies), "bad enemy");
    expect_fit(all_sound(room.pickups) && std::ranges::all_of(room.pickups, &Pickup::item),
               "bad pickup");
    const auto bosses = std::ranges::count_if(room.enemies, &EnemyKind::floor_boss, &Enemy::kind);
    expect_fit(bosses == (interior.puzzle == Puzzle::Boss && !room.solved ? 1 : 0),
               "a boss is missing or out of place");
}

} // namespace

void validate_start(const Dungeon& dungeon, const Inventory& inventory) {
    if (dungeon.rooms.empty()) throw InputError{"a dungeon needs at least one room"};
    require_within("a dungeon's floor", dungeon.stage, 1,
                   dungeon.written ? Pack::max_stages : dungeon.pack.floor_count());
    if (!inventory.is_sound() || inventory.health == 0)
        throw InputError{"the hero's health or score is out of range"};
}

void validate_state(const World::State& state, const Dungeon& dungeon) {
    const Live& live = state.live;
    int last_index = no_room;
    bool has_previous = false;
    for (const RoomState& room : state.rooms) {
        validate_room(room, dungeon);
        expect_fit(room.index > last_index, "rooms are out of order");
        last_index = room.index;
        has_previous |= room.index == live.previous_room;
    }
    validate_room(live.room, dungeon);
    expect_fit(has_previous || (live.previous_room == no_room && live.scrolling == 0),
               "the previous room is missing");

    expect_fit(live.status <= Status::Lost && live.entrance <= Side::Right,
               "bad status or entrance");
    expect_fit(live.inventory.is_sound() &&
                   (live.inventory.health == 0) == (live.hero.pose == Pose::Dead),
               "bad health or score");
    expect_fit(is_sound(live.hero), "bad hero");
    expect_fit(live.glide == Point{} || std::ranges::count(side_offsets, live.glide) > 0,
               "bad slide");
    expect_fit(all_sound(live.shots), "bad shot");
    expect_fit(live.hazards.size() <= most_hazards && all_sound(live.hazards), "bad hazard");
    expect_fit(live.magic.is_sound(), "bad work of the relics");
    expect_fit(is_count(live.ticks) && is_count(live.treasures_found) &&
                   is_count(live.damage_taken) && is_count(live.room_clock) &&
                   in_range(live.scrolling, 0, tuning.scroll_ticks) &&
                   is_timer(live.buffer_ticks) && is_timer(live.leaning) && is_timer(live.digging),
               "a counter is out of range");
    if (live.scrolling > 0 || is_in_passage(live.hero)) return;
    const Obstacles obstacles =
        obstacles_in(Terrain{interior_of(dungeon, live.room.index)}, live.room);
    expect_fit(hero_range.contains(live.hero.position) &&
                   !obstacles.hero.touches(live.hero.position, tuning.hero_radius),
               "the hero is inside a wall");
}

} // namespace burrowbound::dungeon
