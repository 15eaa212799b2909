#include "support/catch.hpp"
#include "support/packs.hpp"
#include "trial/pack_trial.hpp"

namespace burrowbound::trial {
namespace {

std::string listed(const Problems& problems) {
    std::string lines;
    for (const PackProblem& problem : problems) lines += problem.text("") + "\n";
    return lines;
}

std::string piece_problems(const std::string& drawing, const Hero& hero = classic_hero()) {
    const Pack pack = testing::classic_with({{"pieces/10.txt", drawing}});
    return listed(try_piece(*std::ranges::find(pack.pieces(), 10, &Piece::set), hero));
}

/// `rows` go over a sound room, from its top; a blank leaves what is there.
std::string room_problems(const std::vector<std::string>& rows, const std::string& role = "room") {
    std::vector<std::string> room(Layout::height, std::string(Layout::width, '.'));
    room[6] = role == "boss" ? ".p................" : ".p..B.S......C....";
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] != ' ') room[y][x] = rows[y][x];
        }
    }
    std::string text = "role: " + role + "\n";
    for (const std::string& row : room) text += row + "\n";
    const Pack pack = testing::classic_with({{"rooms/a.txt", text}});
    return listed(try_layout(pack.layouts()[0], pack));
}

} // namespace

TEST_CASE("the classic pack passes every trial, and has no idle drawing", "[slow]") {
    CHECK(listed(try_pieces(Pack{}, classic_hero())).empty());
    CHECK(listed(try_layouts(Pack{})).empty());
    CHECK(listed(idle_drawings(Pack{})).empty());
}

TEST_CASE("longer joins are crossed", "[.sweep]") {
    for (const Pack classic; const Piece& piece : classic.pieces())
        CHECK(listed(try_piece(piece, classic_hero(), 4)).empty());
}

TEST_CASE("each kind of fault in a piece is found at its place") {
    const auto [drawing, problem] = GENERATE(table<std::string, std::string>({
        {"trial: Gap\n.........\n###...###",
         "10.txt:2:3: Gap: no plain jump leads from here on to"},
        {"trial: Cliff\n......#..\n.....##..\n....###..\n...####..\n#########",
         "Cliff: no plain jump leads from here back to the start"},
        {"trial: Pit\n...#.#...\n...#.#...\n..##.##..\n..##.##..\n#########",
         "10.txt:5:5: Pit: no plain jump leads from here"},
        {"key: High\n.&.\n...\n...\n...\n...\n...\n###",
         "10.txt:2:2: High: the key is out of reach"},
        {"finish: High\n...$...\n.......\n.......\n.......\n.......\n.....F.\n#######",
         "10.txt:2:4: High: the lock is out of reach"},
        {"rest: High\n..o..\n.....\n.....\n.....\n.....\n.....\n.....\n.....\n#####",
         "10.txt:2:3: High: this coin or block cannot be had"},
        {"rest: Step\n.#...\n#####", "10.txt:2:2: Step: a piece needs two columns"},
        {"rest: Block\n...S.\n.....\n.....\n#####", "10.txt:2:4: Block: a piece needs two columns"},
        {"rest: Bush\n..\"..\n.....\n#####", "10.txt:2:3: Bush: this bush"},
        {"rest: Snail\n..E..\n.....\n#####", "10.txt:2:3: Snail: this enemy has nothing"},
        {"checkpoint: Edge\n..+....\n###.###", "10.txt:2:3: Edge: this needs level ground"},
        {"trial: Gun\n..B..\n#####", "10.txt:2:3: Gun: this cannon fires along the ground"},
        {"checkpoint: Gun\n..#.+.....B..\n#############",
         "10.txt:2:5: Gun: an enemy reaches a hero"},
        {"trial: Tunnel\n"
         "..################..\n"
         "..################..\n"
         "..################..\n"
         "..################..\n"
         ".........y..........\n"
         "####################",
         "Tunnel: the bot finds no way past"},
    }));
    CHECK_THAT(piece_problems(drawing), ContainsSubstring(problem));
}

TEST_CASE("a piece is tried with the hero who is to play it") {
    Hero fast = classic_hero();
    fast.walk_speed = fast.run_speed;
    CHECK(piece_problems("trial: Gap\n...........\n####...####", fast).empty());

    Hero slow = classic_hero();
    slow.walk_speed /= 2;
    CHECK_THAT(piece_problems("trial: Gap\n..........\n####..####", slow),
               ContainsSubstring("no plain jump"));
}

TEST_CASE("each kind of fault in a room is found at its place") {
    CHECK(room_problems({}).empty());
    const auto has = [](const std::string& problems, const char* text) {
        CHECK_THAT(problems, ContainsSubstring(text));
    };
    has(room_problems({"        ~"}),
        "a.txt:2:9: a door may open here, so this must be bare floor");
    has(room_problems({"        #p"}), "a.txt:2:9: the wall is where the hero comes in");
    has(room_problems({"        #p"}), "a.txt:2:10: the pot is where the hero comes in");
    has(room_problems({"", "         O"}, "boss"), "a.txt:3:10: the way down shares its tile");
    has(room_problems({"       #  #", "        ##"}),
        "a.txt:2:9: a door may open here, and there is no way");
    has(room_problems({"", "", "", "", "", "             #", "            # #", "             #"}),
        "a.txt:8:14: there is no way to the chest");
    has(room_problems({"S#", "#", "", "", "", "", "      ."}),
        "a.txt:2:1: there is no way to the switch");
    has(room_problems({"p#", "#"}), "a.txt:2:1: there is no way to this pot");
    has(room_problems({"g#", "#"}), "a.txt:2:1: neither the hero nor the boomerang");
    has(room_problems({"eO", "O"}), "a.txt:2:1: there is no way to this enemy");
    has(room_problems({"", "        e"}), "a.txt:3:9: this enemy starts too near a door");
    has(room_problems({"B", "", "", "", "", "", "    ."}),
        "a.txt:2:1: the block cannot be pushed onto the switch, with the puzzle push_block");
    has(room_problems({"", "", "", "        ##", "        ##"}, "boss"), "no way to the boss");
    CHECK(std::ranges::count(room_problems({"p#              #g", "#                #"}), '\n') ==
          2);
}

TEST_CASE("the bot finds the fault in an arena where every tile can be reached") {
    CHECK(room_problems({}, "boss").empty());
    // The pot covers the way down.
    CHECK_THAT(room_problems({"", "         p"}, "boss"),
               ContainsSubstring("the bot gets stuck here"));
}

TEST_CASE("a level that features a set without pieces is named") {
    CHECK(missing_sets(Pack{}).empty());
    const Pack pack =
        testing::classic_with({testing::classic_file("pack.txt", "featured: 2", "featured: 20")});
    CHECK_THAT(listed(missing_sets(pack)),
               ContainsSubstring("pack.txt:14:8: this level features set 20"));
}

TEST_CASE("a drawing that no stage uses is named") {
    const Pack pack = testing::classic_with({{"pieces/10.txt", "rest: A\n####"},
                                             {"pieces/1-more.txt", "rest: B\n####"},
                                             testing::classic_file("rooms/vault.txt", "2 3", "4")});
    CHECK(idle_drawings(pack).size() == 3);
}

} // namespace burrowbound::trial
