#pragma once

#include "bot/platformer/scouting/way_tree.hpp"

namespace burrowbound::platformer::scouting {

/// How far the presses of a way have been timed, in ticks from its start.
struct Timing {
    /// The first press that has not been rehearsed, or -1, and the last press.
    int unrehearsed = -1;
    int pressed = 0;
    /// The last tick at which all presses had shown what they do.
    int settled = 0;
    /// The last landing at which they were known to have their slack.
    int audited = 0;
    /// They have been rehearsed as far as a catch. If no other press follows they are, again, as
    /// far as the next one or the landing.
    bool provisional = false;
};

struct Rehearsal {
    int way = 0;
    Timing timing;
    /// Counted no further than was wanted.
    int slack = 0;
    /// Ticks simulated, but for those that the tree counts.
    std::int64_t steps = 0;
};

/// Adds the way that has the same presses as this one, each well timed. `amply` gives them all the
/// slack that they can have, rather than what is wanted.
Rehearsal rehearse(WayTree& ways, int way, const Timing& timing, int wanted, bool amply);

} // namespace burrowbound::platformer::scouting
