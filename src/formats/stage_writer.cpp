#include "formats/stage_writer.hpp"

#include "formats/dungeon_text.hpp"
#include "formats/level_json.hpp"
#include "formats/text_level.hpp"
#include "formats/tiled/tiled.hpp"
#include "sim/dungeon/floor.hpp"

#include <fmt/format.h>

namespace burrowbound {
namespace {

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

std::string_view unless_classic(std::string_view hero) {
    return hero == classic_hero().name ? "" : hero;
}

} // namespace

void write_stage(std::string& out, const GameLevel& level, Format format, std::string_view hero) {
    if (format == Format::Ascii) return write_text_level(out, level);
    if (format == Format::Json) write_level_json(out, level, unless_classic(hero));
    if (is_tiled(format)) write_tiled(out, level, format);
    out += '\n';
}

void write_stage(std::string& out, const Dungeon& dungeon, Format format, std::string_view hero,
                 DungeonDetail detail) {
    if (format == Format::Ascii) return write_dungeon_text(out, dungeon);
    if (format == Format::Json) write_dungeon_json(out, dungeon, detail, unless_classic(hero));
    if (is_tiled(format)) write_tiled(out, dungeon, format);
    out += '\n';
}

void write_stage(std::string& out, const Stage& stage, Format format, std::string_view hero) {
    std::visit([&](const auto& shared) { write_stage(out, *shared, format, hero); }, stage);
}

void write_adventure_stage(std::string& out, const AdventureOptions& options, int number,
                           Format format) {
    const Stage stage = RunSpec{options}.stage(number);
    const std::string_view hero = options.pack.hero().text;
    if (const auto* const floor = std::get_if<SharedDungeon>(&stage)) {
        const FloorDesign& design = (*floor)->design();
        write_stage(out, renumbered(**floor, number), format, hero);
        if (format != Format::Json) return;
        constexpr std::string_view line_end = "}\n";
        out.insert(
            out.size() - line_end.size(),
            fmt::format(R"(,"act":{},"biome":"{}")", design.act, floor_look_names.at(design.look)));
    } else {
        GameLevel level = *std::get<SharedLevel>(stage);
        level.stage = number;
        write_stage(out, level, format, hero);
    }
}

} // namespace burrowbound
