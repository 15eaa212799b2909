#include <burrowbound/prover.hpp>

#include "base/limits.hpp"
#include "bot/run_pilot.hpp"
#include "sim/dungeon/layout.hpp"
#include "sim/hero_design.hpp"

#include <burrowbound/legend.hpp>

#include <algorithm>
#include <cmath>

namespace burrowbound {
namespace {

constexpr double parts_in_a_figure = 1000;

Hero hero_from(const HeroFigures& figures) {
    HeroDesign design{"custom"};
    for (const auto& [key, value] : figures) {
        const auto figure = std::ranges::find(hero_figures, key, &HeroFigure::key);
        if (figure == hero_figures.end()) throw InputError{"'" + key + "' is not a key of a hero"};
        const double parts = std::round(value * parts_in_a_figure);
        if (std::isnan(parts) || parts < figure->least || parts > figure->most) {
            throw InputError{"the hero's " + key + " is outside its limits"};
        }
        design.figures[figure->key] = static_cast<int>(parts);
    }
    for (const HeroFigure& figure : hero_figures) {
        if (figure.kind != HeroFigure::Needed || figures.contains(figure.key)) continue;
        throw InputError{"a hero needs its " + std::string{figure.key}};
    }
    return design.hero();
}

void require_sound(const GameLevel& level) {
    const auto in_order = [&](const auto& things) {
        return std::ranges::is_sorted(
                   things, {}, [](auto thing) { return std::pair{thing.cell.x, thing.cell.y}; }) &&
               std::ranges::all_of(things,
                                   [&](auto thing) { return level.tiles.contains(thing.cell); });
    };
    if (!in_order(level.objects) || !in_order(level.entities)) {
        throw InputError{
            "a level's objects and entities must be inside it, ordered by column and then row"};
    }
    for (const ObjectType end : {ObjectType::Start, ObjectType::Flag}) {
        if (std::ranges::count(level.objects, end, &LevelObject::type) == 1) continue;
        throw InputError{"a level needs one start and one flag"};
    }
}

Judgement judgement_of(const RunSpec& spec) {
    const bot::Proof proof = bot::prove_first_stage(spec, false).proof;
    const std::string verdict{name(proof.verdict)};
    if (proof.verdict == bot::Verdict::Proven)
        return {verdict, static_cast<int>(proof.inputs.size())};
    return {verdict, 0, phrase(proof.reason), proof.stuck_at};
}

} // namespace

HeroFigures hero_named(std::string_view name) {
    const HeroDesign* const design = built_in_hero(name);
    if (!design) throw InputError{"there is no built-in hero called '" + std::string{name} + "'"};
    HeroFigures figures;
    for (const auto& [key, parts] : design->figures)
        figures.emplace(key, parts / parts_in_a_figure);
    return figures;
}

GameLevel level_from_rows(const std::vector<std::string>& rows) {
    std::size_t width = 0;
    for (const std::string& row : rows) {
        if (!std::ranges::all_of(row, legend::find))
            throw InputError{"a row has a character outside the legend: " + row.substr(0, 80)};
        width = std::max(width, row.size());
    }
    require_within("a level's width", static_cast<std::int64_t>(width), 1, TileMap::max_width);
    require_within("a level's height", std::ssize(rows), 1, TileMap::max_height);
    require_within("a level's tiles", static_cast<std::int64_t>(width * rows.size()), 1,
                   TileMap::max_tiles);
    GameLevel level{.tiles = {static_cast<int>(width), static_cast<int>(rows.size())}};
    legend::read_rows(std::vector<std::string_view>{rows.begin(), rows.end()}, level);
    require_sound(level);
    return level;
}

std::vector<std::string> room_rows(const Dungeon& dungeon, int room) {
    require_within("the room", room, 0, std::ssize(dungeon.rooms) - 1);
    return dungeon::rows_of(dungeon::interior_of(dungeon, room));
}

Judgement judge(const GameLevel& level, const HeroFigures& hero) {
    require_sound(level);
    return judgement_of({std::make_shared<const GameLevel>(level), hero_from(hero)});
}

Judgement judge(const Dungeon& dungeon) {
    return judgement_of({std::make_shared<const Dungeon>(dungeon), hero_of(&dungeon.pack)});
}

} // namespace burrowbound
