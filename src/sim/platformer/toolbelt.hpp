#pragma once

#include "sim/platformer/loot.hpp"
#include "sim/tools.hpp"

namespace burrowbound::platformer {

/// The floors' tools, seen from the side. One is out at a time, and no route needs any.
struct Toolbelt {
    /// By Tool: the ticks from one use to the next.
    static constexpr std::array<int, all_tools.size()> recharge{90, 180, 120};
    static constexpr int fuse_ticks = 60;

    /// The one that was last used.
    Tool tool = Tool::Boomerang;
    bool is_out = false;
    /// Its place, speed and age. A bomb bounces as loot does, and what is `drawn` is coming back.
    Loot flight;
    /// Ticks until a tool can be used again.
    int rest = 0;
    bool tool_held = false;
    bool swap_held = false;

    bool is_idle() const { return !is_out && rest == 0 && !tool_held && !swap_held; }

    BURROWBOUND_FIELDS(tool, is_out, flight, rest, tool_held, swap_held)
};

} // namespace burrowbound::platformer
