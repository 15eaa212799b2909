#include "support/catch.hpp"
#include "support/shipped_sheets.hpp"
#include "support/tour.hpp"

#include "states/adventure/warren_state.hpp"
#include "states/menus/text_entry.hpp"
#include "states/navigation.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"

namespace burrowbound::language_test {
namespace {

using testing::GameDriver;
using testing::Opener;
using testing::Tour;

/// Leaves what is accepted in `taken`.
void open_field(GameDriver& game, std::string& taken) {
    game.start<Opener>([&](Context& context) {
        return ask_for_text(context, context.say("records.enter_seed"), "17",
                            [&](const std::string& text) {
                                taken = text;
                                return Transition{};
                            });
    });
    game.settle();
}

} // namespace

TEST_CASE("every built-in language has every line, and the fonts have all of its characters") {
    const UiArt& ui = testing::shipped_art().ui;
    for (const auto& [code, text] : Words::built_in()) {
        const auto lines = testing::catalogue_lines(code);
        std::set<std::string> missing;
        std::set<std::string> unspelt;
        for (const auto& [key, english] : testing::english_lines()) {
            if (!lines.contains(key)) {
                if (key != "language.plural") missing.insert(key);
            } else if (!key.starts_with("pad.") && !ui.font.can_spell(lines.at(key))) {
                unspelt.insert(key);
            }
        }
        CAPTURE(code, missing, unspelt);
        CHECK(missing.empty());
        CHECK(unspelt.empty());
    }
}

TEST_CASE("the built-in packs' stages have Chinese titles") {
    for (const Pack& pack : {Pack{}, adventure_pack()}) {
        for (const StageDesign& stage : pack.stages()) {
            const auto title = std::visit([](const auto& one) { return one.title.text; }, stage);
            CHECK(testing::chinese_words().name("stage_title", title) != title);
        }
    }
}

TEST_CASE("keys keep what is printed on them, and the words round that are translated") {
    Tour tour{true, false};
    const auto [label, shown] = GENERATE(table<std::string, std::string>({{"Right Ctrl", "右 Ctrl"},
                                                                          {"Keypad 7", "小键盘 7"},
                                                                          {"Backspace", "退格"},
                                                                          {"Page Up", "Page Up"}}));
    tour.host.other_keys = label;
    CHECK(tour.context.keycap(Key::Home).label == shown);
}

TEST_CASE("no line of the Chinese catalogue is broken beside the wrong punctuation") {
    const Font& font = testing::shipped_art().ui.font;
    constexpr std::u32string_view closing = U"，。、：；！？）”…";
    std::set<std::string_view> wrong;
    const auto lines = testing::catalogue_lines("zh");
    int room = 0;
    for (const auto& [key, text] : lines) {
        // An argument's name is not a word that is ever shown.
        if (text.find('{') != std::string::npos) continue;
        for (const std::string_view line : font.wrap(text, 70 + ++room % 60)) {
            std::string_view rest = line;
            if (closing.find(take_character(rest)) != std::u32string_view::npos ||
                line.ends_with("（") || line.ends_with("“"))
                wrong.insert(line);
        }
    }
    CAPTURE(wrong);
    CHECK(wrong.empty());
}

TEST_CASE("the language is the one chosen, or else the first of the system's that is built in") {
    using Tags = std::vector<std::string>;
    const auto [chosen, system, expected] = GENERATE(table<std::string, Tags, std::string>({
        {"", {}, "English"},
        {"", {"zh"}, "简体中文"},
        {"", {"fr-FR", "ZH-Hans-CN", "en"}, "简体中文"},
        {"", {"en-GB", "zh-CN"}, "English"},
        {"", {"zu", ""}, "English"},
        {"en", {"zh"}, "English"},
        {"zh", {"en"}, "简体中文"},
        {"tlh", {"zh"}, "简体中文"},
    }));
    GameDriver game;
    game.context.settings.language = chosen;
    game.host.language_tags = system;
    CHECK(game.context.preferred_words().say("language.name") == expected);
}

TEST_CASE("a language chosen in Options shows at once, in the menus beneath too, and is stored") {
    const bool from_chinese = GENERATE(false, true);
    Tour tour{from_chinese, false};
    SECTION("the title") {
        tour.start<StartState>();
        tour.choose(-2);
    }
    SECTION("a pause") {
        tour.start<PlayState>(Run{DungeonOptions{.seed = 7}}, PlayOptions{});
        tour.tap(Key::Escape);
        tour.choose(2);
    }
    SECTION("the warren") {
        tour.start<WarrenState>();
        tour.tap(Key::Escape);
        tour.choose(3);
    }
    // The language of one launch is not stored.
    CHECK(tour.storage.load_settings().language.empty());
    tour.tap(Key::Right);
    tour.chinese = !from_chinese;
    tour.reader.emplace(tour, tour.chinese);
    const std::string options = tour.chinese ? "选项" : "Options";
    CHECK_THAT(tour.text_on_screen(), ContainsSubstring(options));
    CHECK(tour.storage.load_settings().language == (tour.chinese ? "zh" : "en"));
    tour.look("language-chosen");
    tour.tap(Key::Escape);
    CHECK_THAT(tour.text_on_screen(), ContainsSubstring(options));
    tour.look("language-beneath");
    tour.tap(Key::Enter);
    CHECK_THAT(tour.text_on_screen(), ContainsSubstring(tour.context.say("language.name")));
}

TEST_CASE("an input method's unfinished text shows in the field, and its keys stay its own") {
    Tour tour{GENERATE(false, true), false};
    std::string taken;
    open_field(tour, taken);
    tour.send(device::Composing{"hu luo"});
    CHECK_THAT(tour.text_on_screen(), ContainsSubstring(" hu luo "));
    const int first_place = tour.machine->text_field().value_or(Rect{}).x;
    tour.send(device::Typed{"胡萝"});
    tour.send(device::Composing{"b"});
    tour.look("composing");
    CHECK(tour.machine->text_field().value_or(Rect{}).x == first_place + 23);

    tour.speaker.cues.reset();
    for (const Key key : {Key::Down, Key::Escape, Key::Enter}) tour.tap(key);
    tour.hold(Key::Backspace, 60);
    REQUIRE(tour.dialog_open());
    CHECK(tour.speaker.cues.none());
    CHECK_THAT(tour.text_on_screen(), ContainsSubstring("胡萝b"));

    std::string expected = "胡萝";
    SECTION("finished") {
        tour.send(device::Typed{"卜"});
        expected += "卜";
    }
    SECTION("given up") { tour.send(device::Composing{}); }
    SECTION("left for another window") { tour.send(device::Interrupted{}); }
    tour.tap(Key::Enter);
    CHECK(taken == expected);
}

TEST_CASE("unfinished text does not outlive its field") {
    GameDriver game;
    std::string taken;
    open_field(game, taken);
    game.send(device::Composing{"tu"});
    game.send(device::RightClicked{});
    game.start<StartState>();
    game.choose(-2);
    CHECK(game.dialog_open());
}

TEST_CASE("Chinese seeds and titles show in either language") {
    Tour tour{GENERATE(false, true), false};
    auto level = std::make_shared<GameLevel>(generate_level({.width = 30}));
    level->title = "饕餮的後花園";
    tour.over_level = true;
    tour.start<PlayState>(Run{level}, PlayOptions{});
    tour.wait(40);
    tour.look("own-title");
    CHECK_THAT(tour.text_on_screen(), ContainsSubstring(level->title));

    tour.start<PlayState>(Run{DungeonOptions{.seed = Seed::parse("麒麟うさぎ")}}, PlayOptions{});
    tour.tap(Key::Escape);
    tour.look("own-seed");
    CHECK_THAT(tour.text_on_screen(), ContainsSubstring("麒麟うさぎ"));
}

TEST_CASE("a glyph file is read only when it is needed, and waited for if it has not arrived") {
    std::vector<std::string> read;
    bool arrived = false;
    const FontReader installed = font_reader(installed_font());
    const UiArt ui{load_shipped_sheet, [&](std::string_view file) -> std::optional<std::string> {
                       if (file.ends_with("-rest.txt") && !arrived) return std::nullopt;
                       read.emplace_back(file);
                       return installed(file);
                   }};
    CHECK(ui.font.can_spell("Café ×2"));
    CHECK(read.empty());
    CHECK(ui.font.can_spell("地牢"));
    CHECK_FALSE(ui.font.can_spell("饕"));
    arrived = true;
    CHECK(ui.font.can_spell("饕餮"));
    CHECK(read == std::vector<std::string>{"text.txt", "text-rest.txt"});
}

TEST_CASE("a damaged line of a glyph file spoils only its own character") {
    const std::string line = GENERATE(as<std::string>{}, "", "b", "0 ff", "zz 00", "ffffffff 00",
                                      "1 " + std::string(99, '1'));
    GlyphSet set{[&](std::string_view) { return "\n4e00 " + line + "\n4e01 3 52\r\n"; }, "text"};
    CHECK(set.find(U'一') == nullptr);
    REQUIRE(set.find(U'丁') != nullptr);
    constexpr Colour ink = palette::white;
    CHECK(set.find(U'丁')->face.pixels == std::vector<Colour>{ink, 0, ink, 0, ink, 0});
}

} // namespace burrowbound::language_test
