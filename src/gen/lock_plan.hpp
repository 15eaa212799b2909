#pragma once

#include <burrowbound/dungeon.hpp>

#include <span>

namespace burrowbound {

/// Places the boss, up to `locks` locks with their keys, and the treasure, in connected rooms.
///
/// Shortest ways from the start form a tree. The boss takes its deepest leaf, so it cuts nothing
/// off. Each lock encloses a branch that holds the boss, inside the branch of the lock before, by
/// locking every door into it. Each key lies between the lock before and its own.
void plan_locks(std::span<Room> rooms, int locks);

} // namespace burrowbound
