#include "formats/guarantee_caveat.hpp"
#include "formats/hero_file.hpp"
#include "support/catch.hpp"
#include "support/platformer_play.hpp"

#include <fmt/format.h>

#include <cmath>

namespace burrowbound::platformer {
namespace {

using namespace testing;
using enum Button;

struct Five {
    int width = 8;
    int height = 14;
    int speed = 90;
    int jump_height = 56;
    double jump_seconds = 0.7;

    std::string file(std::string_view more = "") const {
        return fmt::format(R"({{"version":1,"kind":"hero","width":{},"height":{},"speed":{},)"
                           R"("jump_height":{},"jump_seconds":{}{}}})",
                           width, height, speed, jump_height, jump_seconds, more);
    }
    Hero hero(std::string_view more = "") const {
        return read_hero_file(file(more), "test").hero();
    }
};

Five random_five(Rng& rng) {
    return {rng.between(4, 64), rng.between(4, 64), rng.between(15, 900), rng.between(4, 320),
            rng.between(200, 4000) / 1000.0};
}

/// Any figures that a file may hold, often at their limits.
HeroDesign random_design(Rng& rng) {
    HeroDesign design{"random"};
    for (const HeroFigure& figure : hero_figures) {
        if (figure.kind != HeroFigure::Needed && rng.below(2) == 0) continue;
        const int choice = rng.below(figure.kind == HeroFigure::Switch ? 2 : 6);
        const int most = figure.least + (figure.most - figure.least) / (1 + rng.below(4));
        design.figures[figure.key] = choice == 0   ? figure.least
                                     : choice == 1 ? figure.most
                                                   : rng.between(figure.least, most);
    }
    for (const auto& [more, less] :
         {std::pair{"run_speed", "speed"}, {"run_jump_height", "jump_height"}}) {
        const auto given = design.figures.find(more);
        if (given != design.figures.end())
            given->second = std::max(given->second, design.figures[less]);
    }
    return design;
}

constexpr int run_up_columns = 12;

/// Ground, a gap, and a landing so many rows higher.
GameLevel gap_level(int gap, int rows_up) {
    const std::string before(run_up_columns + gap, '.');
    std::vector<std::string> rows{before + "....F..."};
    rows.insert(rows.end(), rows_up, before + "########");
    // Deep enough for the latest jump that grace allows.
    rows.insert(rows.end(), 40,
                std::string(run_up_columns, '#') + std::string(gap, '.') + "########");
    rows[rows_up][3] = 'M';
    return drawn_level(rows);
}

/// Tries a jump at each tick from the very edge on, at full speed.
bool clears(const Hero& hero, bool running, int gap, int rows_up) {
    World world = world_of(gap_level(gap, rows_up), hero);
    State state = world.state();
    state.play.hero.position.x = run_up_columns * tile + hero.size.x / 2 - 1;
    state.play.hero.velocity.x = hero.top_speed(running);
    if (!world.surroundings().has_room(state.play.hero.position)) {
        state.play.hero.position.x = (run_up_columns + gap) * tile - hero.size.x / 2;
    }
    world.restore(state);
    const Input onward = running ? Right | Run : Input{Right};
    for (int late = 0; late <= (running ? hero.ledge_grace + 1 : 0); ++late, world.step(onward)) {
        World attempt = world;
        do {
            attempt.step(onward | Jump);
        } while (attempt.hero().stance == Stance::Air && !attempt.is_dying() &&
                 attempt.status() == Status::Playing);
        if (attempt.status() == Status::Won) return true;
        if (!attempt.is_dying() && attempt.hero_box().right() > (run_up_columns + gap) * tile)
            return true;
    }
    return false;
}

TEST_CASE("the five figures are met: the height exactly, the time to a tick, the speed to 1 px/s") {
    Rng rng{1};
    for (int round = 0; round < 200; ++round) {
        const Five five = random_five(rng);
        CAPTURE(five.file());
        World world =
            world_of(drawn_level({"...M" + std::string(240, '.') + "F", std::string(245, '#')}),
                     five.hero());
        const Point from = world.hero().position;
        int top = from.y;
        int ticks = 0;
        do {
            // One tap: with no short hop, letting go changes nothing.
            world.step(ticks++ == 0 ? Right | Jump : Right | Run);
            top = std::min(top, world.hero().position.y);
        } while (world.hero().stance == Stance::Air);
        CHECK(from.y - top == five.jump_height * pixel);
        CHECK(std::abs(ticks - five.jump_seconds * ticks_per_second) <= 0.5001);
        const double speed =
            1.0 * (world.hero().position.x - from.x) * ticks_per_second / ticks / pixel;
        CHECK(std::abs(speed - five.speed) < 1);
        CHECK(world.hero_box().width == five.width * pixel);
    }
}

TEST_CASE("what a hero is said to clear is what it clears in play") {
    Rng rng{2};
    std::vector<Hero> heroes{classic_hero(), built_in_hero("classroom")->hero()};
    while (heroes.size() < 100) {
        heroes.push_back(random_five(rng).hero(
            rng.below(2) == 0 ? "" : R"(,"ledge_grace":0.1,"fall_multiplier":2,"run_speed":900)"));
    }
    for (const Hero& hero : heroes) {
        for (const bool running : {false, true}) {
            const int wall = hero.jump_height(running) / tile;
            const int rows = rng.between(0, wall);
            const int gap = hero.widest_gap(running, rows * tile) / tile;
            CAPTURE(hero.size.x, hero.walk_speed, hero.gravity.height, running, rows, gap);
            CHECK(clears(hero, running, gap, rows));
            CHECK_FALSE(clears(hero, running, gap + 1, rows));
            CHECK(clears(hero, running, 0, wall));
            CHECK_FALSE(clears(hero, running, 0, wall + 1));
        }
    }
    CHECK(heroes[0].widest_gap(true) / tile == 7);
    CHECK(heroes[1].widest_gap(true) / tile == 2);
}

TEST_CASE("a slow acceleration and a faster fall are as the file says") {
    const Hero hero = Five{.speed = 327}.hero(R"(,"acceleration":100,"fall_multiplier":4)");
    World world =
        world_of(drawn_level({"M" + std::string(99, '.') + "F", std::string(101, '#')}), hero);
    hold(world, Right, 3 * ticks_per_second);
    CHECK(std::abs(world.hero().velocity.x * ticks_per_second / pixel - 300) <= 3);
    int rising = 1;
    for (world.step(Jump); world.hero().velocity.y < 0; world.step({})) ++rising;
    CHECK(rising == 28);
    CHECK(hold_until(world, {}, Event::Landed) == 14);
}

TEST_CASE("a hero of five figures has no other move") {
    World planks = world_of(drawn_level({"M...F", "%%%%%", ".....", "#####"}), Five{}.hero());
    hold(planks, Down | Jump, 100);
    CHECK(planks.hero().position.y == tile);

    World ledge = world_of(drawn_level({"M.......F", "#.......#"}), Five{}.hero());
    while (ledge.hero().stance == Stance::Ground) ledge.step(Right);
    CHECK(hold(ledge, Jump, 5).count(Event::Jumped) == 0);
}

TEST_CASE("the fastest hero passes through no ceiling, floor or coin") {
    const Hero hero = Five{4, 4, 60, 320, 0.2}.hero();
    World world = world_of(
        drawn_level({"###", "o..", "o..", "o..", "o..", "o..", "o..", "o..", "o..", "M.F", "%%%"}),
        hero);
    const EventLog log = hold(world, Jump, 30);
    CHECK(log.count(Event::HeadBumped) == 1);
    CHECK(log.count(Event::CoinTaken) == 8);
    CHECK(world.hero().position == feet_in({0, 9}));
}

TEST_CASE("a big hero needs room, and reaches a flag by the wall") {
    const Hero big = Five{.width = 48, .height = 32}.hero();
    World open = world_of(drawn_level({"M......F", "########"}), big);
    CHECK(open.hero_box().x == 0);
    CHECK(hold_until(open, Right, Event::StageWon) > 0);

    World low = world_of(drawn_level({"....#...", "M......F", "########"}), big);
    hold(low, Right, 100);
    CHECK(low.hero_box().right() == 4 * tile);
    CHECK_THROWS_AS(world_of(drawn_level({"########", "M......F", "########"}), big), InputError);
}

TEST_CASE("any hero stays out of walls, and its state can always be restored") {
    Rng rng{3};
    int played = 0;
    for (int seed = 0; seed < 400; ++seed) {
        const HeroDesign design = random_design(rng);
        const std::string text = hero_file_text(design, seed % 2 == 0);
        CAPTURE(seed, text);
        const Hero hero = design.hero();
        REQUIRE(read_hero_file(text, "other").hero() == hero);
        std::optional<World> world;
        try {
            world = world_of(jumbled_level(seed), hero);
        } catch (const InputError&) {
            continue;
        }
        ++played;
        Masher masher{static_cast<std::uint64_t>(seed)};
        bool in_the_open = true;
        for (int tick = 0; tick < 600; ++tick) {
            world->step(masher.next());
            in_the_open &= world->surroundings().has_room(world->hero().position);
            if (tick % 50 == 0) REQUIRE_NOTHROW(world->restore(world->state()));
        }
        CHECK(in_the_open);
    }
    CHECK(played > 300);
}

TEST_CASE("a fault in a hero file is refused by its key") {
    const auto refusal = [](const std::string& text) -> std::string {
        try {
            read_hero_file(text, "test");
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    };
    const auto names = [&](const std::string& text, std::string_view key) {
        return refusal(text).find(key) != std::string::npos;
    };
    CHECK(names(Five{}.file(R"(,"run_sped":200)"), "run_sped"));
    CHECK(names(Five{}.file(R"(,"run_speed":50)"), "run_speed"));
    CHECK(names(Five{}.file(R"(,"run_jump_height":50)"), "run_jump_height"));
    CHECK(names(Five{}.file(R"(,"drop_through":1)"), "drop_through"));
    CHECK(names(Five{.speed = 5000}.file(), "speed must be from 15 to 900"));
    CHECK(names(R"({"width":8,"height":14,"speed":60,"jump_height":50})", "jump_seconds"));
    CHECK(names(R"({"kind":"level"})", "kind"));
    CHECK(refusal("\xEF\xBB\xBF" + Five{}.file() + "\r\n").empty());
}

TEST_CASE("the generator's guarantee covers only the classroom's plain jump") {
    const auto caveat = [](const Hero& hero) { return guarantee_caveat({LevelOptions{}, hero}); };
    CHECK_FALSE(caveat(classic_hero()));
    CHECK_FALSE(caveat(built_in_hero("classroom")->hero()));
    const Five plain{8, 14, 60, 50, 0.667};
    CHECK_FALSE(caveat(plain.hero()));
    CHECK(caveat(plain.hero(R"(,"climb_speed":0)")));
    CHECK(caveat(plain.hero(R"(,"acceleration":100)")));
    for (const Five other :
         {Five{8, 14, 60, 30, 0.667}, Five{8, 14, 40, 50, 0.667}, Five{8, 32, 60, 50, 0.667},
          Five{24, 14, 60, 50, 0.667}, Five{8, 14, 330, 50, 0.667}}) {
        CHECK(caveat(other.hero()));
    }
}

} // namespace
} // namespace burrowbound::platformer
