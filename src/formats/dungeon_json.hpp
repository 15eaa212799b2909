#pragma once

#include "formats/json_field.hpp"

#include <burrowbound/dungeon_generator.hpp>

namespace burrowbound {

enum class DungeonDetail : std::uint8_t {
    /// Only the plan, where that and the classic pack make the whole dungeon. Otherwise everything.
    AsNeeded,
    /// The plan and the floor's rules, for a file that draws the rooms itself.
    PlanAndRules,
    /// With the rules and every room's inside, so that it depends on no pack.
    Everything,
};

/// Appends one object, with no line break. `hero` is empty for the classic one.
void write_dungeon_json(std::string& out, const Dungeon& dungeon,
                        DungeonDetail detail = DungeonDetail::AsNeeded, std::string_view hero = {});
/// Checks that the dungeon is well formed. Whether it can be won is for the bot to say.
Dungeon read_dungeon_json(JsonField json, const Pack& pack = {});

/// Appends the generator's state after its `step`th step as one object, with no line break.
void write_step_json(std::string& out, const DungeonGenerator& generator, int step);

} // namespace burrowbound
