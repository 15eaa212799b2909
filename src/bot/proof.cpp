#include "bot/proof.hpp"

#include <limits>

namespace burrowbound::bot {

std::string phrase(Reason reason) {
    using enum Reason::Code;
    const std::string goal = std::array{"the key", "the lock", "the flag"}[index_of(reason.goal)];
    switch (reason.code) {
    case None: break;
    case NoRoomAtStart: return "the hero has no room at the start";
    case NowhereToStand: return "the hero has nowhere to stand";
    case LockWithoutKey: return "the lock has no key";
    case OutOfReach: return goal + " is out of reach";
    case OutOfPlainReach: return goal + " is out of reach with plain jumps";
    case NoWayFound: return "no way on to " + goal + " was found";
    case HeroFallen: return "the hero has fallen";
    case NoBoss: return "no room has a boss";
    case NoDoorsToBoss: return "no doors lead to the boss";
    case KeyOutOfReach:
        return "the key to lock " + std::to_string(reason.lock) + " cannot be reached";
    case RoomNotCrossable:
        return "this room cannot be crossed, or its switch or key cannot be reached";
    case RoomNotSurvived: return "the bot did not survive this room";
    case NoWayFromRoom: return "the bot found no way on from this room";
    }
    return {};
}

Proof Prover::finish() {
    for (;;) {
        if (auto proof = advance(std::numeric_limits<int>::max())) return *std::move(proof);
    }
}

} // namespace burrowbound::bot
