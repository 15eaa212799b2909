#include "bot/dungeon/dead_end.hpp"
#include "bot/dungeon/pilot.hpp"
#include "bot/dungeon/prover.hpp"
#include "sim/hero_design.hpp"
#include "support/catch.hpp"
#include "support/dungeon_scene.hpp"

namespace burrowbound::dungeon::scene {
namespace {

using Rows = std::array<std::string, room_floor.height>;

/// The middle of a crossing, with the boss behind its right door. A chest holds the key to that.
World room_before_boss(const Rows& rows) {
    Crossing crossing;
    crossing.rooms[Crossing::room_toward(Side::Right)].boss = true;
    Layout layout;
    std::ranges::copy(rows, layout.rows.begin());
    const auto has = [&](char mark) {
        return std::ranges::any_of(
            rows, [&](const std::string& row) { return row.find(mark) != std::string::npos; });
    };
    if (has('C')) crossing.set_lock(Side::Right, crossing.rooms[0].key = 1);
    crossing.middle =
        furnish(layout, crossing.rooms[0],
                {.puzzle = has('B') ? Puzzle::PushBlock : Puzzle::InTheOpen, .chest = true});
    return start(crossing);
}

Rows all_rows(const std::string& row, const std::string& third_row) {
    Rows rows;
    rows.fill(row);
    rows[2] = third_row;
    return rows;
}

} // namespace

TEST_CASE("either hero's pilot fetches a gem from over a pit with the boomerang") {
    const World drawn = room_before_boss(all_rows(".O................", "gO.......S........"));
    const auto hero = GENERATE(as<std::string>{}, "rabbit", "burrower");
    CAPTURE(hero);
    World world{std::make_shared<const Dungeon>(drawn.dungeon()), Inventory{}.with("boomerang"),
                built_in_hero(hero)->hero()};
    REQUIRE(world.live().room.pickups.size() == 1);
    bot::DungeonPilot pilot;
    bool fetched = false;
    while (!fetched && world.ticks() < 10 * ticks_per_second) {
        fetched = world.step(pilot.choose(world)).has(Event::GemTaken);
    }
    CHECK(fetched);
}

TEST_CASE("an edited room is unbeatable where it cannot be crossed, and proven where it can") {
    using enum bot::Verdict;
    const auto [row, third_row, verdict] = GENERATE(table<std::string, std::string, bot::Verdict>({
        {"............#.....", "..S.........#.....", Unbeatable},
        {"............#.....", "..S...............", Proven},
        {"............O.....", "..S.........O.....", Unbeatable},
        {"............O.....", "..S.........^.....", Proven},
        {"............#.....", "..S.........p.....", Proven},
        {"....#.............", "..S.#.............", Unbeatable},
        {"....O.............", "...CO..S..........", Unbeatable},
        {"....O.............", "....OC.S..........", Proven},
        {"....^.............", "..S.^.B...........", Unbeatable},
        {"....~.............", "..S.~.B...........", Proven},
    }));
    INFO(third_row);
    const bot::Proof proof = bot::prover_for(room_before_boss(all_rows(row, third_row)))->finish();
    CHECK(proof.verdict == verdict);
    if (verdict != Unbeatable) return;
    CHECK(proof.reason.code == bot::Reason::Code::RoomNotCrossable);
    CHECK(proof.stuck_at == Point{1, 1});
}

TEST_CASE("random buttons never get out of a room that is called a dead end") {
    int dead_ends = 0;
    int escapes = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        // A ragged barrier, with the switch on one side of it or the other.
        Rng rng{seed};
        Rows rows = all_rows("..................",
                             seed % 2 == 0 ? "..............S..." : ".......S..........");
        for (int x = 12; std::string & row : rows) {
            x = std::clamp(x + (rng.below(4) == 0 ? rng.between(-1, 1) : 0), 11, 13);
            row[x] = "OOO#"[rng.below(4)];
        }
        World world = room_before_boss(rows);
        world.set_invulnerable(true);
        const bool sealed = bot::dead_end(world, bot::Scrutiny::InsideRooms).has_value();
        bool crossed = false;
        for (Masher masher{seed}; world.ticks() < 6000 && !crossed;) {
            world.step(masher.next() | Button::Right);
            crossed = world.room_index() == 0 && tile_of(world.hero().position).x > 15;
        }
        INFO("seed " << seed);
        CHECK_FALSE((sealed && crossed));
        dead_ends += int{sealed};
        escapes += int{crossed};
    }
    CHECK(dead_ends > 10);
    CHECK(escapes > 0);
}

TEST_CASE("the pilot picks up a key that lies on the floor") {
    Crossing crossing;
    crossing.rooms[Crossing::room_toward(Side::Right)].boss = true;
    crossing.set_lock(Side::Right, crossing.rooms[0].key = 2);
    crossing.middle = bare_interior(crossing.rooms[0]);
    crossing.middle.switch_tile = {3, 3};
    crossing.middle.pickups.push_back({items::key, centre_of({17, 1}), 2});
    CHECK(bot::prover_for(start(crossing))->finish().verdict == bot::Verdict::Proven);
}

} // namespace burrowbound::dungeon::scene
