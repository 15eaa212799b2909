#pragma once

#include "bot/platformer/scouting/itinerary.hpp"

#include <vector>

namespace burrowbound::platformer::scouting {

/// No press is tried on more ticks than this, which is as many as `novice` spreads one over.
inline constexpr int ample_slack = 13;
/// A press has shown what it does at the next landing or, if the hero keeps a footing, this soon.
inline constexpr int settling_ticks = 14;

/// The ticks from `first` on at which the hands do something. The end of a tap is part of its
/// press, and letting go of Jump counts only where it could cut a jump short.
std::vector<int> presses_in(std::span<const Input> inputs, int first, Input held_before,
                            const Hero& hero);

/// Makes the press at this tick later, or earlier for a negative shift. Those after it follow.
void move_press(std::vector<Input>& inputs, int press, int shift, Input held_before);

/// Some play that ends on a footing, and the presses in it that are in question.
///
/// A press works on another tick if, with the later ones keeping their rhythm, the hero comes down
/// unharmed beside the same spot or nearer to the goal. Its slack is the number of ticks in a row
/// on which it works.
class Passage {
public:
    enum class Care : std::uint8_t {
        /// Takes a press to work on every tick between two on which it does.
        Quick,
        EveryTick,
    };

    struct Tightest {
        int slack = ample_slack;
        /// Where the hero is at that press.
        Point feet;
    };

    /// The presses in question are those from tick `first` on, and `end` is where the inputs lead.
    Passage(Traveller start, std::vector<Input> inputs, int first, Traveller end);

    /// Counts no further than `enough`.
    Tightest measure(Care care, int enough = ample_slack);
    /// Moves each press to the middle of the ticks on which it works, and gives the least slack, or
    /// `wanted` if that is less. None is moved to before `earliest`.
    int centre(int wanted, int earliest);

    const std::vector<Input>& inputs() const { return inputs_; }
    Traveller& end() { return end_; }
    std::int64_t steps() const { return steps_; }

private:
    /// How many ticks earlier and later a press works.
    struct Window {
        int early = 0;
        int late = 0;

        int slack() const { return early + 1 + late; }
    };

    void shift_from(std::size_t index, int shift);
    void approach(std::size_t index);
    int room_before(std::size_t index) const;
    Window window_of(std::size_t index, Care care, int enough);
    int extent(int press, int sign, int known, int limit, Care care);
    bool works(int press, int shift);
    bool is_as_good(const Traveller& tried) const;

    Traveller start_;
    std::vector<Input> inputs_;
    std::vector<int> presses_;
    Traveller end_;
    /// Shortly before the press in hand.
    Traveller cursor_;
    int cursor_tick_ = 0;
    /// The last try, from the cursor on.
    Traveller tried_;
    std::vector<Input> tried_inputs_;
    std::int64_t steps_ = 0;
};

/// Of all the passages of some play.
Passage::Tightest tightest_press(Traveller start, std::span<const Input> inputs, Passage::Care care,
                                 int enough = ample_slack);

} // namespace burrowbound::platformer::scouting
