#include "gen/course/ruler.hpp"
#include "gen/pack/marks.hpp"

#include <burrowbound/legend.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

constexpr std::string_view chance_key = "chance ";
constexpr std::array<std::string_view, 4> opening_names{"up", "down", "left", "right"};
// With these, no level of pieces is too large to be saved.
constexpr std::size_t widest_piece = 200;
constexpr int highest_piece = 40;
constexpr int steepest_piece = 10;

bool is_digit(char character) { return '0' <= character && character <= '9'; }

/// Soil is a colon, so it is the blank that tells a field from a row.
bool is_row(const PackLine& line) { return line.text.find(' ') == std::string_view::npos; }

std::optional<PatternRole> pattern_role_in(const PackLine& line) {
    const std::string_view word = line.text.substr(0, line.text.find_first_of(" :"));
    return named_among<PatternRole>(pattern_role_names, word);
}

/// Changes only what the lines give.
void read_settings(const Excerpt& heading, std::span<const PackLine> lines, Pattern& pattern,
                   PackProblems& problems) {
    PackFields fields{heading, lines, problems};
    if (const auto acts = fields.numbers("acts", 1, Pack::max_stages); !acts.empty()) {
        pattern.first_act = std::ranges::min(acts);
        pattern.last_act = std::ranges::max(acts);
    }
    if (auto biomes = fields.choices<Biome>("biomes", biome_names); !biomes.empty()) {
        pattern.biomes = std::move(biomes);
    }
    if (const auto idea = fields.find("idea")) pattern.idea = idea->text;
    pattern.collapse = fields.number("collapse", 0, Pattern::slowest_collapse, pattern.collapse);
    fields.refuse_the_rest();
}

class PatternReader {
public:
    PatternReader(Pattern settings, const PackLine& heading, PackProblems& problems)
        : pattern_{std::move(settings)}, heading_{heading}, problems_{problems} {}

    std::optional<Pattern> read(std::span<const PackLine> lines) {
        const auto first_row = std::ranges::find_if(lines, is_row);
        read_heading();
        read_fields({lines.begin(), first_row});
        read_rows({first_row, lines.end()});
        if (sound()) count_chances();
        if (sound()) check_marks();
        if (sound()) pattern_.is_chunk ? check_walls() : check_ends();
        return sound() ? std::optional{std::move(pattern_)} : std::nullopt;
    }

private:
    bool sound() const { return problems_.size() == problems_before_; }
    int width() const { return static_cast<int>(rows_[0].text.size()); }
    int height() const { return static_cast<int>(rows_.size()); }
    char at(Point cell) const { return rows_[cell.y].text[cell.x]; }
    void blame(const Excerpt& where, std::string cause) {
        problems_.emplace_back(where, std::move(cause));
    }
    void blame(Point cell, std::string cause) {
        blame(rows_[cell.y].part(cell.x), std::move(cause));
    }

    /// "twist from left to up: Name"
    void read_heading() {
        const PackField field =
            field_in(heading_).value_or(PackField{heading_, heading_.part(0, 0)});
        const PatternRole role = pattern_.role = pattern_role_in(heading_).value_or(PatternRole{});
        pattern_.name = field.value;
        std::string_view rest = field.key.text.substr(pattern_role_names[index_of(role)].size());
        const auto side_after = [&](std::string_view word, Side usual) -> std::optional<Side> {
            if (!pattern_.is_chunk) return usual;
            for (const Side side : all_sides) {
                const std::string phrase = std::string{word} + std::string{name(side)};
                if (!rest.starts_with(phrase)) continue;
                rest.remove_prefix(phrase.size());
                return side;
            }
            return std::nullopt;
        };
        const bool enters = role != PatternRole::Start;
        const bool leaves = role != PatternRole::Finish && role != PatternRole::Hoard;
        if (enters) pattern_.entry = side_after(" from ", Side::Left);
        if (leaves) pattern_.exit = side_after(" to ", Side::Right);
        if (!rest.empty() || field.value.text.empty() || pattern_.entry.has_value() != enters ||
            pattern_.exit.has_value() != leaves || pattern_.entry == pattern_.exit) {
            const std::string way =
                std::string{enters ? " from left" : ""} + (leaves ? " to up" : "");
            blame(heading_, "expected a heading such as '" +
                                std::string{pattern_role_names[index_of(role)]} +
                                (pattern_.is_chunk ? way + ": Name', with two different sides of " +
                                                         either_of(opening_names)
                                                   : ": Name'"));
        } else if (role == PatternRole::Hoard && !pattern_.is_chunk) {
            blame(heading_, "only a chunk can be a hoard");
        } else if (role == PatternRole::Hoard && offset(pattern_.entry.value_or(Side::Up)).x == 0) {
            blame(heading_, "a hoard is entered from left or right");
        }
    }

    void read_fields(std::span<const PackLine> lines) {
        std::vector<PackLine> settings;
        for (const PackLine& line : lines) {
            const auto field = field_in(line);
            if (field && field->key.text.starts_with(chance_key)) {
                read_chance(trimmed(field->key.part(chance_key.size())), field->value);
            } else {
                settings.push_back(line);
            }
        }
        if (!settings.empty()) read_settings(heading_, settings, pattern_, problems_);
    }

    /// "chance 12: #. .#"
    void read_chance(const Excerpt& marks, const Excerpt& value) {
        for (std::size_t index = 0; index < marks.text.size(); ++index) {
            const char mark = marks.text[index];
            if (!is_digit(mark) || is_given(mark) || marks.text.find(mark) < index) {
                return blame(marks.part(index), "a chance's marks are digits, each given once");
            }
        }
        PatternChance chance{marks.text};
        for (const Excerpt& outcome : split_at(value, " \t")) {
            if (outcome.text.size() != marks.text.size() ||
                !std::ranges::all_of(outcome.text, may_be_left_to_chance)) {
                return blame(outcome, "an outcome has one character of the legend for each of " +
                                          quoted(marks) +
                                          ", and no start, flag, checkpoint, key, "
                                          "lock or golden carrot");
            }
            chance.outcomes.push_back(outcome.text);
        }
        if (chance.outcomes.empty()) return blame(value, "outcomes must follow the colon");
        pattern_.chances.push_back(std::move(chance));
    }

    static bool may_be_left_to_chance(char character) {
        const legend::Meaning* const meaning = legend::find(character);
        return meaning != nullptr && !is_among("MF+&$c", meaning->characters[0]);
    }

    bool is_given(char mark) const {
        return std::ranges::any_of(pattern_.chances, [&](const PatternChance& chance) {
            return is_among(chance.marks, mark);
        });
    }

    void read_rows(std::span<const PackLine> lines) {
        const bool has_ruler = !lines.empty() && ruler::begins_with(lines.back().text.front());
        rows_ = lines.first(lines.size() - (has_ruler ? 1 : 0));
        if (pattern_.is_chunk && height() != chunk::height) {
            return blame(heading_, "a chunk has " + std::to_string(chunk::height) + " rows, not " +
                                       std::to_string(height()));
        }
        const std::size_t columns = pattern_.is_chunk ? chunk::width
                                    : rows_.empty()   ? 0
                                                      : usual_width(rows_);
        if (columns < 2 * Piece::margin || columns > widest_piece || height() > highest_piece) {
            return blame(heading_, "a piece has 1 to " + std::to_string(highest_piece) +
                                       " rows, of 4 to " + std::to_string(widest_piece) +
                                       " columns");
        }
        const auto is_known = [](char mark) { return is_digit(mark) || legend::find(mark); };
        rows_are_sound(rows_, columns, is_known, problems_);
        pattern_.rows.assign(rows_.begin(), rows_.end());
        if (!has_ruler) return;
        const auto is_on_ruler = [&](char mark) {
            return mark == ruler::blank || ruler::lifts(mark) ||
                   (ruler::omits(mark) && !pattern_.is_chunk);
        };
        rows_are_sound(lines.last(1), columns, is_on_ruler, problems_);
        ruler_ = lines.back();
        pattern_.ruler = ruler_.text;
    }

    /// A digit that no line explains is ground or sky.
    void count_chances() {
        std::array<bool, 256> used{};
        for (const PackLine& row : rows_) {
            for (const unsigned char mark : row.text) used[mark] = true;
        }
        for (std::size_t index = 0; index < digit_marks.size(); ++index) {
            const std::string_view mark = digit_marks.substr(index, 1);
            const bool is_used = used[static_cast<unsigned char>(mark[0])];
            if (is_used && !is_given(mark[0])) {
                pattern_.chances.push_back({mark, {"#", "."}});
            } else if (!is_used && is_given(mark[0])) {
                blame(heading_, "the chance " + std::string{mark} + " is nowhere in its rows");
            }
        }
        constexpr std::string_view letters = "abcdefuvwxyz";
        for (std::size_t index = 0; index < letters.size(); ++index) {
            if (std::ranges::count(pattern_.ruler, letters[index], ruler::letter_of) == 0) continue;
            pattern_.chances.push_back({letters.substr(index, 1)});
        }
        for (const PatternChance& chance : pattern_.chances) {
            pattern_.variants *= chance.count();
            if (pattern_.variants <= Pattern::max_variants) continue;
            return blame(heading_, "its chances give more than " +
                                       std::to_string(Pattern::max_variants) + " variants");
        }
    }

    void check_marks() {
        const PatternRole role = pattern_.role;
        const auto count = [&](char mark, std::string_view what, bool wanted) {
            const MarkRule rule{legend::find(mark)->characters, what, wanted ? 1 : 0,
                                wanted ? 1 : 0};
            count_marks(heading_, pattern_role_names[index_of(role)], rows_, rule, problems_);
            for (int x = 0; wanted && x < std::ssize(pattern_.ruler); ++x) {
                for (int y = 0; y < height() && pattern_.ruler[x] != ruler::blank; ++y) {
                    const bool may_be_lost =
                        ruler::omits(pattern_.ruler[x]) ||
                        (pattern_.is_chunk && (y == 1 || y == chunk::height - 2));
                    if (may_be_lost && is_among(rule.marks, at({x, y}))) {
                        blame({x, y}, "the ruler could take away " + std::string{what});
                    }
                }
            }
        };
        count('M', "the start", role == PatternRole::Start);
        count('F', "the flag", role == PatternRole::Finish);
        count('c', "a golden carrot", role == PatternRole::Fork || role == PatternRole::Hoard);
        count('&', "the key", false);
        count('$', "the lock", false);
    }

    void keep_ruler_off(int first, int count, std::string_view what) {
        const std::size_t marked = pattern_.ruler.find_first_not_of(ruler::blank, first);
        if (marked >= static_cast<std::size_t>(first) + count) return;
        blame(ruler_.part(marked), "the ruler must leave " + std::string{what} + " alone");
    }

    /// A piece is joined by two columns of level ground at each end, in every variant.
    void check_ends() {
        for (const Side side : {Side::Left, Side::Right}) {
            const int first = side == Side::Left ? 0 : width() - Piece::margin;
            if (const std::string_view marks = pattern_.ruler;
                !marks.empty() &&
                (marks[first] != marks[first + 1] || ruler::omits(marks[first]))) {
                blame(ruler_.part(first), "the two columns at each end stay, and move together");
            }
            if (pattern_.entry != side && pattern_.exit != side) continue;
            bool in_ground = true;
            for (int y = height() - 1; y >= 0; --y) {
                in_ground = in_ground && (y == height() - 1 || (y > 0 && at({first, y}) == '#'));
                const std::string_view wanted = in_ground ? "##" : "..";
                if (rows_[y].text.substr(first, Piece::margin) == wanted) continue;
                return blame({first, y}, "a piece needs two columns of level ground at this end, "
                                         "with only sky above");
            }
        }
        const auto ground_at = [&](int x) {
            return std::ranges::count(rows_, '#', [&](const PackLine& row) { return row.text[x]; });
        };
        if (pattern_.entry && pattern_.exit &&
            std::abs(ground_at(0) - ground_at(width() - 1)) > steepest_piece) {
            blame(heading_,
                  "a piece's ends differ by " + std::to_string(steepest_piece) + " rows at most");
        }
        for (int x = 0; x < width(); ++x) {
            const char last = at({x, height() - 1});
            if (is_terrain(last)) continue;
            return blame({x, height() - 1}, only_terrain_in_last_row);
        }
    }

    bool is_terrain(char mark) const {
        for (const PatternChance& chance : pattern_.chances) {
            const std::size_t place = chance.marks.find(mark);
            if (place == std::string_view::npos || chance.outcomes.empty()) continue;
            return std::ranges::all_of(chance.outcomes, [&](std::string_view outcome) {
                return is_terrain_mark(outcome[place]);
            });
        }
        return is_terrain_mark(mark);
    }

    /// A chunk is walled in but for its openings. A finish from below may be open to the sky.
    void check_walls() {
        keep_ruler_off(0, 1, "the walls");
        keep_ruler_off(chunk::width - 1, 1, "the walls");
        constexpr std::array<Rect, 4> walls{{{0, 0, chunk::width, 1},
                                             {0, chunk::height - 1, chunk::width, 1},
                                             {0, 0, 1, chunk::height},
                                             {chunk::width - 1, 0, 1, chunk::height}}};
        for (const Side side : all_sides) {
            const Rect opening = chunk::opening(side);
            const bool on_way = pattern_.entry == side || pattern_.exit == side;
            const bool upright = offset(side).x != 0;
            const bool spare = upright && !on_way && at(opening.corner()) == '.';
            pattern_.spare[index_of(side)] = spare;
            if (on_way && !upright) keep_ruler_off(opening.x, opening.width, "the openings");
            check_wall(side, walls[index_of(side)], on_way || spare ? opening : Rect{});
        }
    }

    void check_wall(Side side, Rect wall, Rect opening) {
        const char in_opening = side == Side::Down && pattern_.entry == side ? '%' : '.';
        const bool summit = side == Side::Up && pattern_.role == PatternRole::Finish &&
                            pattern_.entry == Side::Down;
        for (Point cell = wall.corner(); wall.contains(cell);
             cell += wall.width > 1 ? Point{1, 0} : Point{0, 1}) {
            const bool open = opening.contains(cell);
            if (at(cell) == (open ? in_opening : '#') || (summit && at(cell) == '.')) continue;
            return blame(cell, open ? "the opening " + std::string{name(side)} + " needs '" +
                                          in_opening + "' here"
                                    : "a chunk's wall is '#' but for its openings");
        }
    }

    Pattern pattern_;
    const PackLine& heading_;
    PackProblems& problems_;
    std::size_t problems_before_ = problems_.size();
    std::span<const PackLine> rows_;
    Excerpt ruler_;
};

} // namespace

void read_patterns(std::span<const PackLine> lines, bool chunks, Pack::Content& pack,
                   PackProblems& problems) {
    const auto begins_block = [](const PackLine& line) {
        return line.after_blank || (!is_row(line) && pattern_role_in(line));
    };
    Pattern settings{.is_chunk = chunks};
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end = std::find_if(first + 1, lines.end(), begins_block);
        if (pattern_role_in(*first)) {
            auto pattern = PatternReader{settings, *first, problems}.read({first + 1, end});
            ++pack.drawings;
            if (pattern) pack.patterns.push_back(std::move(*pattern));
        } else if (std::none_of(first, end, is_row)) {
            settings = {.is_chunk = chunks};
            read_settings(*first, {first, end}, settings, problems);
        } else {
            problems.emplace_back(*first, "expected a heading such as 'twist: Twin peaks', with " +
                                              either_of(pattern_role_names) + " before the colon");
        }
        first = end;
    }
}

} // namespace burrowbound
