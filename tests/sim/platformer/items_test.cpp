#include "support/catch.hpp"
#include "support/platformer_play.hpp"

namespace burrowbound::platformer {
namespace {

using namespace testing;
using enum Button;

int object_at(const World& world, Point cell) {
    const auto& objects = world.level().objects;
    return static_cast<int>(std::ranges::find(objects, cell, &LevelObject::cell) - objects.begin());
}

/// The hero has taken a block's prize, which came out underneath, and faces a spiked walker.
World after_taking(char block) {
    World world = world_from({"#.........", block + std::string{"........."}, "..........",
                              "M........#", "####y####F", "##########"});
    hold(world, Jump, 30);
    idle(world, 1);
    hold(world, Jump, 30);
    return world;
}

TEST_CASE("a block gives up its gem once") {
    World world = world_from({"......", "..?...", "......", "..M..F", "######"});
    CHECK(hold(world, Jump, 40).count(Event::BlockOpened) == 1);
    CHECK(world.is_used(object_at(world, {2, 1})));
    idle(world, 5);
    const EventLog again = hold(world, Jump, 40);
    CHECK(again.count(Event::BlockOpened) == 0);
    CHECK(again.count(Event::HeadBumped) == 1);
    REQUIRE(world.pickups().size() == 1);
    CHECK(world.pickups()[0].position == feet_in({2, 0}));

    hold(world, Left, 16);
    idle(world, 5);
    hold(world, Jump, 12);
    CHECK(hold(world, Jump | Right, 20).count(Event::GemTaken) == 1);
    CHECK(world.inventory() == Inventory{.score = tuning.gem_score}.with("gem"));
}

TEST_CASE("a hidden block is not there until it is hit from below") {
    World world = world_from({"M.....", "#.....", "#2....", "#.....", "#....F", "######"});
    hold(world, Right, 16);
    CHECK(idle(world, 60).count(Event::BlockOpened) == 0);
    REQUIRE(world.hero().position.y == 5 * tile);
    CHECK(hold(world, Jump, 40).count(Event::BlockOpened) == 1);

    World again = world.at_safe_point();
    hold(again, Right, 16);
    idle(again, 60);
    CHECK(again.hero().position.y == 2 * tile);
}

TEST_CASE("a coin is taken once, and not in a copy made before") {
    World world = world_from({"M.o...F", "#######"});
    const World before = world;
    CHECK(hold(world, Right, 50).count(Event::CoinTaken) == 1);
    CHECK(hold(world, Left, 50).count(Event::CoinTaken) == 0);
    CHECK(world.inventory() == Inventory{.score = tuning.coin_score}.with("coin"));
    CHECK_FALSE(before.is_used(object_at(world, {2, 0})));
}

TEST_CASE("a shield absorbs one hit") {
    World world = after_taking('@');
    REQUIRE(world.inventory().has("shield"));
    hold(world, Right, 64);
    CHECK(hold_until(world, {}, Event::ShieldLost, 30) > 0);
    CHECK_FALSE(world.inventory().has("shield"));
    CHECK(hold_until(world, {}, Event::HeroDied) == tuning.mercy_ticks);
}

TEST_CASE("a star destroys what the hero touches, and warns before it ends") {
    World world = after_taking('L');
    REQUIRE(world.timers().star > 0);
    hold(world, Right, 64);
    CHECK(hold_until(world, {}, Event::EnemyKilled, 30) > 0);
    CHECK(hold_until(world, {}, Event::StarFading) > 0);
    idle(world, tuning.star_warning_ticks - 1);
    CHECK(world.timers().star == 1);
    idle(world, 1);
    CHECK(world.timers().star == 0);
}

TEST_CASE("spikes hurt, unless the assist is on, and a chasm always sends the hero back") {
    World world = world_from({"M.^...F", "####..#"});
    World assisted = world;
    assisted.set_invulnerable(true);
    CHECK(assisted.hash() != world.hash());
    CHECK(hold_until(world, Right, Event::HeroDied) > 0);
    CHECK(to_cell(world.hero().position.x) == 1);
    CHECK(hold_until(assisted, Right, Event::HeroDied) > 0);
    CHECK(to_cell(assisted.hero().position.x) >= 4);
}

TEST_CASE("the key opens the lock, which raises the flag") {
    World world = world_from({"&.F.M.$", "#######"});
    CHECK(world.goal().kind == GoalKind::Key);
    CHECK(hold(world, Right, 60).count(Event::LockRefused) == 1);
    CHECK(world.hero_box().right() == 6 * tile);
    CHECK(hold_until(world, Left, Event::KeyTaken) > 0);
    CHECK(world.status() == Status::Playing);
    CHECK(world.goal().cell == Point{6, 0});

    CHECK(hold_until(world, Right, Event::LockOpened) > 0);
    CHECK(world.is_flag_raised());
    CHECK(world.is_used(object_at(world, {6, 0})));
    CHECK(hold_until(world, Left, Event::StageWon) > 0);
    CHECK(world.status() == Status::Won);
    CHECK(world.score() == tuning.key_score + tuning.lock_score + tuning.flag_score);

    const std::uint64_t won = world.hash();
    CHECK(hold(world, Left, 5).events.empty());
    CHECK(world.hash() == won);
}

TEST_CASE("the flag is reached at or above its cell, unless it is roofed in") {
    const auto wins = [](const std::vector<std::string>& rows) {
        World world = world_from(rows);
        return hold_until(world, Right, Event::StageWon, 100) > 0;
    };
    CHECK(wins({"M....", "%%%%%", "..F..", "#####"}));
    CHECK(wins({"..F..", ".....", "M....", "#####"}));
    CHECK_FALSE(wins({"M....", "#####", ".#F#.", "..%.."}));
    CHECK_FALSE(wins({"..F..", "..%..", "M....", "#####"}));
    CHECK_FALSE(wins({"M....", "#####", ".#F#.", "#####"}));
}

TEST_CASE("within a second of a death the hero is back at the checkpoint, with the key") {
    World world = world_from({"M.&.+.....$F", "#######...##"});
    hold(world, Right, 45);
    CHECK(hold(world, Right | Jump, 40).count(Event::CheckpointReached) == 1);
    REQUIRE(hold_until(world, Right, Event::HeroDied) > 0);
    CHECK(world.is_dying());
    CHECK(world.status() == Status::Playing);
    const World expected = world.at_safe_point();

    CHECK(hold_until(world, {}, Event::Respawned, ticks_per_second) == tuning.dying_ticks);
    CHECK(world.hero().position == feet_in({4, 0}));
    CHECK(hash_fields(world.hero()) == hash_fields(expected.hero()));
    CHECK(world.has_key());
    CHECK(world.deaths() == 1);
    CHECK(world.step(Jump).has(Event::Jumped));
}

TEST_CASE("standing still on arrival is harmless, whatever is near, but moving on is not") {
    World world = world_from({"yMy..F", "######"});
    CHECK(idle(world, ticks_per_second).count(Event::HeroDied) == 0);
    World moving = world.at_safe_point();
    CHECK(hold_until(moving, Right, Event::HeroDied, 20) > 0);
}

TEST_CASE("score, coins and the shield are carried into a level") {
    const Inventory inventory = Inventory{.score = 70}.with("coin", 7).with("shield");
    CHECK(world_of(drawn_level({"M.F", "###"}), inventory).inventory() == inventory);
}

} // namespace
} // namespace burrowbound::platformer
