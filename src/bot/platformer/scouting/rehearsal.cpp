#include "bot/platformer/scouting/rehearsal.hpp"

#include "bot/platformer/scouting/passage.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound::platformer::scouting {
namespace {

/// Adds the first so many ticks of a way, as a way of their own.
int cut_short(WayTree& ways, int way, int ticks, std::int64_t& steps) {
    const int base = ways.ancestor_by(ways.parent(way), ticks);
    std::vector<Input> inputs = ways.inputs_between(base, way);
    inputs.resize(ticks - ways.ticks(base));
    Traveller end = ways.end_of(base);
    end.play(inputs);
    steps += std::ssize(inputs);
    return ways.add(base, inputs, end);
}

/// Presses are timed a catch at a time, and moving a later one can tighten an earlier one. So at a
/// landing all since the last are measured again, as those of a finished win would be.
void audit(WayTree& ways, Rehearsal& done, int wanted) {
    const int first = done.timing.audited;
    const int base = ways.ancestor_by(done.way, std::max(first - ample_slack, 0));
    const std::vector<Input> inputs = ways.inputs_between(base, done.way);
    done.steps += std::ssize(inputs) * wanted;
    done.slack = tightest_press(ways.end_of(base), inputs, Passage::Care::EveryTick, wanted,
                                first - ways.ticks(base))
                     .slack;
}

/// A flight goes on past the passage that began at tick `from`, so some presses are still open.
void leave_open(Timing& timing, const Passage& passage, int from) {
    const std::vector<int>& moved = passage.presses();
    if (moved.empty()) return;
    timing.provisional = passage.in_question() == moved.size();
    timing.unrehearsed = from + moved[timing.provisional ? 0 : passage.in_question()];
    timing.pressed = from + moved.back();
}

} // namespace

Rehearsal rehearse(WayTree& ways, int way, const Timing& timing, int wanted, bool amply) {
    Rehearsal done;
    const int from = std::max(timing.unrehearsed - ample_slack, 0);
    const int run_up = cut_short(ways, way, from, done.steps);
    std::vector<Input> inputs = ways.inputs_between(ways.parent(run_up), way);
    inputs.erase(inputs.begin(), inputs.end() - (ways.ticks(way) - from));

    const Traveller& start = ways.end_of(run_up);
    Passage passage{start, std::move(inputs), timing.unrehearsed - from, ways.end_of(way)};
    done.slack = passage.centre(wanted, amply, timing.settled - from);
    done.steps += passage.steps();
    const Traveller& end = passage.end();
    done.way = ways.add(run_up, passage.inputs(), end);
    done.timing = {.settled = ways.ticks(done.way), .audited = timing.audited};
    if (end.has_footing() || end.has_won()) {
        if (done.slack >= wanted) audit(ways, done, wanted);
        done.timing.audited = ways.ticks(done.way);
    } else if (end.is_playing()) {
        leave_open(done.timing, passage, from);
    }
    return done;
}

} // namespace burrowbound::platformer::scouting
