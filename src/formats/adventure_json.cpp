#include "formats/adventure_json.hpp"

#include "formats/dungeon_json.hpp"
#include "formats/json_text.hpp"
#include "formats/level_json.hpp"
#include "sim/dungeon/floor.hpp"

namespace burrowbound {
namespace {

void add_members(std::string& object, const std::string& members) {
    object.insert(object.size() - 1, "," + members);
}

/// Its number picks its rooms, so they are written out before that changes.
Dungeon renumbered(Dungeon floor, int number) {
    dungeon::Written written{dungeon::rules_of(floor)};
    for (int room = 0; room < std::ssize(floor.rooms); ++room) {
        written.interiors.emplace_back(dungeon::interior_of(floor, room));
    }
    floor.written = std::make_shared<const dungeon::Written>(std::move(written));
    floor.stage = number;
    return floor;
}

} // namespace

void name_the_hero(std::string& out, const Pack& pack) {
    if (pack.hero().text == classic_hero().name) return;
    add_members(out, R"("hero":)" + json_string(pack.hero().text));
}

void write_adventure_stage_json(std::string& out, const AdventureOptions& options, int number) {
    const Stage stage = RunSpec{options}.stage(number);
    if (const auto* const floor = std::get_if<SharedDungeon>(&stage)) {
        const FloorDesign& design = (*floor)->design();
        write_dungeon_json(out, renumbered(**floor, number), DungeonDetail::Everything);
        add_members(out, fmt::format(R"("act":{},"biome":"{}")", design.act,
                                     floor_look_names.at(design.look)));
    } else {
        GameLevel level = *std::get<SharedLevel>(stage);
        level.stage = number;
        write_level_json(out, level);
    }
    name_the_hero(out, options.pack);
}

} // namespace burrowbound
