#include "drawn_room.hpp"

#include "sim/hero_design.hpp"

using namespace burrowbound;
using namespace burrowbound::dungeon;
using namespace burrowbound::dungeon::scene;

namespace {

World burrower_in(const std::vector<std::string>& drawing, Inventory inventory = {}) {
    const World drawn = world_from(drawing, Puzzle::InTheOpen, inventory);
    World world{std::make_shared<const Dungeon>(drawn.dungeon()), inventory,
                built_in_hero("burrower")->hero()};
    world.restore(drawn.state());
    return world;
}

int column_of(const World& world) { return tile_of(world.hero().position).x - room_floor.x; }

/// It stays where it is, and does nothing.
void stiffen(World& world, int health) {
    arrange(world, [&](Live& live) {
        for (Enemy& enemy : live.room.enemies) {
            enemy.duration = 200;
            enemy.health = health;
        }
    });
}

void shoot_from_the_right(World& world, int pixels) {
    arrange(world, [&](Live& live) {
        live.shots.push_back({.position = live.hero.position + Point{px(pixels), 0},
                              .velocity = {-tuning.bone_speed, 0},
                              .duration = 100});
    });
}

constexpr Inventory with_all_tools = Inventory{}.with("boomerang").with("bomb").with("vine");
const Hold sword_tap{Button::Sword};
const Hold tool_tap{Button::Tool};

} // namespace

TEST_CASE("burrower: runs 101 px a second, and dives 40 px in 14 ticks") {
    World world = burrower_in({"", "@"});
    const Point start = world.hero().position;
    play(world, {{Button::Right, ticks_per_second}});
    CHECK(to_pixels(world.hero().position - start) == Point{101, 0});

    const Point hole = world.hero().position;
    CHECK(play(world, {{Button::Burrow}}).count(Event::Dived) == 1);
    CHECK(play(world, {wait(13)}).count(Event::Surfaced) == 0);
    CHECK(play(world, {wait(1)}).count(Event::Surfaced) == 1);
    CHECK(to_pixels(world.hero().position - hole) == Point{40, 0});
}

TEST_CASE("burrower: rests between dives, and a press just too early still counts") {
    World world = burrower_in({"", "@"});
    CHECK(
        play(world, {{Button::Burrow}, wait(16), {Button::Burrow}, wait(12)}).count(Event::Dived) ==
        1);
    CHECK(play(world, {{Button::Burrow}, wait(6)}).count(Event::Dived) == 1);
}

TEST_CASE("burrower: a dive passes under a shot and under spikes") {
    World world = burrower_in({"", "...@^^"});
    play(world, {wait(tuning.spikes_down + tuning.spikes_warning)});
    shoot_from_the_right(world, 30);
    World walked = world;
    CHECK(play(walked, {{Button::Right, 20}}).count(Event::HeroHurt) == 1);
    CHECK(play(world, {{Button::Burrow}, wait(20)}).count(Event::HeroHurt) == 0);
    CHECK(world.shots().size() == 1);
    CHECK(column_of(world) == 6);
}

TEST_CASE("burrower: goes under a fence only if there is room behind it, and can come back") {
    const auto [row, ends_on] = GENERATE(table<std::string, int>(
        {{".@=.", 3}, {"@.=.", 3}, {".@==", 1}, {".@=O", 1}, {".@=#", 1}, {".@O.", 1}}));
    CAPTURE(row);
    World world = burrower_in({"..=", row, "..="});
    CHECK(play(world, {{Button::Burrow}, wait(40)}).count(Event::HeroFell) == 0);
    CHECK(column_of(world) == ends_on);
    play(world, {{Button::Left | Button::Burrow}, wait(40)});
    CHECK(column_of(world) <= 1);
}

TEST_CASE("burrower: coming up under an enemy flips it, and Sword comes up early") {
    World world = burrower_in({"", "@t"});
    World late = world;
    play(late, {{Button::Burrow}, wait(15)});
    CHECK_FALSE(foe_of(late).flipped);
    play(world, {{Button::Burrow}, sword_tap, wait(4)});
    CHECK(foe_of(world).mode == Mode::Stunned);
    CHECK(foe_of(world).flipped);
}

TEST_CASE("burrower: a combo deals one, one and two without a step, and a spin three all round") {
    const auto beside_a_skeleton = [] {
        World world = burrower_in({"", "", "", "", ".......@"});
        arrange(world, [](Live& live) {
            live.room.enemies.push_back(
                new_enemy(*kind("skeleton"), live.hero.position + Point{px(14), 0}));
        });
        return world;
    };
    World world = beside_a_skeleton();
    const Log combo = play(world, {sword_tap, wait(6), sword_tap, wait(12), sword_tap, wait(20)});
    CHECK(combo.count(Event::EnemyHit) == 3);
    CHECK(combo.count(Event::EnemyKilled) == 1);

    world = burrower_in({"", "", "", "...@", "..k.k"});
    stiffen(world, 3);
    play(world, {{Button::Up}, {Button::Sword, Sword::charge_ticks}});
    CHECK(room_of(world).enemies.size() == 2);
    CHECK(play(world, {wait(20)}).count(Event::EnemyKilled) == 2);
}

TEST_CASE("burrower: Burrow cuts a swing short, and throws what is carried") {
    World world = burrower_in({"", "@p"});
    play(world, {{Button::Right, 4}, {Button::Jump}, wait(14)});
    REQUIRE(world.hero().carrying);
    CHECK(play(world, {{Button::Burrow}, wait(40)}).count(Event::PotThrown) == 1);
    play(world, {sword_tap, {Button::Burrow}});
    CHECK(burrowed(world.hero()));
    CHECK_FALSE(world.hero().gear.sword.swinging());
}

TEST_CASE("burrower: a parried shot flies back and hurts") {
    World world = burrower_in({"", "@.....k"});
    stiffen(world, 3);
    shoot_from_the_right(world, 24);
    const Log log = play(world, {sword_tap, wait(25)});
    CHECK(log.count(Event::HeroHurt) == 0);
    CHECK(foe_of(world).health == 1);
}

TEST_CASE("burrower: Swap goes round the tools that are held") {
    World world = burrower_in({"", "@"}, Inventory{}.with("boomerang").with("vine"));
    CHECK(play(world, {{Button::Swap}, tool_tap, wait(40)}).count(Event::VineThrown) == 1);
    CHECK(play(world, {{Button::Swap}, tool_tap}).count(Event::BoomerangThrown) == 1);
    world = burrower_in({"", "@"});
    CHECK(world.step(Button::Swap | Button::Tool).empty());
}

TEST_CASE("burrower: the boomerang recharges after a stun, and burns once it has passed a fire") {
    const bool fire = GENERATE(false, true);
    World world = burrower_in({fire ? "..T" : "", "@...k"}, with_boomerang);
    stiffen(world, 3);
    play(world, {{Button::Up, 4}, {Button::Right}, tool_tap, wait(50)});
    CHECK(foe_of(world).mode == Mode::Stunned);
    CHECK(foe_of(world).health == (fire ? 1 : 3));
    CHECK(play(world, {tool_tap, wait(10)}).count(Event::BoomerangThrown) == 0);
    play_until(world, {}, [&] { return is_ready(world.live(), Tool::Boomerang); });
}

TEST_CASE("burrower: a bomb breaks rock and passes a shield, by its fuse or at a second press") {
    World world = burrower_in({"", "@..%", "..t"}, Inventory{}.with("bomb"));
    stiffen(world, 2);
    World early = world;
    CHECK(play(world, {tool_tap, wait(gear_tuning.fuse - 2)}).count(Event::RadishBurst) == 0);
    for (const Log& log : {play(world, {wait(1)}), play(early, {tool_tap, wait(20), tool_tap})}) {
        CHECK(log.count(Event::RockBroken) == 1);
        CHECK(log.count(Event::EnemyKilled) == 1);
        CHECK(log.count(Event::HeroHurt) == 0);
    }
    CHECK_FALSE(is_ready(world.live(), Tool::Bomb));
}

TEST_CASE("burrower: the vine pulls the hero over a pit, but never to a post with no footing") {
    const Inventory vine = Inventory{}.with("vine");
    World world = burrower_in({"", "@OO=OO.I"}, vine);
    CHECK(play(world, {tool_tap, wait(50)}).count(Event::HeroFell) == 0);
    CHECK(column_of(world) == 6);
    world = burrower_in({"", "@OOOOI"}, vine);
    play(world, {tool_tap, wait(50)});
    CHECK(column_of(world) == 0);
}

TEST_CASE("burrower: the vine hauls an enemy to the sword, or into a pit") {
    World world = burrower_in({"", "@.....k"}, Inventory{}.with("vine"));
    CHECK(play(world, {tool_tap, wait(40), sword_tap}).count(Event::EnemyHit) == 1);
    world = burrower_in({"", "@..O..k"}, Inventory{}.with("vine"));
    CHECK(play(world, {tool_tap, wait(70)}).count(Event::EnemyKilled) == 1);
}

TEST_CASE("burrower: hardships make a fall dearer and take away hearts") {
    Inventory inventory;
    inventory.hardships = {Hardship::HardFalls};
    World world = burrower_in({"", "@O"}, inventory);
    play(world, {{Button::Right, 12}, wait(60)});
    CHECK(world.inventory().health == inventory.health - 2);
    CHECK(world.inventory().count("wound") == 2);

    const auto hearts_from_a_swarm = [](Hardships hardships) {
        int hearts = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            World swarmed = burrower_in({".l", "@l", ".l"}, {.health = 1, .hardships = hardships})
                                .with_luck(Rng{seed});
            play(swarmed, {sword_tap});
            hearts += static_cast<int>(
                std::ranges::count(room_of(swarmed).pickups, items::heart, &Pickup::item));
        }
        return hearts;
    };
    CHECK(hearts_from_a_swarm({}) > 10);
    CHECK(hearts_from_a_swarm({Hardship::FewHearts}) == 0);
}

TEST_CASE(
    "burrower: random buttons never surface it in a wall, a fence or a pit, and any tick saves") {
    int crossings = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Rng rng{seed};
        std::vector<std::string> drawing(6);
        for (std::string& row : drawing) {
            for (int x = 0; x < room_floor.width; ++x) row += "........====OO#I%^~"[rng.below(19)];
        }
        drawing[3][8] = '@';
        drawing[0][1] = 'k';
        World world = burrower_in(drawing, with_all_tools);
        world.set_invulnerable(true);
        Input input;
        for (int tick = 0; tick < 1500; ++tick) {
            if (rng.below(6) == 0) {
                const std::uint64_t bits = rng.next();
                input = Input::from_bits(static_cast<std::uint32_t>(bits & bits >> 32U) & 0xfffU);
            }
            const Events events = world.step(input);
            crossings += int{world.hero().gear.dive.under_fence};
            if (events.has(Event::Surfaced) || events.has(Event::Landed)) {
                CAPTURE(seed, tick);
                REQUIRE_FALSE(
                    world.obstacles().hero.touches(world.hero().position, tuning.hero_radius));
            }
            if (tick % 7 != 0) continue;
            World saved = world;
            saved.restore(world.state());
            world = saved;
        }
    }
    CHECK(crossings > 100);
}
