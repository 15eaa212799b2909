#include "support/catch.hpp"
#include "support/shipped_sheets.hpp"

#include "bot/platformer/prover.hpp"
#include "view/platformer/scene.hpp"

#include <burrowbound/level_maker.hpp>

namespace burrowbound::platformer::camera_tests {
namespace {

/// How much of the view lies under the lowest ground in it, in pixels.
int dirt_in(const TileMap& tiles, Rect view) {
    int lowest = 0;
    for (int x = view.x / tile_size; x * tile_size < view.right(); ++x) {
        int y = tiles.height();
        while (y > 0 && tiles.at({x, y - 1}) == Tile::Ground) --y;
        if (y < tiles.height()) lowest = std::max(lowest, y * tile_size);
    }
    return view.bottom() - lowest;
}

bool same_in(const Image& a, const Image& b, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (screen.contains({x, y}) && a.at({x, y}) != b.at({x, y})) return false;
        }
    }
    return true;
}

World generated(int seed, int stage) {
    LevelOptions options{.seed = static_cast<std::uint64_t>(seed), .stage = stage};
    if (seed % 3 == 0) options.height = 60;
    return World{std::make_shared<const GameLevel>(generate_level(options))};
}

} // namespace

TEST_CASE(
    "over many levels the camera shows little dirt, the landing and the whole rabbit, calmly") {
    constexpr int rabbit_height = 26;
    const int below_hud = hud_bottom(UiArt{load_shipped_sheet});
    int ticks = 0;
    int ticks_of_dirt = 0;
    int ticks_under_hud = 0;
    int turns = 0;
    int landings = 0;
    int unseen_landings = 0;
    for (int number = 0; number < 54; ++number) {
        World world = generated(number / 9, number % 9 + 1);
        Camera camera{world.level().tiles, visible_bottom(world.level()), world.hero()};
        Rect at_takeoff = camera.view();
        int way = 0;
        for (const Input input : bot::prove(world, {}).inputs) {
            const Rect before = camera.view();
            const bool flying = world.hero().stance == Stance::Air;
            if (!flying) at_takeoff = before;
            world.step(input);
            camera.follow(world.hero());
            const Rect view = camera.view();
            const int feet = to_pixels(world.hero().position.y);
            ++ticks;
            ticks_of_dirt += dirt_in(world.level().tiles, view) > 7 * tile_size / 2;
            ticks_under_hud += feet - rabbit_height < view.y + below_hud;
            if (view.y != before.y)
                turns += std::exchange(way, view.y > before.y ? 1 : -1) * (view.y - before.y) < 0;
            if (!flying || world.hero().stance != Stance::Ground) continue;
            ++landings;
            unseen_landings += feet >= at_takeoff.bottom();
        }
    }
    CAPTURE(ticks, landings);
    REQUIRE(landings > 500);
    CHECK(ticks_under_hud == 0);
    // What is left is the time that the camera takes to ease, and drops of more than a screen.
    CHECK(ticks_of_dirt < ticks / 200);
    CHECK(unseen_landings < landings / 100);
    CHECK(turns < ticks / (2 * ticks_per_second));
}

TEST_CASE("neither the HUD nor the map hides anything that hurts") {
    const PlatformerArt art{load_shipped_sheet};
    const UiArt ui{load_shipped_sheet};
    SceneOptions bare{.shake = false, .hud = false};
    SceneOptions full{.shake = false};
    full.keycaps.fill({"K"});
    int checked = 0;
    int hidden = 0;
    for (int number = 0; number < 18; ++number) {
        World world = generated(2027 + number / 9, number % 9 + 1);
        PlatformerScene scene{art, ui, world};
        Camera camera{world.level().tiles, visible_bottom(world.level()), world.hero()};
        full.map = number % 2 == 1;
        int tick = 0;
        for (const Input input : bot::prove(world, {}).inputs) {
            scene.update(world, world.step(input));
            camera.follow(world.hero());
            if (++tick % 5 != 0 || world.status() != Status::Playing) continue;
            const Rect view = camera.view();
            std::vector<Rect> dangers;
            const auto add = [&](Rect box) {
                const Point at = to_pixels(box.corner()) - view.corner();
                const Rect area{at.x, at.y, to_pixels(box.width), to_pixels(box.height)};
                const Rect always_clear{0, tick < 140 ? 56 : 20, screen.width,
                                        tick < 140 ? 90 : 126};
                if (area.overlaps(screen) &&
                    (area.y < always_clear.y || area.bottom() > always_clear.bottom()))
                    dangers.push_back(area);
            };
            for (const Enemy& enemy : world.enemies()) {
                if (enemy.is_dangerous()) add(enemy.box());
            }
            for (const Shot& shot : world.shots()) add(shot.box());
            for (int x = view.x / tile_size; x * tile_size < view.right(); ++x) {
                for (int y = 0; y < world.level().tiles.height(); ++y) {
                    if (world.level().tiles.at({x, y}) == Tile::Spikes) add(box_of({x, y}));
                }
            }
            if (dangers.empty()) continue;
            Image with{screen.width, screen.height};
            Image without = with;
            scene.draw(Canvas{with}, world, full);
            scene.draw(Canvas{without}, world, bare);
            for (const Rect area : dangers) hidden += !same_in(with, without, area);
            checked += static_cast<int>(dangers.size());
        }
    }
    CHECK(checked > 200);
    CHECK(hidden == 0);
}

} // namespace burrowbound::platformer::camera_tests
