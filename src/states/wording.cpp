#include "states/wording.hpp"

#include <fmt/format.h>

namespace burrowbound {

std::string stage_name(const Run& run) {
    return fmt::format("{} {}", run.game() == Game::Dungeon ? "Floor" : "Level", run.tally().stage);
}

std::string clock_text(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string game_title(Game game) { return game == Game::Dungeon ? "Dungeon" : "Platformer"; }

Icon game_icon(Game game) { return game == Game::Dungeon ? Icon::Sword : Icon::Flag; }

} // namespace burrowbound
