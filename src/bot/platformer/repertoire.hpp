#pragma once

#include "bot/platformer/guide.hpp"
#include "bot/platformer/pilot.hpp"

namespace burrowbound::platformer::piloting {

/// The manoeuvres to try from one state, in order: what the guide says, then the usual ways round
/// an enemy, then ever more varied ones without end.
class Repertoire {
public:
    explicit Repertoire(bool plain_jumps) : plain_jumps_{plain_jumps} {}

    Manoeuvre choose(const World& world, const Guide& guide, int place, int attempt);
    /// Anything at all, with no regard for the goal.
    Manoeuvre stray(const World& world, const Guide& guide, int place);

private:
    Manoeuvre leap_to(Point target) const {
        return {.kind = MoveKind::Leap, .target = target, .run = !plain_jumps_};
    }
    Manoeuvre follow(const Guide& guide, int place, Move move) const;
    Manoeuvre skip_ahead(const Guide& guide, int place, int moves) const;
    Move pick_move(const Guide& guide, int place);
    Manoeuvre improvise(const World& world, const Guide& guide, int place);
    std::optional<Manoeuvre> errand(const World& world);
    void vary(Manoeuvre& manoeuvre, const World& world);
    Move draw_move() { return moves_[rng_.below(static_cast<int>(moves_.size()))]; }
    bool one_in(int count) { return rng_.below(count) == 0; }

    bool plain_jumps_;
    /// Always starts alike, so that a level always gets the same proof.
    Rng rng_;
    std::vector<Move> moves_;
};

} // namespace burrowbound::platformer::piloting
