#pragma once

#include "gen/pack/content.hpp"

#include <algorithm>

namespace burrowbound {

Excerpt trimmed(const Excerpt& excerpt);
/// The stretches between separators, without the empty ones.
std::vector<Excerpt> split_at(Excerpt rest, std::string_view separators);
/// The text in quotes, cut short if it is long.
std::string quoted(const Excerpt& excerpt);

/// The enumerator, or the number, whose name this is.
template <class Enum>
std::optional<Enum> named_among(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

/// The two sides of a line's first colon.
struct PackField {
    Excerpt key;
    Excerpt value;
};
std::optional<PackField> field_in(const Excerpt& line);

/// The "key: value" lines of one section. A value that is missing or wrong is noted as a problem,
/// and a harmless one is returned in its place.
class PackFields {
public:
    /// Anything missing is blamed on `heading`.
    PackFields(const Excerpt& heading, std::span<const PackLine> lines, PackProblems& problems);

    std::optional<Excerpt> find(std::string_view key);
    Excerpt text(std::string_view key);
    int number(std::string_view key, int least, int most, std::optional<int> usual = {});
    /// The value's place among the names.
    int choice(std::string_view key, std::span<const std::string_view> names,
               std::optional<int> usual = {});
    /// The same for names between commas, as enumerators. None if the line is missing.
    template <class Enum>
    std::vector<Enum> choices(std::string_view key, std::span<const std::string_view> names) {
        std::vector<Enum> found;
        for (const Excerpt& item : list(key)) {
            found.push_back(static_cast<Enum>(choice_in(item, key, names).value_or(0)));
        }
        return found;
    }
    /// What stands between blanks or commas. None if the line is missing.
    std::vector<Excerpt> list(std::string_view key);
    /// Numbers between blanks or commas. None if the line is missing.
    std::vector<int> numbers(std::string_view key, int least, int most);
    /// "slime 2, bat" gives slime, slime, bat.
    std::vector<Excerpt> deck(std::string_view key);
    /// Notes each line that nothing has asked for.
    void refuse_the_rest();

private:
    std::optional<int> choice_in(const Excerpt& value, std::string_view key,
                                 std::span<const std::string_view> names);
    int number_in(const Excerpt& value, std::string_view what, int least, int most);

    Excerpt heading_;
    PackProblems& problems_;
    std::vector<PackField> unread_;
    std::vector<std::string_view> asked_;
};

} // namespace burrowbound
