#include "formats/hero_file.hpp"

#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/json_field.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "sim/platformer/units.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace burrowbound {
namespace {

constexpr double figure_parts = 1000;

int read_figure(JsonField field, const HeroFigure& figure) {
    if (figure.kind == HeroFigure::Switch) return field.flag() ? figure.most : 0;
    const double parts = std::round(field.number() * figure_parts);
    if (parts < figure.least || parts > figure.most) {
        field.fail(fmt::format("must be from {} to {}, not {}", figure.least / figure_parts,
                               figure.most / figure_parts, field.number()));
    }
    return static_cast<int>(parts);
}

void refuse_unknown_keys(JsonField json) {
    std::vector<std::string_view> known{"version", "kind", "name", "clears"};
    for (const HeroFigure& figure : hero_figures) known.push_back(figure.key);
    for (const std::string_view key : json.keys()) {
        if (std::ranges::find(known, key) != known.end()) continue;
        refuse("{} is not a key of a hero; 'burrowgen hero rabbit' shows them all",
               json_string(key));
    }
}

/// In rows and columns, at full speed.
std::string clears_json(const Hero& hero, bool running) {
    using platformer::tile;
    const int wall = hero.jump_height(running) / tile;
    std::vector<int> gaps_up;
    for (int rows = 1; rows <= wall; ++rows)
        gaps_up.push_back(hero.widest_gap(running, rows * tile) / tile);
    return fmt::format(R"({{"gap":{},"wall":{},"gaps_up":[{}]}})", hero.widest_gap(running) / tile,
                       wall, fmt::join(gaps_up, ","));
}

} // namespace

HeroDesign read_hero_file(std::string_view text, std::string_view name) {
    const JsonTree tree{text};
    const JsonField root = tree.root();
    if (root.text_or("kind", "hero") != "hero") root["kind"].fail("must be \"hero\"");
    readable_version(root, json_version);
    refuse_unknown_keys(root);
    HeroDesign design{root.text_or("name", valid_utf8(name))};
    for (const HeroFigure& figure : hero_figures) {
        if (figure.kind != HeroFigure::Needed && !root.find(figure.key)) continue;
        design.figures[figure.key] = read_figure(root[figure.key], figure);
    }
    design.hero();
    return design;
}

std::string hero_file_text(const HeroDesign& design, bool one_line) {
    std::vector<std::string> members;
    const auto add = [&](std::string_view key, const auto& value) {
        members.push_back(fmt::format(R"("{}":{}{})", key, one_line ? "" : " ", value));
    };
    add("version", json_version);
    add("kind", json_string("hero"));
    add("name", json_string(design.name));
    for (const HeroFigure& figure : hero_figures) {
        const auto given = design.figures.find(figure.key);
        if (figure.kind == HeroFigure::Switch) {
            add(figure.key, given != design.figures.end() && given->second != 0);
        } else if (given == design.figures.end()) {
            add(figure.key, "null");
        } else {
            add(figure.key, given->second / figure_parts);
        }
    }
    const Hero hero = design.hero();
    add("clears", fmt::format(R"({{"walking":{},{}"running":{}}})", clears_json(hero, false),
                              one_line ? "" : "\n             ", clears_json(hero, true)));
    return one_line ? fmt::format("{{{}}}\n", fmt::join(members, ","))
                    : fmt::format("{{\n  {}\n}}\n", fmt::join(members, ",\n  "));
}

HeroDesign find_hero(const std::string& name_or_file) {
    if (const HeroDesign* design = built_in_hero(name_or_file)) return *design;
    std::vector<std::string_view> names;
    for (const HeroDesign& design : built_in_heroes()) names.push_back(design.name);
    const std::string text = read_instead_of_built_in(name_or_file, "hero", names);
    return within(name_or_file, [&] {
        return read_hero_file(text, to_utf8(path_from_utf8(name_or_file).stem()));
    });
}

} // namespace burrowbound
