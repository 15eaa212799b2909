#include "bout.hpp"

#include "sim/adventure/fortune.hpp"

#include <functional>

namespace burrowbound::testing {
namespace {

using enum Relic;
using Script = std::vector<Hold>;

Script operator+(Script first, const Script& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Script rest(int ticks) { return {{Input{}, ticks}}; }
Script dive() { return Script{{Button::Burrow}} + rest(16); }
Script swing() { return Script{{Button::Sword}} + rest(11); }
Script combo() { return swing() + swing() + swing() + rest(12); }
Script spin() { return Script{{Button::Sword, 46}} + rest(20); }
Script run(int ticks) { return Script{{Button::Right, ticks}} + rest(4); }

/// Something that happens in a bout with all of some relics, and not if any one is missing.
struct Claim {
    std::string what;
    std::vector<Relic> relics;
    std::string row;
    std::function<bool(Bout&)> happens;
    Inventory inventory;
};

void check(const Claim& claim, Half half) {
    INFO(claim.what << (half == Half::Above ? ", above" : ", below"));
    for (std::size_t missing = 0; missing <= claim.relics.size(); ++missing) {
        CAPTURE(missing);
        Inventory inventory = claim.inventory;
        for (std::size_t index = 0; index < claim.relics.size(); ++index) {
            if (index != missing) inventory.relics.add(claim.relics[index]);
        }
        Bout bout{half, claim.row, inventory};
        CHECK(claim.happens(bout) == (missing == claim.relics.size()));
    }
}

void check_in_both_halves(std::initializer_list<Claim> claims) {
    for (const Claim& claim : claims) {
        for (const Half half : {Half::Above, Half::Below}) check(claim, half);
    }
}

Inventory holding(Relic relic) { return {.relics = {relic}}; }

TEST_CASE("relics of earth") {
    check_in_both_halves({
        {"a kill sends a tremor at the next",
         {MoleClaw},
         "@.e...e",
         [](Bout& it) { return it.play(spin()).foe(1).stunned && it.foe(1).damage == 2; }},
        {"the third swing stuns along a line",
         {FaultLine},
         "@...e",
         [](Bout& it) {
             return !it.play(swing() + swing()).foe(0).stunned && it.play(swing()).foe(0).stunned;
         }},
        {"surfacing hurts and stuns from afar",
         {QuakeStone},
         "@...e",
         [](Bout& it) { return it.play(dive()).foe(0).stunned && it.foe(0).damage == 1; }},
        {"Burrow hurts in passing",
         {DrillCap},
         "@e",
         [](Bout& it) { return it.play(dive()).foe(0).damage == 2; }},
        {"clay takes one hit, and bursts",
         {ClayCoat},
         "@....e",
         [](Bout& it) {
             return it.play(dive()).get_hit().inventory().health == 8 &&
                    it.count(Event::Quaked) == 1;
         }},
    });
}

TEST_CASE("clay is not renewed by Burrow, a lantern or a new room") {
    Bout above{Half::Above, "@....e......+", holding(ClayCoat)};
    CHECK(above.play(dive()).get_hit().play(rest(30) + dive()).count(Event::ClayFormed) == 1);
    REQUIRE(above.play(run(50)).count(Event::CheckpointReached) == 1);
    CHECK(above.play(dive()).count(Event::ClayFormed) == 1);

    Bout below{Half::Below, "@", holding(ClayCoat)};
    CHECK(below.play(dive()).get_hit().play(rest(30) + dive()).count(Event::ClayFormed) == 1);
    dungeon::scene::arrange(below.below(), [](dungeon::Live& live) {
        live.hero.position = dungeon::entrance_position(Side::Down);
        live.room.solved = true;
        live.room.doors.fill(dungeon::door_ticks);
    });
    REQUIRE(below.play({{Button::Down, 30}}).count(Event::RoomEntered) == 1);
    CHECK(below.play(rest(60) + dive()).count(Event::ClayFormed) == 1);
}

TEST_CASE("the truffle nose digs up coins and half a heart, but only so many") {
    const auto digs = [](Bout& it) {
        return it.play(dive() + rest(25) + dive()).inventory().count("coin") == 2;
    };
    check({"digging pays", {TruffleNose}, "@::::::::", digs}, Half::Above);
    check({"digging pays", {TruffleNose}, "@", digs}, Half::Below);
    Bout bout{Half::Below, "@", {.health = 4, .relics = {TruffleNose}}};
    for (int dives = 0; dives < 40; ++dives) bout.play(dive() + rest(25));
    CHECK(bout.inventory().count("coin") == 2 * relics::Magic::most_truffles);
    CHECK(bout.inventory().health == 5);
}

TEST_CASE("relics of ember") {
    check_in_both_halves({
        {"the trail burns an enemy to death",
         {CinderTail},
         "@e",
         [](Bout& it) { return it.play(dive() + rest(120)).foe(0).damage == 3; }},
        {"the sword sets alight",
         {FlintEdge},
         "@.e",
         [](Bout& it) { return it.play(run(5) + swing()).foe(0).burned; }},
        {"a kill bursts over a neighbour",
         {PowderSeed},
         "@.ee",
         [](Bout& it) { return it.play(spin()).foe(1).damage == 1; }},
        {"a hit flares out",
         {HotTemper},
         "@ee",
         [](Bout& it) { return it.get_hit().foe(1).burned; }},
        {"the last heart rises in flames",
         {PhoenixFeather},
         "@e...e",
         [](Bout& it) { return it.get_hit().foe(1).damage == 3 && it.inventory().health == 2; },
         {.health = 1}},
    });
    check({"a sword bounce sets alight",
           {FlintEdge},
           "@e",
           [](Bout& it) {
               return it
                   .play({{Button::Jump, 14},
                          {Button::Jump | Button::Right, 10},
                          {Button::Down | Button::Sword, 14}})
                   .foe(0)
                   .burned;
           }},
          Half::Above);
}

TEST_CASE("relics of frost") {
    check_in_both_halves({
        {"the third swing freezes",
         {Icicle},
         "@..e",
         [](Bout& it) {
             return !it.play(swing() + swing()).foe(0).froze && it.play(swing()).foe(0).froze;
         }},
        {"Burrow freezes in passing",
         {ColdFeet},
         "@e",
         [](Bout& it) { return it.play(dive()).foe(0).froze; }},
        {"a hit freezes all in sight",
         {ColdSnap},
         "@e.........e",
         [](Bout& it) { return it.get_hit().foe(1).froze; }},
    });
}

TEST_CASE("relics of gale") {
    check_in_both_halves({
        {"a gust flies on",
         {GustBlade},
         "@....e",
         [](Bout& it) { return it.play(swing() + rest(12)).foe(0).damage == 1; }},
        {"the spin comes sooner, and draws in",
         {Whirligig},
         "@..e",
         [](Bout& it) {
             return it.play(Script{{Button::Sword, 24}} + rest(20)).foe(0).damage == 3;
         }},
        {"the swing after Burrow is a spin",
         {Tailwind},
         "@...e",
         [](Bout& it) { return it.play(dive() + swing()).foe(0).damage == 3; }},
        {"a whirlwind hunts",
         {TwinTunnel},
         "e...@",
         [](Bout& it) { return it.play(dive() + rest(100)).foe(0).damage == 3; }},
    });
    Bout hurt{Half::Above, "@....e", {.health = 7, .relics = {GustBlade}}};
    CHECK(hurt.play(swing() + rest(12)).foe(0).damage == 0);

    const auto twice = [](Bout& it) {
        const Script upward = Script{{Button::Up | Button::Burrow}} + rest(20);
        return it.play(upward + upward).count(Event::Dashed) == 2;
    };
    check({"two dashes in the air", {TwinTunnel}, "@", twice}, Half::Above);
    check({"two dives without a rest",
           {TwinTunnel},
           "@",
           [](Bout& it) { return it.play(dive() + dive()).travelled() == 80; },
           {}},
          Half::Below);
    check({"one more hop",
           {Dandelion},
           "@",
           [](Bout& it) {
               const Script hop{{Button::Jump, 18}, {}};
               const bool high =
                   it.play(hop + hop).above().hero().position.y < 4 * platformer::tile;
               return high && it.play(hop).count(Event::AirHopped) == 1;
           }},
          Half::Above);
    check({"a held dive is longer",
           {Dandelion},
           "@",
           [](Bout& it) { return it.play({{Button::Burrow, 40}}).travelled() > 60; }},
          Half::Below);
}

TEST_CASE("with three winds, a parried shot strikes those beside its path") {
    for (const bool held : {false, true}) {
        const Inventory inventory = held ? holding(ThreeWinds) : Inventory{};
        dungeon::World room = Bout::room_of({"", ".....k", "@", ".....k"}, inventory);
        dungeon::scene::arrange(room, [](dungeon::Live& live) {
            live.shots.push_back({.position = live.hero.position + Point{dungeon::px(16), 0},
                                  .velocity = {-16, 0},
                                  .duration = 100});
        });
        CHECK(dungeon::scene::play(room, {{Button::Sword}, {{}, 24}}).count(Event::EnemyHit) ==
              (held ? 2 : 0));

        platformer::World level = burrower_in(
            {".........y..", ".........%..", ".M.......B.F", "############"}, inventory);
        while (level.shots().empty() || level.shots()[0].position.x > 3 * platformer::tile)
            level.step({});
        level.step(Button::Sword);
        CHECK(idle(level, 30).count(Event::EnemyHit) == (held ? 1 : 0));
    }
}

TEST_CASE("relics of greed") {
    const Inventory rich = Inventory{}.with("coin", 120);
    const auto purse = [](Bout& it) { return it.inventory().count("coin"); };
    const Script rob = spin() + rest(20);
    check_in_both_halves({
        {"the sword is longer",
         {GildedEdge},
         "@..e",
         [](Bout& it) { return it.play(run(5) + swing()).foe(0).damage == 1; },
         rich},
        {"the third swing is heavier",
         {GildedEdge},
         "@...e",
         [](Bout& it) { return it.play(swing() + swing() + run(9) + swing()).foe(0).damage == 3; },
         rich},
        {"an enemy drops more",
         {LeakyPurse},
         "@.e",
         [&](Bout& it) { return purse(it.play(rob + run(30) + rest(30))) == 5; }},
        {"a hit spills coins",
         {LeakyPurse},
         "@e",
         [&](Bout& it) { return purse(it.get_hit()) == 112; },
         rich},
        {"coins come by themselves",
         {Lodestone},
         "@.e",
         [&](Bout& it) { return purse(it.play(rob + rest(30))) == 2; }},
        {"coins heal",
         {SweetTooth},
         "@.e",
         [&](Bout& it) { return it.play(rob + run(30)).inventory().health == 5; },
         Inventory{.health = 4}.with("earned", 49)},
        {"the purse takes the last hit",
         {TollCharm},
         "@e",
         [&](Bout& it) { return purse(it.get_hit()) == 20 && it.inventory().health == 1; },
         Inventory{.health = 1}.with("coin", 120)},
    });
    check({"a level's coins come too",
           {Lodestone},
           "@..o",
           [&](Bout& it) { return purse(it.play(rest(20))) == 1; }},
          Half::Above);
}

TEST_CASE("the toll is only for the last heart, and a lean purse pays none") {
    for (const Harm harm : {Harm::Blow, Harm::Fall}) {
        Events events;
        Inventory inventory = holding(TollCharm).with("coin", 199);
        CHECK(suffer(inventory, 7, harm, events, {}).lost == 7);
        CHECK(suffer(inventory, 2, harm, events, {}).lost == 0);
        CHECK(inventory.count("coin") == 99);
        CHECK(suffer(inventory, 2, harm, events, {}).lost == 1);
        CHECK(inventory.count("coin") == 99);
    }
}

TEST_CASE("the piggy bank pays a tenth at a lantern or for a fight, up to ten coins") {
    for (const auto& [purse, interest] : {std::pair{50, 5}, {400, 10}}) {
        const Inventory saver = holding(PiggyBank).with("coin", purse);
        Bout above{Half::Above, "@...+", saver};
        CHECK(above.play(run(60)).inventory().count("coin") == purse + interest);

        const auto drawn =
            dungeon::scene::world_from({"", "", "@.k"}, dungeon::Puzzle::Fight, saver);
        dungeon::World room{std::make_shared<const Dungeon>(drawn.dungeon()), saver, burrower()};
        room.restore(drawn.state());
        dungeon::scene::arrange(room,
                                [](dungeon::Live& live) { live.room.enemies[0].duration = 400; });
        CHECK(dungeon::scene::play(room, {{Button::Sword, 46}, {{}, 80}})
                  .count(Event::InterestPaid) == 1);
    }
    CHECK(Bout{Half::Above, "@...+", Inventory{}.with("coin", 50)}.play(run(60)).count(
              Event::InterestPaid) == 0);
}

/// Below ground, with an enemy that outlasts many blows.
int damage_to_a_giant(Relics relics, const std::string& row,
                      const std::function<void(Bout&)>& play) {
    int full = 0;
    Bout bout{Half::Below, row, {.relics = relics}};
    dungeon::scene::arrange(bout.below(), [&](dungeon::Live& live) {
        dungeon::Enemy& enemy = live.room.enemies[0];
        enemy.kind = dungeon::scene::kind("toad");
        enemy.move = enemy.kind->move;
        enemy.elite = true;
        enemy.health = full = full_health(enemy);
        enemy.mode = dungeon::Mode::Stunned;
        enemy.duration = 900;
    });
    play(bout);
    return full - bout.below().live().room.enemies[0].health;
}

TEST_CASE("what takes a long fight to show") {
    const auto one_blow = [](Bout& it) { it.play(swing() + rest(400)); };
    CHECK(damage_to_a_giant({FaultLine}, "@e", one_blow) == 2);
    CHECK(damage_to_a_giant({FlintEdge}, "@e", one_blow) == 4);
    CHECK(damage_to_a_giant({FlintEdge, Wildfire}, "@e", one_blow) == 9);

    const auto blow_after = [](int wait) {
        return [wait](Bout& it) { it.get_hit().play(rest(wait) + swing()); };
    };
    CHECK(damage_to_a_giant({HotTemper}, "@e", blow_after(200)) ==
          damage_to_a_giant({HotTemper}, "@e", blow_after(relics::Magic::temper_ticks)) + 1);

    for (const int blows : {7, 8}) {
        const auto peck = [blows](Bout& it) {
            for (int blow = 0; blow < blows; ++blow) it.play(swing() + run(4) + rest(16));
        };
        CHECK(damage_to_a_giant({SteamKettle}, "@e", peck) == (blows == 8 ? 8 + 6 : 7));
    }
    const auto two_dives = [](Bout& it) { it.play(dive() + dive() + rest(300)); };
    CHECK(damage_to_a_giant({TwinTunnel}, "@e", two_dives) == 6);
}

TEST_CASE("pairs of relics do what neither does alone") {
    check_in_both_halves({
        {"a quake lays an enemy open to a double blow",
         {QuakeStone, FaultLine},
         "@...e",
         [](Bout& it) { return it.play(dive() + swing()).foe(0).damage == 3; }},
        {"a burning enemy explodes over its neighbour",
         {FlintEdge, PowderSeed},
         "@.e.e",
         [](Bout& it) { return it.play(spin()).foe(1).damage == 3; }},
        {"the trail's fire leaps to one that it never touched",
         {CinderTail, Wildfire},
         "@e...e",
         [](Bout& it) { return it.play(dive() + rest(50)).foe(1).burned; }},
        {"a frozen enemy is sent bowling into another",
         {Icicle, CurlingStone},
         "@..e...e",
         [](Bout& it) {
             return it.play(combo() + run(14) + swing() + rest(20)).foe(1).damage == 3;
         }},
        {"a frozen enemy's shards hit another",
         {Icicle, GlassHammer},
         "@.e...e",
         [](Bout& it) {
             return it.play(combo() + run(20) + swing() + rest(12)).foe(1).damage >= 2;
         }},
        {"a kill in passing gives Burrow back at once",
         {DrillCap, MoleClaw},
         "@e",
         [](Bout& it) {
             it.play(swing() + rest(2) +
                     Script{{Button::Burrow}, {{}, 13}, {Button::Burrow}, {{}, 2}});
             return it.count(Event::Dashed) + it.count(Event::Dived) == 2 && it.foe(0).damage == 3;
         }},
        {"Burrow and a swing draw in at once",
         {Tailwind, Whirligig},
         "@.....e",
         [](Bout& it) { return it.play(dive() + swing()).foe(0).pulled > 10; }},
        {"fire and frost scald",
         {CinderTail, ColdFeet, SteamKettle},
         "@e",
         [](Bout& it) { return it.play(dive()).foe(0).damage == 3; }},
    });
}

TEST_CASE("no relic holds an enemy for ever") {
    Bout bout{Half::Below, "@e", holding(ColdFeet)};
    const Script there_and_back =
        dive() + rest(22) + Script{{Button::Left | Button::Burrow}} + rest(38);
    CHECK(
        bout.play(there_and_back + Script{{Button::Right}} + there_and_back).count(Event::Frozen) ==
        1);
}

TEST_CASE("relics spare an enemy that a route may need to bounce on") {
    platformer::World world = burrower_in({"M....z...F", "##########"}, {.relics = all_relics});
    world.step(Button::Sword);
    idle(world, 40);
    world.step(Button::Burrow);
    CHECK(idle(world, 200).count(Event::EnemyKilled) == 0);
}

constexpr Inventory laden{.health = 20, .max_health = 20, .relics = all_relics};

/// Through one world after another, for so many ticks in all. Restoring refuses a hero who is in a
/// wall or out of the world.
template <class Make>
void fidget_for(int ticks, Make make) {
    constexpr int longest_stay = 600;
    const int least_bouts = ticks / longest_stay;
    int quakes = 0;
    for (std::uint64_t seed = 0; ticks > 0; ++seed) {
        CAPTURE(seed);
        auto world = make(seed);
        auto resumed = world;
        Fidget fidget{seed};
        for (int tick = 0; tick < longest_stay && world.status() == Status::Playing;
             ++tick, --ticks) {
            resumed.restore(world.state());
            const Input input = fidget.next();
            quakes += int{world.step(input).has(Event::Quaked)};
            resumed.step(input);
            if (resumed.hash() != world.hash()) FAIL("tick " << tick);
        }
    }
    CHECK(quakes > 5 * least_bouts);
}

/// A room strewn with obstacles and enemies.
dungeon::World somewhere_below(std::uint64_t seed) {
    Rng rng{scramble(seed)};
    std::vector<std::string> rows(dungeon::room_floor.height,
                                  std::string(dungeon::room_floor.width, '.'));
    const std::string things = "##O~^==::_Pslbkhtkl";
    for (int count = 0; count < 20; ++count) {
        std::string& row = rows[rng.between(1, 6)];
        char& cell = row[rng.between(2, 15)];
        cell = things[rng.below(count < 12 ? 11 : static_cast<int>(things.size()))];
    }
    rows[0][0] = '@';
    return Bout::room_of(rows, laden);
}

void fidget_with_all_relics(int minutes) {
    const int ticks = minutes * 60 * ticks_per_second;
    fidget_for(ticks, [](std::uint64_t seed) {
        return platformer::World{std::make_shared<const GameLevel>(jumbled_soil(seed)), laden,
                                 burrower()};
    });
    fidget_for(ticks, somewhere_below);
}

TEST_CASE("with all thirty relics, random buttons keep the hero in the open and saves exact") {
    fidget_with_all_relics(2);
}

TEST_CASE("the same, for an hour in each half", "[.sweep]") { fidget_with_all_relics(60); }

} // namespace
} // namespace burrowbound::testing
