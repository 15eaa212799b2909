// A hero with hearts: what a hit and a fall cost, and where a fall leads.
#include "sim/adventure/fortune.hpp"
#include "sim/platformer/world.hpp"

#include <algorithm>
#include <array>

namespace burrowbound::platformer {
namespace {

constexpr int spilled_loot_wait = 40;

/// Whether a hero can be put in this cell at any time, and stay there.
bool is_firm_footing(Point cell, const Terrain& terrain) {
    constexpr Traits unsafe = trait::changeable | trait::bouncy;
    constexpr std::array restless{Tile::Quicksand, Tile::Updraft, Tile::GustLeft, Tile::GustRight};
    const Traits below = terrain.at(cell.x, cell.y + 1);
    return (below & trait::floor) != 0 && (below & unsafe) == 0 &&
           (terrain.at(cell.x, cell.y) & (unsafe | trait::solid | trait::spikes | trait::spring)) ==
               0 &&
           std::ranges::count(restless, terrain.level().tiles.at(cell)) == 0;
}

} // namespace

/// Two steps back from an edge, so that a hero who is still running has time to see it.
[[gnu::noinline]] void World::note_footing() {
    const Point feet = play_.hero.position;
    Point cell = cell_of(feet);
    if (feet.y % tile != 0 || !is_firm_footing(cell, *terrain_)) return;
    constexpr int margin = 2;
    const auto firm_cells = [&](int way) {
        int count = 0;
        while (count < 2 * margin && is_firm_footing(cell + Point{way * (count + 1), 0}, *terrain_))
            ++count;
        return count;
    };
    const int left = firm_cells(-1);
    const int right = firm_cells(1);
    const int back = std::min(margin, (left + right) / 2);
    cell.x += std::clamp(0, back - left, right - back);
    const Point footing = feet_in(cell);
    if (footing != play_.footing &&
        Surroundings{*terrain_}.has_room(footing, trait::solid | trait::changeable)) {
        play_.footing = footing;
    }
}

[[gnu::noinline]] void World::take_blow(Point from, Events& events) {
    Body& hero = play_.hero;
    const Point at = hero_pixel();
    const int cost = tuning.blow_cost * (level().act >= tuning.fierce_act ? 2 : 1);
    const Wound wound = suffer(play_.inventory, cost, Harm::Blow, events, at);
    play_.fencing.sword.fumble();
    if (play_.inventory.health == 0) return lose(events);
    play_.timers.mercy = tuning.mercy_ticks;
    if (wound.lost > 0) events.add(Event::HeroHurt, at);
    drop(Loot::Kind::Coin, wound.coins_spilled, hero_box().centre(), spilled_loot_wait);
    // Only a little hop, and Burrow back, so that one mistake does not bring a fall as well.
    launch(hero, hero_spec().bounce_speed * 3 / 4, false);
    hero.refresh();
    hero.velocity.x = hero_spec().walk_speed * std::clamp(hero.position.x - from.x, -1, 1);
}

/// Into a chasm, onto spikes or under the collapse.
[[gnu::noinline]] void World::take_fall(Events& events) {
    if (!play_.invulnerable)
        suffer(play_.inventory, tuning.fall_cost, Harm::Fall, events, hero_pixel());
    if (play_.inventory.health == 0) return lose(events);
    go_down(tuning.falling_ticks, is_below_level() ? Event::HeroFell : Event::HeroHurt, events);
}

void World::lose(Events& events) {
    play_.status = Status::Lost;
    die(events);
}

} // namespace burrowbound::platformer
