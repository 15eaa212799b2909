#pragma once

#include "bot/platformer/reach.hpp"
#include "support/platformer_play.hpp"

#include <burrowbound/error.hpp>

#include <limits>
#include <set>

namespace burrowbound::testing {

template <class Task>
void run_to_end(Task& task) {
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
    task.run(work);
}

inline std::optional<platformer::piloting::Impasse> find_impasse(const platformer::World& world,
                                                                 bool plain_jumps) {
    platformer::piloting::ImpasseFinder finder{world, plain_jumps};
    run_to_end(finder);
    return finder.impasse();
}

/// Any size, speed and jump, with each move there or not.
inline Hero wild_hero(std::uint64_t seed) {
    using platformer::pixel;
    Rng rng{scramble(seed + 77)};
    const auto one_in = [&](int count) { return rng.below(count) == 0; };
    const auto up_to = [&](int low, int usual, int most) {
        const int high = one_in(4) ? most : usual;
        return rng.between(low, high);
    };
    Hero hero{.name = "wild"};
    hero.size.x = 2 * up_to(2 * pixel, 8 * pixel, 24 * pixel);
    hero.size.y = up_to(4, 16, 48) * pixel;
    hero.walk_speed = up_to(12, 90, 400);
    hero.run_speed = hero.walk_speed + (one_in(2) ? 0 : rng.between(1, 100));
    for (int* rate : {&hero.ground_acceleration, &hero.air_acceleration, &hero.run_acceleration,
                      &hero.skid_deceleration}) {
        *rate = up_to(200, 3000, 100'000);
    }
    hero.gravity.height = up_to(10, 90, 120) * pixel;
    hero.gravity.rise_ticks = up_to(4, 25, 50);
    hero.gravity.fall_ticks = one_in(2) ? hero.gravity.rise_ticks : up_to(3, 25, 40);
    hero.gravity.max_fall_speed = hero.gravity.fall_ticks * rng.between(4, 16);
    hero.run_jump_speed = hero.jump_speed() + (one_in(2) ? 0 : rng.below(hero.jump_speed() / 2));
    hero.released_jump_speed = one_in(2) ? hero.run_jump_speed : rng.below(hero.jump_speed());
    hero.spring_speed = rng.below(2 * hero.jump_speed());
    hero.bounce_speed = rng.below(hero.jump_speed());
    hero.bounce_jump = one_in(2);
    hero.drop_through = one_in(2);
    hero.ledge_grace = one_in(2) ? 0 : rng.between(1, 8);
    hero.jump_buffer = rng.below(8);
    hero.corner_nudge = one_in(2) ? 0 : rng.between(1, 8 * pixel);
    hero.climb_speed = one_in(5) ? 0 : up_to(8, 64, 256);
    hero.validate();
    return hero;
}

/// Nothing if the hero is too big for the start.
inline std::optional<platformer::World> world_with(GameLevel level, const Hero& hero) {
    try {
        return platformer::World{std::make_shared<const GameLevel>(std::move(level)), {}, hero};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Plays on from states that random buttons have reached before, which gets much further than one
/// go. `watch` sees each tick's world, and gives false to end that go.
template <class Watch>
void play_at_random(const platformer::World& start, bool plain, int seed, int goes, Watch watch) {
    Masher masher(seed);
    Rng rng{scramble(seed)};
    std::set<std::array<int, 4>> found;
    std::vector<platformer::World> states{start};
    for (; goes > 0; --goes) {
        platformer::World world = states[rng.below(static_cast<int>(states.size()))];
        for (int tick = 0; tick < 80; ++tick) {
            const bool airborne = world.hero().stance == platformer::Stance::Air;
            const Input input = masher.next().pressed_since(plain ? Button::Run : Button::Use);
            if (world.step(input).has(Event::Jumped) && airborne && plain) break;
            if (!watch(world)) break;
            const Point cell = platformer::cell_of(world.hero().position);
            if (world.hero().stance != platformer::Stance::Air && !world.is_dying() &&
                found.insert({cell.x, cell.y, static_cast<int>(world.goal().kind), world.score()})
                    .second) {
                states.push_back(world);
            }
        }
    }
}

inline bool random_buttons_win(const platformer::World& start, int seed, int goes) {
    bool won = false;
    play_at_random(start, false, seed, goes, [&](const platformer::World& world) {
        won = won || world.status() == Status::Won;
        return !won && !world.is_dying();
    });
    return won;
}

} // namespace burrowbound::testing
