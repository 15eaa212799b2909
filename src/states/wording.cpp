#include "states/wording.hpp"

#include <fmt/format.h>

namespace burrowbound {

std::string stage_name(const Words& words, const Run& run) {
    if (run.adventure()) return words.say("saves.stage", {{"number", run.tally().stage}});
    return words.say(run.game() == Game::Dungeon ? "hud.floor" : "hud.level",
                     {{"number", run.tally().stage}});
}

std::string clock_text(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string game_title(const Words& words, Game game) {
    return words.say(
        std::array{"title.dungeon", "title.platformer", "title.adventure"}[index_of(game)]);
}

Icon game_icon(Game game) {
    return std::array{Icon::Sword, Icon::Flag, Icon::Rabbit}[index_of(game)];
}

std::string mode_name(const Words& words, RunMode mode) {
    return words.say(mode == RunMode::Story ? "plan.story" : "plan.rogue");
}

std::string reason_text(const Words& words, bot::Reason reason) {
    using enum bot::Reason::Code;
    const std::string goal =
        words.say(std::array{"reason.key", "reason.lock", "reason.flag"}[index_of(reason.goal)]);
    switch (reason.code) {
    case None: break;
    case NoRoomAtStart: return words.say("reason.no_room_at_start");
    case NowhereToStand: return words.say("reason.nowhere_to_stand");
    case LockWithoutKey: return words.say("reason.lock_without_key");
    case OutOfReach: return words.say("reason.out_of_reach", {{"goal", goal}});
    case OutOfPlainReach: return words.say("reason.out_of_plain_reach", {{"goal", goal}});
    case NoWayFound: return words.say("reason.no_way_found", {{"goal", goal}});
    case HeroFallen: return words.say("reason.hero_fallen");
    case NoBoss: return words.say("reason.no_boss");
    case NoDoorsToBoss: return words.say("reason.no_doors_to_boss");
    case KeyOutOfReach: return words.say("reason.key_out_of_reach", {{"lock", reason.lock}});
    case RoomNotCrossable: return words.say("reason.room_not_crossable");
    case RoomNotSurvived: return words.say("reason.room_not_survived");
    case NoWayFromRoom: return words.say("reason.no_way_from_room");
    }
    return {};
}

} // namespace burrowbound
