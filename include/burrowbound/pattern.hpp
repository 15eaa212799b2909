#pragma once

#include <burrowbound/drawings.hpp>
#include <burrowbound/setting.hpp>

#include <optional>

namespace burrowbound {

/// A pattern's place in a level.
enum class PatternRole : std::uint8_t {
    Start,
    /// Shows its idea where failing is safe, and cannot be passed without it.
    Lesson,
    Development,
    Twist,
    Rest,
    /// The last test of the level's idea.
    Flourish,
    /// Has a second road, which leads to a golden carrot.
    Fork,
    /// A dead end with a golden carrot. Only a chunk can be one.
    Hoard,
    Finish,
};

inline constexpr std::array<std::string_view, 9> pattern_role_names{
    "start", "lesson", "development", "twist", "rest", "flourish", "fork", "hoard", "finish"};

/// The shape of a cell of a cave or a tower. Every opening is in the same place, so all match.
namespace chunk {

inline constexpr int width = 24;
inline constexpr int height = 14;

/// By Side.
inline constexpr std::array<Rect, 4> openings{
    {{10, 0, 4, 1}, {10, height - 1, 4, 1}, {0, 5, 1, 3}, {width - 1, 5, 1, 3}}};

constexpr Rect opening(Side side) { return openings[index_of(side)]; }

} // namespace chunk

/// One thing that a pattern leaves to the seed.
struct PatternChance {
    /// Digits that stand in its rows, or one small letter of its ruler.
    std::string_view marks;
    /// Each has a character for each of the marks. A letter of the ruler has none: it is off or on.
    std::vector<std::string_view> outcomes;

    int count() const { return outcomes.empty() ? 2 : static_cast<int>(outcomes.size()); }
};

/// A drawing with chances in it: a piece of an open level, or a chunk of a cave or a tower.
struct Pattern {
    static constexpr int max_variants = 64;
    static constexpr int slowest_collapse = 600;

    Excerpt name;
    PatternRole role = PatternRole::Development;
    /// The move or the mechanic that it is about, if any.
    std::string_view idea;
    int first_act = 1;
    int last_act = 1;
    /// Empty for a pattern that suits every biome.
    std::vector<Biome> biomes;
    /// The fastest collapse that it is drawn for, in ticks to a row. With 0 it is for calm levels.
    int collapse = 0;

    bool is_chunk = false;
    /// A start has no entry. A finish and a hoard have no exit.
    std::optional<Side> entry;
    std::optional<Side> exit;
    /// By Side: the openings that are not on its way. A hoard may lie beyond, or they are walled
    /// up.
    std::array<bool, 4> spare{};

    std::vector<Excerpt> rows;
    /// A character for each column, or empty.
    std::string_view ruler;
    std::vector<PatternChance> chances;
    /// The product of the chances' counts.
    int variants = 1;

    /// Fills the tiles, objects and entities. A piece gains a row above and below, and its `entry`
    /// and `exit` are the rows of ground at its ends. Needs 0 <= variant < variants.
    Piece drawn(int variant, bool mirrored = false) const;
};

/// One variant between plain ends: a start before its entry, a flag past its exit and a golden
/// carrot beyond each spare opening.
struct TestLevel {
    GameLevel level;
    /// Where the variant's top left cell lies.
    Point corner;
    const Pattern* pattern = nullptr;
    int variant = 0;

    /// The character that drew a cell of the level, or the nearest one.
    Excerpt source_of(Point cell) const;
};

TestLevel test_level(const Pattern& pattern, int variant);

} // namespace burrowbound
