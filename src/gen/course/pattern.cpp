// A pattern's variants, and the levels in which they are tried.
#include <burrowbound/pattern.hpp>

#include "gen/course/ruler.hpp"
#include "gen/course/stamp.hpp"

#include <burrowbound/legend.hpp>

#include <numeric>

namespace burrowbound {
namespace {

/// How a pattern's chances fell.
class Variant {
public:
    struct Column {
        int source;
        int raised;
    };

    Variant(const Pattern& pattern, int number) : pattern_{pattern} {
        std::iota(characters_.begin(), characters_.end(), char{});
        std::array<bool, 128> on{};
        for (const PatternChance& chance : pattern.chances) {
            const int outcome = number % chance.count();
            number /= chance.count();
            if (chance.outcomes.empty()) {
                on[slot(chance.marks[0])] = outcome == 1;
                continue;
            }
            for (std::size_t mark = 0; mark < chance.marks.size(); ++mark) {
                characters_[slot(chance.marks[mark])] = chance.outcomes[outcome][mark];
            }
        }
        for (int x = 0; x < std::ssize(pattern.rows[0].text); ++x) {
            const char mark = pattern.ruler.empty() ? ruler::blank : pattern.ruler[x];
            const bool is_on = on[slot(ruler::letter_of(mark))];
            const bool capital = mark != ruler::letter_of(mark);
            if (ruler::omits(mark) && is_on != capital) continue;
            columns_.push_back({x, ruler::lifts(mark) && is_on ? (capital ? -1 : 1) : 0});
        }
    }

    int width() const { return static_cast<int>(columns_.size()); }
    int height() const { return drawn_rows() + (pattern_.is_chunk ? 0 : 2); }

    /// The cell of the drawing that a cell comes from. It may lie above or below the drawing.
    Point source(Point cell) const {
        const Column column = columns_[cell.x];
        if (!pattern_.is_chunk) return {column.source, cell.y - 1 + column.raised};
        const bool is_wall = cell.y == 0 || cell.y == chunk::height - 1;
        return {column.source, cell.y + (is_wall ? 0 : column.raised)};
    }

    char at(Point cell) const {
        const Point from = source(cell);
        const std::string_view row = pattern_.rows[std::clamp(from.y, 0, drawn_rows() - 1)].text;
        const char drawn = characters_[slot(row[from.x])];
        return from.y < 0 && drawn != '#' ? '.' : drawn;
    }

private:
    static std::size_t slot(char character) { return static_cast<unsigned char>(character); }
    int drawn_rows() const { return static_cast<int>(pattern_.rows.size()); }

    const Pattern& pattern_;
    std::array<char, 128> characters_{};
    std::vector<Column> columns_;
};

int ground_rows_in(std::span<const Tile> column) {
    const auto is_ground = [](Tile tile) { return tile == Tile::Ground; };
    return static_cast<int>(std::ranges::find_if_not(column.rbegin(), column.rend(), is_ground) -
                            column.rbegin());
}

constexpr int test_margin = 5;

void add_object(TestLevel& test, ObjectType type, Point cell) {
    test.level.objects.push_back({type, Prize::None, cell + test.corner});
}

void surround_piece(TestLevel& test, const Piece& piece) {
    const int width = piece.tiles.width();
    const int height = piece.tiles.height();
    const int before = test.pattern->entry ? test_margin : 0;
    const int after = test.pattern->exit ? test_margin : 0;
    test.corner = {before, stamping::sky_rows};
    TileMap& tiles = test.level.tiles;
    tiles = {before + width + after, stamping::sky_rows + height + stamping::bedrock_rows};
    stamping::stamp(test.level, piece, test.corner);
    for (int x = 0; x < tiles.width(); ++x) {
        const auto drawn = piece.tiles.column(std::clamp(x - before, 0, width - 1));
        stamping::set_column(tiles.column(x), drawn, test.corner.y);
    }
    if (before > 0) add_object(test, ObjectType::Start, {1 - before, height - piece.entry - 1});
    if (after > 0) add_object(test, ObjectType::Flag, {width + after - 2, height - piece.exit - 1});
}

/// Digs a small room beyond an opening, and returns the place to stand farthest from the chunk.
Point dig_beyond(TestLevel& test, Side side, bool is_exit) {
    const Rect opening = chunk::opening(side);
    const auto set = [&](Rect area, Tile tile = Tile::Sky) {
        stamping::fill(test.level.tiles, area.moved(test.corner), tile);
    };
    constexpr int length = test_margin - 1;
    if (side == Side::Left || side == Side::Right) {
        set({side == Side::Left ? -length : chunk::width, opening.y, length, opening.height});
        return {opening.x + offset(side).x * length, opening.bottom() - 1};
    }
    if (side == Side::Down && !is_exit) return {opening.x + 1, opening.y - 1};
    // A way up ends on the next chunk's platform, and a way down begins with a fall.
    const bool climbs = side == Side::Up && is_exit;
    set(opening.moved(offset(side)), climbs ? Tile::Platform : Tile::Sky);
    const Rect room{opening.x, side == Side::Up ? -length : chunk::height + 1,
                    opening.width + (climbs ? 0 : 2), length - 1};
    set(room);
    return {room.right() - (climbs ? 2 : 1), room.bottom() - 1};
}

void surround_chunk(TestLevel& test, const Piece& piece) {
    const Pattern& pattern = *test.pattern;
    test.corner = {test_margin, test_margin};
    TileMap& tiles = test.level.tiles;
    tiles = {chunk::width + 2 * test_margin, chunk::height + 2 * test_margin};
    stamping::fill(tiles, {0, 0, tiles.width(), tiles.height()}, Tile::Ground);
    stamping::stamp(test.level, piece, test.corner);
    if (pattern.entry) {
        const Point place = dig_beyond(test, *pattern.entry, false);
        const bool is_hoard = pattern.role == PatternRole::Hoard;
        add_object(test, ObjectType::Start, place - offset(*pattern.entry) * (is_hoard ? 2 : 0));
        if (is_hoard) add_object(test, ObjectType::Flag, place);
    }
    if (pattern.exit) add_object(test, ObjectType::Flag, dig_beyond(test, *pattern.exit, true));
    for (const Side side : all_sides) {
        if (!pattern.spare[index_of(side)]) continue;
        add_object(test, ObjectType::GoldenCarrot, dig_beyond(test, side, true));
    }
}

} // namespace

Piece Pattern::drawn(int variant, bool mirrored) const {
    const Variant fallen{*this, variant};
    const int width = fallen.width();
    std::string text(static_cast<std::size_t>(width) * fallen.height(), '.');
    std::vector<std::string_view> lines;
    for (int y = 0; y < fallen.height(); ++y) {
        char* const line = &text[static_cast<std::size_t>(y) * width];
        for (int x = 0; x < width; ++x) {
            line[x] =
                mirrored ? legend::mirrored(fallen.at({width - 1 - x, y})) : fallen.at({x, y});
        }
        lines.emplace_back(line, width);
    }
    GameLevel level{.tiles = {width, fallen.height()}};
    legend::read_rows(lines, level);
    return {.name = name,
            .mirrored = mirrored,
            .entry = ground_rows_in(level.tiles.column(0)),
            .exit = ground_rows_in(level.tiles.column(width - 1)),
            .tiles = std::move(level.tiles),
            .objects = std::move(level.objects),
            .entities = std::move(level.entities)};
}

Excerpt TestLevel::source_of(Point cell) const {
    const Variant fallen{*pattern, variant};
    const Point from = fallen.source({std::clamp(cell.x - corner.x, 0, fallen.width() - 1),
                                      std::clamp(cell.y - corner.y, 0, fallen.height() - 1)});
    const int last_row = static_cast<int>(pattern->rows.size()) - 1;
    return pattern->rows[std::clamp(from.y, 0, last_row)].part(from.x, 1);
}

TestLevel test_level(const Pattern& pattern, int variant) {
    TestLevel test{.pattern = &pattern, .variant = variant};
    GameLevel& level = test.level;
    level.title = pattern.name.text;
    level.act = pattern.first_act;
    level.collapse = pattern.collapse;
    if (!pattern.biomes.empty()) level.biome = pattern.biomes.front();
    (pattern.is_chunk ? surround_chunk : surround_piece)(test, pattern.drawn(variant));
    stamping::put_in_order(level);
    return test;
}

} // namespace burrowbound
