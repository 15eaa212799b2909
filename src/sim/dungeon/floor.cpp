#include "sim/dungeon/floor.hpp"

#include "sim/dungeon/layout.hpp"

namespace burrowbound::dungeon {

RoomRole role_of(const Dungeon& dungeon, int room_index) {
    if (dungeon.rooms[room_index].boss) return RoomRole::Boss;
    return room_index == 0 ? RoomRole::Start : dungeon.rooms[room_index].role;
}

FloorRules rules_of(const Dungeon& dungeon) {
    if (dungeon.written && dungeon.written->rules) return *dungeon.written->rules;
    const FloorDesign& design = dungeon.design();
    return {design.encounter->roam_ticks,
            design.encounter->heart_drop_percent,
            dungeon.stage >= dungeon.pack.floor_count(),
            design.look,
            std::string{design.title.text},
            Item::named(design.tool.text)};
}

Interior interior_of(const Dungeon& dungeon, int room_index) {
    if (dungeon.written && !dungeon.written->interiors.empty()) {
        if (const auto& interior = dungeon.written->interiors[room_index]) return *interior;
    }
    return deal_interior(dungeon, room_index);
}

} // namespace burrowbound::dungeon
