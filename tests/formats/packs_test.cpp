#include "formats/document.hpp"
#include "formats/level_json.hpp"
#include "formats/pack_rules.hpp"
#include "formats/tiled/tiled.hpp"
#include "support/catch.hpp"
#include "support/dungeon_files.hpp"
#include "support/packs.hpp"

#include <burrowbound/legend.hpp>
#include <burrowbound/level_maker.hpp>

#include <nlohmann/json.hpp>

namespace burrowbound::testing {
namespace {

using dungeon::scene::whole_json;

RunSpec spec_in(const std::string& text, const Pack& pack = {}) {
    return std::get<RunSpec>(read_document(text, "file", pack));
}

Dungeon dungeon_in(const std::string& text, const Pack& pack = {}) {
    return **spec_in(text, pack).as<SharedDungeon>();
}

/// With one of the marks in place of a dot, or swapped with a dot if it is there already.
void scribble(std::string& text, std::string_view marks, Rng& rng) {
    std::size_t place = 0;
    while (text[place] != '.') place = rng.below(static_cast<int>(text.size()));
    const char mark = marks[rng.below(static_cast<int>(marks.size()))];
    const bool is_single = std::ranges::count(text, mark) == 1 && mark >= 'A' && mark <= 'Z';
    if (is_single) text[text.find(mark)] = '.';
    text[place] = mark;
}

/// Nothing if it is refused.
std::optional<Pack> opened(const std::vector<PackFile>& files) try {
    Pack pack = Pack::read("mine", files);
    check_playable(pack);
    return pack;
} catch (const PackError&) {
    return std::nullopt;
}

} // namespace

TEST_CASE("any pack that opens gives floors and levels that are written and read back") {
    const std::vector<PackFile> plain{
        {"pack.txt", "level: L\ncolumns: 60\nrows: 12\nfeatured: 2\n"
                     "floor: F\nrooms: 12\nlocks: 2\nmeets: all\n"
                     "encounter: all\nfewest: 12\nmost: 12\nroam ticks: 600\nheart percent: 0\n"
                     "enemies: slime, slimelet, bat, skeleton, ghost, beetle\nopening: beetle\n"
                     "boss: mole_king\npuzzles: in_the_open, under_pot, push_block, clear_room"},
        classic_file("pieces/0-stand-ins.txt", "", ""),
        {"pieces/2.txt", "trial either way: T\n........\n........\n........\n########"},
        classic_file("rooms/landing.txt", "floors:", ";"),
        classic_file("rooms/pond.txt", "floors:", ";"),
        classic_file("rooms/throne.txt", "floors:", ";")};
    std::string legends_marks;
    for (const legend::Meaning& meaning : legend::meanings) legends_marks += meaning.characters;

    constexpr int rounds = 400;
    int accepted = 0;
    for (std::uint64_t seed = 0; seed < rounds; ++seed) {
        Rng rng{seed};
        std::vector<PackFile> files = plain;
        for (int edits = 0; edits < 4; ++edits) {
            scribble(files[2].text, legends_marks, rng);
            scribble(files[rng.between(3, 5)].text, "#TO~^pgeSBC", rng);
            scribble(files[rng.between(3, 5)].text, "#TO~^pge", rng);
        }
        const std::optional<Pack> pack = opened(files);
        if (!pack) continue;
        ++accepted;
        INFO("seed " << seed);
        const std::string floor =
            whole_json(DungeonGenerator::generate({.seed = seed, .pack = *pack}));
        REQUIRE(whole_json(dungeon_in(floor)) == floor);
        const GameLevel level = generate_level({.seed = seed, .pack = *pack});
        std::string text;
        write_level_json(text, level);
        REQUIRE(**spec_in(text).as<SharedLevel>() == level);
    }
    CHECK((rounds / 4 < accepted && accepted < rounds));
}

TEST_CASE("a file is completed from the pack that it is opened with") {
    const Pack pack = classic_with({classic_file("pack.txt", "roam ticks: 56", "roam ticks: 99"),
                                    {"rooms/a.txt", classic_file("rooms/pond.txt", "", "").text}});
    const Dungeon classic = DungeonGenerator::generate({.seed = 3});
    const Dungeon mine = DungeonGenerator::generate({.seed = 3, .pack = pack});
    std::string plan;
    write_dungeon_json(plan, classic);
    CHECK(dungeon_in(plan, pack) == mine);

    nlohmann::json partial = nlohmann::json::parse(plan);
    partial["rules"]["title"] = "Mine";
    for (auto& room : partial["rooms"]) room["pickups"] = nlohmann::json::array();
    const Dungeon completed = dungeon_in(partial.dump(), pack);
    CHECK(dungeon::rules_of(completed).roam_ticks == 99);
    for (int room = 0; room < std::ssize(mine.rooms); ++room) {
        CHECK(dungeon::interior_of(completed, room).tiles ==
              dungeon::interior_of(mine, room).tiles);
    }

    std::string map;
    write_tiled(map, classic);
    CHECK(whole_json(dungeon_in(map, pack)) == whole_json(classic));
}

TEST_CASE("written dungeons are equal if they say the same") {
    const std::string text = whole_json(DungeonGenerator::generate({.seed = 3}));
    CHECK(dungeon_in(text) == dungeon_in(text));
    nlohmann::json edited = nlohmann::json::parse(text);
    edited["rooms"][1]["enemies"].erase(0);
    CHECK(dungeon_in(edited.dump()) != dungeon_in(text));
}

} // namespace burrowbound::testing
