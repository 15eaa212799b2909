// The sword above ground, and what its blade does to enemies and shots.
#include "sim/platformer/fencing.hpp"

#include "sim/platformer/world.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound::platformer {
namespace {

// From the hero's middle, as far as the arcs are drawn.
constexpr int swing_reach = 25 * pixel;
constexpr int third_swing_reach = 34 * pixel;
constexpr int spin_reach = 31 * pixel;
constexpr int plunge_reach = 24 * pixel;
constexpr int plunge_half_width = 11 * pixel;
/// A swing ahead also covers this much behind the middle, and below it.
constexpr int blade_heel = 4 * pixel;
constexpr int blade_dip = 10 * pixel;

/// After a blow, for so long the same swing or the next cannot land another.
constexpr int spared_ticks = 10;

/// Only their points count, and not those that are under a floor.
bool meets_spikes(Rect blade, const Surroundings& around) {
    const int first = std::max(to_cell(blade.x), 0);
    const int last = std::min(to_cell(blade.right() - 1), around.terrain.width() - 1);
    for (int column = first; column <= last; ++column) {
        for (int row = to_cell(blade.y); row <= to_cell(blade.bottom() - 1); ++row) {
            const Traits traits = around.at(column, row);
            if ((traits & trait::floor) != 0) break;
            if ((traits & trait::spikes) != 0 &&
                blade.overlaps(box_at(feet_in({column, row}), tuning.spikes_size)))
                return true;
        }
    }
    return false;
}

} // namespace

void Fencing::step(Body& body, Input input, int charge_rate, Events& events) {
    const bool was_held = std::exchange(held, input.holds(Button::Sword));
    bool pressed = held && !was_held;
    const Point at = to_pixels(body.position - Point{0, tile / 2});
    if (events.has(Event::Dashed)) sword.cut_short();
    // Whatever has thrown the hero upward has ended the thrust.
    const bool in_free_air = body.stance == Stance::Air && !body.is_burrowing();
    plunge = in_free_air && body.plunging ? std::max(plunge - 1, 0) : 0;
    if (pressed && in_free_air && input.direction().y > 0) {
        pressed = false;
        sword.cut_short();
        plunge = plunge_ticks;
        events.add(Event::Plunged, at);
    }
    body.plunging = plunge > 0;

    const bool free = !body.is_burrowing() && plunge == 0;
    if (const auto event = sword.step({pressed, held, free, charge_rate})) events.add(*event, at);
    if (!sword.just_began()) return;
    // On a wall it is the open side that needs guarding.
    const bool rightward = (body.facing > 0) != body.sliding;
    aim = input.direction().y < 0 ? Side::Up : rightward ? Side::Right : Side::Left;
}

std::optional<Rect> Fencing::blade(Rect hero, int growth) const {
    const Point middle = hero.centre();
    if (plunge > 0) {
        return Rect{-plunge_half_width, 0, 2 * plunge_half_width, plunge_reach + growth}.moved(
            middle);
    }
    if (!sword.blade_out()) return std::nullopt;
    if (sword.swing == Swing::Spin) return Rect{}.grown(spin_reach + growth).moved(middle);
    const int reach = (sword.swing == Swing::Third ? third_swing_reach : swing_reach) + growth;
    const int sweep = reach * 3 / 4;
    if (aim == Side::Up) return Rect{-sweep, -reach, 2 * sweep, reach}.moved(middle);
    const int left = aim == Side::Right ? -blade_heel : -reach;
    return Rect{left, -sweep, reach + blade_heel, sweep + blade_dip}.moved(middle);
}

[[gnu::noinline]] void World::wield_sword(Input input, Events& events) {
    Fencing& fencing = play_.fencing;
    fencing.step(play_.hero, input, relics::charge_rate(play_.inventory), events);
    const auto blade = fencing.blade(hero_box(), relics::sword_growth(play_.inventory) * pixel);
    bool met = false;
    if (blade) {
        for (Enemy& enemy : play_.crowd.enemies) {
            if (blade->overlaps(enemy.box()) && is_exposed(enemy)) met |= slash(enemy, events);
        }
        met |= parry(*blade, events);
        met |= fencing.plunge > 0 && meets_spikes(*blade, surroundings());
    }
    if (!play_.crowd.shots.empty()) land_parried_shots(events);
    if (!met || fencing.plunge == 0) return;
    launch(play_.hero, hero_spec().jump_speed(), false);
    play_.hero.refresh();
    fencing.plunge = 0;
    play_.timers.stomp_grace = tuning.stomp_grace;
    events.add(Event::SwordBounced, to_pixels(play_.hero.position + Point{0, tile / 2}));
}

bool World::is_exposed(const Enemy& enemy) const {
    return enemy.is_dangerous() &&
           (!kind_of(enemy.type).lurks || enemy.box().y < terrain_->haunt(enemy.id).floor);
}

bool World::is_fair_game(const Enemy& enemy) const {
    const EnemyKind& kind = kind_of(enemy.type);
    return !kind.flies && kind.hide != Hide::Hard && is_exposed(enemy);
}

/// True if the blade has met something firm.
bool World::slash(Enemy& enemy, Events& events) {
    Fencing& fencing = play_.fencing;
    Body& hero = play_.hero;
    const Hide hide = kind_of(enemy.type).hide;
    const bool plunges = fencing.plunge > 0;
    if (hide == Hide::Vapour) return false;
    if (enemy.flinch > Enemy::flinch_ticks - spared_ticks) return plunges;
    if (plunges ? hide == Hide::Hard : enemy.turns_a_blow_from(hero.position)) {
        if (plunges) return true;
        fencing.sword.glance_off();
        hero.velocity.x = hero_spec().walk_speed * (hero.position.x < enemy.position.x ? -1 : 1);
        events.add(Event::Deflected, to_pixels((enemy.box().centre() + hero_box().centre()) / 2));
        return true;
    }
    const int damage = has_relics() ? relics_strike(enemy, events) : fencing.damage();
    if (damage > 0) wound(enemy, damage, plunges ? enemy.position : hero.position, events);
    return true;
}

void World::wound(Enemy& enemy, int damage, std::optional<Point> from, Events& events) {
    const EnemyKind& kind = kind_of(enemy.type);
    if (enemy.wounds + damage >= kind.health) return defeat(enemy, events);
    enemy.wounds = static_cast<std::uint8_t>(enemy.wounds + damage);
    if (!from) return;
    enemy.flinch = Enemy::flinch_ticks;
    enemy.knock = static_cast<std::int16_t>(
        kind.is_rooted() ? 0 : std::clamp(enemy.position.x - from->x, -1, 1));
    events.add(Event::EnemyHit, to_pixels(enemy.box().centre()));
}

/// A swing sends a shot back. A thrust bursts it.
bool World::parry(Rect blade, Events& events) {
    bool met = false;
    std::erase_if(play_.crowd.shots, [&](Shot& shot) {
        if (shot.parried || !blade.overlaps(shot.box())) return false;
        met = true;
        const bool bursts = play_.fencing.plunge > 0;
        events.add(bursts ? Event::ShotBurst : Event::Parried, to_pixels(shot.box().centre()));
        shot.parried = true;
        shot.facing = shot.position.x < play_.hero.position.x ? -1 : 1;
        return bursts;
    });
    return met;
}

void World::land_parried_shots(Events& events) {
    std::erase_if(play_.crowd.shots, [&](const Shot& shot) {
        if (!shot.parried) return false;
        bool spent =
            (terrain_->at(to_cell(shot.position.x), to_cell(shot.position.y)) & trait::solid) != 0;
        for (Enemy& enemy : play_.crowd.enemies) {
            if (spent || !shot.box().overlaps(enemy.box()) || !is_exposed(enemy)) continue;
            const Hide hide = kind_of(enemy.type).hide;
            spent = hide != Hide::Vapour;
            if (spent && hide != Hide::Hard)
                wound(enemy, tuning.parry_damage, shot.position, events);
        }
        if (spent) events.add(Event::ShotBurst, to_pixels(shot.box().centre()));
        return spent;
    });
}

} // namespace burrowbound::platformer
