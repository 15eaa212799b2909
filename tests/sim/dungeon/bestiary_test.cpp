#include "drawn_room.hpp"

#include "base/enum_names.hpp"
#include "sim/dungeon/encounters.hpp"
#include "sim/hero_design.hpp"

#include <set>

namespace burrowbound::dungeon::scene {
namespace {

constexpr int shortest_warning = 24;

Post foe_on(std::string_view name, Point tile, bool elite = false) {
    return {.kind = kind(name), .position = post_on(*kind(name), tile).position, .elite = elite};
}

Inventory seasoned() {
    Inventory inventory{.health = 20, .max_health = 20};
    inventory.met = Foes::first(foe_count);
    return inventory;
}

/// A bare room with the adventure's rabbit at its left door.
World fight_with(std::initializer_list<Post> posts, Inventory inventory = seasoned(),
                 std::uint64_t seed = 1, Side door = Side::Left) {
    Crossing crossing{seed};
    crossing.middle = bare_interior(crossing.rooms[0]);
    crossing.middle.puzzle = posts.begin()->kind->floor_boss() ? Puzzle::Boss : Puzzle::Fight;
    for (const Post& post : posts) crossing.middle.enemies.push_back(post);
    const auto dungeon = std::make_shared<const Dungeon>(start(crossing).dungeon());
    return entered_by(World{dungeon, inventory, built_in_hero("burrower")->hero()}, door);
}

void stand_at(World& world, Point position) {
    arrange(world, [&](Live& live) { live.hero = {.position = position, .facing = Side::Right}; });
}

void wait_for(World& world, Mode mode) {
    play_until(world, {}, [&] { return foe_of(world).mode == mode; });
}

/// Swings at whatever is in the room, from beside it, until `done`.
template <class Done>
Log hack_until(World& world, Done done) {
    Log log;
    world.set_invulnerable(true);
    for (int swing = 0; swing < 400 && !done(); ++swing) {
        const Enemies& enemies = room_of(world).enemies;
        if (const auto* foe = std::ranges::find_if(enemies, tangible); foe != enemies.end())
            stand_at(world, within_walls(foe->position - Point{px(16), 0}, px(6)));
        for (int tick = 0; tick < 14 && !done(); ++tick)
            log.add(world.step(tick == 0 ? Input{Button::Sword} : Input{}));
    }
    REQUIRE(done());
    return log;
}

std::set<std::string_view> kinds_in_play(const World& world) {
    std::set<std::string_view> names;
    for (const Enemy& enemy : room_of(world).enemies) {
        if (enemy.wave == 0) names.insert(enemy.kind->name);
    }
    return names;
}

/// Each kind in both of its forms. A boss's second form is its second phase.
template <class Visit>
void for_every_form(Side door, Point tile, Visit visit) {
    for (const EnemyKind* each : enemy_kinds()) {
        for (const bool second : {false, true}) {
            INFO(each->name << (second ? ", second form" : ""));
            const Point at = each->boss() ? room_floor.centre() : tile;
            World world = fight_with({foe_on(each->name, at, second)}, seasoned(), 3, door);
            if (second && each->boss()) {
                arrange(world, [](Live& live) {
                    live.room.enemies[0].enraged = true;
                    live.room.enemies[0].health /= 2;
                });
            }
            visit(world);
        }
    }
}

Dungeon adventure_floor(std::uint64_t seed, int stage) {
    return {.seed = seed, .stage = stage, .pack = *Pack::built_in("adventure")};
}

Posts dealt_at(const Dungeon& floor, int depth, int place) {
    std::vector<Point> posts;
    for (int x = 4; x < 16; x += 2) posts.push_back(centre_of({x, 3}));
    return enemies_for(
        floor,
        {.depth = depth, .place = place, .posts = posts, .rng = Rng{floor.seed.value() + place}});
}

} // namespace

TEST_CASE("a second at any entrance is harmless, whoever waits as near as they may") {
    for (const Side door : all_sides) {
        const Point nearest = tile_of(entrance_position(door) - offset(door) * (3 * tile_span));
        for_every_form(door, nearest, [](const World& world) { CHECK(harmless_to_stand(world)); });
    }
}

TEST_CASE("every attack of every form is announced, and no blow lands unannounced") {
    for_every_form(Side::Left, {6, 4}, [](World world) {
        world.set_invulnerable(true);
        const EnemyKind& each = *foe_of(world).kind;
        std::set<const Move*> seen;
        int announced = 0;
        int hurts = 0;
        int briefest = shortest_warning;
        for (int tick = 0; tick < (each.boss() ? 30 : 12) * ticks_per_second; ++tick) {
            const Enemy before = foe_of(world);
            const Events events = world.step({});
            const Enemy& foe = foe_of(world);
            if (foe.mode == Mode::Attack && foe.timer == 0) {
                briefest = std::min(briefest, before.mode == Mode::WindUp ? announced : 0);
                seen.insert(foe.move);
            }
            announced = foe.mode == Mode::WindUp ? foe.timer + 1 : 0;
            hurts += int{events.has(Event::HeroHurt)};
            for (const Hazard& hazard : world.live().hazards) {
                // What comes at once comes out of the enemy, whose wind-up has announced it.
                const bool from_enemy = gap(hazard.from, foe.position) <= px(8);
                if (hazard.timer <= 1 && !from_enemy) briefest = std::min(briefest, hazard.warning);
            }
            if (tick % 64 == 0) world.restore(world.state());
        }
        CHECK(briefest >= shortest_warning);
        CHECK(hurts > 0);
        CHECK(std::ssize(seen) >= (each.arena != nullptr ? 4 : each.miniboss ? 3 : 1));
    });
}

TEST_CASE("spines turn the sword until the rabbit comes up under them") {
    World world = fight_with({foe_on("hedgehog", {8, 4})});
    stand_at(world, foe_of(world).position - Point{px(20), 0});
    CHECK(play(world, {{Button::Sword}, wait(14)}).count(Event::Deflected) == 1);
    CHECK(foe_of(world).health == kind("hedgehog")->health);

    stand_at(world, foe_of(world).position - Point{px(40), 0});
    play(world, {{Button::Burrow}, wait(16)});
    CHECK(foe_of(world).flipped);
    CHECK(play(world, {{Button::Sword}, wait(14)}).count(Event::EnemyHit) == 1);
}

TEST_CASE("a dive passes under a toad's wave, but not under a lurker") {
    const auto hurt = [](std::string_view name, bool dives) {
        World world = fight_with({foe_on(name, {10, 4})});
        stand_at(world, centre_of({5, 4}));
        play_until(world, {}, [&] { return !world.live().hazards.empty(); });
        const Hazard hazard = world.live().hazards[0];
        const bool wave = hazard.kind == HazardKind::Ring;
        stand_at(world, hazard.to - Point{px(wave ? 30 : 8), 0});
        play(world, {wait(wave ? 10 : hazard.warning - 5)});
        return play(world, {{dives ? Input{Button::Burrow} : Input{}}, wait(12)})
            .count(Event::HeroHurt);
    };
    CHECK(hurt("toad", false) == 1);
    CHECK(hurt("toad", true) == 0);
    CHECK(hurt("lurker", true) == 1);
}

TEST_CASE("a swing sends a sapper's bomb back at it") {
    World world = fight_with({foe_on("sapper", {10, 4})});
    stand_at(world, centre_of({5, 4}));
    play_until(world, {}, [&] {
        return !world.live().hazards.empty() && world.live().hazards[0].timer == Hazard::lob_ticks;
    });
    stand_at(world, world.live().hazards[0].to - Point{px(12), 0});
    const Log log = play(world, {{Button::Sword}, wait(40)});
    CHECK(log.count(Event::EnemyKilled) == 1);
    CHECK(log.count(Event::HeroHurt) == 0);
}

TEST_CASE("what a piper has called falls with it, and leaves nothing") {
    World world = fight_with({foe_on("piper", {12, 4})});
    play_until(world, {}, [&] { return room_of(world).enemies.size() == 3; });
    hack_until(world, [&] {
        return foe_of(world).kind != kind("piper") || room_of(world).enemies.empty();
    });
    play(world, {wait(1)});
    CHECK(room_of(world).enemies.empty());
}

TEST_CASE("a glowworm mends a friend, and its bubble takes one blow") {
    World world = fight_with({foe_on("gazer", {9, 4}), foe_on("glowworm", {16, 7})});
    world.set_invulnerable(true);
    arrange(world, [](Live& live) { live.room.enemies[0].health = 1; });
    play_until(world, {}, [&] { return foe_of(world).warded; });
    stand_at(world, foe_of(world).position - Point{px(18), 0});
    CHECK(play(world, {{Button::Sword}, wait(12)}).count(Event::WardBroken) == 1);
    CHECK(foe_of(world).health == kind("gazer")->health);
    CHECK(play(world, {{Button::Sword}, wait(12)}).count(Event::EnemyHit) == 1);
}

TEST_CASE("a glowworm mends only as long as it has health to spare") {
    World world = fight_with({foe_on("gazer", {9, 4}), foe_on("glowworm", {16, 7})});
    world.set_invulnerable(true);
    int mendings = 0;
    for (int wounds = 0; wounds < 10; ++wounds) {
        arrange(world, [](Live& live) { live.room.enemies[0].health = 1; });
        play(world, {wait(10 * ticks_per_second)});
        mendings += int{foe_of(world).health > 1};
    }
    CHECK(mendings == kind("glowworm")->health - 1);
    CHECK(world.live().room.enemies[1].health == 1);
}

TEST_CASE("a kind that has never been met comes alone, and then in company") {
    Inventory inventory = seasoned();
    inventory.met.remove(Foe::Toad);
    inventory.met.remove(Foe::Gazer);
    World world = fight_with(
        {foe_on("toad", {9, 4}), foe_on("gazer", {12, 4}), foe_on("puffcap", {14, 6})}, inventory);
    using Names = std::set<std::string_view>;
    for (const Names& wave : {Names{"toad"}, Names{"gazer"}, Names{"toad", "gazer", "puffcap"}}) {
        CHECK(kinds_in_play(world) == wave);
        hack_until(world, [&] { return kinds_in_play(world) != wave; });
    }
    CHECK(world.inventory().met == seasoned().met);
}

TEST_CASE("while an elite stands, the least blow takes a whole heart") {
    for (const bool crowned : {false, true}) {
        World world = fight_with({foe_on("bat", {5, 4}), foe_on("puffcap", {17, 7}, crowned)});
        play_until(world, {}, [&] { return world.live().damage_taken > 0; });
        CHECK(world.live().damage_taken == (crowned ? 2 : 1));
    }
}

TEST_CASE("the second wave does not wait for the last of the first") {
    const auto later = [](Post post) {
        post.wave = 1;
        return post;
    };
    World world = fight_with({foe_on("bat", {9, 4}), foe_on("gazer", {16, 7}),
                              later(foe_on("toad", {5, 2})), later(foe_on("toad", {12, 2}))});
    hack_until(world, [&] { return !kinds_in_play(world).contains("bat"); });
    CHECK(kinds_in_play(world) == std::set<std::string_view>{"gazer", "toad"});
}

TEST_CASE("a boss takes each round in its own order, with a tell for each attack") {
    World world = fight_with({foe_on("sexton", room_floor.centre())});
    world.set_invulnerable(true);
    std::set<std::vector<Tell>> orders;
    for (int round = 0; round < 6; ++round) {
        std::vector<Tell> tells;
        for (int step = 0; step < 4; ++step) {
            wait_for(world, Mode::WindUp);
            CHECK(foe_of(world).move->exposes == (step == 3));
            tells.push_back(foe_of(world).move->tell);
            wait_for(world, Mode::Recover);
        }
        CHECK(std::set(tells.begin(), tells.end()).size() == 4);
        orders.insert(tells);
    }
    CHECK(orders.size() > 2);
}

TEST_CASE("each boss is brought down by its floor's tool as it winds up, and only then") {
    for (const auto& [name, tool] : {std::pair{"jelly_queen", "boomerang"},
                                     {"old_hoot", "boomerang"},
                                     {"sexton", "bomb"},
                                     {"widow", "bomb"},
                                     {"deep_king", "vine"}}) {
        INFO(name);
        World world = fight_with({foe_on(name, room_floor.centre())},
                                 seasoned().with(Kept{std::string_view{tool}}));
        world.set_invulnerable(true);
        const auto use_tool = [](World copy) {
            const Point boss = foe_of(copy).position;
            const Side facing = boss.x < room_span.x / 2 ? Side::Left : Side::Right;
            arrange(copy, [&](Live& live) {
                live.hero = {
                    .position = boss - offset(facing) * px(40), .facing = facing, .blink = 80};
                live.room.enemies.erase_if([](const Enemy& enemy) { return enemy.summoned; });
            });
            return play(copy, {{Button::Tool}, wait(80)}).count(Event::BossOpened);
        };
        wait_for(world, Mode::WindUp);
        CHECK(use_tool(world) == 0);
        play_until(world, {}, [&] { return foe_of(world).move->exposes; });
        CHECK(use_tool(world) == 1);
    }
}

TEST_CASE("a boss's floor is marked before it hurts, and is safe again when the boss falls") {
    World world = fight_with({foe_on("jelly_queen", room_floor.centre())});
    stand_at(world, centre_of({1, 1}));
    arrange(world, [](Live& live) { live.room.enemies[0].health = 1; });
    play_until(world, {}, [&] { return marked_ground(world.live()).has({1, 1}); });
    CHECK(play(world, {wait(Arena::first_warning - 2)}).count(Event::HeroHurt) == 0);
    CHECK(play(world, {wait(2)}).count(Event::HeroHurt) == 1);
    hack_until(world, [&] { return foe_of(world).mode == Mode::Dying; });
    CHECK(marked_ground(world.live()) == TileSet{});
}

TEST_CASE("a lost fight starts again, but pays only once") {
    Post rich = foe_on("bat", {8, 4});
    rich.coins = 3;
    World world = fight_with({rich, foe_on("gazer", {16, 7})});
    hack_until(world, [&] { return room_of(world).enemies.size() == 1; });
    world.set_invulnerable(false);
    arrange(world, [](Live& live) { live.inventory.health = 1; });
    play_until(world, {}, [&] { return world.status() == Status::Lost; });
    const World again = world.at_safe_point();
    CHECK(room_of(again).enemies.size() == 2);
    CHECK(foe_of(again).coins == 0);
}

TEST_CASE("a lost fight brings in its strangers one at a time again") {
    Inventory inventory = seasoned();
    inventory.met.remove(Foe::Toad);
    inventory.health = 1;
    World world = fight_with({foe_on("toad", {9, 4}), foe_on("gazer", {12, 4})}, inventory);
    const std::size_t enemies = room_of(world).enemies.size();
    play_until(world, {}, [&] { return world.status() == Status::Lost; });
    const World again = world.at_safe_point();
    CHECK(kinds_in_play(again) == std::set<std::string_view>{"toad"});
    CHECK(room_of(again).enemies.size() == enemies);
    CHECK(again.inventory().met == seasoned().met);
}

TEST_CASE("hardships make elites, impatience and tougher bosses") {
    const auto under = [](Hardship hardship) {
        Inventory inventory = seasoned();
        inventory.hardships.add(hardship);
        return inventory;
    };
    int elites = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        elites += int{
            foe_of(fight_with({foe_on("toad", {9, 4})}, under(Hardship::MoreElites), seed)).elite};
        CHECK(!foe_of(fight_with({foe_on("toad", {9, 4})}, seasoned(), seed)).elite);
    }
    CHECK((elites >= 4 && elites <= 20));

    const auto attacks = [](std::string_view name, Inventory inventory) {
        World world = fight_with({foe_on(name, {10, 5})}, inventory);
        world.set_invulnerable(true);
        return play(world, {wait(60 * ticks_per_second)}).count(Event::EnemyWoundUp);
    };
    CHECK(attacks("gazer", under(Hardship::Restless)) > attacks("gazer", seasoned()));
    CHECK(attacks("old_hoot", under(Hardship::ToughBosses)) > attacks("old_hoot", seasoned()));
    CHECK(
        fight_with({foe_on("old_hoot", {10, 5})}, under(Hardship::ToughBosses)).boss()->max_health >
        kind("old_hoot")->health);
}

TEST_CASE("threat grows with depth and with the act, and every kind and boss is dealt") {
    std::set<std::string_view> dealt;
    std::array<std::array<int, 2>, 3> threat{};
    for (int stage = 1; stage <= 3; ++stage) {
        for (int seed = 0; seed < 40; ++seed) {
            const Dungeon floor = adventure_floor(seed, stage);
            dealt.insert({boss_of(floor).name, miniboss_of(floor)->name});
            for (const int deep : {0, 1}) {
                for (const Post& post : dealt_at(floor, 100 * deep, seed)) {
                    dealt.insert(post.kind->name);
                    threat[stage - 1][deep] += post.kind->threat;
                }
            }
        }
        CHECK(threat[stage - 1][0] < threat[stage - 1][1]);
    }
    CHECK((threat[0][0] < threat[1][0] && threat[1][0] < threat[2][0]));
    CHECK(dealt.size() == foe_count + 3 + 5);
    CHECK(enum_names<Foe>().size() == foe_count);
    for (const std::string& name : enum_names<Foe>()) CHECK(dealt.contains(name));
}

} // namespace burrowbound::dungeon::scene
