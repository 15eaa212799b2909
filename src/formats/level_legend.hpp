#pragma once

#include <burrowbound/game_level.hpp>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace burrowbound {

/// What someone else's characters, Tiled types and layer names mean, where that is not what ours
/// do. docs/formats.md has the file. `Legend{}` is our own.
struct Legend {
    /// Whether one was asked for. Only without one is anything told from a level's content.
    bool chosen = false;
    /// From their mark to the character of ours that means the same.
    std::map<std::string, char, std::less<>> marks;
    /// Where an unmarked start or flag goes, in place of our guess.
    bool starts_in_first_column = false;
    bool ends_in_last_column = false;
    std::optional<FlagRule> flag_rule;
    /// Characters of enemies. In some games one that is drawn over a void starts to fall only as
    /// the hero comes near, and can be bounced on just before it is out of sight.
    std::string bounce_over_void;

    /// Nothing if the legend does not mention it.
    std::optional<char> find(std::string_view mark) const;
    /// A text level in our characters. Its titles are left alone, and its lines keep their numbers.
    std::string translated(std::string_view text) const;
    /// Puts a spring in the bottom row in place of each such enemy of a level that has these rows.
    void catch_falling_enemies(std::span<const std::string_view> rows, GameLevel& level) const;
    /// For a level that has been read but not completed.
    void apply_rules(GameLevel& level) const;
};

/// Both throw InputError.
Legend read_legend(std::string_view text);
/// A built-in name, or else a file.
Legend find_legend(const std::string& name_or_file);

} // namespace burrowbound
