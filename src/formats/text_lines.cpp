#include "formats/text_lines.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/refuse.hpp"
#include "formats/text_title.hpp"

#include <burrowbound/legend.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace burrowbound {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::string_view title_mark = "title:";
/// More than a level's rows with any title, blank lines around them aside.
constexpr std::size_t max_lines = 2 * std::size_t{TileMap::max_height};

bool is_marked_title(std::string_view line) {
    return lower_case(trimmed(line).substr(0, title_mark.size())) == title_mark;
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
           top ? " (if this line is a title, begin it with \"title:\")" : "");
}

bool has_any(Lines rows, std::string_view characters) {
    return std::ranges::any_of(rows, [&](std::string_view row) {
        return std::ranges::any_of(characters, [&](char c) { return row.find(c) != row.npos; });
    });
}

bool has_later_characters(std::string_view line) {
    return line.find_first_of(legend::later_characters) != std::string_view::npos;
}

/// Whether a line uses the characters that came after release 0.1, and is surely not a title.
bool is_later_row(std::string_view line) {
    const auto filler = std::ranges::count_if(line, [](char c) { return c == '.' || c == '#'; });
    return 3 * filler >= std::ssize(line) && has_later_characters(line) &&
           std::ranges::all_of(line, legend::find);
}

/// Whether the rows above a blank line are a whole level, rather than the upper part of one.
bool are_two_levels(Lines above, Lines below) {
    constexpr int start = 1;
    constexpr int flag = 2;
    const auto marks = [](Lines rows) {
        return (has_any(rows, "M{") ? start : 0) | (has_any(rows, "F}") ? flag : 0);
    };
    const int upper = marks(above);
    const int lower = marks(below);
    if ((upper & lower) != 0) return true;
    if ((upper != 0 && lower != 0) || above.size() < 2 || below.size() < 2) return false;
    const auto is_floor = [](char c) { return is_solid(legend::find(c)->tile); };
    const std::string_view last = above.back();
    const auto floor = static_cast<std::size_t>(std::ranges::count_if(last, is_floor));
    if (floor == 0 || (upper == 0 && !has_any(above, ".- "))) return false;
    const auto [narrowest, widest] = std::ranges::minmax(above, {}, &std::string_view::size);
    return upper == (start | flag) || (is_floor(last.front()) && 2 * floor >= widest.size()) ||
           (lower == 0 && narrowest.size() == widest.size() && has_any(above, ".-"));
}

class LineSorter {
public:
    LineSorter(std::string_view text, int first_line) : first_line_{first_line} {
        while (!text.empty()) {
            const std::string_view line = take_line(text);
            const std::string_view row = line.substr(0, line.find_last_not_of(" \t") + 1);
            if (lines_.size() < max_lines) {
                lines_.push_back(row);
                lengths_.push_back(line.size());
            } else if (!row.empty()) {
                refuse("line {}: a level has at most {} rows", first_line, TileMap::max_height);
            }
        }
        while (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
    }

    LevelText sort() {
        std::size_t top = 0;
        while (top < lines_.size() && takes_as_heading(top)) ++top;
        for (std::size_t i = top; i < lines_.size(); ++i) {
            check_row(i, i == top);
            sorted_.width = std::max(sorted_.width, lines_[i].size());
        }
        for (std::size_t i = top; i < lines_.size(); ++i) check_blank(i, top);
        check_caption(Lines{lines_}.subspan(top));
        // A line of spaces as wide as the level is sky; any other blank line above it is margin.
        while (top > 0 && top < lines_.size() && is_sky_of_spaces(top - 1)) --top;
        if (lines_.size() - top > TileMap::max_height) {
            refuse("line {}: a level has at most {} rows", number(top + TileMap::max_height),
                   TileMap::max_height);
        }
        const Lines rows = Lines{lines_}.subspan(top);
        sorted_.rows.assign(rows.begin(), rows.end());
        return std::move(sorted_);
    }

private:
    int number(std::size_t i) const { return first_line_ + static_cast<int>(i); }
    Lines after(std::size_t i) const { return Lines{lines_}.subspan(i + 1); }
    bool is_sky_of_spaces(std::size_t i) const {
        return lines_[i].empty() && lengths_[i] >= sorted_.width;
    }
    LineKind kind(std::size_t i) const {
        return is_marked_title(lines_[i]) ? LineKind::Title : kind_of_line(lines_[i], after(i));
    }

    bool takes_as_heading(std::size_t i) {
        std::string_view line = trimmed(lines_[i]);
        if (line.empty()) return true;
        const bool could_be_row =
            lines_[i].size() == lines_.back().size() && std::ranges::all_of(line, legend::find);
        if (could_be_row && sorted_.heading && sorted_.heading->has_setting) return false;
        if (is_rule(line) && decorates_title(i)) return true;
        if (const auto heading = read_heading(line)) {
            if (!heading->mistake.empty()) refuse("line {}: {}", number(i), heading->mistake);
            sorted_.heading = heading;
            return true;
        }
        // Under a marked title, the legend's characters are rows, whatever they spell.
        if (marked_ && std::ranges::all_of(line, legend::find_original)) return false;
        // Release 0.1 refused such a level, so none of its titles is at stake.
        if (could_be_row && has_later_characters(line) &&
            std::ranges::any_of(after(i), is_later_row))
            return false;
        const LineKind found = kind(i);
        const bool as_we_write = sorted_.heading && lines_[i].size() == lines_.back().size();
        if (found == LineKind::Either && !as_we_write) {
            refuse("line {}: this could be a title or a row; begin a title with \"title:\", or put "
                   "a row of sky above a row",
                   number(i));
        }
        if (found != LineKind::Title) return false;
        if (is_marked_title(line)) {
            marked_ = true;
            line = trimmed(line.substr(title_mark.size()));
        }
        sorted_.title.append(sorted_.title.empty() ? "" : " ").append(line);
        return true;
    }

    /// Whether a rule frames or underlines a title, rather than being sky or a ceiling.
    bool decorates_title(std::size_t i) {
        const std::string_view rule = lines_[i];
        if (sorted_.title.empty()) {
            const auto closing = std::ranges::find_if(after(i), is_rule);
            const bool frames = closing != after(i).end() && *closing == rule &&
                                closing != after(i).begin() && rule.back() != '.' &&
                                std::all_of(after(i).begin(), closing, [&](const auto& line) {
                                    return kind(&line - lines_.data()) == LineKind::Title;
                                });
            if (frames) frame_ = rule;
            return frames;
        }
        if (rule == std::exchange(frame_, {})) return true;
        const bool fits =
            rule.size() == lines_[i - 1].size() && rule.size() != lines_.back().size();
        return rule.find_first_of("=~*_") != rule.npos || (rule.back() == '-' && fits);
    }

    void check_row(std::size_t i, bool top) const {
        const std::string_view row = lines_[i];
        const auto unknown = std::ranges::find(row, nullptr, legend::find);
        const bool parted = !top && !row.empty() && lines_[i - 1].empty();
        if (parted && !after(i).empty() && kind(i) == LineKind::Title) refuse_second_level(i);
        if (unknown == row.end()) return;
        const auto column = static_cast<std::size_t>(unknown - row.begin());
        refuse_character(row.substr(column), number(i), column + 1, top);
    }

    /// Words under a level would otherwise be a part of its floor.
    void check_caption(Lines rows) const {
        if (rows.size() < 3 || rows.back().size() == rows[rows.size() - 2].size()) return;
        if (kind_of_line(rows.back(), rows.first(rows.size() - 1)) != LineKind::Title) return;
        refuse("line {}: this reads as a title; put it above the level, or fill it out with sky",
               number(lines_.size() - 1));
    }

    void check_blank(std::size_t i, std::size_t top) const {
        if (!lines_[i].empty() || lines_[i - 1].empty() || is_sky_of_spaces(i)) return;
        std::size_t next = i;
        while (lines_[next].empty()) ++next;
        if (are_two_levels(Lines{lines_}.subspan(top, i - top), after(next - 1))) {
            refuse_second_level(next);
        }
    }

    [[noreturn]] void refuse_second_level(std::size_t i) const {
        refuse("line {}: a second level seems to start here; begin each level with a line such as "
               "\"title: One\", or fill the blank line with sky",
               number(i));
    }

    int first_line_;
    /// Without trailing blanks, and their lengths with them.
    std::vector<std::string_view> lines_;
    std::vector<std::size_t> lengths_;
    std::string_view frame_;
    bool marked_ = false;
    LevelText sorted_;
};

} // namespace

void refuse_other_games(Lines rows) {
    for (const std::string_view floor : {"BBBB", "bbbb", "MM"}) {
        const auto has_floor = [&](std::string_view row) { return row.find(floor) != row.npos; };
        if (std::ranges::any_of(rows, has_floor) && !has_any(rows, "F}")) {
            refuse("with {} and no F, this looks like a level of another game, such as Lode "
                   "Runner; say what its characters mean with --legend, or mark its flag with F",
                   floor);
        }
    }
}

LevelText sort_lines(std::string_view text, int first_line) {
    return LineSorter{text, first_line}.sort();
}

std::string_view take_text_level(std::string_view& text, const Legend& by) {
    const std::string_view whole = text;
    bool headed = false;
    int rows = 0;
    while (!text.empty()) {
        std::string_view rest = text;
        const std::string_view line = trimmed(take_line(rest));
        const bool heading = read_heading(line).has_value();
        if ((heading && headed) || (rows > 1 && (heading || is_marked_title(line)))) break;
        headed = headed || heading;
        if (rows < 2 && !line.empty() &&
            (std::ranges::all_of(line, legend::find_original) || is_later_row(line) ||
             (!by.marks.empty() && !heading && !is_marked_title(line))))
            ++rows;
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

} // namespace burrowbound
