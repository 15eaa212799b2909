#pragma once

#include "sim/input.hpp"
#include "sim/platformer/world.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace burrowbound::bot {

enum class Verdict : std::uint8_t {
    /// Inputs were found, and replayed to a win in a fresh world.
    Proven,
    /// Shown to be impossible.
    Unbeatable,
    /// The search budget, counted in steps, ran out.
    Unknown,
};

constexpr std::string_view name(Verdict verdict) {
    return std::array{"proven", "unbeatable", "unknown"}[index_of(verdict)];
}

/// Why a stage was not proven.
struct Reason {
    enum class Code : std::uint8_t {
        None,
        NoRoomAtStart,
        NowhereToStand,
        LockWithoutKey,
        /// These three are about `goal`.
        OutOfReach,
        OutOfPlainReach,
        NoWayFound,
        HeroFallen,
        NoBoss,
        NoDoorsToBoss,
        /// About `lock`.
        KeyOutOfReach,
        RoomNotCrossable,
        RoomNotSurvived,
        NoWayFromRoom,
    };

    Code code = Code::None;
    platformer::GoalKind goal = platformer::GoalKind::Flag;
    int lock = 0;
};

/// The words of `burrowgen check`, which scripts may rely on. They are never translated.
std::string phrase(Reason reason);

struct Proof {
    Verdict verdict = Verdict::Unknown;
    /// One per tick: the win when proven, otherwise the best attempt.
    std::vector<Input> inputs;
    /// When not proven: the tile or the room's cell where the hero gets stuck, and why.
    Point stuck_at;
    Reason reason;
    /// Ticks simulated by the search.
    std::int64_t steps = 0;
};

/// A proof in the making. It comes out the same however the work is divided.
class Prover {
public:
    virtual ~Prover() = default;

    /// Does about this much work, counted in what one tick of a level costs, and at least a little.
    /// Gives the proof once it is complete, and must not be called after that.
    virtual std::optional<Proof> advance(std::int64_t work) = 0;
    /// Does all that is left.
    Proof finish();
};

} // namespace burrowbound::bot
