#include "support/catch.hpp"
#include "support/platformer_play.hpp"

#include <set>
#include <utility>

namespace burrowbound::platformer {
namespace {

using namespace testing;
using enum Button;

/// The hero drops straight onto the enemy, which is hemmed in, after stepping off a ledge.
World pit_with(char enemy) {
    World world =
        world_from({"M...F", "#.###", "#.###", std::string{'#', enemy, '#', '#', '#'}, "#####"});
    hold(world, Right, 15);
    return world;
}

/// Ends the safety that a hero has on arriving.
void stir(World& world) { world.step(Up); }

TEST_CASE("a snail rests and patrols without ever leaving its ledge") {
    World world = world_from({"M.........g.....F", "##......#####...#"});
    std::set<EnemyMode> modes;
    std::set<int> columns;
    for (int tick = 0; tick < 3000; ++tick) {
        world.step({});
        modes.insert(world.enemies()[0].mode);
        columns.insert(to_cell(world.enemies()[0].position.x));
    }
    CHECK(modes == std::set{EnemyMode::Resting, EnemyMode::Patrolling});
    CHECK(columns == std::set{8, 9, 10, 11, 12});
}

TEST_CASE("a snail gives warning, then chases a hero who is near") {
    World world = world_from({"M..g....F", "#########"});
    CHECK(world.step(Up).has(Event::SnailAlerted));
    const int from = world.enemies()[0].position.x;
    idle(world, 24);
    CHECK(world.enemies()[0].position.x == from);
    idle(world, 10);
    CHECK(world.enemies()[0].position.x == from - 10 * 22);
    CHECK(hold_until(world, {}, Event::HeroDied) > 0);
}

TEST_CASE("a snail does not notice a hero below its floor") {
    World world = world_from({"..g.F", "M####", "#####"});
    CHECK(idle(world, 600).count(Event::SnailAlerted) == 0);
    CHECK(hold(world, Jump, 40).count(Event::SnailAlerted) == 1);
}

TEST_CASE("a chasing snail stops at a gap") {
    World world = world_from({"M..g.F", "#.####"});
    CHECK(idle(world, 600).count(Event::HeroDied) == 0);
    CHECK(world.enemies()[0].mode == EnemyMode::Attacking);
    CHECK(world.enemies()[0].position == feet_in({2, 0}));
}

TEST_CASE("a stomp defeats a snail and bounces, higher with Jump held") {
    const auto bounce_pixels = [](Input input) {
        World world = pit_with('g');
        idle(world, 10);
        REQUIRE(hold_until(world, input, Event::Stomped) > 0);
        CHECK(world.score() == tuning.enemy_score);
        const int from = world.hero().position.y;
        while (world.hero().velocity.y < 0) world.step(input);
        const int height = to_pixels(from - world.hero().position.y);
        idle(world, tuning.defeated_ticks);
        CHECK(world.enemies().empty());
        return height;
    };
    CHECK(bounce_pixels({}) == 21);
    CHECK(bounce_pixels(Jump) == 50);
    CHECK(bounce_pixels(Jump | Run) == 78);
}

TEST_CASE("what has spikes cannot be stomped") {
    const char enemy = GENERATE('G', 'y', 'Y');
    World world = pit_with(enemy);
    const EventLog log = idle(world, 40);
    CHECK(log.count(Event::Stomped) == (enemy == 'G' ? 1 : 0));
    CHECK(log.count(Event::HeroDied) == (enemy == 'G' ? 0 : 1));
}

TEST_CASE("a spiked walker turns at walls and ledges") {
    World world = world_from({"M#..y...F", "######..#"});
    std::set<int> columns;
    for (int tick = 0; tick < 600; ++tick) {
        world.step({});
        columns.insert(to_cell(world.enemies()[0].position.x));
    }
    CHECK(columns == std::set{2, 3, 4, 5});
}

TEST_CASE("a hopper crouches before each hop, and never hops into a ceiling") {
    const bool low = GENERATE(false, true);
    World world = world_from({low ? "..######." : ".........", "M#...G.#F", "#########"});
    int crouched = 0;
    int hops = 0;
    int highest = 0;
    for (int tick = 0; tick < 600; ++tick) {
        if (world.step({}).has(Event::EnemyHopped)) {
            CHECK(std::exchange(crouched, 0) == 24);
            ++hops;
        }
        const Enemy& hopper = world.enemies()[0];
        if (hopper.mode == EnemyMode::WindingUp) ++crouched;
        highest = std::max(highest, to_pixels(2 * tile - hopper.position.y));
    }
    CHECK(hops >= 4);
    CHECK(highest == (low ? 3 : 28));
}

TEST_CASE("an enemy drawn in mid-air falls, harmlessly, to a floor or out of the level") {
    World world = world_from({"g..y..", "......", "M....F", "##...#"});
    stir(world);
    CHECK(idle(world, 14).count(Event::HeroDied) == 0);
    CHECK(world.enemies()[0].box().overlaps(world.hero_box()));
    world.set_invulnerable(true);
    idle(world, 30);
    REQUIRE(world.enemies().size() == 1);
    CHECK(world.enemies()[0].position.y == 3 * tile);
}

TEST_CASE("a plant peeps out, bites and goes back in") {
    World world = world_from({"...........", "M...Tt....F", "###########"});
    int warned = 0;
    while (!world.step({}).has(Event::PlantBit) && world.ticks() < 600) {
        warned += world.enemies()[0].mode == EnemyMode::WindingUp ? 1 : 0;
    }
    CHECK(warned == 36);

    SECTION("hurting a hero who lands on it") {
        hold(world, Right | Run, 20);
        hold(world, Right | Run | Jump, 3);
        CHECK(hold_until(world, Right | Run, Event::HeroDied, 40) > 0);
    }
    SECTION("over the middle of its pipe") {
        idle(world, 30);
        CHECK(world.enemies()[0].position == Point{5 * tile, tile});
        idle(world, 60);
        CHECK(world.enemies()[0].mode == EnemyMode::Resting);
    }
}

TEST_CASE("a plant stays in while the hero is on its pipe or beside it") {
    World on = world_from({"..M...", "..Tt.F", "######"});
    World left = world_from({"......", ".MTt.F", "######"});
    World right = world_from({"......", "F.TtM.", "######"});
    for (World* world : {&on, &left, &right}) CHECK(idle(*world, 1000).count(Event::PlantBit) == 0);
}

TEST_CASE("a cannon shudders, then fires a slow shot at the hero") {
    World world = world_from({"F#M......B.", "###########"});
    while (world.enemies()[0].mode != EnemyMode::WindingUp) world.step({});
    CHECK(hold_until(world, {}, Event::CannonFired) == 40);
    const int from = world.shots()[0].position.x;
    idle(world, 10);
    CHECK(world.shots()[0].position.x == from - 10 * pixel);

    SECTION("which hurts") { CHECK(hold_until(world, {}, Event::HeroDied, 100) > 0); }
    SECTION("which can be stomped") {
        idle(world, 55);
        CHECK(hold_until(world, Jump, Event::Stomped, 40) > 0);
        CHECK(world.shots().empty());
    }
    SECTION("which bursts on a wall") {
        world.set_invulnerable(true);
        CHECK(hold_until(world, {}, Event::ShotBurst, 120) > 0);
    }
}

TEST_CASE("a cannon holds its fire at close range") {
    World world = world_from({"F#M.B.", "######"});
    CHECK(idle(world, 1000).count(Event::CannonFired) == 0);
}

TEST_CASE("only enemies near the hero are awake, and a defeated one stays so") {
    std::string row(200, '.');
    row[0] = 'M';
    row[1] = 'g';
    row[100] = 'y';
    World world = world_from({row, std::string(200, '#')});
    REQUIRE(world.enemies().size() == 1);
    hold(world, Right | Jump, 12);
    while (world.score() == 0 && world.ticks() < 600) {
        world.step(world.ticks() % 42 < 30 ? Input{Jump} : Input{});
    }
    REQUIRE(world.score() == tuning.enemy_score);

    world.set_invulnerable(true);
    hold(world, Right | Run, 400);
    CHECK(world.enemies().empty());
    hold(world, Right | Run, 400);
    CHECK(world.enemies().size() == 1);
    hold(world, Left | Run, 900);
    CHECK(world.enemies().empty());
    CHECK(world.at_safe_point().enemies().size() == 1);
}

} // namespace
} // namespace burrowbound::platformer
