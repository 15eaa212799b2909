#include "support/catch.hpp"
#include "support/platformer_play.hpp"

#include <burrowbound/error.hpp>
#include <burrowbound/level_maker.hpp>

#include <set>

namespace burrowbound::platformer {
namespace {

using namespace testing;

GameLevel generated_level(std::uint64_t seed) {
    return generate_level({.seed = Seed::parse(std::to_string(seed)),
                           .stage = static_cast<int>(seed % level_stages) + 1});
}

/// Generated and jumbled levels in turn.
World mixed_world(std::uint64_t seed) {
    return world_of(seed % 4 == 0 ? generated_level(seed) : jumbled_level(seed));
}

bool is_in_the_open(const World& world) {
    const Rect box = world.hero_box();
    const Rect bounds{0, -16 * tile, world.terrain().width() * tile,
                      (world.terrain().height() + 18) * tile};
    return bounds.contains(box.corner()) && bounds.contains({box.right() - 1, box.bottom()}) &&
           (world.surroundings().under(box) & trait::solid) == 0;
}

void mash_worlds(int worlds, int ticks) {
    for (int seed = 0; seed < worlds; ++seed) {
        World world = mixed_world(seed);
        world.set_invulnerable(seed % 3 == 0);
        Masher masher(seed);
        int tick = 0;
        for (; tick < ticks && is_in_the_open(world); ++tick) {
            world.step(masher.next());
            if (world.status() == Status::Won) world = world.at_safe_point();
        }
        CAPTURE(seed);
        REQUIRE(tick == ticks);
    }
}

TEST_CASE("mashing buttons never leaves the hero in a wall or out of the world") {
    mash_worlds(200, 2000);
}

TEST_CASE("nor does mashing them for fifty million ticks", "[.sweep]") {
    mash_worlds(10'000, 5000);
}

TEST_CASE("resumed play equals uninterrupted play") {
    for (int seed = 0; seed < 150; ++seed) {
        World world = mixed_world(seed);
        const World fresh = world;
        World resumed = world;
        Masher masher(seed);
        for (int tick = 0; tick < 1500; ++tick) {
            if (tick % 37 == 0) {
                const State saved = resumed.state();
                resumed = fresh;
                resumed.restore(saved);
            }
            const Input input = masher.next();
            world.step(input);
            resumed.step(input);
        }
        CAPTURE(seed);
        REQUIRE(resumed.hash() == world.hash());
        REQUIRE(world.hash() != fresh.hash());
    }
}

TEST_CASE("a state that does not fit the level is refused, and changes nothing") {
    World world = world_from({"M.#.g.F", "#######"});
    const std::uint64_t before = world.hash();
    const auto refuses = [&](auto damage) {
        State state = world.state();
        damage(state);
        CHECK_THROWS_AS(world.restore(state), InputError);
        CHECK(world.hash() == before);
    };
    refuses([](State& state) { state.play.hero.position = feet_in({2, 0}); });
    refuses([](State& state) { state.play.hero.position.x = 1 << 30; });
    refuses([](State& state) { state.play.hero.velocity.y = 8 * tile; });
    refuses([](State& state) { state.play.safe_point = 1; });
    refuses([](State& state) { state.play.timers.star = -1; });
    refuses([](State& state) { state.play.crowd.enemies[0].id = 1; });
    refuses([](State& state) { state.play.crowd.enemies[0].type = EntityType::Plant; });
    refuses([](State& state) { state.play.crowd.last = 2; });
    refuses([](State& state) { state.play.crowd.shots.push_back({.cannon = -1}); });
    refuses([](State& state) { state.used = {2}; });
    refuses([](State& state) { state.defeated = {-1}; });
}

TEST_CASE("a level without a flag, or with its lists out of order, is refused") {
    GameLevel level = drawn_level({"M.o.F", "#####"});
    SECTION("no flag") { level.objects.pop_back(); }
    SECTION("out of order") { std::swap(level.objects[0], level.objects[1]); }
    SECTION("outside") { level.entities.push_back({EntityType::Snail, {5, 0}}); }
    CHECK_THROWS_AS(world_of(level), InputError);
}

TEST_CASE("a second of standing still at any start or checkpoint is harmless") {
    for (int seed = 0; seed < 90; ++seed) {
        World world = world_of(generated_level(seed));
        int deaths = 0;
        for (int index = 0; index < std::ssize(world.level().objects); ++index) {
            if (!is_safe_point(world.level().objects[index].type)) continue;
            State state = world.state();
            state.play.safe_point = index;
            world.restore(state);
            world = world.at_safe_point();
            deaths += idle(world, ticks_per_second).count(Event::HeroDied);
        }
        CAPTURE(seed);
        REQUIRE(deaths == 0);
    }
}

TEST_CASE("marks behave as a set, and their copies are independent") {
    Rng rng{5};
    Marks marks;
    std::set<int> expected;
    for (int count = 0; count < 2000; ++count) {
        const int index = rng.below(1 << rng.between(1, 24));
        const Marks before = marks;
        marks.add(index);
        const bool is_new = expected.insert(index).second;
        REQUIRE((marks.has(index) && before.has(index) != is_new &&
                 (before.hash() != marks.hash()) == is_new));
    }
    CHECK(marks.list() == std::vector(expected.begin(), expected.end()));
}

} // namespace
} // namespace burrowbound::platformer
