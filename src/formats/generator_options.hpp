#pragma once

#include "sim/adventure/terms.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/game_level.hpp>
#include <burrowbound/level_options.hpp>

#include <array>
#include <limits>
#include <span>
#include <string_view>
#include <type_traits>

/// The one list of the generators' options. The command line, the text that repeats a command, JSON
/// and the lab's settings are all made from it.
namespace burrowbound {

/// How the lab offers an option.
struct LabRow {
    /// From 1 at the top; 0 for an option that is left to the command line.
    int place = 0;
    /// The numbers that left and right go through.
    std::span<const int> usual;
    /// In the catalogue, if it is not the option's own.
    std::string_view name;
    /// Whether any value but the usual one needs the classroom rules.
    bool classroom = false;
};

struct OptionRow {
    /// In JSON, and after "--".
    std::string_view name;
    std::string_view help;
    LabRow lab;
    /// For a number. Whether the request can be met is for validate() to say.
    int least = 1;
    int most = std::numeric_limits<int>::max();
};

inline constexpr std::array usual_stages{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 30, 50};
inline constexpr std::array usual_widths{20, 30, 50, 100, 150, 200, 300, 500, 1'000, 10'000};
inline constexpr std::array usual_grids{3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100, 200, 500};
// With a deduced type, MinGW's GCC 12 puts it in two sections and the link fails.
inline constexpr std::array<int, 6> usual_looks{0, 1, 2, 3, 4, 5};
inline constexpr std::array usual_lock_counts{0, 1, 2, 3, 4, 5, 6, 8, 12};
inline constexpr std::array usual_room_counts{1,     2,      3,      5,      10,     15,    20,
                                              30,    50,     100,    200,    500,    1'000, 2'000,
                                              5'000, 10'000, 20'000, 50'000, 100'000};

/// Calls `visit(row, member)` for the options that more than one generator has.
template <class Options, class Visit>
void each_common_option(const Visit& visit) {
    constexpr bool floors = std::is_same_v<Options, DungeonOptions>;
    visit(OptionRow{"seed", "A 64-bit number or any text (default: a new one)", {1}},
          &Options::seed);
    if constexpr (requires { &Options::raw; }) {
        visit(OptionRow{"raw", "The classroom rules, with no guarantee", {2, {}, "rules"}},
              &Options::raw);
    }
    visit(OptionRow{"stage",
                    "The Nth level or floor of the run (default 1)",
                    {20, usual_stages, floors ? "floor" : "stage"}},
          &Options::stage);
    visit(OptionRow{"pack", {}, {19}}, &Options::pack);
}

template <class From, class To>
void copy_common_options(const From& from, To& to) {
    to.seed = from.seed;
    to.raw = from.raw;
    to.stage = from.stage;
    to.pack = from.pack;
}

/// Like each_common_option, for one generator's own. A size that follows the stage until it is set
/// comes with a third argument, the member function that gives the size in effect.
template <class Options, class Visit>
void each_own_option(const Visit& visit) {
    using O = Options;
    if constexpr (std::is_same_v<O, DungeonOptions>) {
        visit(OptionRow{"rooms",
                        "Rooms (default 10, at most 100000)",
                        {3, usual_room_counts},
                        1,
                        O::max_rooms},
              &O::rooms, &O::room_count);
        visit(OptionRow{"grid",
                        "Side of the grid (default 10, or four cells a room)",
                        {6, usual_grids},
                        1,
                        O::max_grid},
              &O::grid, &O::grid_side);
        visit(
            OptionRow{"locks", "Locks, counting the boss's (default 2)", {9, usual_lock_counts}, 0},
            &O::locks, &O::lock_count);
        visit(OptionRow{"skip", "Chance of skipping a neighbour", {4}}, &O::skip);
        visit(OptionRow{"order", "Which waiting cell is built next (default queue)", {5}},
              &O::order);
        visit(OptionRow{"mark",
                        "When a cell is marked visited (taken needs --raw)",
                        {.place = 7, .classroom = true}},
              &O::mark);
        visit(OptionRow{"no-shuffle",
                        "Always try up, down, left, right (needs --raw)",
                        {.place = 8, .name = "shuffle", .classroom = true}},
              &O::no_shuffle);
    } else if constexpr (std::is_same_v<O, LevelOptions>) {
        visit(OptionRow{"width",
                        "Columns (default 100, at most 1000000)",
                        {21, usual_widths},
                        1,
                        TileMap::max_width},
              &O::width, &O::column_count);
        visit(OptionRow{"height", "Rows (default 10)", {}, 1, TileMap::max_height}, &O::height,
              &O::row_count);
        visit(OptionRow{"chasm", "Chance of a chasm in a column", {3}}, &O::chasm);
        visit(OptionRow{"pillar", "Chance of a pillar", {4}}, &O::pillar);
        visit(OptionRow{"block", "Chance of a block", {5}}, &O::block);
        visit(OptionRow{"bush", "Chance of a bush", {6}}, &O::bush);
        visit(OptionRow{"snail", "Chance of a snail", {7}}, &O::snail);
        visit(OptionRow{"dice",
                        "Rolls for each column, or one stream (shared needs --raw)",
                        {.place = 8, .classroom = true}},
              &O::dice);
        visit(OptionRow{"gaps",
                        "Force ground after a chasm, or fill wide gaps later (needs --raw)",
                        {.place = 9, .classroom = true}},
              &O::gaps);
        visit(OptionRow{"tileset",
                        "The ground's look, 0 to 5 (default: the seed's)",
                        {10, usual_looks},
                        0,
                        Theme::tilesets - 1},
              &O::tileset, &O::chosen_tileset);
        visit(OptionRow{"topperset",
                        "The surface's look, 0 to 5 (default: the seed's)",
                        {11, usual_looks},
                        0,
                        Theme::toppersets - 1},
              &O::topperset, &O::chosen_topperset);
    } else {
        visit(OptionRow{"terms"}, &O::terms);
    }
}

template <class Options, class Visit>
void each_option(const Visit& visit) {
    each_common_option<Options>(visit);
    each_own_option<Options>(visit);
}

} // namespace burrowbound
