// Saving and restoring. A state comes from a file, so nothing in it is trusted.
#include "sim/platformer/world.hpp"

#include "base/limits.hpp"

#include <burrowbound/error.hpp>

#include <algorithm>
#include <string>

namespace burrowbound::platformer {
namespace {

void require_fit(bool fits, const char* part) {
    if (!fits) throw InputError{std::string{"the saved "} + part + " does not fit the level"};
}

constexpr bool is_facing(int facing) { return facing == -1 || facing == 1; }

template <class Item>
bool indexes(int index, const std::vector<Item>& list) {
    return in_range(index, 0, std::ssize(list) - 1);
}

template <class Item>
Marks marks_from(const std::vector<int>& indices, const std::vector<Item>& list) {
    Marks marks;
    for (const int index : indices) {
        require_fit(indexes(index, list), "list of used things");
        marks.add(index);
    }
    return marks;
}

/// Between the side walls, and no further above or below than play can go.
bool is_in_play(Point feet, const Terrain& terrain) {
    return in_range(feet.x, 0, terrain.width() * tile) &&
           in_range(feet.y, -128 * tile, (terrain.height() + 64) * tile);
}

bool dig_fits(const Body& body, const Terrain& terrain) {
    const Dig& dig = body.dig;
    const Hero& hero = terrain.hero();
    const bool aimed = dig.heading != Point{} && hero.burrow_ticks > 0;
    return in_range(dig.heading.x, -1, 1) && in_range(dig.heading.y, -1, 1) &&
           (aimed || !body.is_burrowing()) && in_range(dig.dash, 0, hero.burrow_ticks) &&
           dig.rest <= Dig::rest_ticks && dig.buffer <= hero.jump_buffer + 1 &&
           dig.turns < Dig::most_turns && is_in_play(dig.mouth, terrain);
}

bool hero_fits(const Body& body, const Surroundings& around) {
    const Hero& hero = around.terrain.hero();
    const int launch =
        std::max({hero.run_jump_speed, hero.spring_speed, hero.bounce_speed, hero.burst_speed,
                  hero.wall_kick_speed, around.terrain.land_speeds().mushroom_plunge});
    const int fastest =
        hero.has_adventure_moves() || around.terrain.is_lively() ? tile - 1 : hero.run_speed;
    return is_in_play(body.position, around.terrain) && has_room(body, around) &&
           dig_fits(body, around.terrain) && in_range(body.velocity.x, -fastest, fastest) &&
           in_range(body.velocity.y, -launch, hero.gravity.max_fall_speed) &&
           is_facing(body.facing) && body.stance <= Stance::Tunnel &&
           (around.terrain.is_lively() || body.position.y % hero.height_step() == 0) &&
           (body.stance != Stance::Ground || body.position.y % tile == 0 ||
            !around.terrain.movers().empty()) &&
           in_range(body.jump_buffer, 0, hero.jump_buffer + 1) &&
           in_range(body.ledge_grace, 0, hero.ledge_grace);
}

bool timers_fit(const Timers& timers) {
    return in_range(timers.dying, 0, tuning.dying_ticks) &&
           in_range(timers.arrival, 0, tuning.arrival_ticks) &&
           in_range(timers.mercy, 0, tuning.mercy_ticks) &&
           in_range(timers.star, 0, tuning.star_ticks) &&
           in_range(timers.stomp_grace, 0, tuning.stomp_grace) &&
           in_range(timers.burst, 0, tuning.burst_ticks);
}

bool crowd_fits(const Crowd& crowd, const Terrain& terrain) {
    const auto& entities = terrain.level().entities;
    const auto on_haunt = [&](int id, Point feet) {
        const Haunt& haunt = terrain.haunt(id);
        return is_in_play(feet, terrain) && in_range(feet.x, haunt.left, haunt.right);
    };
    const auto enemy_fits = [&](const Enemy& enemy) {
        return indexes(enemy.id, entities) && enemy.type == entities[enemy.id].type &&
               on_haunt(enemy.id, enemy.position) &&
               enemy.mode <= (kind_of(enemy.type).flies ? EnemyMode::Away : EnemyMode::Defeated) &&
               in_range(enemy.fall_speed, -tuning.hop_speeds.back(),
                        tuning.gravity.max_fall_speed) &&
               enemy.timer >= 0 && in_range(enemy.knock, -1, 1) &&
               enemy.flinch <= Enemy::flinch_ticks &&
               in_range(enemy.wounds, 0, kind_of(enemy.type).health - 1) && is_facing(enemy.facing);
    };
    const auto shot_fits = [&](const Shot& shot) {
        return indexes(shot.cannon, entities) && on_haunt(shot.cannon, shot.position) &&
               is_facing(shot.facing);
    };
    return in_range(crowd.last, 0, std::ssize(entities)) && in_range(crowd.first, 0, crowd.last) &&
           std::ranges::all_of(crowd.enemies, enemy_fits) &&
           std::ranges::all_of(crowd.shots, shot_fits);
}

bool pickup_fits(const Pickup& pickup, const Terrain& terrain) {
    return pickup.prize > Prize::None && pickup.prize <= Prize::Star &&
           is_in_play(pickup.position, terrain) && pickup.position.y > -tile &&
           in_range(pickup.emerging, 0, tuning.emerge_ticks) && in_range(pickup.speed, -tile, tile);
}

bool loot_fits(const Loot& loot, const Terrain& terrain) {
    const auto is_speed = [](int speed) { return in_range(speed, -Loot::fastest, Loot::fastest); };
    return loot.kind <= Loot::Kind::Heart && is_in_play(loot.position, terrain) &&
           is_speed(loot.velocity.x) && is_speed(loot.velocity.y) &&
           in_range(loot.wait, 0, Loot::lifetime) && in_range(loot.age, 0, Loot::lifetime);
}

bool belt_fits(const Toolbelt& belt, const Terrain& terrain) {
    // A boomerang or a vine turns back only once it is past the level's side.
    Loot flight = belt.flight;
    const int inside = std::clamp(flight.position.x, 0, terrain.width() * tile);
    if (in_range(flight.position.x, inside - tile, inside + tile)) flight.position.x = inside;
    return belt.tool <= Tool::Vine && loot_fits(flight, terrain) &&
           in_range(belt.rest, 0, Toolbelt::recharge[index_of(belt.tool)]);
}

bool footing_fits(Point feet, const Terrain& terrain) {
    return !terrain.hero().hearts ||
           (is_in_play(feet, terrain) && Surroundings{terrain}.has_room(feet));
}

} // namespace

State World::state() const {
    State state{play_, used_.list(), defeated_.list(), scored_.list()};
    left_behind_.for_each([&](int, const std::vector<Pickup>& pickups) {
        state.left_behind.insert(state.left_behind.end(), pickups.begin(), pickups.end());
    });
    return state;
}

void World::restore(const State& state) {
    World world = *this;
    const Play& play = world.play_ = state.play;
    world.used_ = marks_from(state.used, level().objects);
    world.defeated_ = marks_from(state.defeated, level().entities);
    world.scored_ = marks_from(state.scored, level().entities);

    require_fit(play.status <= (hero_spec().hearts ? Status::Lost : Status::Won) &&
                    in_range(play.ticks, 0, std::int64_t{1} << 60) && timers_fit(play.timers) &&
                    play.inventory.is_sound() && in_range(play.deaths, 0, highest_count),
                "progress");
    require_fit(indexes(play.safe_point, level().objects) &&
                    is_safe_point(level().objects[play.safe_point].type),
                "checkpoint");
    require_fit(play.land.fits(*terrain_), "state of the ground");
    require_fit(hero_fits(play.hero, world.surroundings()), "hero");
    require_fit(play.fencing.is_sound(), "sword");
    require_fit(belt_fits(play.belt, *terrain_), "tool");
    require_fit(play.magic.is_sound(), "work of the relics");
    require_fit(footing_fits(play.footing, *terrain_), "firm ground");
    for (const Loot& loot : play.loot) require_fit(loot_fits(loot, *terrain_), "prize");
    require_fit(crowd_fits(play.crowd, *terrain_), "list of enemies");
    for (const Pickup& pickup : play.pickups) require_fit(pickup_fits(pickup, *terrain_), "prize");
    world.left_behind_ = {};
    for (const Pickup& pickup : state.left_behind) {
        require_fit(pickup_fits(pickup, *terrain_), "prize");
        world.leave_behind(pickup);
    }
    *this = std::move(world);
}

} // namespace burrowbound::platformer
