#include "support/catch.hpp"
#include "support/shipped_sheets.hpp"
#include "view/platformer/scene.hpp"

namespace burrowbound::platformer::scene_tests {
namespace {

/// Flat ground, with the hero in column 30.
GameLevel plain_level(int width = 100, int height = 10, int depth = 4) {
    GameLevel level{.seed = Seed{1}, .tiles = {width, height}};
    for (int x = 0; x < width; ++x)
        std::ranges::fill(level.tiles.column(x).last(depth), Tile::Ground);
    level.objects = {
        {.type = ObjectType::Start, .cell = {std::min(30, width / 2), height - depth - 1}},
        {.type = ObjectType::Flag, .cell = {width - 1, height - depth - 1}}};
    return level;
}

/// A world with a scene and a camera of its own that follow it.
struct Show {
    explicit Show(const GameLevel& level) : world{std::make_shared<GameLevel>(level)} {}

    static const PlatformerArt& art() {
        static const PlatformerArt shipped{load_shipped_sheet};
        return shipped;
    }
    static const UiArt& ui() {
        static const UiArt shipped{load_shipped_sheet};
        return shipped;
    }

    void play(Input input, int ticks = 1) {
        for (; ticks > 0; --ticks) {
            scene.update(world, world.step(input));
            camera.follow(world.hero());
        }
    }
    Point hero_on_screen() const {
        return to_pixels(world.hero().position) - camera.view().corner();
    }
    Image frame(const SceneOptions& options = {}) const {
        Image image{screen.width, screen.height};
        scene.draw(Canvas{image}, world, options);
        return image;
    }

    World world;
    Camera camera{world.level().tiles, visible_bottom(world.level()), world.hero()};
    PlatformerScene scene{art(), ui(), world};
};

} // namespace

TEST_CASE("the camera hides a generated level's bottom row, and shows a file's") {
    GameLevel level = plain_level(100, 10, 3);
    CHECK(Show{level}.camera.view().bottom() == 9 * tile_size);
    level.seed.reset();
    CHECK(Show{level}.camera.view().bottom() == 10 * tile_size);
}

TEST_CASE("the camera looks the way the hero goes, and stops at the level's ends") {
    Show show{plain_level()};
    show.play(Button::Right, 120);
    CHECK(show.hero_on_screen().x < screen.width / 2 - 24);
    show.play(Button::Left, 120);
    CHECK(show.hero_on_screen().x > screen.width / 2 + 24);
    show.play(Button::Left, 600);
    CHECK(show.camera.view().x == 0);
}

TEST_CASE("the camera does not bob with a jump, even a running one") {
    Show show{plain_level(100, 30)};
    const int top = show.camera.view().y;
    int bobs = 0;
    for (int tick = 0; tick < 200; ++tick) {
        show.play(tick % 60 < 50 ? Button::Right | Button::Run | Button::Jump : Input{});
        bobs += show.camera.view().y != top;
    }
    CHECK(bobs == 0);
}

TEST_CASE("the camera keeps the hero in sight up a long ladder and down the long fall") {
    GameLevel level = plain_level(100, 60);
    std::ranges::fill(level.tiles.column(30).subspan(5, 51), Tile::Ladder);
    Show show{level};
    const int resting = show.camera.view().y;
    int unseen = 0;
    const auto watch = [&](Input input, int ticks) {
        for (; ticks > 0; --ticks) {
            show.play(input);
            unseen += !screen.grown(-tile_size).contains(show.hero_on_screen());
        }
    };
    watch(Button::Up, 900);
    CHECK(show.camera.view().y < 5 * tile_size);
    watch(Button::Right, 300);
    CHECK(show.camera.view().y == resting);
    CHECK(unseen == 0);
}

TEST_CASE("the camera shows the foot of a cliff before the hero steps off it") {
    GameLevel level = plain_level(100, 20);
    for (int x = 0; x < 40; ++x) std::ranges::fill(level.tiles.column(x).last(9), Tile::Ground);
    level.objects.front().cell.y -= 5;
    Show show{level};
    const int foot_of_cliff = 16 * tile_size;
    CHECK(show.camera.view().bottom() < foot_of_cliff);
    show.play(Button::Right, 150);
    CHECK(show.world.hero().stance == Stance::Ground);
    CHECK(show.camera.view().bottom() > foot_of_cliff);
}

TEST_CASE("a generated level that comes from a file is shown lower, to its last row") {
    const Show show{plain_level(100, 10, 3)};
    Image from_file{screen.width, screen.height};
    PlatformerScene{Show::art(), Show::ui(), show.world, true}.draw(Canvas{from_file}, show.world,
                                                                    {});
    const Point on_grass{10, 150};
    CHECK(from_file.at(on_grass - Point{0, tile_size}) == show.frame().at(on_grass));
    CHECK(from_file.at(on_grass) != show.frame().at(on_grass));
}

TEST_CASE("a level smaller than the screen is centred, and the frame is still covered") {
    const Show show{plain_level(6, 5)};
    CHECK(show.camera.view().centre().x == 3 * tile_size);
    CHECK(std::ranges::count(show.frame({.map = true}).pixels, 0U) == 0);
}

TEST_CASE("a frame is the same however far the level goes on") {
    Show small{plain_level(100)};
    Show vast{plain_level(100'000)};
    small.play(Button::Right, 30);
    vast.play(Button::Right, 30);
    CHECK(small.frame() == vast.frame());
}

TEST_CASE("the HUD and the map are drawn only when asked for") {
    const Show show{plain_level()};
    CHECK(show.frame({.hud = false}) != show.frame());
    CHECK(show.frame({.map = true}) != show.frame());
}

TEST_CASE("the controls hint waits for the player in level 1, then leaves") {
    SceneOptions hinted;
    hinted.keycaps.fill({"K"});
    GameLevel level = plain_level();
    Show first{level};
    first.play({}, 600);
    CHECK(first.frame(hinted) != first.frame());
    first.play(Button::Right, 300);
    CHECK(first.frame(hinted) == first.frame());

    level.stage = 2;
    CHECK(Show{level}.frame(hinted) == Show{level}.frame());
}

TEST_CASE("a death shakes the screen only if shake is on, and play is clear again soon after") {
    GameLevel level = plain_level();
    level.tiles.set({32, 5}, Tile::Spikes);
    Show show{level};
    for (int tick = 0; tick < 100 && !show.world.is_dying(); ++tick) show.play(Button::Right);
    REQUIRE(show.world.is_dying());
    int shaken = 0;
    for (int tick = 0; tick < 4; ++tick) {
        shaken += show.frame({.shake = false}) != show.frame();
        show.play({});
    }
    CHECK(shaken > 0);

    show.play({}, tuning.dying_ticks - 5);
    CHECK(show.frame().at({0, 0}) == palette::black);
    show.play({}, 15);
    CHECK(show.frame().at({0, 0}) != palette::black);
}

} // namespace burrowbound::platformer::scene_tests
