#include "support/any_pack.hpp"
#include "support/catch.hpp"

#include <set>

namespace burrowbound::testing {
namespace {

std::string refusal_of(const std::vector<PackFile>& changes) {
    try {
        classic_with(changes);
    } catch (const PackError& error) {
        std::string lines;
        for (const PackProblem& problem : error.problems()) lines += problem.text("") + "\n";
        return lines;
    }
    return "accepted";
}

std::string refusal_of(std::string_view file, std::string_view old_text,
                       std::string_view new_text) {
    return refusal_of({classic_file(file, old_text, new_text)});
}

std::string piece_refusal(const std::string& text) { return refusal_of({{"pieces/2.txt", text}}); }

void check_same_worlds(const Pack& pack) {
    CHECK(pack.fingerprint() == Pack{}.fingerprint());
    for (int stage = 1; stage <= level_stages + 2; ++stage) {
        CHECK(generate_level({.seed = 7, .stage = stage, .pack = pack}) ==
              generate_level({.seed = 7, .stage = stage}));
    }
    CHECK(std::ranges::equal(pack.layouts(), Pack{}.layouts(), {}, &Layout::rows, &Layout::rows));
}

std::set<std::string> pieces_in(const LevelOptions& options) {
    std::set<std::string> names;
    for (LevelMaker maker{options}; !maker.done();) {
        maker.step();
        names.emplace(maker.report().piece);
    }
    return names;
}

std::string flat_piece(const std::string& heading, std::string marks, std::size_t width, int sky) {
    std::string text = heading + "\n";
    for (int row = 0; row < sky; ++row) text += std::string(width, '.') + "\n";
    marks.insert(0, (width - marks.size()) / 2, '.');
    marks.resize(width, '.');
    return text + marks + "\n" + std::string(width, '#') + "\n\n";
}

} // namespace

TEST_CASE("the classic pack has the course's stages") {
    CHECK(Pack{}.name() == "classic");
    CHECK(Pack{}.level_count() == level_stages);
    CHECK(Pack{}.floor_count() == dungeon_stages);
    CHECK(Pack{}.unused().empty());
    CHECK(Pack::built_in("classic") == Pack{});
    CHECK_FALSE(Pack::built_in("class").has_value());
}

TEST_CASE("a pack is the same in any order, however its files were saved, and among clutter") {
    const std::string ending = GENERATE("\n", "\r\n", "\r", " \t\r\n");
    std::vector<PackFile> files = classic_files();
    std::ranges::reverse(files);
    for (PackFile& file : files) {
        std::string text = "\xef\xbb\xbf; A note." + ending;
        file.text.pop_back();
        for (const char c : file.text) text += c == '\n' ? ending : std::string(1, c);
        file.text = text;
    }
    for (const char* name :
         {".DS_Store", "rooms/._vault.txt", "rooms/vault.txt~", "README.txt", "rooms/#vault.txt#",
          "pieces/2-hills.txt.bak", "rooms/Thumbs.db", ".git/notes.txt", "cover.png"}) {
        files.push_back({name, "\x01 not for us"});
    }
    const Pack pack = Pack::read("mine", files);
    check_same_worlds(pack);
    CHECK(pack.unused().empty());
}

TEST_CASE("a file that looks meant for the pack is named if it is not used") {
    for (const char* name : {"rooms/hall.text", "room/hall.txt", "rooms/new/hall.txt", "hall.txt",
                             "pieces/2-more", "rooms/empty.txt"}) {
        const Pack pack = classic_with({{name, ""}});
        REQUIRE(pack.unused().size() == 1);
        CHECK(pack.unused()[0].file == name);
    }
}

TEST_CASE("a room may be named like a paper that comes with a pack") {
    for (const char* name : {"rooms/licence_office.txt", "rooms/copying_room.txt"}) {
        const Pack pack = classic_with({{name, classic_file("rooms/vault.txt", "", "").text}});
        CHECK(pack.layouts().size() == Pack{}.layouts().size() + 1);
    }
}

TEST_CASE("a piece means what its rows mean in a text level") {
    const Pack pack =
        classic_with({{"pieces/10.txt", "trial: A\n--=-TT-*-\n--o-TT-*-\n--=-TT-*-\nXXXXXXXXX\n"
                                        "start: B\n-{-\nXXX"}});
    const Piece& trial = pack.pieces(PieceRole::Trial, 10, 10)[0];
    CHECK(trial.tiles.at({2, 2}) == Tile::Ladder);
    CHECK(trial.entities ==
          std::vector{Entity{EntityType::Plant, {4, 1}}, Entity{EntityType::Cannon, {7, 1}}});
    CHECK(pack.pieces(PieceRole::Start, 10, 10)[0].tiles.height() == 5);
}

TEST_CASE("the fingerprint follows every change of content") {
    const std::set prints{
        Pack{}.fingerprint(),
        classic_with({classic_file("pack.txt", "most: 4", "most: 5")}).fingerprint(),
        classic_with({classic_file("rooms/vault.txt", "^", ".")}).fingerprint(),
        classic_with({classic_file("pieces/2-hills.txt", "ooo", "oo.")}).fingerprint()};
    CHECK(prints.size() == 4);
}

TEST_CASE("a piece is read with its mirror image, its full ground and room on top") {
    const Pack pack =
        classic_with({{"pieces/10-pipes.txt", "trial either way: Pipe\n..TT.o.\n#######"}});
    const auto pieces = pack.pieces(PieceRole::Trial, 10, 10);
    REQUIRE(pieces.size() == 2);
    CHECK(pieces[0].name.text == "Pipe");
    CHECK(pieces[0].tiles.height() == 6);
    CHECK(pieces[0].tiles.at({0, 5}) == Tile::Ground);
    CHECK(pieces[0].entities == std::vector{Entity{EntityType::Plant, {2, 1}}});
    CHECK(pieces[1].entities == std::vector{Entity{EntityType::Plant, {3, 1}}});
    CHECK(pieces[1].objects.at(0).cell == Point{1, 1});
    CHECK(pieces[1].source_of({1, 1}).column == 6);
    CHECK(generate_level({.pack = pack}) == generate_level({}));
}

TEST_CASE("a tenth level features the tenth set, of a thousand drawings") {
    std::string drawings;
    for (int count = 0; count < 1'000; ++count) {
        drawings += flat_piece("trial: Mine " + std::to_string(count), "o", 5, 0);
    }
    const Pack pack = classic_with(
        {{"pieces/10-mine.txt", drawings},
         classic_file("pack.txt",
                      "endless:", "level: Ten\ncolumns: 80000\nrows: 12\nfeatured: 10\nendless:")});
    CHECK(pack.level_count() == 10);
    const auto names = pieces_in({.stage = 10, .pack = pack});
    CHECK(std::ranges::count_if(names, [](const auto& name) { return name.starts_with("Mine"); }) ==
          1'000);
    CHECK(generate_level({.stage = 11, .pack = pack}).title == "The Far Hills");
}

TEST_CASE("levels and floors keep their order, and each kind is counted by itself") {
    std::string text = classic_file("pack.txt", "hero", "hero").text;
    text =
        "floor: A\nrooms: 3\nlocks: 1\nmeets: deep\nlevel: B\ncolumns: 50\nrows: 20\nfeatured: 7\n"
        "floor: C\nrooms: 5\nlocks: 0\nmeets: deep\n" +
        text.substr(text.find("encounter: deep"));
    const Pack pack = classic_with({{"pack.txt", text}});
    REQUIRE(pack.stages().size() == 3);
    CHECK(std::get<LevelDesign>(pack.stages()[1]).title.text == "B");
    CHECK(DungeonGenerator::generate({.stage = 2, .pack = pack}).rooms.size() == 5);
    CHECK(generate_level({.pack = pack}).tiles.width() == 50);
    CHECK_THROWS_WITH(generate_level({.stage = 2, .pack = pack}), ContainsSubstring("from 1 to 1"));
    CHECK_THROWS_WITH(DungeonGenerator::generate({.stage = 3, .pack = pack}),
                      ContainsSubstring("from 1 to 2"));
}

TEST_CASE("a broken pack is refused by file, line and column") {
    const auto has = [](const std::string& refusal, const char* text) {
        CHECK_THAT(refusal, ContainsSubstring(text));
    };
    has(piece_refusal("hill: A\n###"), "/pieces/2.txt:1:1: expected a heading");
    has(piece_refusal("rest: A\n..\n###"), "2.txt:2:3: this row must be 3");
    has(piece_refusal("rest: A\n  o  \n.....\n#####"),
        "2.txt:2:4: this row must be 5 characters long, not 1; blanks");
    has(piece_refusal("rest: A\n  .é.\n###"), "2.txt:2:4: unknown character 'é'");
    has(piece_refusal("rest: A\n...\n##."), "2.txt:3:3: a piece ends in");
    has(piece_refusal("rest: A\n\n###"), "2.txt:1:1: right under its heading");
    has(piece_refusal("rest: A\n.F.\n###"), "2.txt:2:2: a rest piece must have 0 of 'F'");
    has(piece_refusal("rest: A\n.}.\n###"), "2.txt:2:2: a rest piece must have 0 of 'F'");
    has(piece_refusal("start: A\nM{.\n###"), "2.txt:2:2: a start piece must have 1 of 'M'");
    has(piece_refusal("key: A\n...\n###"), "2.txt:1:1: a key piece must have 1 of '&'");
    has(piece_refusal("rest: A\n...\n#o#"), "2.txt:3:2: the last row");
    has(piece_refusal("rest: Caf\xe9\n###"), "2.txt:1:10: this is not plain text");
    has(refusal_of({{"pieces/hills.txt", "rest: A\n###"}}), "must start with the number");
    has(refusal_of({{"pieces/0-stand-ins.txt", ""}}), "fit side by side in the smallest level");

    has(refusal_of("rooms/vault.txt", "room", "hall"),
        "vault.txt:1:7: role must be start, room, boss, miniboss, fight");
    has(refusal_of("rooms/vault.txt", "2 3", "2 x"), "vault.txt:2:11: each of the floors");
    has(refusal_of("rooms/vault.txt", "#C", "#"), "vault.txt:4:18: this row must be 18");
    has(refusal_of("rooms/vault.txt", "#C", "#?"), "vault.txt:4:2: unknown character '?'");
    has(refusal_of("rooms/vault.txt", "#C", "SC"), "vault.txt:7:7: a room must have 1 of 'S'");
    has(refusal_of("rooms/vault.txt", "#####T......T#####\n", ""), "a room has 8 rows, not 7");
    has(refusal_of("rooms/throne.txt", "floors: 3", "floors: 1"), "has 'role: boss' and 3 among");

    has(refusal_of("pack.txt", "version: 1", "version: 2"), "newer version");
    has(refusal_of("pack.txt", "rows: 10", "rows: 3"),
        "pack.txt:11:7: rows must be a whole number");
    has(refusal_of("pack.txt", "rows: 10", "rows: 10\nrows: 9"),
        "pack.txt:12:1: 'rows' is given twice");
    has(refusal_of("pack.txt", "look:", "looks:"), "here, not 'looks'");
    has(refusal_of("pack.txt", "meets: cellar", "meets: attic"), "no encounter called 'attic'");
    has(refusal_of("pack.txt", "most: 4", "most: 1"), "most must be a whole number from 2");
    has(refusal_of("pack.txt", "slime 3, bat 2\n", ",\n"), "the counts must add up");
    has(refusal_of({{"pack.txt", ""}}), "a pack needs a level or a floor");
    has(refusal_of({{"rooms/big.txt", std::string(Pack::max_bytes, ';')}}), "at most 4 MiB");
    CHECK_THROWS_WITH(Pack::read("mine", {}), ContainsSubstring("mine/pack.txt:1:1: a pack needs"));
}

TEST_CASE("a refusal holds every problem") {
    const std::string refusal =
        refusal_of({{"pieces/2.txt", "rest: A\n.e.\n###\n\nrest: B\n.q.\n###"},
                    classic_file("rooms/vault.txt", "#C", "#?")});
    CHECK(std::ranges::count(refusal, '\n') == 3);
}

TEST_CASE("pieces of any size make whole levels of any size") {
    const std::array<std::pair<std::string, std::string>, 6> roles{{{"start", "M"},
                                                                    {"key", "&"},
                                                                    {"finish", "$F"},
                                                                    {"checkpoint", "+"},
                                                                    {"trial", "E"},
                                                                    {"rest", "o"}}};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Rng rng{seed};
        std::vector<PackFile> files{{"pieces/1-classroom.txt"}, {"pieces/2-hills.txt"}};
        for (PackFile& file : files) {
            for (int count = rng.below(8); count > 0; --count) {
                const auto& [role, marks] = roles[rng.below(roles.size())];
                const int width = rng.between(2, rng.below(2) == 0 ? 6 : 90);
                file.text += flat_piece(role + ": Mine", marks, width, rng.below(12));
            }
        }
        INFO("seed " << seed);
        CHECK_NOTHROW(generate_from(classic_with(files), seed));
    }
}

TEST_CASE("a pack with random damage is refused or generates") {
    Rng rng;
    int accepted = 0;
    constexpr int rounds = 200;
    for (int round = 0; round < rounds; ++round) {
        PackFile file = Pack{}.files()[rng.below(13)];
        for (int edits = rng.between(1, 3); edits > 0; --edits) {
            const int size = static_cast<int>(file.text.size());
            const char letter = file.text[rng.below(size)];
            file.text[rng.below(size)] = letter;
        }
        accepted += check_any_pack_file(file) ? 1 : 0;
    }
    CHECK((0 < accepted && accepted < rounds));
}

} // namespace burrowbound::testing
