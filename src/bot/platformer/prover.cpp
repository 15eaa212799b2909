#include "bot/platformer/prover.hpp"

namespace burrowbound::bot {

Proof prove(const platformer::World&, LevelSearch) { return {.reason = "no search was made"}; }

} // namespace burrowbound::bot
