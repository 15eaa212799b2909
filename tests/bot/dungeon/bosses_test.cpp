#include "support/catch.hpp"
#include "support/dungeon_scene.hpp"

#include "bot/dungeon/model_player.hpp"
#include "sim/dungeon/encounters.hpp"
#include "sim/hero_design.hpp"

#include <cstdio>

namespace burrowbound::dungeon::scene {
namespace {

struct Champion {
    const char* name;
    int act;
};
constexpr std::array<Champion, 5> champions{
    {{"jelly_queen", 1}, {"old_hoot", 1}, {"sexton", 2}, {"widow", 2}, {"deep_king", 3}}};

/// What a run has at this act's boss: its tools, a heart more for each boss, and three relics an
/// act.
Inventory outfit_for(int act, Rng rng) {
    Inventory inventory{.health = 6 + 2 * act, .max_health = 6 + 2 * act};
    constexpr std::array<std::string_view, 3> tools{"boomerang", "bomb", "vine"};
    for (int floor = 0; floor < act; ++floor) inventory.add(Kept{tools[floor]});
    while (inventory.relics.size() < 3 * act - 1) {
        const auto relic = static_cast<Relic>(rng.below(relic_count));
        if (is_useful(relic, inventory.relics)) inventory.relics.add(relic);
    }
    return inventory;
}

/// The boss in its own arena, as the first floor from this seed on that has it deals it.
World arena_with(Champion champion, std::uint64_t seed) {
    DungeonOptions options{
        .seed = seed * 64, .stage = champion.act, .pack = *Pack::built_in("adventure")};
    while (boss_of({.seed = options.seed, .stage = options.stage, .pack = options.pack}).name !=
           champion.name)
        options.seed = options.seed.value() + 1;
    const Dungeon floor = DungeonGenerator::generate(options);
    const auto lair = std::ranges::find(floor.rooms, true, &Room::boss) - floor.rooms.begin();
    const Interior dealt = interior_of(floor, static_cast<int>(lair));

    Crossing crossing{seed};
    crossing.pack = floor.pack;
    crossing.stage = floor.stage;
    crossing.rooms[0].boss = true;
    crossing.middle = dealt;
    const auto dungeon = std::make_shared<const Dungeon>(start(crossing).dungeon());
    return World{dungeon, outfit_for(champion.act, Rng{seed}), built_in_hero("burrower")->hero()};
}

struct Record {
    int wins = 0;
    int unhurt = 0;
    int ticks_in_wins = 0;

    int seconds() const { return ticks_in_wins / std::max(wins, 1) / ticks_per_second; }
};

Record record_of(bot::Player player, Champion champion, int fights) {
    Record record;
    for (int seed = 0; seed < fights; ++seed) {
        World world = arena_with(champion, seed);
        const auto model = bot::model_player(world, player, Rng{static_cast<std::uint64_t>(seed)});
        const auto is_won = [&] { return world.boss().value_or(BossHealth{}).health == 0; };
        while (!is_won() && world.status() == Status::Playing) {
            const std::optional<Input> input = model->choose(world);
            if (!input) break;
            world.step(*input);
        }
        if (!is_won()) continue;
        ++record.wins;
        record.unhurt += int{world.live().damage_taken == 0};
        record.ticks_in_wins += world.ticks();
    }
    return record;
}

} // namespace

TEST_CASE("each boss beats the masher, and falls to the steady player") {
    for (const Champion champion : champions) {
        INFO(champion.name);
        CHECK(record_of(bot::Player::Masher, champion, 4).wins == 0);
        CHECK(record_of(bot::Player::Steady, champion, 2).wins > 0);
    }
}

TEST_CASE("sweep: bosses", "[.sweep]") {
    constexpr int fights = 50;
    for (const Champion champion : champions) {
        INFO(champion.name);
        const Record steady = record_of(bot::Player::Steady, champion, fights);
        const Record novice = record_of(bot::Player::Novice, champion, fights);
        const Record masher = record_of(bot::Player::Masher, champion, fights);
        std::printf(
            "%-12s of %d: steady wins %d in %d s, %d unhurt; novice %d in %d s; masher %d\n",
            champion.name, fights, steady.wins, steady.seconds(), steady.unhurt, novice.wins,
            novice.seconds(), masher.wins);
        CHECK(steady.seconds() >= 45);
        CHECK(steady.unhurt > 0);
        CHECK(10 * masher.wins <= fights);
    }
}

} // namespace burrowbound::dungeon::scene
