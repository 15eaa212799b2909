#pragma once

#include <burrowbound/dungeon.hpp>
#include <burrowbound/game_level.hpp>

#include <map>
#include <string>
#include <vector>

/// What needs the simulation: link burrowbound::prover. All of it throws InputError for bad input.
namespace burrowbound {

/// The keys and values of a hero file, with 1 for true. docs/heroes.md lists them.
using HeroFigures = std::map<std::string, double, std::less<>>;

/// rabbit, classroom, burrower or mario-ai.
HeroFigures hero_named(std::string_view name);

/// From rows in the legend of text levels, with one M and one F.
GameLevel level_from_rows(const std::vector<std::string>& rows);

/// The terrain inside a room's walls, in the marks of a pack's rooms.
std::vector<std::string> room_rows(const Dungeon& dungeon, int room);

struct Judgement {
    /// "proven", "unbeatable" or "unknown", as `burrowgen check` has them.
    std::string verdict;
    /// Of the win, in sixtieths of a second.
    int ticks = 0;
    /// Unless it is proven: why not, and the tile or the room's cell where the hero gets stuck.
    std::string reason;
    Point stuck_at;
};

Judgement judge(const GameLevel& level, const HeroFigures& hero = hero_named("rabbit"));
/// With the hero of its pack.
Judgement judge(const Dungeon& dungeon);

} // namespace burrowbound
