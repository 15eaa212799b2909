// What enemies and blocks drop for a hero with hearts, and how it is gathered.
#include "sim/platformer/loot.hpp"

#include "sim/adventure/fortune.hpp"
#include "sim/platformer/world.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int loot_radius = 5 * pixel;
constexpr int loot_gravity = 6;
constexpr int loot_toss = 80;
constexpr int loot_pull = 22 * pixel;
constexpr int dropped_loot_wait = 10;
constexpr std::size_t most_loot = 64;
constexpr int half_hearts_in_a_heart = 2;
/// One in so many holds a heart, for a hero who has lost one. For enemies it goes by the act.
constexpr std::array enemies_to_a_heart{4, 10, 16};
constexpr int blocks_to_a_heart = 3;

bool stops_loot(Point at, Traits obstacles, const Surroundings& around) {
    const int column = std::clamp(to_cell(at.x), -1, around.terrain.width());
    return (around.at(column, to_cell(at.y)) & obstacles) != 0;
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
        const Point velocity{(2 * index + 1 - count) * 7, -loot_toss - 14 * (index % 3)};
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
                          .velocity = {0, -loot_toss},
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

} // namespace burrowbound::platformer
