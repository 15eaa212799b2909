#pragma once

#include "base/text.hpp"
#include "gen/pack/fields.hpp"

#include <burrowbound/legend.hpp>

#include <algorithm>

// What is asked of the rows of any drawing.
namespace burrowbound {

/// Notes the first character of each row that is unknown, or that makes the row the wrong length.
template <class Known>
bool rows_are_sound(std::span<const PackLine> rows, std::size_t width, Known is_known,
                    PackProblems& problems) {
    const std::size_t before = problems.size();
    for (const PackLine& row : rows) {
        const std::size_t bad = std::ranges::find_if_not(row.text, is_known) - row.text.begin();
        if (bad < row.text.size()) {
            std::size_t end = bad + 1;
            while (end < row.text.size() && continues_character(row.text[end])) ++end;
            const Excerpt letter = row.part(bad, end - bad);
            problems.emplace_back(letter, "unknown character " + quoted(letter));
        } else if (row.text.size() != width) {
            problems.emplace_back(row.part(std::min(width, row.text.size())),
                                  "this row must be " + std::to_string(width) +
                                      " characters long, not " + std::to_string(row.text.size()) +
                                      (row.column > 1 ? "; blanks at its ends do not count" : ""));
        }
    }
    return problems.size() == before;
}

inline constexpr const char* only_terrain_in_last_row =
    "the last row is repeated downward, so it can hold only terrain";
inline constexpr std::string_view digit_marks = "0123456789";

constexpr bool is_among(std::string_view marks, char mark) {
    return marks.find(mark) != std::string_view::npos;
}

inline bool is_terrain_mark(char mark) { return legend::find(mark)->is_terrain(); }

struct MarkRule {
    /// Any of them counts.
    std::string_view marks;
    std::string_view what;
    int fewest;
    int most;
};

/// Blames the first mark too many, or the heading if there are too few.
inline void count_marks(const Excerpt& heading, std::string_view role,
                        std::span<const PackLine> rows, const MarkRule& rule,
                        PackProblems& problems) {
    int count = 0;
    Excerpt blamed = heading;
    for (const Excerpt& row : rows) {
        for (auto x = row.text.find_first_of(rule.marks); x != std::string_view::npos;
             x = row.text.find_first_of(rule.marks, x + 1)) {
            if (count++ == rule.most) blamed = row.part(x);
        }
    }
    if (rule.fewest <= count && count <= rule.most) return;
    const std::string wanted =
        (rule.fewest == rule.most ? "" : std::to_string(rule.fewest) + " to ") +
        std::to_string(rule.most);
    problems.emplace_back(blamed, "a " + std::string{role} + " must have " + wanted + " of '" +
                                      rule.marks[0] + "' (" + std::string{rule.what} + "), not " +
                                      std::to_string(count));
}

/// The median, so that the one row that is too long or too short gets the blame.
inline std::size_t usual_width(std::span<const PackLine> rows) {
    std::vector<std::size_t> widths;
    for (const PackLine& row : rows) widths.push_back(row.text.size());
    std::ranges::sort(widths);
    return widths[widths.size() / 2];
}

} // namespace burrowbound
