#include "formats/text_level.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"
#include "gen/legend.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

/// "seed 7, stage 1, theme 3/5/2: A title", where the seed and the title may be missing.
struct Heading {
    std::string_view seed;
    int stage = 1;
    Theme theme;
    std::string_view title;
};

/// Removes a word and the number that follows it from the front of the text.
bool take_number_after(std::string_view word, std::string_view& text, int& number) {
    if (!text.starts_with(word)) return false;
    text.remove_prefix(word.size());
    const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    number = whole_number<int>(digits).value_or(-1);
    return number >= 0;
}

std::optional<Heading> read_heading(std::string_view line) {
    constexpr std::string_view seed_word = "seed ";
    Heading heading;
    line = trimmed(line);
    if (line.starts_with(seed_word)) {
        // A seed may be any text, so it ends where the fixed part begins.
        const auto end = line.rfind(", stage ", line.find(", theme "));
        if (end == std::string_view::npos) return std::nullopt;
        heading.seed = line.substr(seed_word.size(), end - seed_word.size());
        line.remove_prefix(end + 2);
    }
    if (!take_number_after("stage ", line, heading.stage) ||
        !take_number_after(", theme ", line, heading.theme.tileset) ||
        !take_number_after("/", line, heading.theme.topperset) ||
        !take_number_after("/", line, heading.theme.backdrop)) {
        return std::nullopt;
    }
    if (!line.empty() && !line.starts_with(':')) return std::nullopt;
    if (!line.empty()) heading.title = trimmed(line.substr(1));
    return heading;
}

bool is_title(std::string_view line) {
    std::ptrdiff_t outside_minus_inside = 0;
    for (const char c : line) {
        if (c == ' ' || c == '\t' || continues_character(c)) continue;
        outside_minus_inside += legend::find(c) == nullptr ? 1 : -1;
    }
    return outside_minus_inside >= 0;
}

[[noreturn]] void refuse_character(std::string_view rest, int line, std::size_t column, bool top) {
    const auto first = static_cast<unsigned char>(rest.front());
    const auto size = std::find_if_not(rest.begin() + 1, rest.end(), continues_character);
    std::string shown = fmt::format("'{}'", std::string_view{rest.begin(), size});
    if (first == '\t') shown = "tab";
    if (rest.starts_with("\u00a0")) shown = "no-break space";
    if ((first < ' ' && first != '\t') || (first >= 0x7f && size == rest.begin() + 1)) {
        shown = fmt::format("byte 0x{:02X}", first);
    }
    refuse("line {}, column {}: unknown character {}{}", line, column, shown,
           top ? " (a title needs half of its characters outside the legend)" : "");
}

/// A level's lines, sorted into its heading, its title and its rows.
class LevelText {
public:
    LevelText(std::string_view text, int first_line) : line_number_{first_line} {
        for (; !text.empty(); ++line_number_) add_line(take_line(text));
        // A line of spaces as wide as the level is sky; any other blank line above it is margin.
        for (; !margin_.empty() && margin_.back() >= width; margin_.pop_back()) {
            rows.insert(rows.begin(), std::string_view{});
        }
    }

    std::optional<Heading> heading;
    std::string title;
    std::vector<std::string_view> rows;
    std::size_t width = 0;

private:
    void add_line(std::string_view line) {
        const std::string_view row = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (row.empty()) {
            if (blanks_.size() <= TileMap::max_height) blanks_.push_back(line.size());
            return;
        }
        if (const auto found = read_heading(row)) {
            if (!rows.empty()) refuse("line {}: a second level starts here", line_number_);
            heading = found;
        } else if (rows.empty() && is_title(row)) {
            title.append(title.empty() ? "" : " ").append(trimmed(row));
        } else {
            check_row(row);
            add_row(row);
        }
        blanks_.clear();
    }

    void check_row(std::string_view row) {
        if (const auto unknown = std::ranges::find(row, nullptr, legend::find);
            unknown != row.end()) {
            const auto column = static_cast<std::size_t>(unknown - row.begin());
            refuse_character(row.substr(column), line_number_, column + 1,
                             rows.empty() && row.find(' ') != std::string_view::npos);
        }
        start_before_blank_ = start_before_blank_ || (start_seen_ && !blanks_.empty());
        if (row.find(legend::character(LevelObject{ObjectType::Start})) == std::string_view::npos)
            return;
        if (start_before_blank_) {
            refuse("line {}: a second start, after a blank line; give each level a file of its own",
                   line_number_);
        }
        start_seen_ = true;
    }

    void add_row(std::string_view row) {
        if (rows.empty()) {
            margin_ = blanks_;
        } else {
            rows.resize(rows.size() + blanks_.size());
        }
        rows.push_back(row);
        width = std::max(width, row.size());
        if (rows.size() > TileMap::max_height) {
            refuse("line {}: a level has at most {} rows", line_number_, TileMap::max_height);
        }
    }

    int line_number_;
    /// The lengths of the blank lines since the last other line, and of those above the first row.
    std::vector<std::size_t> blanks_;
    std::vector<std::size_t> margin_;
    bool start_seen_ = false;
    bool start_before_blank_ = false;
};

/// Reads the rows into a level column by column, which is the order that a level keeps.
class ColumnReader {
public:
    ColumnReader(const std::vector<std::string_view>& rows, GameLevel& level)
        : rows_{rows}, level_{level} {}

    void read(int x) {
        const std::span<Tile> tiles = level_.tiles.column(x);
        int top_of_run = 0;
        for (int y = 0; y < level_.tiles.height(); ++y) {
            const legend::Meaning& meaning = *legend::find(at({x, y}));
            tiles[y] = meaning.tile;
            if (y > 0 && tiles[y] != tiles[y - 1]) top_of_run = y;
            if (!meaning.object && !meaning.entity) continue;
            if (meaning.tile == Tile::Sky) tiles[y] = hidden_tile({x, y});
            if (meaning.object) level_.objects.push_back({*meaning.object, meaning.prize, {x, y}});
            if (meaning.entity == EntityType::Plant) {
                add_plant({x, top_of_run});
            } else if (meaning.entity && !is_lower_cannon({x, y})) {
                level_.entities.push_back({*meaning.entity, {x, y}});
            }
        }
    }

private:
    char at(Point p) const {
        const bool inside = p.y >= 0 && p.y < std::ssize(rows_) && p.x < std::ssize(rows_[p.y]);
        return inside ? rows_[p.y][p.x] : ' ';
    }

    bool is_lower_cannon(Point p) const {
        return at(p) == legend::stacked_cannon && at({p.x, p.y - 1}) == legend::stacked_cannon;
    }

    /// A coin or an enemy drawn in front of a ladder or of scenery leaves no hole in it.
    Tile hidden_tile(Point p) const {
        const Tile above = level_.tiles.at({p.x, p.y - 1});
        const Tile below = legend::find(at({p.x, p.y + 1}))->tile;
        if (above == Tile::Ladder && below == Tile::Ladder) return Tile::Ladder;
        const bool in_scenery =
            above == Tile::Support || (above == Tile::Platform && below == Tile::Support);
        return in_scenery ? Tile::Support : Tile::Sky;
    }

    /// However much of a pipe is marked, its two columns share one plant.
    void add_plant(Point top) {
        int& latest = latest_plant_[top.y];
        if (top.x <= latest + 1) return;
        latest = top.x;
        level_.entities.push_back({EntityType::Plant, top});
    }

    const std::vector<std::string_view>& rows_;
    GameLevel& level_;
    /// For each row, a column.
    std::vector<int> latest_plant_ = std::vector<int>(rows_.size(), -2);
};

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

} // namespace

GameLevel read_text_level(std::string_view text, int first_line) {
    const LevelText parts{without_byte_order_mark(text), first_line};
    if (parts.rows.empty() && (parts.heading || !parts.title.empty())) {
        refuse("there is text but no level: no line is made of the legend's characters");
    }
    GameLevel level;
    level.tiles = checked_tile_map(static_cast<std::int64_t>(parts.width), std::ssize(parts.rows));
    ColumnReader columns{parts.rows, level};
    for (int x = 0; x < level.tiles.width(); ++x) columns.read(x);
    keep_first_start_and_last_flag(level.objects);
    lift_flag_out_of_floor(level);

    level.title = parts.title;
    level.theme = parts.heading ? parts.heading->theme : theme_from_terrain(level.tiles);
    if (const auto& heading = parts.heading) {
        if (!heading->seed.empty()) level.seed = Seed::parse(valid_utf8(heading->seed));
        if (level.title.empty()) level.title = heading->title;
        level.stage = heading->stage;
    }
    complete_level(level);
    return level;
}

std::string_view take_text_level(std::string_view& text) {
    const std::string_view whole = text;
    bool headed = false;
    while (!text.empty()) {
        std::string_view rest = text;
        const std::string_view line = take_line(rest);
        const bool heading = read_heading(line).has_value();
        if (heading && headed) break;
        headed = headed || heading || !is_title(line);
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

void write_text_level(std::string& out, const GameLevel& level) {
    const auto to_out = std::back_inserter(out);
    if (level.seed) fmt::format_to(to_out, "seed {}, ", level.seed->text());
    fmt::format_to(to_out, "stage {}, theme {}/{}/{}{}{}\n", level.stage, level.theme.tileset,
                   level.theme.topperset, level.theme.backdrop, level.title.empty() ? "" : ": ",
                   level.title);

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
