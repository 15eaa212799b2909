#include "formats/text_title.hpp"

#include "base/text.hpp"

#include <burrowbound/legend.hpp>

#include <algorithm>
#include <bitset>
#include <iterator>
#include <string>

namespace burrowbound {
namespace {

/// Enough of a line, and enough lines, to tell their style.
constexpr std::size_t sampled_columns = 1024;
constexpr std::size_t sampled_rows = 16;
constexpr std::size_t longest_short_word = 5;
/// The letters that top rows are commonly built of.
constexpr std::string_view bricks = "SQUX";
/// With those that are as common in initials.
constexpr std::string_view building_letters = "SQUXCDotx";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_wide(char c) { return static_cast<unsigned char>(c) >= 0x80; }
constexpr bool is_spelling(char c) {
    return is_digit(c) || is_capital(c) || (c >= 'a' && c <= 'z') || is_wide(c);
}

bool is_all_legend(std::string_view text) {
    return std::ranges::all_of(text, legend::find_original);
}

std::size_t distinct_bytes(std::string_view text) {
    std::bitset<256> seen;
    for (const unsigned char c : lower_case(text)) seen.set(c);
    return seen.count();
}

/// Whether the letters and digits of a text are all among these.
bool spells_only(std::string_view text, std::string_view letters) {
    return std::ranges::none_of(
        text, [&](char c) { return is_spelling(c) && letters.find(c) == letters.npos; });
}

/// No word has a letter three times running.
bool stutters(std::string_view letters) {
    for (std::size_t i = 2; i < letters.size(); ++i) {
        if (letters[i] == letters[i - 1] && letters[i] == letters[i - 2]) return true;
    }
    return false;
}

/// How much a run of letters and digits is like a word. Tiles often spell a short one by chance.
enum class Likeness : std::uint8_t { None, Short, Word };

Likeness likeness_to_word(std::string_view run) {
    const std::size_t distinct = distinct_bytes(run);
    if (!is_all_legend(run)) {
        // A typo among tiles leaves little variety, and is seldom alone on its line.
        if (distinct > 3) return Likeness::Word;
        return stutters(run) ? Likeness::None : Likeness::Short;
    }
    if (stutters(run) || spells_only(run, bricks)) return Likeness::None;
    const std::string_view letters = run.substr(0, run.find_last_not_of("12") + 1);
    if (letters.empty() || (is_digit(run.back()) && letters.size() < 4)) return Likeness::Short;
    const auto both_capitals = [](char a, char b) { return is_capital(a) && is_capital(b); };
    const bool joined_words = distinct > 3 && !is_capital(letters.back()) &&
                              std::ranges::adjacent_find(letters, both_capitals) == letters.end();
    const bool cased_as_words = joined_words || std::ranges::all_of(letters, is_capital) ||
                                std::ranges::none_of(letters.substr(1), is_capital);
    const bool whole_level = letters.starts_with('M') && letters.ends_with('F');
    if (distinct < 2 || !cased_as_words || whole_level ||
        run.find_first_of("EUYoy") == std::string::npos) {
        return Likeness::None;
    }
    return distinct > 2 ? Likeness::Word : Likeness::Short;
}

/// A line's characters, sorted into those in words and the others.
struct Wording {
    explicit Wording(std::string_view line) {
        line = line.substr(0, sampled_columns);
        while (!line.empty()) {
            const std::string_view token = line.substr(0, line.find_first_of(" \t"));
            line.remove_prefix(std::min(token.size() + 1, line.size()));
            // Marks that stand apart, as in "## Cave ##", count for neither side.
            if (std::ranges::any_of(token, is_spelling)) add(token);
        }
    }

    Likeness best = Likeness::None;
    std::size_t in_words = 0;
    std::string others;

private:
    void add(std::string_view token) {
        while (!token.empty()) {
            const std::string_view run{token.begin(), std::ranges::find_if_not(token, is_spelling)};
            const Likeness likeness = run.empty() ? Likeness::None : likeness_to_word(run);
            const std::string_view part = token.substr(0, std::max<std::size_t>(run.size(), 1));
            best = std::max(best, likeness);
            if (likeness == Likeness::None) others += part;
            if (likeness != Likeness::None) in_words += part.size();
            token.remove_prefix(part.size());
        }
    }
};

/// How the rows under a line are drawn.
struct DrawingStyle {
    explicit DrawingStyle(std::span<const std::string_view> lines) {
        for (const std::string_view line : lines.last(std::min(lines.size(), sampled_rows))) {
            const std::string_view sample = line.substr(0, sampled_columns);
            if (line.empty() || !is_all_legend(sample)) continue;
            if (Wording{sample}.best == Likeness::Word) continue;
            ragged = ragged || (rows++ > 0 && line.size() != width);
            width = std::max(width, line.size());
            for (const unsigned char c : sample) used.set(c);
        }
    }

    /// Whether a mark would pass for this level's sky or ground.
    bool fills_with(char c) const {
        if (c != '.' && c != '-' && c != ' ') return c == '#' && used['#'];
        return used[c] || !(used['.'] || used['-'] || used[' ']);
    }

    std::bitset<256> used;
    std::size_t rows = 0;
    std::size_t width = 0;
    bool ragged = false;
};

/// Without the one to three hashes that open a heading or a comment.
std::string_view without_hashes(std::string_view line) {
    const std::size_t hashes = line.find_first_not_of('#');
    if (hashes == 0 || hashes > 3) return line;
    return line.substr(hashes + (line[hashes] == ' ' ? 1 : 0));
}

/// Whether a line of the legend's characters, with no word in it, can only be a row.
bool looks_drawn(std::string_view line, const DrawingStyle& style, bool as_wide) {
    const auto is_filler = [&](char c) { return style.fills_with(c); };
    std::string letters;
    std::ranges::copy_if(line, std::back_inserter(letters), is_spelling);
    const auto filler = std::ranges::count_if(line, is_filler);
    if (line.starts_with('.') || is_filler(line.front()) || filler >= std::ssize(letters)) {
        return true;
    }
    if (as_wide && (filler > 0 || line.starts_with('-'))) return true;
    const bool alike = letters.size() > 1 && distinct_bytes(letters) == 1;
    const bool built = spells_only(line, bricks) || spells_only(line, "o") ||
                       ((alike || filler > 0) && spells_only(line, building_letters));
    const bool wall_to_wall = as_wide && line.size() > longest_short_word;
    if (stutters(letters) && (built || wall_to_wall || filler > 0)) return true;
    // Among rows of one width that show their sky, a line of another width sticks out.
    if (!as_wide && !style.ragged && !style.used[' ']) return false;
    const bool has_the_start =
        line.front() == 'M' && !style.used['M'] && filler + 1 == std::ssize(letters);
    return built || has_the_start;
}

} // namespace

LineKind kind_of_line(std::string_view line, std::span<const std::string_view> below) {
    const auto strays = std::ranges::count(line, nullptr, legend::find_original);
    if (strays == 0 && std::ranges::none_of(line, is_spelling)) return LineKind::Row;
    const std::string_view text = without_hashes(line);
    const Wording wording{text};
    const DrawingStyle style{below};
    const bool as_wide = line.size() == style.width;
    const bool in_sky = strays == 0 && line.front() == ' ' && style.fills_with(' ');
    std::size_t tiles = std::ranges::count_if(
        wording.others, [&](char c) { return is_spelling(c) || style.fills_with(c); });

    if (wording.best == Likeness::Word) {
        const bool mostly_words = !in_sky && wording.in_words + (as_wide ? 0 : 1) > tiles;
        return mostly_words || strays > 1 ? LineKind::Title : LineKind::Either;
    }
    // A level is at least a floor and a row to stand in.
    if (style.rows < 2 && (strays == 0 || as_wide)) return LineKind::Row;
    if (wording.best == Likeness::Short && !in_sky && line.front() != '.') {
        if (style.fills_with(' ')) tiles += std::ranges::count(text, ' ');
        if (wording.in_words + (as_wide || style.ragged ? 0 : 1) > tiles) return LineKind::Title;
    }
    if (strays > 0) {
        const bool few_tiles = std::ssize(line) - strays < 2;
        return is_rule(line) || (!as_wide && few_tiles) ? LineKind::Title : LineKind::Row;
    }
    if (looks_drawn(text, style, as_wide)) return LineKind::Row;
    // A blank line sets initials apart, but it may also be a row of sky under a few blocks.
    const bool initials = text.size() > 2 && distinct_bytes(text) == text.size() &&
                          std::ranges::all_of(text, is_capital);
    return initials && below.front().empty() ? LineKind::Title : LineKind::Either;
}

bool is_rule(std::string_view line) {
    line = trimmed(line);
    return line.size() > 2 && !is_spelling(line.front()) &&
           line.find_first_not_of(line.front()) == std::string_view::npos;
}

} // namespace burrowbound
