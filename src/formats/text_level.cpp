#include "formats/text_level.hpp"

#include "base/lines.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"
#include "formats/text_lines.hpp"

#include <burrowbound/legend.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

/// Levels spliced from others may have several of each, and a flag may be drawn as a pole.
void keep_first_start_and_last_flag(std::vector<LevelObject>& objects) {
    std::optional<Point> start;
    Point flag;
    for (const LevelObject object : objects) {
        if (object.type == ObjectType::Start && !start) start = object.cell;
        if (object.type == ObjectType::Flag) flag = object.cell;
    }
    std::erase_if(objects, [&](LevelObject object) {
        return (object.type == ObjectType::Start && object.cell != start) ||
               (object.type == ObjectType::Flag && object.cell != flag);
    });
}

/// A flag written into the bottom row of a floor marks its column: it does not stand in a hole.
void lift_flag_out_of_floor(GameLevel& level) {
    const auto flag = std::ranges::find(level.objects, ObjectType::Flag, &LevelObject::type);
    if (flag == level.objects.end()) return;
    const auto tile_beside = [&](Side side) { return level.tiles.at(flag->cell + offset(side)); };
    if (flag->cell.y == 0 || flag->cell.y != level.tiles.height() - 1) return;
    if (tile_beside(Side::Left) != Tile::Ground || is_solid(tile_beside(Side::Up))) return;
    const Point above = flag->cell + offset(Side::Up);
    if (flag != level.objects.begin() && std::prev(flag)->cell == above) return;
    level.tiles.set(flag->cell, Tile::Ground);
    flag->cell = above;
}

/// Generators for the Mario AI Framework end a level by stamping a flag on a plank over whatever
/// is there, often inside a wall. In that game the flag's column is enough. 0.1 proved such files
/// with no option, so this one rule is told from the content unless a legend is given.
bool has_stamped_ending(const std::vector<std::string_view>& rows) {
    constexpr std::size_t its_rows = 16;
    constexpr std::size_t its_fewest_columns = 100;
    return rows.size() == its_rows && rows[0].size() >= its_fewest_columns &&
           rows[0].find('.') == std::string_view::npos && rows[13].ends_with('F') &&
           rows[14].ends_with('%');
}

} // namespace

GameLevel read_text_level(std::string_view text, int first_line, const Legend& by) {
    text = without_byte_order_mark(text);
    const std::string translated = by.marks.empty() ? "" : by.translated(text);
    const LevelText parts = sort_lines(by.marks.empty() ? text : translated, first_line);
    if (!by.chosen && !parts.heading) refuse_other_games(parts.rows);
    if (parts.rows.empty() && (parts.heading || !parts.title.empty())) {
        refuse("there is text but no level: no line is made of the legend's characters");
    }
    GameLevel level;
    level.tiles = checked_tile_map(static_cast<std::int64_t>(parts.width), std::ssize(parts.rows));
    legend::read_rows(parts.rows, level);
    keep_first_start_and_last_flag(level.objects);
    lift_flag_out_of_floor(level);
    if (!by.chosen && has_stamped_ending(parts.rows)) level.flag_rule = FlagRule::AnyHeight;

    by.catch_falling_enemies(parts.rows, level);
    by.apply_rules(level);
    level.title = parts.title;
    if (parts.heading) parts.heading->apply_to(level);
    level.theme =
        parts.heading && parts.heading->theme ? *parts.heading->theme : usual_theme(level);
    complete_level(level);
    return level;
}

void write_text_level(std::string& out, const GameLevel& level) {
    write_heading(out, level);
    const std::size_t first = out.size();
    const std::size_t stride = static_cast<std::size_t>(level.tiles.width()) + 1;
    out.resize(first + stride * level.tiles.height(), '\n');
    char* const rows = out.data() + first;
    const auto cell = [&](Point p) -> char& { return rows[p.y * stride + p.x]; };
    legend::draw_terrain(level.tiles, rows, stride);
    for (const LevelObject object : level.objects) {
        char& c = cell(object.cell);
        const bool on_sky = c == legend::character(Tile::Sky);
        if (object.type != ObjectType::Bush || on_sky) c = legend::character(object);
    }
    for (const Entity entity : level.entities) cell(entity.cell) = legend::character(entity.type);
}

} // namespace burrowbound
