#pragma once

#include "bot/platformer/scouting/itinerary.hpp"

#include <array>
#include <vector>

namespace burrowbound::platformer::scouting {

/// No press is tried on more ticks than this, which is as many as `novice` spreads one over.
inline constexpr int ample_slack = 13;

/// The ticks from `first` on at which the hands do something. The end of a tap is part of its
/// press, and letting go of Jump counts only where it could cut a jump short.
std::vector<int> presses_in(std::span<const Input> inputs, int first, Input held_before,
                            const Hero& hero);

/// Makes the press at this tick later, or earlier for a negative shift. Those after it follow.
void move_press(std::vector<Input>& inputs, int press, int shift, Input held_before);

/// Watches for the moment at which a press has shown what it does: the next landing or catch, or
/// a short while if the hero keeps a footing.
class Outcome {
public:
    Outcome(const Traveller& from, int ticks_since_press)
        : since_{ticks_since_press}, catches_{from.catches.count}, has_flown_{!from.has_footing()} {
    }

    void press_again(const Traveller& from) {
        since_ = 0;
        catches_ = from.catches.count;
    }
    /// After each tick.
    void watch(const Traveller& traveller);
    bool has_flown() const { return has_flown_; }
    bool has_settled() const { return settled_; }
    bool is_caught() const { return caught_; }

private:
    int since_;
    int catches_;
    bool has_flown_;
    bool settled_ = false;
    bool caught_ = false;
};

/// Some play that ends on a footing or just after a catch, and the presses in it that are in
/// question.
///
/// A press works on another tick if, with the later ones keeping their rhythm, the hero lands or is
/// caught unharmed beside the same spot, or nearer to the goal. Its slack is the number of ticks in
/// a row on which it works.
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
    /// One that makes the catch itself, as a wall kick does, belongs to the next passage.
    Passage(Traveller start, std::vector<Input> inputs, int first, Traveller end);

    /// Counts no further than `enough`.
    Tightest measure(Care care, int enough = ample_slack);
    /// Moves presses to the middle of the ticks on which they work, until each has the slack that
    /// is wanted, or for `amply` all that it can have. None is moved to before `earliest`. Gives
    /// the least slack, or `wanted` if that is less.
    int centre(int wanted, bool amply, int earliest);

    /// Where they are now: those in question, and then any that belong to the next passage.
    const std::vector<int>& presses() const { return presses_; }
    std::size_t in_question() const { return in_question_; }
    const std::vector<Input>& inputs() const { return inputs_; }
    const Traveller& end() const { return end_; }
    std::int64_t steps() const { return steps_; }

private:
    /// How many ticks earlier and later a press works.
    struct Window {
        int early = 0;
        int late = 0;

        int slack() const { return early + 1 + late; }
    };

    struct Snapshot {
        Traveller traveller;
        int tick = 0;
    };

    int centre_each(Care care, int enough, int earliest, bool& unsettled);
    void approach(std::size_t index);
    Window window_of(std::size_t index, Care care, int enough);
    int extent(int press, int sign, int known, int limit, Care care);
    bool works(int press, int shift);
    bool has_ended(const Traveller& tried) const;
    bool is_as_good(const Traveller& tried) const;

    Traveller start_;
    std::vector<Input> inputs_;
    std::vector<int> presses_;
    std::size_t in_question_;
    Traveller end_;
    /// Well before the press in hand, a little before it, and at it.
    std::array<Snapshot, 3> approach_;
    /// The last try, from tick tried_from_ on.
    Traveller tried_;
    std::vector<Input> tried_inputs_;
    int tried_from_ = 0;
    std::int64_t steps_ = 0;
};

/// Finds the tightest press of some play, from tick `first_tick` on, a passage at a time.
class SlackGauge {
public:
    /// The inputs must outlive it. It counts no further than `enough`.
    SlackGauge(Traveller start, std::span<const Input> inputs, Passage::Care care, int enough,
               int first_tick = 0);

    /// False if the work ran out first.
    bool run(std::int64_t& work);
    Passage::Tightest tightest() const { return tightest_; }

private:
    Passage next_passage();

    /// At tick_.
    Traveller traveller_;
    int tick_ = 0;
    std::span<const Input> inputs_;
    Passage::Care care_;
    std::vector<int> presses_;
    /// The first of them that is yet to be judged.
    std::size_t next_ = 0;
    Passage::Tightest tightest_;
};

/// The same, all at once.
Passage::Tightest tightest_press(Traveller start, std::span<const Input> inputs, Passage::Care care,
                                 int enough = ample_slack, int first_tick = 0);

} // namespace burrowbound::platformer::scouting
