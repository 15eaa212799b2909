#include "played_by.hpp"

#include "bot/dungeon/pilot.hpp"
#include "bot/dungeon/prover.hpp"
#include "support/catch.hpp"
#include "support/dungeon_scene.hpp"
#include "support/replaying.hpp"

#include <iostream>

namespace burrowbound::dungeon::scene {
namespace {

using bot::Verdict;
using Seeds = std::vector<std::uint64_t>;
/// Comparing with this, a failed check prints the seeds.
const Seeds no_seeds;

/// The pilot alone, with no second attempt. `watch` sees the world after each tick.
template <class Watch>
World flown(World world, Watch watch) {
    constexpr int stalled = 5 * 60 * ticks_per_second;
    bot::DungeonPilot pilot;
    while (world.status() == Status::Playing && world.live().room_clock < stalled) {
        const Events events = world.step(pilot.choose(world));
        watch(world, events);
    }
    return world;
}

World flown(const World& world) {
    return flown(world, [](const World&, const Events&) {});
}

Seeds unproven(DungeonOptions options, std::uint64_t count) {
    Seeds failed;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        options.seed = seed;
        if (bot::prove(generated(options)).verdict != Verdict::Proven) failed.push_back(seed);
    }
    return failed;
}

void check_proofs(std::uint64_t first_floors, std::uint64_t others) {
    CHECK(unproven({}, first_floors) == no_seeds);
    CHECK(unproven({.stage = 2}, others) == no_seeds);
    CHECK(unproven({.stage = 3}, others) == no_seeds);
    CHECK(unproven({.order = Order::Stack}, others) == no_seeds);
    CHECK(unproven({.skip = Chance{0}}, others) == no_seeds);
    CHECK(unproven({.skip = Chance{1}}, others) == no_seeds);
    CHECK(unproven({.raw = true}, others) == no_seeds);
}

void check_whole_runs(std::uint64_t count) {
    Seeds failed;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        Inventory inventory;
        for (int stage = 1; stage <= dungeon_stages; ++stage) {
            const World end = flown(generated({.seed = seed, .stage = stage}, inventory));
            if (end.status() != Status::Won) {
                failed.push_back(seed);
                break;
            }
            inventory = end.inventory();
        }
    }
    CHECK(failed == no_seeds);
}

struct FloorRecord {
    int played = 0;
    int won = 0;
    double damage = 0;
    double minutes = 0;
};

/// Whole runs with health and items carried over. The figures are averages over floors played.
std::array<FloorRecord, dungeon_stages> check_difficulty(int runs) {
    std::array<FloorRecord, dungeon_stages> floors;
    for (int seed = 0; seed < runs; ++seed) {
        Inventory inventory;
        for (int stage = 1; stage <= dungeon_stages; ++stage) {
            const World end = played_by(
                bot::Player::Steady,
                generated({.seed = static_cast<std::uint64_t>(seed), .stage = stage}, inventory),
                static_cast<std::uint64_t>(seed));
            FloorRecord& floor = floors[stage - 1];
            ++floor.played;
            floor.damage += (end.live().damage_taken - floor.damage) / floor.played;
            floor.minutes += (end.ticks() / 3600.0 - floor.minutes) / floor.played;
            if (end.status() != Status::Won) break;
            ++floor.won;
            inventory = end.inventory();
        }
    }
    CHECK(10 * floors[0].won >= 9 * runs);
    CHECK(floors[0].damage < floors[1].damage);
    CHECK(floors[1].damage < floors[2].damage);
    return floors;
}

/// What goes wrong when buttons are mashed in the room and the bot then takes over, or "".
std::string fault_after_mashing(World world, std::uint64_t seed) {
    Masher masher{seed};
    world.set_invulnerable(true);
    for (int tick = 0; tick < 1500 && world.room_index() == 0; ++tick) {
        if (world.obstacles().hero.touches(world.hero().position, tuning.hero_radius)) {
            return "the hero is in a wall";
        }
        if (tick % 100 == 0) World{world}.restore(world.state());
        world.step(masher.next());
    }
    world.set_invulnerable(false);
    return bot::prove(world).verdict == Verdict::Proven ? "" : "the bot could not win";
}

/// Every room, behind whose locked door the boss waits for the key in its chest.
void check_mashed_rooms(int rounds) {
    std::uint64_t seed = 0;
    for (int round = 0; round < rounds; ++round) {
        for_every_room([&](const Layout& layout, Furnishing furnishing) {
            if (layout.role == RoomRole::Boss) return;
            Rng rng{++seed};
            Crossing crossing{seed};
            const Side boss_side = all_sides[rng.below(4)];
            crossing.rooms[0].key = 1;
            crossing.rooms[Crossing::room_toward(boss_side)].boss = true;
            crossing.set_lock(boss_side, 1);
            furnishing.rng = rng.branch(0);
            for (int i = 0; i < 5; ++i) furnishing.enemies.push_back(lesser_kind(rng.below(60)));
            crossing.middle = furnish(layout, crossing.rooms[0], furnishing);
            const World world = start(crossing, Inventory{}.with("boomerang", 1 - rng.below(2)));
            INFO(layout.name << ", seed " << seed);
            const std::string fault =
                fault_after_mashing(entered_by(world, all_sides[rng.below(4)]), seed);
            INFO(fault);
            CHECK(fault.empty());
        });
    }
}

} // namespace

TEST_CASE("generated floors are proven") { check_proofs(40, 8); }

TEST_CASE("the pilot alone wins whole runs") { check_whole_runs(10); }

TEST_CASE("a bot that sees late wins the first floor, and is hurt more on each later one",
          "[slow]") {
    check_difficulty(40);
}

TEST_CASE("mashing buttons never leaves the hero in a wall or a room unwinnable") {
    check_mashed_rooms(1);
}

TEST_CASE("dungeons of any size are proven") {
    for (const int rooms : {1, 2, 3, 300}) {
        INFO(rooms << " rooms");
        CHECK(unproven({.rooms = rooms, .locks = 12, .order = Order::Stack}, 2) == no_seeds);
    }
}

TEST_CASE("the pilot finds its way in a dungeon too large to search in one tick") {
    World world = generated({.rooms = 20'000, .locks = 0});
    bot::DungeonPilot pilot;
    while (world.rooms_entered() < 5 && world.ticks() < 20'000) world.step(pilot.choose(world));
    CHECK(world.rooms_entered() == 5);
}

TEST_CASE("a proof is the inputs of a win, and no shorter part of them is") {
    const World world = generated({.seed = 7});
    const bot::Proof proof = bot::prove(world);
    REQUIRE(proof.verdict == Verdict::Proven);
    CHECK(testing::replays_to_win(world, proof.inputs));
    CHECK_FALSE(
        testing::replays_to_win(world, std::span{proof.inputs}.first(proof.inputs.size() - 1)));
    const auto prover = bot::prover_for(world);
    std::optional<bot::Proof> sliced;
    int slices = 0;
    for (; !sliced; ++slices) sliced = prover->advance(100);
    CHECK(slices > 100);
    CHECK(sliced->inputs == proof.inputs);
}

TEST_CASE("the pilot fights, opens chests and uses what it finds") {
    std::array<int, event_count> counts{};
    flown(generated({.seed = 3, .stage = 2}), [&](const World&, const Events& events) {
        for (const PlacedEvent& placed : events) ++counts[index_of(placed.event)];
    });
    for (const Event event :
         {Event::EnemyKilled, Event::ChestOpened, Event::TreasureTaken, Event::PotThrown,
          Event::EnemyStunned, Event::BlockPushed, Event::GemTaken, Event::LockOpened}) {
        INFO("event " << index_of(event));
        CHECK(counts[index_of(event)] > 0);
    }
}

TEST_CASE("through whole floors, every arrival is harmless and resumed play equals unbroken play") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const World fresh = generated({.seed = seed, .stage = 1 + static_cast<int>(seed % 3)});
        World resumed = fresh;
        bool harmless = true;
        bool equal = true;
        flown(fresh, [&](const World& world, const Events& events) {
            if (events.has(Event::RoomEntered)) harmless &= harmless_to_stand(world);
            resumed.step(world.live().held);
            if (world.ticks() % 53 != 0) return;
            equal &= resumed.hash() == world.hash();
            resumed = fresh;
            resumed.restore(world.state());
        });
        INFO("seed " << seed);
        CHECK(harmless);
        CHECK(equal);
    }
}

TEST_CASE("one pilot can be handed another world at any time") {
    bot::DungeonPilot pilot;
    World first = generated({.seed = 1});
    World second = generated({.seed = 2, .stage = 2});
    for (int tick = 0; tick < 100'000; ++tick) {
        World& world = tick / 500 % 2 == 0 ? first : second;
        world.step(pilot.choose(world));
    }
    CHECK(first.status() == Status::Won);
    CHECK(second.status() == Status::Won);
}

TEST_CASE("a floor is unbeatable only when no keys lead to a boss") {
    Crossing crossing;
    const auto verdict = [&] {
        return bot::prove(World{std::make_shared<const Dungeon>(crossing)});
    };
    CHECK(phrase(verdict().reason) == "no room has a boss");

    Room& lair = crossing.rooms[Crossing::room_toward(Side::Up)];
    Room& west = crossing.rooms[Crossing::room_toward(Side::Left)];
    lair.boss = true;
    crossing.set_lock(Side::Up, 1);
    west.key = 1;
    CHECK(verdict().verdict == Verdict::Proven);

    crossing.set_lock(Side::Left, 1);
    const bot::Proof behind_own_lock = verdict();
    CHECK(behind_own_lock.verdict == Verdict::Unbeatable);
    CHECK(phrase(behind_own_lock.reason) == "the key to lock 1 cannot be reached");
    CHECK(behind_own_lock.stuck_at == Point{1, 1});

    crossing.set_lock(Side::Left, 0);
    crossing.rooms[0].door(Side::Up) = {};
    CHECK(phrase(verdict().reason) == "no doors lead to the boss");
}

TEST_CASE("a floor that defeats the bot, with no proof that it must, is unknown") {
    Crossing crossing;
    crossing.rooms[1].boss = true;
    Layout no_switch;
    no_switch.rows.fill("..................");
    crossing.middle = furnish(no_switch, crossing.rooms[0], {});
    const bot::Proof proof = bot::prove(start(crossing));
    CHECK(proof.verdict == Verdict::Unknown);
    CHECK(proof.stuck_at == Point{1, 1});
}

TEST_CASE("sweep: floors", "[.sweep]") { check_proofs(20'000, 2'000); }

TEST_CASE("sweep: whole runs", "[.sweep]") { check_whole_runs(2'000); }

TEST_CASE("sweep: mashing", "[.sweep]") { check_mashed_rooms(40); }

TEST_CASE("sweep: difficulty", "[.sweep]") {
    int stage = 0;
    for (const FloorRecord& floor : check_difficulty(1'000)) {
        std::cout << "floor " << ++stage << ": won " << floor.won << " of " << floor.played
                  << ", losing " << floor.damage << " half hearts in " << floor.minutes
                  << " minutes\n";
    }
}

} // namespace burrowbound::dungeon::scene
