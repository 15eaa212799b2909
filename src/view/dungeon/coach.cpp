#include "view/dungeon/coach.hpp"

#include "sim/dungeon/enemies.hpp"
#include "sim/dungeon/errands.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound::dungeon {
namespace {

constexpr int within_earshot = px(64);

/// Tool, or Swap while another is in hand. Nothing for a hero who lacks it.
std::optional<Advice> reach_for(const World& world, Tool tool, std::string_view label) {
    if (!world.inventory().has(possession_of(tool))) return std::nullopt;
    if (tool_in_hand(world.inventory()) != tool) return Advice{Button::Swap, "prompt.swap"};
    if (!is_ready(world.live(), tool)) return std::nullopt;
    return Advice{Button::Tool, label};
}

/// How many tiles ahead of the hero the first thing in the way is, if it is one of these.
std::optional<int> tiles_to(const World& world, const TileSet& wanted, int farthest) {
    const Point here = tile_of(world.hero().position);
    for (int steps = 1; steps <= farthest; ++steps) {
        const Point tile = here + offset(world.hero().facing) * steps;
        if (wanted.has(tile)) return steps;
        if (world.obstacles().shots.has(tile)) break;
    }
    return std::nullopt;
}

} // namespace

void Coach::note_tools(const Inventory& inventory) {
    constexpr int ticks_to_tell = 6 * ticks_per_second;
    const std::optional<Tool> held = tool_in_hand(inventory);
    const bool changed = std::exchange(in_hand_, held) != held;
    const int before = std::exchange(tools_, tools_held(inventory));
    swap_ticks_ = changed ? 0 : std::max(swap_ticks_ - 1, 0);
    if (before > 0 && tools_ > before) swap_ticks_ = ticks_to_tell;
}

void Coach::update(const World& world, const Events& events) {
    note_tools(world.inventory());
    for (const PlacedEvent& placed : events) seen_.set(index_of(placed.event));
    crossed_fence_ |= world.hero().gear.dive.under_fence;
    tunnelled_on_ |= world.live().scrolling > 0 && burrowed(world.hero());
    swung_on_vine_ |= world.hero().pose == Pose::Pulled;
    for (const Enemy& enemy : world.live().room.enemies) {
        if (lies_open(enemy)) opened_with_ |= enemy.kind->opened_by.bits;
    }
}

std::optional<Advice> Coach::for_opening(const World& world) const {
    for (const Enemy& enemy : world.live().room.enemies) {
        const auto is_news = [&](Blow blow) {
            return !opened_with_[index_of(blow)] && opens_to(enemy, blow);
        };
        const bool near = length(enemy.position - world.hero().position) < within_earshot;
        if (!near && !enemy.kind->boss()) continue;
        if (is_news(Blow::Surfacing) && has_seen(Event::Deflected))
            return Advice{Button::Burrow, "prompt.come_up_under"};
        for (const Tool tool : all_tools) {
            const auto advice = reach_for(world, tool, "prompt.now");
            if (advice && is_news(blow_of(tool))) return advice;
        }
    }
    return std::nullopt;
}

std::optional<Advice> Coach::for_fight(const World& world) const {
    if (world.dungeon().stage > 1) return std::nullopt;
    for (const Enemy& enemy : world.live().room.enemies) {
        if (!tangible(enemy) || length(enemy.position - world.hero().position) > within_earshot)
            continue;
        const bool attacks = (enemy.mode == Mode::WindUp || enemy.mode == Mode::Attack) &&
                             enemy.move->tell != Tell::Slimelet;
        if (attacks && !has_seen(Event::Dived)) return Advice{Button::Burrow, "prompt.dodge"};
        if (!has_seen(Event::SwordSwung)) return Advice{Button::Sword, "prompt.sword"};
        if (enemy.mode == Mode::Waking && has_seen(Event::EnemyKilled) &&
            !has_seen(Event::SwordSpun)) {
            return Advice{Button::Sword,
                          world.hero().gear.sword.spin_ready() ? "prompt.let_go" : "prompt.spin"};
        }
    }
    return std::nullopt;
}

std::optional<Advice> Coach::for_obstacle(const World& world) const {
    const Terrain& terrain = world.terrain();
    const RoomState& room = world.live().room;
    if (!crossed_fence_ && tiles_to(world, terrain.fences, 1))
        return Advice{Button::Burrow, "prompt.go_under"};
    if (!has_seen(Event::Unearthed) && tiles_to(world, terrain.earth - room.changed, 2))
        return Advice{Button::Burrow, "prompt.dig"};
    if (!has_seen(Event::RockBroken) && tiles_to(world, terrain.rocks - room.changed, 3))
        return reach_for(world, Tool::Bomb, "prompt.bomb");
    if (!swung_on_vine_ && tiles_to(world, terrain.posts, 7) > 1)
        return reach_for(world, Tool::Vine, "prompt.vine");
    const TileSet targets = room.solved ? TileSet{} : terrain.crystals | terrain.lamps;
    const std::optional<int> target = tiles_to(world, targets - room.changed, 6);
    if (target == 1 && !has_seen(Event::CrystalStruck) && !has_seen(Event::LampLit))
        return Advice{Button::Sword, "prompt.strike"};
    if (target > 1 && !has_seen(Event::BoomerangThrown))
        return reach_for(world, Tool::Boomerang, "prompt.boomerang");
    return std::nullopt;
}

std::optional<Advice> Coach::advice(const World& world) const {
    const Body& hero = world.hero();
    if (!world.hero_spec().sword || world.scroll() || !is_free(hero)) return std::nullopt;
    if (can_detonate(world.live()) && !has_seen(Event::RadishBurst)) {
        return Advice{Button::Tool, "prompt.set_off"};
    }
    if (const auto advice = for_opening(world)) return advice;
    if (const auto advice = for_fight(world)) return advice;
    if (const auto advice = for_obstacle(world)) return advice;
    if (swap_ticks_ > 0) return Advice{Button::Swap, "prompt.swap"};
    // Where the longest walk back begins, and otherwise only for a player who has stopped. In the
    // boss's room it would lead away from the stairs.
    const Room& room = world.dungeon().rooms[world.room_index()];
    const bool stopped = hero.pose == Pose::Stand && hero.timer > 2 * ticks_per_second;
    const bool due = room.role == RoomRole::Miniboss || (stopped && !room.boss);
    if (tunnelled_on_ || !due || !can_tunnel_on(world)) return std::nullopt;
    return Advice{Button::Burrow, "prompt.tunnel_on"};
}

} // namespace burrowbound::dungeon
