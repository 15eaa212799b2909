// A hero with hearts: what a hit and a fall cost, where a fall leads, and what is dropped.
#include "sim/adventure/fortune.hpp"
#include "sim/platformer/world.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int loot_radius = 5 * pixel;
constexpr int loot_gravity = 6;
constexpr int loot_pull = 22 * pixel;
constexpr int dropped_loot_wait = 10;
constexpr int spilled_loot_wait = 40;
constexpr std::size_t most_loot = 64;
constexpr int half_hearts_in_a_heart = 2;
/// One in so many holds a heart, for a hero who has lost one. For enemies it goes by the act.
constexpr std::array enemies_to_a_heart{4, 10, 16};
constexpr int blocks_to_a_heart = 3;

bool stops_loot(Point at, Traits obstacles, const Surroundings& around) {
    const int column = std::clamp(to_cell(at.x), -1, around.terrain.width());
    return (around.at(column, to_cell(at.y)) & obstacles) != 0;
}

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

bool Loot::step(Point hero, int pull, const Surroundings& around) {
    ++age;
    if (wait > 0) --wait;
    const Point way = hero - position;
    const int distance = std::max(std::abs(way.x), std::abs(way.y));
    drawn = drawn || (wait == 0 && distance <= pull);
    if (drawn && wait == 0) {
        if (distance <= fastest) return true;
        position += way * fastest / distance;
        return false;
    }
    velocity.y = std::min(velocity.y + loot_gravity, fastest);
    if (stops_loot(position + Point{velocity.x, 0}, trait::solid, around)) velocity.x = -velocity.x;
    const Point sole = position + Point{0, loot_radius};
    const bool crosses_a_row = to_cell(sole.y + velocity.y) > to_cell(sole.y);
    if (crosses_a_row && stops_loot(sole + Point{0, velocity.y}, trait::floor, around)) {
        velocity = {velocity.x / 2, -velocity.y / 2};
    } else if (velocity.y < 0 &&
               stops_loot(position + Point{0, velocity.y}, trait::solid, around)) {
        velocity.y = 0;
    }
    position += velocity;
    return false;
}

void World::drop(Loot::Kind kind, int count, Point at, int wait) {
    for (int index = 0; index < count && play_.loot.size() < most_loot; ++index) {
        const Point velocity{(2 * index + 1 - count) * 7, -80 - 14 * (index % 3)};
        play_.loot.push_back({kind, at, velocity, wait});
    }
}

/// The same for an enemy or a block whenever it is met, so that a save cannot change it.
bool World::holds_a_heart(Point cell, int one_in) const {
    const Inventory& inventory = play_.inventory;
    return inventory.health + half_hearts_in_a_heart <= inventory.max_health &&
           !inventory.has(Hardship::FewHearts) &&
           Rng{}.branch(cell.x).branch(cell.y).below(one_in) == 0;
}

void World::drop_from(const Enemy& enemy) {
    const Point at = enemy.box().centre();
    const int usual = kind_of(enemy.type).health > 2 ? 2 : 1;
    drop(Loot::Kind::Coin, coins_dropped(play_.inventory, usual), at, dropped_loot_wait);
    const int act = std::clamp(level().act, 1, static_cast<int>(enemies_to_a_heart.size()));
    if (holds_a_heart(level().entities[enemy.id].cell, enemies_to_a_heart[act - 1])) {
        drop(Loot::Kind::Heart, 1, at, dropped_loot_wait);
    }
}

/// An empty block gives a coin or a heart, and a shield's gives a heart to a hero who needs one.
/// False if the block's own prize is to come out.
bool World::drop_from_block(Point cell, Prize prize) {
    if (prize != Prize::None && prize != Prize::Shield) return false;
    const bool heart = holds_a_heart(cell, prize == Prize::Shield ? 1 : blocks_to_a_heart);
    if (!heart && prize == Prize::Shield) return false;
    const Loot::Kind kind = heart ? Loot::Kind::Heart : Loot::Kind::Coin;
    play_.loot.push_back({.kind = kind,
                          .position = box_of(cell).centre() - Point{0, tile * 3 / 4},
                          .velocity = {0, -80},
                          .wait = 2 * dropped_loot_wait,
                          .drawn = true});
    return true;
}

[[gnu::noinline]] void World::gather_loot(Events& events) {
    const Surroundings around = surroundings();
    const Point hero = hero_box().centre();
    const int pull =
        play_.inventory.has(Relic::Lodestone) ? relics::lodestone_reach * pixel : loot_pull;
    for (Loot& loot : play_.loot) {
        if (!loot.step(hero, pull, around)) continue;
        loot.age = Loot::lifetime;
        if (loot.kind == Loot::Kind::Heart) {
            play_.inventory.heal(half_hearts_in_a_heart);
            events.add(Event::HeartTaken, to_pixels(hero));
        } else {
            earn(play_.inventory, 1, events, to_pixels(hero));
            events.add(Event::CoinTaken, to_pixels(hero));
        }
    }
    std::erase_if(play_.loot, [&](const Loot& loot) {
        return loot.age >= Loot::lifetime || loot.position.y > (terrain_->height() + 2) * tile;
    });
}

/// The level's own coins come loose, and fly to the hero.
void World::draw_coins_in(Point from, int reach) {
    for (auto [index, last] =
             terrain_->objects_in(to_cell(from.x - reach), to_cell(from.x + reach));
         index < last; ++index) {
        const LevelObject& object = level().objects[index];
        const Point at = box_of(object.cell).centre();
        if (object.type != ObjectType::Coin || relics::distance(at, from) > reach ||
            used_.has(index))
            continue;
        used_.add(index);
        award(tuning.coin_score);
        play_.loot.push_back({.position = at, .drawn = true});
    }
}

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
    const Point at = to_pixels(hero_box().centre());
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
    const Point at = to_pixels(hero_box().centre());
    if (!play_.invulnerable) suffer(play_.inventory, tuning.fall_cost, Harm::Fall, events, at);
    if (play_.inventory.health == 0) return lose(events);
    play_.timers = {.dying = tuning.falling_ticks};
    play_.deaths = std::min(play_.deaths + 1, highest_count);
    events.add(hero_box().y >= terrain_->height() * tile ? Event::HeroFell : Event::HeroHurt, at);
}

void World::lose(Events& events) {
    play_.status = Status::Lost;
    die(events);
}

} // namespace burrowbound::platformer
