#include "bot/dungeon/pilot.hpp"
#include "bot/dungeon/prover.hpp"
#include "sim/dungeon/errands.hpp"
#include "support/adventure_floors.hpp"
#include "support/catch.hpp"

namespace burrowbound::dungeon::scene {
namespace {

using bot::Curiosity;

/// Until the boss's room, since the way there is what is tested. False if the pilot stalls.
bool reaches_boss(World& world, Curiosity curiosity, int ticks = 20 * 60 * ticks_per_second) {
    constexpr int stalled = 3 * 60 * ticks_per_second;
    bot::DungeonPilot pilot{curiosity};
    const auto at_boss = [&] { return world.dungeon().rooms[world.room_index()].boss; };
    for (; ticks > 0 && !at_boss() && world.live().room_clock < stalled; --ticks) {
        world.step(pilot.choose(world));
    }
    return at_boss();
}

World unhurt(std::uint64_t seed, Inventory inventory = {}) {
    World world = burrowing_in(shaped_floor(seed, static_cast<int>(seed % 3) + 1), inventory);
    world.set_invulnerable(true);
    return world;
}

std::string whereabouts(const World& world) {
    const Point tile = tile_of(world.hero().position);
    return std::string{world.terrain().interior.layout} + " at " + std::to_string(tile.x) + "," +
           std::to_string(tile.y) + " in room " + std::to_string(world.room_index());
}

/// A dive in a fight can find a secret room by chance, and then it is a room like any other.
int secrets_left(const World& world) {
    int left = 0;
    for (int room = 0; room < std::ssize(world.dungeon().rooms); ++room) {
        for (const Side side : all_sides)
            left += int{world.door_kind(room, side) == DoorKind::Hidden};
    }
    return left;
}

void check_explorers(std::uint64_t count) {
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        World world = unhurt(seed);
        const Curiosity curiosity = seed % 2 == 0 ? Curiosity::Exhaustive : Curiosity::Thorough;
        const bool arrived = reaches_boss(world, curiosity);
        CAPTURE(seed, whereabouts(world));
        CHECK(arrived);
        const int unseen = curiosity == Curiosity::Exhaustive ? 0 : secrets_left(world);
        CHECK(world.rooms_entered() + unseen == std::ssize(world.dungeon().rooms));
        if (unseen != 1) CHECK(world.inventory().count("sibling") == (unseen == 0 ? 1 : 0));
    }
}

/// A player who holds random buttons, in each room that the pilot comes to, with every tool that
/// the adventure could have given by then.
void check_takeovers(std::uint64_t count) {
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        Inventory tools;
        if (seed % 3 > 0 && seed % 2 == 0) tools.add("boomerang");
        if (seed % 3 > 1 && seed % 2 == 0) tools.add("bomb");
        World world = unhurt(seed, tools);
        Rng rng{seed};
        for (int turn = 0;
             turn < 12 && !reaches_boss(world, Curiosity::Thorough, rng.between(100, 700));
             ++turn) {
            for (int hold = 0; hold < 30; ++hold) {
                const auto input = Input::from_bits(rng.next32() & Input::all_bits &
                                                    ~(Input::assist_bit | Input::safe_point_bit));
                for (int tick = rng.between(2, 24); tick > 0; --tick) world.step(input);
            }
            World restored = burrowing_in(world.dungeon());
            restored.restore(world.state());
            REQUIRE(restored.hash() == world.hash());
        }
        const bool arrived = reaches_boss(world, Curiosity::Hurried);
        CAPTURE(seed, whereabouts(world));
        CHECK(arrived);
    }
}

} // namespace

TEST_CASE("each of the adventure's floors is proven from a fresh inventory") {
    const int stage = GENERATE(1, 2, 3);
    CHECK(bot::prove(burrowing_in(shaped_floor(1, stage))).verdict == bot::Verdict::Proven);
}

TEST_CASE("a floor of the adventure that is too small for a shape can be crossed too") {
    for (int rooms = 1; rooms < FloorDesign::fewest_shaped_rooms; ++rooms) {
        World world = burrowing_in(DungeonGenerator::generate(
            {.seed = 1, .rooms = rooms, .pack = *Pack::built_in("adventure")}));
        world.set_invulnerable(true);
        CAPTURE(rooms);
        CHECK(reaches_boss(world, Curiosity::Hurried));
    }
}

TEST_CASE("Burrow, held, tunnels by rooms already seen, and can be saved on the way") {
    World world = unhurt(GENERATE(3, 4, 5));
    bot::DungeonPilot pilot{Curiosity::Thorough};
    int journeys = 0;
    while (!world.dungeon().rooms[world.room_index()].boss && world.ticks() < 60'000) {
        const bool walked_in = world.live().room_clock == 1;
        if (!walked_in || !can_tunnel_on(world)) {
            world.step(pilot.choose(world));
            continue;
        }
        const World before = world;
        for (int tick = 0; tick < gear_tuning.tunnelling_hold; ++tick) world.step(Button::Burrow);
        while (world.scroll()) {
            if (world.step({}).has(Event::RoomEntered)) world.restore(world.state());
        }
        journeys += int{world.room_index() != before.room_index()};
        CHECK(world.rooms_entered() == before.rooms_entered());
        CHECK_FALSE(way_to_errand(world));
    }
    CHECK(journeys >= 2);
    CHECK(world.rooms_entered() + secrets_left(world) == std::ssize(world.dungeon().rooms));
}

TEST_CASE("a curious pilot sees every room before the boss") { check_explorers(6); }
TEST_CASE("the pilot finds the way from wherever a player has left things") { check_takeovers(6); }

TEST_CASE("sweep: curious pilots", "[.sweep]") { check_explorers(300); }
TEST_CASE("sweep: takeovers on shaped floors", "[.sweep]") { check_takeovers(300); }

} // namespace burrowbound::dungeon::scene
