#include "drawn_room.hpp"

namespace burrowbound::dungeon::scene {
namespace {

World arena(int stage, std::uint64_t seed = 1) {
    World world = generated({.seed = seed, .stage = stage, .rooms = 1});
    world.set_invulnerable(true);
    return world;
}

World duel(char enemy, std::uint64_t seed = 1) {
    return world_from({"", "", "", std::string{"....@..."} + enemy}, Puzzle::InTheOpen,
                      with_boomerang, Crossing{seed});
}

Log await(World& world, Mode mode) {
    return play_until(world, {}, [&] { return foe_of(world).mode == mode; });
}

Log swing_at_foe(World& world) {
    const Side facing = side_toward(foe_of(world).position - world.hero().position);
    return play(world, {{button_toward(facing) | Button::Jump}, wait(tuning.swing_ticks + 4)});
}

/// Runs at the first enemy and swings whenever it is near.
Input brawl(const World& world) {
    const Point way = foe_of(world).position - world.hero().position;
    const bool swing = length(way) < px(30) && world.ticks() % 2 == 0;
    return button_toward(side_toward(way)) | (swing ? Input{Button::Jump} : Input{});
}

/// The fewest ticks for which the first enemy announced any of its attacks, or 0 if it made none.
int shortest_announcement(World world, std::uint64_t seed) {
    world.set_invulnerable(true);
    Masher masher{seed};
    std::optional<int> shortest;
    int announced = 0;
    for (int tick = 0; tick < 2500; ++tick) {
        const Mode before = foe_of(world).mode;
        // Directions only, so that the enemy lives.
        world.step(Input::from_bits(masher.next().bits & 15U));
        const Mode now = foe_of(world).mode;
        if (now == Mode::Attack && before != now)
            shortest = std::min(shortest.value_or(announced), announced);
        announced = now == Mode::WindUp ? announced + 1 : 0;
    }
    return shortest.value_or(0);
}

} // namespace

TEST_CASE("a swing hits once, knocks back, and covers the front and sides but not the back") {
    World world = world_from({"", "", "..@k"});
    const int before = foe_of(world).position.x;
    const Log log = play(world, {{Button::Jump, 25}});
    CHECK(log.count(Event::SwordSwung) == 1);
    CHECK(log.count(Event::EnemyHit) == 1);
    CHECK(foe_of(world).position.x > before + tile_span);

    World surrounded = world_from({"", "..bb", ".b@b", "..bb"});
    CHECK(play(surrounded, {{Button::Jump}, wait(20)}).count(Event::EnemyKilled) == 5);
    CHECK(tile_of(foe_of(surrounded).position) == Point{2, 3});
}

TEST_CASE("a press near the end of a swing is not lost") {
    World world = world_from({"@"});
    CHECK(
        play(world, {{Button::Jump}, wait(9), {Button::Jump}, wait(9)}).count(Event::SwordSwung) ==
        2);
}

TEST_CASE("a hit knocks the hero back and gives a moment of invulnerability") {
    World world = world_from({"", "", "....@s", "....ss"});
    const Point before = world.hero().position;
    play_until(world, {}, [&] { return world.live().damage_taken > 0; });
    CHECK(play(world, {wait(ticks_per_second)}).count(Event::HeroHurt) == 0);
    CHECK(length(world.hero().position - before) > px(12));
}

TEST_CASE("the floor is lost a little after health runs out, unless the assist is on") {
    World world = world_from({"", "", "..@..s"}, Puzzle::InTheOpen, {.health = 1});
    World assisted = world;
    assisted.set_invulnerable(true);
    CHECK(play(assisted, {wait(600)}).count(Event::HeroHurt) > 0);
    CHECK(assisted.inventory().health == 1);

    CHECK(play_until(world, {}, [&] {
              return world.inventory().health == 0;
          }).count(Event::HeroDied) == 1);
    CHECK(world.status() == Status::Playing);
    play(world, {{Button::Right, tuning.death_ticks}});
    CHECK(world.status() == Status::Lost);
    const std::uint64_t hash = world.hash();
    CHECK(world.step(Button::Jump).empty());
    CHECK(world.hash() == hash);
}

TEST_CASE("a slime hops at the hero, and splits in two under the sword") {
    World world = duel('s');
    await(world, Mode::Attack);
    const int distance = length(foe_of(world).position - world.hero().position);
    play(world, {wait(10)});
    CHECK(foe_of(world).height > 5);
    CHECK(length(foe_of(world).position - world.hero().position) < distance);

    world.set_invulnerable(true);
    Log log;
    while (!room_of(world).enemies.empty() && world.ticks() < 2000)
        log.add(world.step(brawl(world)));
    CHECK(log.count(Event::SlimeSplit) == 1);
    CHECK(log.count(Event::EnemyKilled) == 2);
}

TEST_CASE("a bat swoops across a pit that stops a slime, and falls to the boomerang") {
    const auto behind_pit = [](char enemy) {
        std::vector<std::string> rows(room_floor.height, "...OO");
        rows[3] = std::string{"..@OO."} + enemy;
        return world_from(rows, Puzzle::InTheOpen, with_boomerang);
    };
    World slime = behind_pit('s');
    CHECK(play(slime, {wait(900)}).count(Event::HeroHurt) == 0);
    CHECK(tile_of(foe_of(slime).position).x > 5);
    World bat = behind_pit('b');
    World thrown = bat;
    CHECK(play(bat, {wait(900)}).count(Event::HeroHurt) > 0);
    CHECK(play(thrown, {{Button::Run}, wait(30)}).count(Event::EnemyKilled) == 1);
}

TEST_CASE("a walker knocked into a pit is gone") {
    World world = world_from({"", "..@kOO"});
    CHECK(play(world, {{Button::Jump}, wait(60)}).count(Event::EnemyKilled) == 1);
}

TEST_CASE("a skeleton backs away and throws bones, which the sword can parry") {
    World world = world_from({"", "", "", "....@.k"});
    arrange(world, [](Live& live) { live.room.enemies[0].mode = Mode::Recover; });
    play_until(world, {}, [&] { return !world.shots().empty(); });
    CHECK(length(foe_of(world).position - world.hero().position) > px(48));

    arrange(world, [](Live& live) {
        live.shots[0].position = live.hero.position + Point{px(40), 0};
        live.shots[0].velocity = {-tuning.bone_speed, 0};
    });
    World parrying = world;
    CHECK(play(world, {wait(30)}).count(Event::HeroHurt) == 1);
    const Log log = play(parrying, {wait(6), {Button::Jump}, wait(24)});
    CHECK(log.count(Event::Deflected) == 1);
    CHECK(log.count(Event::HeroHurt) == 0);
}

TEST_CASE("the boomerang stuns, and a stunned enemy is harmless") {
    World world = duel('k');
    CHECK(play(world, {{Button::Run}, wait(30)}).count(Event::EnemyStunned) == 1);
    const Point stunned_at = foe_of(world).position;
    CHECK(play(world, {{Button::Right, 60}}).count(Event::HeroHurt) == 0);
    CHECK(foe_of(world).position == stunned_at);
    await(world, Mode::Roam);
}

TEST_CASE("a ghost drifts through blocks, and can be hurt only when solid") {
    std::vector<std::string> rows(room_floor.height, ".......##");
    rows[3] = "...@...##h";
    World world = world_from(rows);
    world.set_invulnerable(true);
    await(world, Mode::Hidden);
    await(world, Mode::WindUp);
    CHECK(tile_of(foe_of(world).position).x < 8);

    for (const Mode mode : {Mode::Hidden, Mode::Recover}) {
        await(world, mode);
        World near = world;
        arrange(near, [](Live& live) {
            live.hero = {.position = centre_of({4, 4})};
            live.room.enemies[0].position = centre_of({5, 4});
        });
        CHECK(swing_at_foe(near).count(Event::EnemyHit) == int{mode == Mode::Recover});
    }
}

TEST_CASE("a beetle's shield turns the sword and the boomerang, but not a pot") {
    World front = world_from({"", "...t", "...@", "...p"}, Puzzle::InTheOpen, with_boomerang);
    World side = world_from({"", "..@t"});
    World thrown = front;
    World potted = front;
    const Log log = swing_at_foe(front);
    CHECK(log.count(Event::Deflected) == 1);
    CHECK(log.count(Event::EnemyHit) == 0);
    CHECK(swing_at_foe(side).count(Event::EnemyHit) == 1);
    CHECK(play(thrown, {{Button::Up | Button::Run}, wait(20)}).count(Event::EnemyStunned) == 0);
    play(potted, {{Button::Down | Button::Use}, wait(14), {Button::Up | Button::Use}, wait(10)});
    CHECK(room_of(potted).enemies.empty());
}

TEST_CASE("a beetle charges down its line, past a hero who steps aside, and is dazed by the wall") {
    World world = duel('t');
    await(world, Mode::WindUp);
    World standing = world;
    CHECK(await(standing, Mode::Recover).count(Event::HeroHurt) == 1);

    play(world, {{button_toward(side_toward(across(offset(foe_of(world).facing)))), 20}});
    CHECK(await(world, Mode::Recover).count(Event::HeroHurt) == 0);
    const Enemy& beetle = foe_of(world);
    CHECK(world.terrain().solid.touches(beetle.position + offset(beetle.facing),
                                        beetle.kind->radius));
}

TEST_CASE("every attack of every enemy and boss is announced for 20 ticks or more") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        for (const char enemy : std::string_view{"slbkht"}) {
            INFO("seed " << seed << ", enemy '" << enemy << "'");
            CHECK(shortest_announcement(duel(enemy, seed), seed) >= 20);
        }
        for (int stage = 1; stage <= dungeon_stages; ++stage) {
            INFO("seed " << seed << ", boss " << stage);
            World world = arena(stage, seed);
            CHECK(shortest_announcement(world, seed) >= 20);
            arrange(world, [](Live& live) { live.room.enemies[0].health = 1; });
            CHECK(shortest_announcement(world, seed) >= 20);
        }
    }
}

TEST_CASE("the Slime King leaps out of reach, slams down and sheds slimelets") {
    World world = arena(1);
    await(world, Mode::Attack);
    play(world, {wait(20)});
    CHECK_FALSE(tangible(foe_of(world)));
    const Log log = await(world, Mode::Recover);
    CHECK(log.count(Event::BossSlammed) == 1);
    CHECK(log.count(Event::HeroHurt) == 1);
    CHECK(std::ranges::count(room_of(world).enemies, kind("slimelet"), &Enemy::kind) == 2);
}

TEST_CASE("the Bone Warden throws a fan of bones, wider when enraged, and charges") {
    World world = arena(2);
    World enraged = world;
    arrange(enraged, [](Live& live) { live.room.enemies[0].health = 1; });
    await(world, Mode::Attack);
    await(enraged, Mode::Attack);
    CHECK(world.shots().size() == 3);
    CHECK(enraged.shots().size() == 5);

    await(world, Mode::WindUp);
    CHECK(foe_of(world).move->name == "charge");
    CHECK(await(world, Mode::Recover).count(Event::BossSlammed) == 1);
}

TEST_CASE("the Mole King hurls rocks, burrows, and erupts under a hero who stands still") {
    World world = arena(3);
    await(world, Mode::Attack);
    CHECK(std::ranges::count(world.shots(), ShotKind::Rock, &Shot::kind) == 3);
    await(world, Mode::Hidden);
    await(world, Mode::WindUp);
    World swinging = world;
    World running = world;
    CHECK(swing_at_foe(swinging).count(Event::EnemyHit) == 0);
    CHECK(await(world, Mode::Recover).count(Event::HeroHurt) == 1);
    CHECK(play(running, {{Button::Left, 50}}).count(Event::HeroHurt) == 0);
}

TEST_CASE("each boss has two phases, and leaves a prize and the way down") {
    const int stage = GENERATE(1, 2, 3);
    World world = arena(stage);
    REQUIRE(world.boss());
    CHECK(world.boss()->kind == kind(Pack{}.floor(stage).encounter->boss.text));
    Log log;
    while (world.in_boss_fight() && world.ticks() < 20'000) log.add(world.step(brawl(world)));
    CHECK(log.count(Event::BossRoared) == 2);
    CHECK(log.count(Event::BossDefeated) == 1);
    REQUIRE(world.room().way_down);

    const int score = world.score();
    World hasty = world;
    const Point prize = std::prev(room_of(world).pickups.end())->position;
    walk_to(world, prize);
    play(world, {wait(2 * ticks_per_second)});
    CHECK((stage == dungeon_stages ? world.score() > score : world.inventory().max_health == 10));
    CHECK(world.status() == Status::Playing);
    CHECK(walk_to(world, centre_of(way_down_tile)).count(Event::StageWon) == 1);
    play(world, {wait(tuning.win_ticks)});
    CHECK(world.status() == Status::Won);

    play(hasty, {wait(tuning.prize_bounce)});
    arrange(hasty, [](Live& live) { live.hero.position = centre_of(way_down_tile - Point{0, 1}); });
    CHECK(play(hasty, {{Button::Down, 20}}).count(Event::StageWon) == 1);
    CHECK(hasty.inventory().max_health == world.inventory().max_health);
}

} // namespace burrowbound::dungeon::scene
