#pragma once

#include "bot/proof.hpp"
#include "sim/run.hpp"
#include "view/ui/ui_art.hpp"

/// How the screens name games, stages and times.
namespace burrowbound {

/// Such as "Floor 2", "Level 7" or, in an adventure, "Stage 4".
std::string stage_name(const Words& words, const Run& run);
/// Minutes and seconds, with hours when there are any.
std::string clock_text(std::int64_t ticks);
std::string game_title(const Words& words, Game game);
Icon game_icon(Game game);
std::string mode_name(const Words& words, RunMode mode);
/// Why the bot is stuck, as a clause.
std::string reason_text(const Words& words, bot::Reason reason);

} // namespace burrowbound
