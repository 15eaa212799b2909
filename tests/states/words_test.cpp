#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include "formats/files.hpp"
#include "launch/launch.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_notes.hpp"
#include "states/wording.hpp"

#include <set>

namespace burrowbound::words_test {
namespace {

Words language(std::string_view lines) {
    return Words{"language.name = Test\n" + std::string{lines}};
}

std::string counts(const Words& words, std::initializer_list<int> numbers) {
    std::string all;
    for (const int number : numbers) all += words.say("lab.queue.left", {{"count", number}}) + ' ';
    return all;
}

} // namespace

TEST_CASE("a translation may reorder, repeat and leave out arguments, and English fills its gaps") {
    const Words words = language("lab.place = {steps}/{step}/{steps}\nlab.caption = 种子{seed}");
    CHECK(words.say("lab.place", {{"step", 3}, {"steps", 31}}) == "31/3/31");
    CHECK(words.say("lab.caption", {{"generator", "x"}, {"seed", "{seed} #"}}) == "种子{seed} #");
    CHECK(words.say("lab.short_place", {{"step", 3}, {"steps", 31}}) == "3 of 31");
    CHECK(words.join("join.lines", std::array<std::string, 3>{"a", "b", "c"}) == "a\nb\nc");
}

TEST_CASE("each language's own rule picks its plural forms") {
    const std::string line = "lab.queue.left = {count|#a|#b|#c}\n";
    CHECK(counts(language(line), {0, 1, 2}) == "0c 1c 2c ");
    CHECK(counts(language(line + "language.plural = 0 1"), {0, 1, 2}) == "0a 1a 2c ");
    CHECK(counts(language(line + "language.plural = *1 !*11 | *2 *3 *4 !*12 !*13 !*14"),
                 {1, 2, 5, 11, 12, 21, 104, 111}) == "1a 2b 5c 11c 12c 21a 104b 111c ");
    CHECK(counts(language("lab.queue.left = {count|0:none|#}"), {0, 1, 10}) == "none 1 10 ");

    const auto doors = [](int count) {
        return language("language.plural = *2")
            .say("lab.dungeon.doors", {{"cell", "0,0"}, {"count", count}});
    };
    CHECK_THAT(doors(0), ContainsSubstring("gets no doors:"));
    CHECK_THAT(doors(1), ContainsSubstring("gets 1 door:"));
    CHECK_THAT(doors(2), ContainsSubstring("gets 2 doors:"));
}

TEST_CASE("a language file reads the same however it was saved") {
    const Words words{
        "\xef\xbb\xbflanguage.name=Test \r\n\r\n  # A note\r\n\tmenu.ok  =  a = b\t\r\n"};
    CHECK(words.say("language.name") == "Test");
    CHECK(words.say("menu.ok") == "a = b");
}

TEST_CASE("a faulty language file is refused, with the line and the cause") {
    const auto [lines, cause] = GENERATE(table<std::string, std::string>({
        {"menu.ok", "line 2: expected: key = text"},
        {"menu.okay = x", "line 2: there is no key menu.okay"},
        {"menu.ok = x\nmenu.ok = y", "line 3: menu.ok is given twice"},
        {"menu.ok =", "line 2: menu.ok has no text"},
        {"menu.ok = \xba\xc3", "line 2: this is not UTF-8"},
        {"lab.place = {stop}", "line 2: lab.place has no {stop}"},
        {"lab.place = {step", "line 2: its { and } do not pair up"},
        {"lab.place = {step|{steps}}", "line 2: its { and } do not pair up"},
    }));
    CHECK_THROWS_WITH(language(lines), cause);
    CHECK_THROWS_WITH(Words{""}, ContainsSubstring("language.name"));
}

TEST_CASE("--lang takes every built-in language or a file, and nothing else") {
    std::string chosen;
    const auto launch = [&](const std::string& name) {
        const std::array arguments{"burrowbound", "lab", "--lang", name.c_str()};
        return run_command_line(arguments.size(), arguments.data(), [&](const Launch& asked) {
            chosen = asked.words.value_or(Words{}).say("language.name");
        });
    };
    for (const auto& [name, text] : Words::built_in()) {
        CHECK(launch(name) == 0);
        CHECK(chosen == Words{text}.say("language.name"));
    }
    const testing::TempFolder folder;
    replace_file(folder.path() / "own.txt", "language.name = Own");
    CHECK(launch((folder.path() / "own.txt").string()) == 0);
    CHECK(chosen == "Own");
    CHECK(launch("no-such-language") == 2);
}

TEST_CASE("the language can change under a screen") {
    testing::GameDriver game;
    const auto& lab = game.start<DungeonGenState>(DungeonOptions{});
    const Image english = game.machine->draw();
    game.context.ui.speak(language("lab.dungeon.queue_ready = Los: {cell}"));
    CHECK(lab.sentence() == "Los: 4,9");
    CHECK_FALSE(game.machine->draw() == english);
}

TEST_CASE("every error that a field can meet is said in the player's language") {
    const std::vector<std::function<void()>> mistakes{
        [] { Seed::parse(" "); },
        [] { Seed::parse("a\tb"); },
        [] { Seed::parse(std::string(Seed::max_text_bytes + 1, 'a')); },
        [] { Chance::parse("3/2"); },
        [] { DungeonOptions{.stage = 99}.validate(); },
        [] { DungeonOptions{.rooms = 0}.validate(); },
        [] { DungeonOptions{.rooms = 17, .grid = 4}.validate(); },
        [] { DungeonOptions{.locks = -1}.validate(); },
        [] { LevelOptions{.stage = 0}.validate(); },
        [] { LevelOptions{.width = 3}.validate(); },
        [] { LevelOptions{.raw = true, .width = 0}.validate(); },
        [] { LevelOptions{.width = TileMap::max_width, .height = TileMap::max_height}.validate(); },
    };
    for (const auto& mistake : mistakes) CHECK_THROWS_AS(mistake(), Refusal);
    try {
        Chance::parse("3/2");
    } catch (const InputError& error) {
        CHECK(Words{}.explain(error) == error.what());
        CHECK(language("refusal.chance = {text}?").explain(error) == "3/2?");
    }
}

TEST_CASE("every repair has its words, and every reason its own") {
    const Words english;
    for (std::size_t index = 0; index <= index_of(Repair::FilledAfterwards); ++index) {
        const auto repair = static_cast<Repair>(index);
        CHECK(english.name("repair.name", lab::code_of(repair)) != lab::code_of(repair));
        CHECK(english.name("repair.sentence", lab::code_of(repair)).ends_with('.'));
        CHECK(english.name("repair.reason", lab::code_of(repair)) != lab::code_of(repair));
    }
    std::set<std::string> said;
    for (std::size_t code = 0; code <= index_of(bot::Reason::Code::NoWayFromRoom); ++code) {
        const bot::Reason reason{.code = static_cast<bot::Reason::Code>(code), .lock = 3};
        CHECK(said.insert(reason_text(english, reason)).second);
    }
}

TEST_CASE("every classic level's title can be translated, and any other is shown as it is") {
    for (int stage = 1; stage <= 20; ++stage) {
        const std::string title = generate_level({.stage = stage, .width = 30}).title;
        CHECK(language("stage_title." + title + " = x").name("stage_title", title) == "x");
    }
    CHECK(Words{}.name("stage_title", "My {own} Grotto") == "My {own} Grotto");
}

} // namespace burrowbound::words_test
