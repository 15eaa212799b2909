#include "support/adventure_floors.hpp"
#include "support/catch.hpp"
#include "support/dungeon_scene.hpp"
#include "support/shipped_sheets.hpp"

#include "bot/dungeon/pilot.hpp"
#include "sim/dungeon/errands.hpp"
#include "view/dungeon/figures.hpp"
#include "view/dungeon/poster.hpp"
#include "view/dungeon/scene.hpp"

#include <burrowbound/error.hpp>

#include <set>

namespace burrowbound::dungeon::view_test {
namespace {

const DungeonArt& art() {
    static const DungeonArt loaded{load_shipped_sheet};
    return loaded;
}

const UiArt& ui() {
    static const UiArt loaded{load_shipped_sheet};
    return loaded;
}

/// A world, and the scene that watches it.
struct Show {
    World world;
    DungeonScene scene{art(), ui(), world};
    bot::DungeonPilot pilot;

    Events step(Input input) {
        const Events events = world.step(input);
        scene.update(world, events);
        return events;
    }

    bool play_until(Event event) {
        while (world.status() == Status::Playing) {
            if (step(pilot.choose(world)).has(event)) return true;
        }
        return false;
    }

    Image frame(const SceneOptions& options = {}, Colour before = palette::black) const {
        Image image{screen.width, screen.height, before};
        scene.draw(Canvas{image}, world, options);
        return image;
    }
};

Image crop(const Image& image, Rect area) {
    Image part{area.width, area.height};
    Canvas{part}.draw({&image, area}, {});
    return part;
}

int count(const Image& image, Colour colour) {
    return static_cast<int>(std::ranges::count(image.pixels, colour));
}

Image map_of(const World& world) {
    Image image{room_area.width, room_area.height, palette::black};
    Minimap{world.dungeon()}.draw(Canvas{image}, {art()}, world);
    return image;
}

/// Which pixels are bright, whatever their hue.
std::vector<bool> shape_of(Sprite sprite) {
    std::vector<bool> shape;
    for (const Colour colour :
         crop(sprite.copy(), {0, 0, sprite.area.width, sprite.area.height}).pixels) {
        shape.push_back((colour & 0xffffffU) != 0 && colour != palette::black);
    }
    return shape;
}

constexpr Rect hud_strip{0, 0, screen.width, hud_height};

} // namespace

TEST_CASE("the minimap shows the current room red, and the others greener once entered") {
    Show show{scene::start(scene::Crossing{})};
    const Image before = map_of(show.world);
    const int one_room = count(before, Minimap::unentered_colour) / 4;
    CHECK(one_room > 0);
    CHECK(count(before, Minimap::current_colour) > 0);
    CHECK(count(before, Minimap::entered_colour) == 0);

    Show dungeon{scene::generated({.seed = 3, .locks = 0})};
    const int unentered = count(map_of(dungeon.world), Minimap::unentered_colour);
    REQUIRE(dungeon.play_until(Event::RoomEntered));
    const Image after = map_of(dungeon.world);
    CHECK(count(after, Minimap::entered_colour) > 0);
    CHECK(count(after, Minimap::unentered_colour) == unentered - one_room);
    CHECK(count(after, Minimap::current_colour) == count(before, Minimap::current_colour));
}

TEST_CASE("the minimap follows the hero through a huge dungeon") {
    Show show{scene::generated({.seed = 1, .rooms = 10'000})};
    World::State state = show.world.state();
    for (const int room : {0, 5'000, 9'000}) {
        const Interior interior = interior_of(show.world.dungeon(), room);
        state.live.room = {.index = room,
                           .block = {.tile = interior.block_tile.value_or(room_floor.corner())}};
        show.world.restore(state);
        CHECK(count(map_of(show.world), Minimap::current_colour) > 0);
    }
}

TEST_CASE("the minimap moves out of the hero's way") {
    Minimap map{DungeonGenerator::generate({.seed = 1, .stage = 3})};
    for (int move = 0; move < 2; ++move) {
        const Point hero = map.frame().centre();
        map.avoid(hero);
        CHECK_FALSE(map.frame().contains(hero));
    }
}

TEST_CASE("keys and locks differ in shape, not only in colour") {
    constexpr KeyNumber boss_key = key_designs + 1;
    std::set<std::vector<bool>> shapes;
    for (KeyNumber key = 1; key <= boss_key; ++key) {
        shapes.insert(shape_of(art().item({items::key, {}, key}, boss_key)));
        shapes.insert(shape_of(art().prop(Prop::Lock, key_design(key, boss_key))));
        shapes.insert(shape_of(art().emblems.key(key, boss_key)));
        shapes.insert(shape_of(art().emblems.lock(key, boss_key)));
    }
    CHECK(shapes.size() == 4 * boss_key);
}

TEST_CASE("the HUD shows every half heart") {
    std::set<std::vector<Colour>> strips;
    for (int health = 1; health <= Inventory::most_health; ++health) {
        const Inventory inventory{.health = health, .max_health = Inventory::most_health};
        strips.insert(
            crop(Show{scene::start(scene::Crossing{}, inventory)}.frame(), hud_strip).pixels);
    }
    CHECK(strips.size() == Inventory::most_health);
}

TEST_CASE("the floor's title keeps to the HUD, and then makes way for the tools") {
    Show show{scene::generated({.seed = 7, .stage = 2})};
    constexpr Rect room = room_area.moved({0, hud_height});
    SceneOptions rebound;
    rebound.keycaps.fill({"K"});
    for (int tick = 0; tick < 30; ++tick) show.step({});
    CHECK((crop(show.frame(), room) == crop(show.frame({.hud = false}), room)));
    CHECK((show.frame(rebound) == show.frame()));
    for (int tick = 0; tick < 120; ++tick) show.step({});
    CHECK((show.frame(rebound) != show.frame()));
}

TEST_CASE("a crowded HUD still shows both tools, and counts every key") {
    Show show{scene::generated(
        {.seed = 1, .rooms = 200, .locks = 30},
        Inventory{Inventory::most_health, Inventory::most_health}.with("boomerang"))};
    for (int tick = 0; tick < 150; ++tick) show.step({});
    const auto strip = [&](const SceneOptions& options) {
        return crop(show.frame(options), hud_strip);
    };
    for (const Button button : {Button::Jump, Button::Run}) {
        SceneOptions rebound;
        rebound.keycaps[index_of(button)] = {"K"};
        CHECK((strip(rebound) != strip({})));
    }

    std::set<std::vector<Colour>> strips;
    World::State state = show.world.state();
    for (const unsigned earlier_keys : {0U, 1U, 3U}) {
        state.live.keys = 1U << 20U | earlier_keys;
        show.world.restore(state);
        strips.insert(strip({}).pixels);
    }
    CHECK(strips.size() == 3);
}

TEST_CASE("the controls are not taught in a boss's room") {
    const Show show{scene::generated({.seed = 7, .rooms = 1})};
    SceneOptions rebound;
    rebound.keycaps[index_of(Button::Left)] = {"Q"};
    CHECK((show.frame(rebound) == show.frame()));
}

TEST_CASE("a second tool brings a hint to swap, and no hint leads away from the stairs") {
    Show show{scene::burrowing_in(scene::shaped_floor(7, 2), Inventory{}.with("boomerang"))};
    show.world.set_invulnerable(true);
    Coach coach;
    const auto hint_after = [&](Input input, int ticks) {
        for (; ticks > 0; --ticks) coach.update(show.world, show.step(input));
        return coach.advice(show.world).value_or(Advice{}).label;
    };
    const auto play_until = [&](const auto& reached) {
        while (!reached() && show.world.ticks() < 60'000)
            hint_after(show.pilot.choose(show.world), 1);
        REQUIRE(reached());
    };

    play_until([&] { return tools_held(show.world.inventory()) == 2; });
    CHECK(hint_after({}, 3 * ticks_per_second) == "prompt.swap");
    CHECK(hint_after(Button::Swap, 5) == "prompt.tunnel_on");

    show.pilot = bot::DungeonPilot{};
    play_until([&] { return show.world.room().way_down; });
    CHECK(hint_after({}, 5 * ticks_per_second).empty());
    CHECK(can_tunnel_on(show.world));
}

TEST_CASE("a boss that leaps at the top wall rises over the HUD, and stays on the screen") {
    Show show{scene::generated({.seed = 7, .rooms = 1})};
    World::State state = show.world.state();
    Enemy& boss = state.live.room.enemies[0];
    boss.position.y = tile_span + boss.kind->radius;
    boss.height = boss.move->apex;
    const Image before = show.frame();
    show.world.restore(state);
    CHECK((crop(show.frame(), hud_strip) != crop(before, hud_strip)));
    CHECK((crop(show.frame(), {0, 0, screen.width, 1}) == crop(before, {0, 0, screen.width, 1})));
}

TEST_CASE("no boss covers any of the rabbit") {
    const Interior interior;
    const Painter painter{art()};
    const Body hero{.position = centre_of({3, 4})};
    const auto picture = [&](const Enemies& enemies, Colour ground = palette::black) {
        Image image{7 * tile_size, 8 * tile_size, ground};
        Figures figures{Canvas{image}, painter, interior};
        figures.add_dangers({.enemies = enemies}, {});
        figures.add_hero(hero);
        figures.draw();
        return image.pixels;
    };
    // The rabbit's own pixels are those that the ground does not show through.
    const auto alone = picture({});
    const auto on_white = picture({}, palette::white);
    for (const EnemyKind* kind : enemy_kinds()) {
        for (int place = 0; kind->boss() && place < 15 * 15; ++place) {
            Enemies enemies;
            enemies.push_back(
                new_enemy(*kind, hero.position + Point{place % 15 - 7, place / 15 - 7} * px(5)));
            const auto together = picture(enemies);
            int covered = 0;
            for (std::size_t i = 0; i < alone.size(); ++i) {
                covered += int{alone[i] == on_white[i] && together[i] != alone[i]};
            }
            INFO(kind->name << " at " << place);
            REQUIRE(covered == 0);
        }
    }
}

TEST_CASE("skeletons, ghosts and beetles look different each way that they face") {
    const Interior interior;
    const Painter painter{art()};
    std::set<std::vector<Colour>> pictures;
    for (const char* name : {"skeleton", "ghost", "beetle"}) {
        for (const Side side : all_sides) {
            Image image{3 * tile_size, 3 * tile_size};
            Enemies enemies;
            enemies.push_back(new_enemy(*scene::kind(name), centre_of({1, 1})));
            enemies[0].facing = side;
            Figures figures{Canvas{image}, painter, interior};
            figures.add_dangers({.enemies = enemies}, {});
            figures.draw();
            pictures.insert(image.pixels);
        }
    }
    CHECK(pictures.size() == 12);
}

TEST_CASE("a charge is marked only as far as a pit, and the charger looks along it") {
    const Painter painter{art()};
    const auto picture = [&](Tile in_the_way, Side facing) {
        Interior interior;
        interior.set({7, 4}, in_the_way);
        RoomState room;
        room.enemies.push_back(new_enemy(*scene::kind("hedgehog"), centre_of({10, 4})));
        Enemy& hedgehog = room.enemies[0];
        hedgehog.mode = Mode::WindUp;
        hedgehog.target = centre_of({5, 4});
        hedgehog.facing = facing;
        Image image{room_area.width, room_area.height, palette::white};
        Figures figures{Canvas{image}, painter, interior};
        figures.add_dangers(room, {});
        figures.draw();
        return image;
    };
    const auto is_marked = [&](Tile in_the_way, int column) {
        return picture(in_the_way, Side::Left).at(to_pixels(centre_of({column, 4}))) !=
               palette::white;
    };
    CHECK(is_marked(Tile::Floor, 6));
    CHECK(is_marked(Tile::Pit, 8));
    CHECK(!is_marked(Tile::Pit, 6));
    CHECK((picture(Tile::Floor, Side::Right) == picture(Tile::Floor, Side::Left)));
}

TEST_CASE("the dungeon scene respects the player's options") {
    Show show{scene::generated({.seed = 7})};
    CHECK(count(crop(show.frame({.hud = false}), hud_strip), palette::black) ==
          screen.width * hud_height);
    CHECK((show.frame({.map = true}) != show.frame()));

    SceneOptions rebound;
    rebound.keycaps[index_of(Button::Left)] = {"Q"};
    CHECK((show.frame(rebound) != show.frame()));

    const SceneOptions calm{.shake = false, .flash = false};
    show.step({});
    const Image still = show.frame(calm);
    Events hurt;
    hurt.add(Event::HeroHurt, {-100, -100});
    show.scene.effects().add(hurt);
    CHECK((show.frame(calm) == still));
    CHECK((show.frame({.flash = false}) != still));
    CHECK(show.frame({.shake = false}).at({0, hud_height}) != still.at({0, hud_height}));
}

TEST_CASE("every frame of a floor covers the whole screen, through scrolls and shakes") {
    for (int stage = 1; stage <= dungeon_stages; ++stage) {
        Show show{scene::generated({.seed = 5, .stage = stage, .rooms = 3})};
        int leaks = 0;
        while (show.world.status() == Status::Playing) {
            show.step(show.pilot.choose(show.world));
            if (show.world.ticks() % 13 != 0) continue;
            leaks +=
                int{show.frame({.map = true}, 0xffff00ff) != show.frame({.map = true}, 0xff00ff00)};
        }
        CHECK(show.world.status() == Status::Won);
        CHECK(leaks == 0);
    }
}

TEST_CASE("a room's tiles leave no gap and blend nothing, as an exported map needs") {
    for (int stage = 1; stage <= dungeon_stages; ++stage) {
        const Sheet& look = art().looks[stage - 1];
        CHECK(std::ranges::all_of(look.whole().copy().pixels, [](Colour colour) {
            return colour == 0 || colour >> 24U == 0xff;
        }));
        const Dungeon dungeon =
            DungeonGenerator::generate({.seed = 2, .stage = stage, .rooms = 30});
        int gaps = 0;
        for (int room = 0; room < 30; ++room) {
            constexpr Colour unpainted = 0xffff00ff;
            Image image{room_area.width, room_area.height, unpainted};
            const RoomTiles tiles = room_tiles(dungeon, room, interior_of(dungeon, room));
            draw_layer(Canvas{image}, look, tiles, Layer::Ground);
            gaps += count(image, unpainted);
        }
        CHECK(gaps == 0);
    }
}

TEST_CASE("a dungeon's poster is cropped to its rooms and carries the path") {
    Dungeon dungeon = scene::Crossing{};
    dungeon.grid = 10;
    for (Room& room : dungeon.rooms) room.cell += {4, 2};
    const Point middle{5 * room_area.width + 160, 3 * room_area.height + 80};
    const Image poster = draw_poster(art(), dungeon, std::array{middle});
    CHECK(poster.bounds() == Rect{0, 0, 3 * room_area.width, 3 * room_area.height});
    CHECK(count(crop(poster, room_area), palette::black) == room_area.width * room_area.height);
    CHECK(poster.at(poster.bounds().centre()) == palette::fire[4]);
    CHECK(draw_poster(art(), dungeon).at(poster.bounds().centre()) != palette::fire[4]);

    const Dungeon huge = DungeonGenerator::generate({.seed = 1, .rooms = max_poster_cells + 1});
    CHECK_THROWS_AS(draw_poster(art(), huge), InputError);
}

TEST_CASE("the map of a floor with a tool shows only rooms entered and their neighbours") {
    const Dungeon floor = scene::shaped_floor(GENERATE(1U, 2U, 3U), 1);
    const auto unentered_area = [&](const Dungeon& dungeon, Inventory inventory) {
        return count(map_of(scene::burrowing_in(dungeon, inventory)), Minimap::unentered_colour);
    };
    CHECK(unentered_area(floor, {}) > 0);
    CHECK(unentered_area(floor, Inventory{}.with("map")) > 2 * unentered_area(floor, {}));

    Dungeon hidden = floor;
    for (Doorway& door : hidden.rooms[0].doors) door.kind = DoorKind::Hidden;
    CHECK(unentered_area(hidden, {}) == 0);
}

TEST_CASE("the map marks a room that needs the floor's tool, and the wall the waves to come") {
    Show show{scene::burrowing_in(scene::shaped_floor(2, 3),
                                  Inventory{}.with("map").with("boomerang").with("bomb"))};
    Dungeon gateless = show.world.dungeon();
    for (Room& room : gateless.rooms) {
        if (room.role == RoomRole::Gate) room.role = RoomRole::Puzzle;
    }
    CHECK((map_of(scene::burrowing_in(gateless, show.world.inventory())) != map_of(show.world)));

    show.world.set_invulnerable(true);
    REQUIRE(show.play_until(Event::EnemyHit));
    World::State state = show.world.state();
    Enemies& enemies = state.live.room.enemies;
    enemies.push_back(new_enemy(*scene::kind("toad"), room_span / 2));
    Enemy& last = enemies[enemies.size() - 1];
    last.mode = Mode::Waiting;
    const Image before = show.frame();
    last.wave = std::ranges::max(enemies, {}, &Enemy::wave).wave + 1;
    show.world.restore(state);
    constexpr Rect top_wall{0, hud_height, screen.width, tile_size};
    CHECK((crop(show.frame(), top_wall) != crop(before, top_wall)));
}

TEST_CASE("a hidden door is drawn as a door only once it is found") {
    Show show{scene::burrowing_in(scene::shaped_floor(1, 1))};
    show.world.set_invulnerable(true);
    show.pilot = bot::DungeonPilot{bot::Curiosity::Exhaustive};
    World before = show.world;
    while (!show.step(show.pilot.choose(show.world)).has(Event::SecretFound)) {
        REQUIRE(show.world.status() == Status::Playing);
        before = show.world;
    }
    const RoomPicture walled{art(), before.dungeon(), before.room()};
    CHECK(walled.shows(before.room()));
    CHECK_FALSE(walled.shows(show.world.room()));
}

} // namespace burrowbound::dungeon::view_test
