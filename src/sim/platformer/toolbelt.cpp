// The boomerang stuns and fetches, the bomb blasts, and the vine yanks the hero.
#include "sim/platformer/world.hpp"

#include "base/limits.hpp"

#include <utility>

namespace burrowbound::platformer {
namespace {

constexpr std::array thrown_events{Event::BoomerangThrown, Event::BombThrown, Event::VineThrown};
constexpr int tool_radius = 6 * pixel;
constexpr int tool_stun_ticks = 120;
constexpr int boomerang_speed = 4 * pixel;
constexpr int boomerang_range = 6 * tile;
constexpr int vine_range = 7 * tile;
constexpr Point bomb_lob{88, -84};
constexpr int bomb_reach = 32 * pixel;
constexpr int bomb_damage = 4;

Point thrown_speed(Tool tool, Point aim, const Body& hero) {
    if (tool == Tool::Bomb) {
        return {aim.x * bomb_lob.x + hero.velocity.x / 8, bomb_lob.y + aim.y * -bomb_lob.y};
    }
    return relics::step_toward({}, aim * tile,
                               tool == Tool::Vine ? Loot::fastest : boomerang_speed);
}

} // namespace

[[gnu::noinline]] void World::wield_tool(Input input, Events& events) {
    Toolbelt& belt = play_.belt;
    const Body& hero = play_.hero;
    const Point middle = hero_box().centre();
    const bool pressed =
        !std::exchange(belt.tool_held, input.holds(Button::Tool)) && belt.tool_held;
    const bool swaps = !std::exchange(belt.swap_held, input.holds(Button::Swap)) && belt.swap_held;
    if (swaps && swap_tool(play_.inventory)) events.add(Event::ToolSwapped, to_pixels(middle));
    if (belt.rest == 1) events.add(Event::ToolReady, to_pixels(middle));
    if (belt.rest > 0) --belt.rest;
    if (belt.is_out) return belt.tool == Tool::Bomb ? fly_bomb(pressed, events) : fly_tool(events);

    const std::optional<Tool> tool = tool_in_hand(play_.inventory);
    if (!pressed || !tool || belt.rest > 0 || hero.is_burrowing()) return;
    const Point aim = input.direction() == Point{} ? Point{hero.facing, 0} : input.direction();
    belt.tool = *tool;
    belt.is_out = true;
    belt.flight = {.position = middle, .velocity = thrown_speed(*tool, aim, hero)};
    belt.rest = Toolbelt::recharge[index_of(*tool)];
    events.add(thrown_events[index_of(*tool)], to_pixels(middle));
}

Enemy* World::enemy_under_tool() {
    const Rect box = Rect{}.grown(tool_radius).moved(play_.belt.flight.position);
    for (Enemy& enemy : play_.crowd.enemies) {
        if (box.overlaps(enemy.box()) && is_fair_game(enemy)) return &enemy;
    }
    return nullptr;
}

/// The boomerang or the vine: out to the first thing in the way, and back through anything.
void World::fly_tool(Events& events) {
    Toolbelt& belt = play_.belt;
    Loot& flight = belt.flight;
    const bool is_vine = belt.tool == Tool::Vine;
    if (!is_vine) draw_coins_in(flight.position, tile);
    if (flight.drawn) {
        belt.is_out = !flight.step(hero_box().centre(), 0, surroundings()) && belt.rest > 0;
        if (!belt.is_out && !is_vine)
            events.add(Event::BoomerangCaught, to_pixels(flight.position));
        return;
    }
    flight.position += flight.velocity;
    Enemy* const enemy = enemy_under_tool();
    const Point cell = to_cell(flight.position);
    const bool inside = in_range(cell.x, 0, terrain_->width() - 1);
    const bool caught =
        enemy != nullptr || (inside && (surroundings().at(cell.x, cell.y) & trait::solid) != 0);
    const int flown = ++flight.age * relics::distance({}, flight.velocity);
    flight.drawn = caught || !inside || flown >= (is_vine ? vine_range : boomerang_range);
    if (enemy != nullptr) {
        enemy->daze = tool_stun_ticks;
        events.add(Event::EnemyStunned, to_pixels(enemy->box().centre()));
    }
    if (!caught || !is_vine) return;
    events.add(Event::VineCaught, to_pixels(flight.position));
    if (flight.velocity.y <= 0) toss_hero(flight.velocity);
}

/// It bursts on an enemy, at the end of its fuse or at a second press. Only that last, which the
/// player means, throws a hero who is near.
void World::fly_bomb(bool set_off, Events& events) {
    Loot& flight = play_.belt.flight;
    flight.step({}, -1, surroundings());
    if (!set_off && flight.age < Toolbelt::fuse_ticks && enemy_under_tool() == nullptr) return;
    play_.belt.is_out = false;
    events.add(Event::RadishBurst, to_pixels(flight.position));
    const Rect blast = Rect{}.grown(bomb_reach).moved(flight.position);
    for (Enemy& enemy : play_.crowd.enemies) {
        if (blast.overlaps(enemy.box()) && is_fair_game(enemy))
            wound(enemy, bomb_damage, flight.position, events);
    }
    if (set_off && blast.overlaps(hero_box())) toss_hero({0, -1});
}

/// As out of soil, with Burrow restored.
void World::toss_hero(Point way) {
    Body& hero = play_.hero;
    if (hero.stance == Stance::Tunnel) return;
    const Hero& spec = hero_spec();
    launch(hero, way.y < 0 ? spec.burst_speed : spec.burst_speed * 3 / 5, false);
    if (way.x != 0) hero.velocity.x = way.x < 0 ? -spec.burrow_speed : spec.burrow_speed;
    hero.refresh();
}

} // namespace burrowbound::platformer
