#include "support/catch.hpp"
#include "support/tour.hpp"

#include "states/lab/course_gen_state.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/menus/options.hpp"
#include "states/play/play_state.hpp"
#include "states/title/records_screen.hpp"
#include "states/title/start_state.hpp"

namespace burrowbound::screens_test {
namespace {

using testing::Opener;
using testing::Tour;
using Faults = testing::Proofreader::Faults;

/// Writes one line in a box.
struct Label final : State {
    Label(Context& context, std::string line, Point corner)
        : ui{context.ui}, text{std::move(line)}, at{corner} {}
    Transition update(const Frame& /*frame*/) override { return {}; }
    void draw(const Canvas& canvas) const override {
        canvas.fill(screen, palette::black);
        ui.draw_panel(canvas, {10, 10, 100, 30});
        ui.font.draw(canvas, text, at);
        canvas.fill({200, 0, 10, screen.height}, palette::ink[2]);
    }

    const UiArt& ui;
    std::string text;
    Point at;
};

} // namespace

TEST_CASE("the proofreader finds each kind of fault") {
    Tour tour{true, false};
    const auto faults = [&](std::string text, Point at) {
        tour.start<Label>(std::move(text), at);
        const Faults found = tour.reader->faults();
        return found.size() == 1 ? *found.begin() : std::to_string(found.size());
    };
    CHECK(faults("口日", {20, 20}) == "0");
    CHECK_THAT(faults("口日", {100, 20}), ContainsSubstring("across an edge"));
    CHECK_THAT(faults("口日", {20, 30}), ContainsSubstring("across an edge"));
    CHECK_THAT(faults("口日", {300, 20}), ContainsSubstring("leaves the screen"));
    CHECK_THAT(faults("口日", {180, 20}), ContainsSubstring("partly covered"));
    CHECK_THAT(faults("口…", {20, 20}), ContainsSubstring("cut short"));
    CHECK_THAT(faults("🐇", {20, 20}), ContainsSubstring("lacks a glyph"));
    CHECK_THAT(faults("口Hello", {20, 20}), ContainsSubstring("not from the catalogue"));
}

TEST_CASE("the title and its menus hold their text") {
    Tour tour{GENERATE(false, true), GENERATE(false, true)};
    tour.start<StartState>();
    tour.look_down("title", 7);
    tour.context.notify(tour.context.say("lab.pasted_command"));
    tour.look("notice");
    tour.context.notices.clear();

    tour.start<Opener>(open_options);
    tour.settle();
    tour.look_down("options", 11);
    tour.start<Opener>(open_controls);
    tour.settle();
    tour.look_down("controls", 10);
    tour.confirm();
    tour.look("controls-listening");

    tour.start<Opener>(open_records);
    tour.settle();
    tour.look("records-none");
    for (int run = 0; run < 6; ++run) {
        tour.storage.add_record(Game::Adventure, {.seed = std::to_string(123'456 + run),
                                                  .ticks = 40'000 + 999 * run,
                                                  .score = 12'000 + run,
                                                  .assisted = run > 0});
    }
    tour.start<Opener>(open_records);
    tour.settle();
    tour.look_down("records", 4);
    tour.down(2);
    tour.confirm();
    tour.press(Key::Enter, PadButton::Start);
    tour.look("seed-entry");
}

TEST_CASE("play and its menus hold their text") {
    Tour tour{GENERATE(false, true), GENERATE(false, true)};
    const auto visit = [&](const std::string& game, const auto& options) {
        for (int row = 0; row < 7; ++row) {
            tour.context.notices.clear();
            tour.start<PlayState>(Run{options}, PlayOptions{});
            tour.wait(40);
            tour.look(game);
            tour.press(Key::Escape, PadButton::Start);
            tour.settle();
            CHECK(tour.shows("play.title"));
            tour.down(row);
            tour.look(fmt::format("{}-pause-{}", game, row));
            tour.confirm();
            tour.wait(40);
            tour.look(fmt::format("{}-chosen-{}", game, row));
        }
    };
    visit("dungeon", DungeonOptions{.seed = 7});
    visit("platformer", LevelOptions{.seed = 7});
}

TEST_CASE("a whole stage and its ending hold their text") {
    Tour tour{GENERATE(false, true), false};
    const auto watch = [&](std::string_view game, Run run) {
        tour.start<PlayState>(std::move(run), PlayOptions{.bot = true});
        for (int turn = 0; turn < 400 && !tour.dialog_open(); ++turn) {
            tour.wait(70);
            tour.look(fmt::format("watch-{}-{:03}", game, turn));
        }
        REQUIRE(tour.dialog_open());
        tour.read();
        tour.look_down(fmt::format("end-{}", game), 3);
    };
    watch("dungeon", Run{DungeonOptions{.seed = 7, .stage = 3, .rooms = 5}});
    tour.over_level = true;
    watch("platformer", Run{LevelOptions{.seed = 7, .stage = 9, .width = 40}});
}

TEST_CASE("the labs hold their text") {
    Tour tour{GENERATE(false, true), GENERATE(false, true)};
    const auto visit = [&](const std::string& name, const lab::LabState& lab) {
        for (int step = 0; step <= lab.steps(); ++step) {
            tour.look(fmt::format("{}-{:02}", name, step));
            // The other pages take the same room with a pad, and repeat themselves in a long level.
            if (step == 0 || (!tour.pad && (step < 14 || step % 20 == 1))) {
                for (const char* page : {"code", "story"}) {
                    tour.press(Key::C, PadButton::RightTrigger);
                    tour.look(fmt::format("{}-{:02}-{}", name, step, page));
                }
                tour.press(Key::C, PadButton::RightTrigger);
            }
            tour.press(Key::Right, PadButton::Right);
            tour.wait(10);
        }
        tour.press(Key::Tab, PadButton::Y);
        tour.look_down(name + "-settings",
                       name.ends_with("queue") || name.ends_with("level") ? 13 : 1);
    };
    visit("lab-queue", tour.start<DungeonGenState>(DungeonOptions{.seed = 7, .rooms = 4}));
    visit("lab-stack", tour.start<DungeonGenState>(DungeonOptions{
                           .seed = 3, .raw = true, .rooms = 3, .order = Order::Stack}));
    visit("lab-taken", tour.start<DungeonGenState>(DungeonOptions{.seed = 1,
                                                                  .raw = true,
                                                                  .rooms = 4,
                                                                  .grid = 2,
                                                                  .skip = 0,
                                                                  .mark = Marking::Taken,
                                                                  .no_shuffle = true}));
    visit("lab-fill", tour.start<LevelGenState>(LevelOptions{.seed = 7,
                                                             .raw = true,
                                                             .width = 5,
                                                             .chasm = {1, 2},
                                                             .dice = Dice::Shared,
                                                             .gaps = Gaps::Fill}));
    visit("lab-space", tour.start<LevelGenState>(
                           LevelOptions{.raw = true, .width = 3, .chasm = 1, .gaps = Gaps::Space}));
    visit("lab-raw", tour.start<LevelGenState>(
                         LevelOptions{.seed = 1, .raw = true, .width = 8, .chasm = {3, 5}}));
    tour.over_level = true;
    visit("lab-level", tour.start<LevelGenState>(
                           LevelOptions{.seed = 7, .width = 40, .chasm = {1, 2}, .block = {1, 2}}));

    tour.down(2);
    tour.confirm();
    tour.send(device::Typed{"3/2"});
    tour.press(Key::Enter, PadButton::Start);
    tour.look("lab-refusal");
}

TEST_CASE("the lab's menu and lessons hold their text") {
    Tour tour{GENERATE(false, true), GENERATE(false, true)};
    tour.start<DungeonGenState>(DungeonOptions{.seed = 7});
    tour.press(Key::M, PadButton::LeftTrigger);
    tour.settle();
    tour.look("lab-menu");
    tour.confirm();
    tour.look_down("lab-lessons", lab::lesson_count);
    for (const lab::Lesson& lesson : lab::lessons()) {
        tour.confirm();
        tour.look(fmt::format("lesson-{}-question", lesson.number()));
        tour.press(Key::T, PadButton::LeftStick);
        tour.wait(30);
        tour.look(fmt::format("lesson-{}-answer", lesson.number()));
        tour.press(Key::M, PadButton::LeftTrigger);
        tour.settle();
    }
    tour.look_down("lab-menu", 4);
}

TEST_CASE("the adventure's labs hold their text") {
    Tour tour{GENERATE(false, true), false};
    const Pack adventure = Pack::built_in("adventure").value();
    const auto visit = [&](const std::string& name, lab::LabState& lab, int first) {
        const Rect room = lab.sentence_area();
        const Font& font = tour.context.ui.font;
        for (int step = first; step <= lab.steps(); ++step) {
            lab.show(step, std::nullopt);
            tour.look(fmt::format("{}-{:02}", name, step));
            CAPTURE(lab.sentence());
            CHECK(std::ssize(font.wrap(lab.sentence(), room.width)) * font.line_height() <=
                  room.height);
        }
    };
    auto& floor =
        tour.start<DungeonGenState>(DungeonOptions{.seed = 7, .stage = 3, .pack = adventure});
    visit("lab-floor", floor, floor.steps() - 11);
    visit("lab-cave",
          tour.start<CourseGenState>(LevelOptions{.seed = 7, .stage = 2, .pack = adventure}), 21);
    visit("lab-open", tour.start<CourseGenState>(LevelOptions{.seed = 7, .pack = adventure}), 0);
}

TEST_CASE("the many-seeds views hold their text") {
    Tour tour{GENERATE(false, true), GENERATE(false, true)};
    for (const lab::Subject& subject : {lab::Subject{DungeonOptions{.raw = true}},
                                        lab::Subject{LevelOptions{.raw = true, .width = 20}}}) {
        tour.start<lab::ManySeeds>(std::make_shared<lab::Comparison>(subject),
                                   lab::ManySeeds::Open{});
        tour.press(Key::P, PadButton::X);
        tour.look(fmt::format("many-{}-settings", subject.index()));
        tour.press(Key::Tab, PadButton::Y);
        for (int measure = 0; measure < (tour.pad ? 1 : 8); ++measure) {
            tour.press(Key::M, PadButton::RightShoulder);
            tour.wait(2);
            tour.look(fmt::format("many-{}-{}", subject.index(), measure));
        }
    }
    tour.start<lab::ManySeeds>(std::make_shared<lab::Comparison>(LevelOptions{.width = 1'000'000}),
                               lab::ManySeeds::Open{});
    tour.look("many-too-large");
}

TEST_CASE("a menu that is short of room scrolls to every row, by keys, wheel and pointer") {
    Tour tour{true, false};
    tour.start<Opener>(open_options);
    tour.settle();
    const Settings before = tour.context.settings;
    SECTION("keys") { tour.choose(-1); }
    SECTION("wheel and pointer") {
        tour.send(device::Scrolled{-20});
        tour.send(device::Clicked{{160, 152}});
    }
    CHECK_FALSE(tour.dialog_open());
    CHECK(tour.context.settings == before);
}

} // namespace burrowbound::screens_test
