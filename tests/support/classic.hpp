#pragma once

namespace burrowbound {

/// How many floors and levels the classic pack has, which tests/gen holds it to.
inline constexpr int dungeon_stages = 3;
inline constexpr int level_stages = 9;

} // namespace burrowbound
