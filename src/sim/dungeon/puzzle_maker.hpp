#pragma once

#include "sim/dungeon/ways.hpp"

namespace burrowbound::dungeon {

inline constexpr int fewest_puzzle_moves = 4;

/// Turns a room as it was drawn into a puzzle of its kind, for a hero who comes in by `entrance`.
/// `grade`, from 1, asks for more moves. False, with the room left open and the puzzle's things
/// taken out, if the drawing yields none.
bool make_puzzle(Interior& interior, Side entrance, int grade, Rng rng);

/// The fewest moves that solve a room as it is first found. Nothing if none do, or if its lamps
/// would not last.
std::optional<int> moves_to_solve(const Terrain& terrain, Side entrance, Kit kit);

/// Where the hero can get once a room is solved, without lifting a pot.
TileSet reach_when_solved(const Terrain& terrain, Side entrance, Kit kit);

} // namespace burrowbound::dungeon
