#include "cli/finding.hpp"

#include "base/enum_names.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "cli/measures.hpp"
#include "cli/streams.hpp"
#include "formats/dungeon_rules.hpp"
#include "formats/json_text.hpp"
#include "formats/text_level.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <iomanip>
#include <map>
#include <sstream>

namespace burrowbound::cli {
namespace {

struct LevelEnd {
    std::string_view name;
    Point cell;
    bool guessed;
};

std::vector<LevelEnd> ends_of(const GameLevel* level) {
    if (level == nullptr) return {};
    const auto end = [&](ObjectType type, bool guessed) {
        return LevelEnd{enum_name(type), cell_of(*level, type), guessed};
    };
    return {end(ObjectType::Start, level->guessed.start),
            end(ObjectType::Flag, level->guessed.flag)};
}

/// Empty if the stage lacks it.
std::string figure_text(const Finding& finding, Figure figure) {
    const auto value = finding.figures[figure];
    return value ? fmt::format("{}", std::round(*value * 1000) / 1000) : "";
}

std::string place_of(Point cell) {
    return fmt::format("column {}, row {}", cell.x, std::max(cell.y, 0));
}

std::string measures_text(const Finding& finding) {
    std::string text;
    if (const auto* const won = finding.figures.win()) {
        text = fmt::format("; jumps {}; path {} px; slack {}", won->jumps, won->path, won->slack);
        if (won->tightest) text += " at " + place_of(*won->tightest);
    }
    for (const Figure figure : {Figure::Leniency, Figure::Linearity, Figure::Density})
        text += fmt::format("; {} {}", enum_name(figure), figure_text(finding, figure));
    return text;
}

std::string place_json(const Place& place) {
    return R"({"file":)" + json_string(place.file) +
           (place.line ? fmt::format(R"(,"line":{})", *place.line) : "");
}

/// The level around a cell, with arrows at its row and column.
std::string excerpt_around(const GameLevel& level, Point cell) {
    constexpr Point reach{20, 8};
    cell = {std::clamp(cell.x, 0, level.tiles.width() - 1),
            std::clamp(cell.y, 0, level.tiles.height() - 1)};
    std::string whole;
    write_text_level(whole, level);
    std::string_view rows = whole;
    take_line(rows);
    const int left = std::max(cell.x - reach.x, 0);
    std::string excerpt;
    for (int y = 0; y <= cell.y + reach.y && !rows.empty(); ++y) {
        const std::string_view row = take_line(rows).substr(left, 2 * reach.x + 1);
        if (y >= cell.y - reach.y)
            excerpt += fmt::format("  {} {}\n", y == cell.y ? '>' : ' ', row);
    }
    return excerpt + std::string(cell.x - left + 4, ' ') + "^\n";
}

constexpr auto csv_columns =
    name_list("file", "line", "kind", "seed", "title", "verdict", "progress", "ticks", "widest_gap",
              "milliseconds", "start_x", "start_y", "start_guessed", "flag_x", "flag_y",
              "flag_guessed", "stuck_x", "stuck_y", "reason");
using Cells = std::map<std::string, std::string, std::less<>>;

std::vector<std::string_view> csv_names(bool measured) {
    std::vector<std::string_view> names{csv_columns.begin(), csv_columns.end()};
    for (const Figure figure : measured_figures) {
        if (measured) names.emplace_back(enum_name(figure));
    }
    return names;
}

/// A spreadsheet takes "=1+1" for a formula, "1-1" for a date and "007" for 7. `guard` goes before
/// whatever it might not leave as text.
std::string csv_text(const std::string& text, std::string_view guard) {
    constexpr std::size_t exact_digits = 15;
    const auto begins_with = [&](std::string_view marks) { return text.find_first_of(marks) == 0; };
    const bool plain_number = text.find_first_not_of("0123456789") == std::string::npos &&
                              text.size() <= exact_digits && !(text.size() > 1 && text[0] == '0');
    const std::size_t dot = text.rfind('.');
    const bool has_extension =
        dot != std::string::npos && text.find_first_of("0123456789", dot) == std::string::npos;
    const bool at_risk = begins_with("=+-@\t\r\n ") ||
                         (begins_with("0123456789") && !plain_number && !has_extension);
    std::string cell = std::string{at_risk ? guard : ""} + valid_utf8(text);
    // Where the list separator is a semicolon or a tab, those would begin a new cell.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;
    return (std::ostringstream{} << std::quoted(cell, '"', '"')).str();
}

std::string csv_row(const Place& place, Cells cells, bool measured) {
    // With "./" before it, a name is still that file's.
    cells["file"] = csv_text(input_name(place.file), "./");
    if (place.line) cells["line"] = std::to_string(*place.line);
    std::vector<std::string> row;
    for (const std::string_view name : csv_names(measured)) row.push_back(cells[std::string{name}]);
    return fmt::format("{}\n", fmt::join(row, ","));
}

} // namespace

std::string finding_text(const Finding& finding, bool with_excerpt) {
    const GameLevel* const level = level_in(finding.run);
    std::string text = input_name(finding.place.file);
    if (finding.place.line) text += fmt::format(":{}", *finding.place.line);
    if (level && !level->title.empty()) text += fmt::format(" \"{}\"", level->title);
    if (const auto seed = seed_of(finding.run.spec())) {
        text += fmt::format(" (seed {})", seed->text());
    }
    text += fmt::format(": {}", name(finding.proof.verdict));
    const Point stuck = finding.stuck_at();
    if (finding.proven()) {
        text +=
            fmt::format(" in {} ticks ({:.1f} s)", finding.ticks(), seconds_of(finding.ticks()));
    } else {
        text += fmt::format(": {}; the hero gets as far as {}", phrase(finding.proof.reason),
                            level ? place_of(stuck) : room_at(stuck));
    }
    if (level) text += fmt::format("; widest gap {}", widest(gap_widths(*level)));
    if (level && finding.measured) text += measures_text(finding);
    for (const auto& [name, cell, guessed] : ends_of(level)) {
        if (guessed) text += fmt::format("; {} guessed at {}", name, place_of(cell));
    }
    text += '\n';
    if (level && !finding.proven() && with_excerpt) text += excerpt_around(*level, stuck);
    return text;
}

std::string finding_json(const Finding& finding) {
    const GameLevel* const level = level_in(finding.run);
    std::string text = place_json(finding.place);
    text += fmt::format(R"(,"kind":"{}")", level ? "level" : "dungeon");
    if (const auto seed = seed_of(finding.run.spec())) {
        text += R"(,"seed":)" + json_string(seed->text());
    }
    if (level && !level->title.empty()) text += R"(,"title":)" + json_string(level->title);
    text += fmt::format(R"(,"verdict":"{}","ticks":{},"widest_gap":{},"milliseconds":{:.3f})",
                        name(finding.proof.verdict), finding.ticks(),
                        level ? widest(gap_widths(*level)) : 0, finding.milliseconds);
    for (const auto& [name, cell, guessed] : ends_of(level)) {
        text +=
            fmt::format(R"(,"{}":{{"x":{},"y":{},"guessed":{}}})", name, cell.x, cell.y, guessed);
    }
    const auto add = [&](Figure figure) {
        const std::string value = figure_text(finding, figure);
        if (!value.empty()) text += fmt::format(R"(,"{}":{})", enum_name(figure), value);
    };
    add(Figure::Progress);
    if (finding.measured) std::ranges::for_each(measured_figures, add);
    if (!finding.proven()) {
        const Point stuck = finding.stuck_at();
        text += fmt::format(R"(,"stuck_at":{{"x":{},"y":{}}},"reason":{})", stuck.x, stuck.y,
                            json_string(phrase(finding.proof.reason)));
    }
    return text + "}\n";
}

std::string error_json(const Place& place, const std::string& reason) {
    return place_json(place) + R"(,"verdict":"error","reason":)" + json_string(reason) + "}\n";
}

std::string csv_heading(bool measured) {
    return fmt::format("{}\n", fmt::join(csv_names(measured), ","));
}

std::string finding_csv(const Finding& finding) {
    const GameLevel* const level = level_in(finding.run);
    Cells cells{{"kind", level ? "level" : "dungeon"},
                {"verdict", std::string{name(finding.proof.verdict)}},
                {"ticks", std::to_string(finding.ticks())},
                {"milliseconds", fmt::format("{:.3f}", finding.milliseconds)}};
    if (const auto seed = seed_of(finding.run.spec())) cells["seed"] = csv_text(seed->text(), "'");
    if (level) cells["title"] = csv_text(level->title, "'");
    const auto add = [&](Figure figure) {
        cells[enum_name(figure)] = figure_text(finding, figure);
    };
    const auto add_cell = [&](std::string_view name, Point cell) {
        cells[fmt::format("{}_x", name)] = std::to_string(cell.x);
        cells[fmt::format("{}_y", name)] = std::to_string(cell.y);
    };
    add(Figure::Progress);
    add(Figure::WidestGap);
    if (finding.measured) std::ranges::for_each(measured_figures, add);
    for (const auto& [name, cell, guessed] : ends_of(level)) {
        add_cell(name, cell);
        cells[fmt::format("{}_guessed", name)] = guessed ? "true" : "false";
    }
    if (!finding.proven()) {
        add_cell("stuck", finding.stuck_at());
        cells["reason"] = csv_text(phrase(finding.proof.reason), "'");
    }
    return csv_row(finding.place, cells, finding.measured);
}

std::string error_csv(const Place& place, const std::string& reason, bool measured) {
    return csv_row(place, {{"verdict", "error"}, {"reason", csv_text(reason, "'")}}, measured);
}

} // namespace burrowbound::cli
