#include "support/catch.hpp"
#include "support/shipped_sheets.hpp"

#include "bot/platformer/prover.hpp"
#include "sim/hero_design.hpp"
#include "view/platformer/scene.hpp"

#include <burrowbound/legend.hpp>
#include <burrowbound/level_maker.hpp>

namespace burrowbound::platformer::roaming_tests {
namespace {

World played_by_burrower(GameLevel level) {
    return World{
        std::make_shared<const GameLevel>(std::move(level)), {}, built_in_hero("burrower")->hero()};
}

World drawn(const std::vector<std::string_view>& rows, int stage = 1) {
    GameLevel level{.stage = stage,
                    .tiles = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    legend::read_rows(rows, level);
    return played_by_burrower(std::move(level));
}

struct Pupil {
    std::optional<Lesson> after(Input input, int ticks) {
        for (; ticks > 0; --ticks) lessons.update(world, world.step(input));
        const auto need = lessons.shown();
        return need ? std::optional{need->lesson} : std::nullopt;
    }

    World world;
    Lessons lessons;
};

} // namespace

TEST_CASE("the adventure's camera keeps the rabbit clear of the HUD and shows each landing in time",
          "[slow]") {
    constexpr int rabbit_height = 26;
    constexpr std::size_t warning_ticks = 15;
    const int below_hud = hud_bottom(UiArt{load_shipped_sheet});
    int landings = 0;
    int unseen_landings = 0;
    int ticks_out_of_sight = 0;
    int longest_step = 0;
    for (int stage = 1; stage <= 7; ++stage) {
        World world =
            played_by_burrower(generate_level({.seed = static_cast<std::uint64_t>(stage),
                                               .stage = stage,
                                               .pack = Pack::built_in("adventure").value()}));
        RoamingCamera camera{world, visible_bottom(world.level())};
        std::vector<Rect> views(warning_ticks, camera.view());
        for (const Input input : bot::prove(world, {}).inputs) {
            const Events events = world.step(input);
            camera.follow(world);
            const Rect view = camera.view();
            const Point feet = to_pixels(world.hero().position);
            ticks_out_of_sight +=
                !view.contains(feet) || feet.y - rabbit_height < view.y + below_hud;
            longest_step = std::max({longest_step, std::abs(view.x - views.back().x),
                                     std::abs(view.y - views.back().y)});
            if (events.has(Event::Landed)) {
                ++landings;
                if (const Rect then = views[views.size() - warning_ticks]; !then.contains(feet)) {
                    UNSCOPED_INFO("level " << stage << " lands at " << feet.x - then.x << ", "
                                           << feet.y - then.y << " of the earlier view, "
                                           << feet.y - view.y);
                    ++unseen_landings;
                }
            }
            views.push_back(view);
        }
    }
    CAPTURE(landings);
    CHECK(unseen_landings == 0);
    CHECK(landings > 100);
    CHECK(ticks_out_of_sight == 0);
    CHECK(longest_step <= 12);
}

TEST_CASE("on flat ground that camera shows three rows of dirt, and holds still for a jump") {
    const std::string sky(60, '.');
    const std::string ground(60, '#');
    const std::string way = "M" + sky.substr(2) + "F";
    World world = drawn({sky, sky, sky, sky, way, ground, ground, ground, ground, ground, ground});
    RoamingCamera camera{world, 11 * tile_size};
    for (int tick = 0; tick < 240; ++tick) {
        world.step(tick % 60 < 40 ? Button::Right | Button::Jump : Input{Button::Right});
        camera.follow(world);
        REQUIRE(camera.view().bottom() == 8 * tile_size);
    }
    CHECK(camera.view().right() - to_pixels(world.hero().position.x) > 200);
}

TEST_CASE("a bubble names each move where it is needed, until it has been made") {
    using enum Button;
    Pupil pupil{drawn({"......................:..", "......................:..",
                       "M.........#...........:.F", "#########################"})};
    CHECK(pupil.after({}, 5) == Lesson::Move);
    CHECK(pupil.after(Right, 20) == std::nullopt);
    CHECK(pupil.after(Right, 60) == Lesson::Jump);
    CHECK(pupil.after(Right | Jump, 10) == std::nullopt);
    CHECK(pupil.after(Right, 130) == Lesson::Dig);
    pupil.after(Right | Burrow, 8);
    CHECK(pupil.after({}, 5) == std::nullopt);
}

TEST_CASE("in a later level a bubble waits for a player who hesitates") {
    Pupil pupil{drawn({"#..#F", "#..##", "#..##", "#..##", "#..##", "#M.##", "#####"}, 5)};
    CHECK(pupil.after({}, 100) == std::nullopt);
    CHECK(pupil.after({}, 100) == Lesson::WallKick);
}

TEST_CASE("a kick is hinted at between two walls, and not at one alone") {
    const std::string_view side = GENERATE("#...#", "....#");
    Pupil pupil{drawn({"....F", side, side, side, side, side, side, side, "..M.#", "#####"}, 2)};
    CHECK((pupil.after(Button::Right, 30) == Lesson::WallKick) == (side[0] == '#'));
}

TEST_CASE("in a dead end under soil, the hint is to burrow up through it") {
    Pupil pupil{
        drawn({"...........F", "#####:::###.", "##.......###", "#..M.....###", "############"}, 4)};
    REQUIRE(pupil.after(Button::Right, 240) == Lesson::Dig);
    CHECK(pupil.lessons.shown()->aim == Point{0, -1});
    pupil.after(Button::Left, 12);
    pupil.after(Button::Up | Button::Burrow, 5);
    pupil.after({}, 90);
    CHECK(cell_of(pupil.world.hero().position).y == 0);
}

TEST_CASE("the sword is hinted at before a jump comes down on an enemy") {
    Pupil pupil{
        drawn({"M...........", "##..........", "##..........", "##..g......F", "############"})};
    pupil.after(Button::Right, 10);
    CHECK(pupil.after({}, 2) == Lesson::Sword);
}

TEST_CASE("a move that no route needs is hinted at twice at most") {
    const std::string gap(20, '.');
    const std::string high = gap + "z" + gap + "z" + gap + "z" + gap + "z" + gap;
    const std::string sky(high.size(), '.');
    Pupil pupil{drawn({high, sky, "M" + sky.substr(2) + "F", std::string(sky.size(), '#')}, 2)};
    int showings = 0;
    for (bool shown = false; pupil.world.status() == Status::Playing;) {
        const bool before = shown;
        shown = pupil.after(Button::Right, 1) == Lesson::SwordBounce;
        showings += int{shown && !before};
    }
    CHECK(showings == 2);
}

TEST_CASE("over a chasm the camera does not look down") {
    std::vector<std::string_view> rows{"M...........F"};
    rows.insert(rows.end(), 20, "###.......###");
    World world = drawn(rows);
    RoamingCamera camera{world, 21 * tile_size};
    while (world.hero().position.y < 5 * tile) {
        world.step(Button::Right);
        camera.follow(world);
    }
    CHECK(camera.view().bottom() - to_pixels(world.hero().position.y) <= 3 * tile_size);
}

TEST_CASE("a false wall hides what is behind it, on the map too, until the rabbit walks in") {
    const PlatformerArt art{load_shipped_sheet};
    const UiArt ui{load_shipped_sheet};
    const auto frame = [&](std::string_view row, int steps) {
        World world = drawn({"F.........", "#...######", row, "##########"});
        PlatformerScene scene{art, ui, world};
        for (int tick = 0; tick < 100; ++tick)
            scene.update(world, world.step(tick < steps ? Input{Button::Right} : Input{}));
        Image image{screen.width, screen.height};
        scene.draw(Canvas{image}, world, {.hud = false, .map = steps == 0});
        return image;
    };
    const bool hidden = frame("M...HHHcH#", 1) == frame("M...HHHHH#", 1);
    const bool off_the_map = frame("M...HHHcH#", 0) == frame("M...HHHHH#", 0);
    const bool found = frame("M...HHHcH#", 40) != frame("M...HHHHH#", 40);
    CHECK(hidden);
    CHECK(off_the_map);
    CHECK(found);
}

} // namespace burrowbound::platformer::roaming_tests
