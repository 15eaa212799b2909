#pragma once

#include "base/enum_names.hpp"
#include "formats/json.hpp"

#include <burrowbound/grid.hpp>
#include <burrowbound/seed.hpp>

#include <algorithm>
#include <functional>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace burrowbound {

/// A value in a JSON tree, which must outlive it. Asking for what it does not hold throws an
/// InputError that names its place, such as "rooms[3].x".
class JsonField {
public:
    explicit JsonField(const nlohmann::json& root) : root_{&root}, value_{&root} {}

    JsonField operator[](std::string_view key) const;
    /// Nothing if the key is missing or null.
    std::optional<JsonField> find(std::string_view key) const;
    /// Of an object.
    std::vector<std::string_view> keys() const;
    /// Of an array.
    std::size_t size() const;
    JsonField at(std::size_t index) const;
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t i = 0, count = size(); i < count; ++i) visit(at(i));
    }

    bool is_text() const;
    const std::string& text() const;
    bool flag() const;
    double number() const;
    /// Within the range, and within what a double holds exactly.
    std::int64_t whole(std::int64_t least, std::int64_t most) const;
    int integer(int least = std::numeric_limits<int>::min(),
                int most = std::numeric_limits<int>::max()) const {
        return static_cast<int>(whole(least, most));
    }
    std::uint64_t bits() const;
    /// From text or a whole number.
    Seed seed() const;
    /// From the members x and y.
    Point point() const { return {(*this)["x"].integer(), (*this)["y"].integer()}; }
    /// The place among `choices` of the one that this names.
    template <class Choices, class Name = std::identity>
    std::size_t place_among(const Choices& choices, Name name = {}) const {
        const auto found = std::ranges::find(choices, std::string_view{text()}, name);
        if (found != std::ranges::end(choices)) return found - std::ranges::begin(choices);
        std::vector<std::string_view> names;
        std::ranges::transform(choices, std::back_inserter(names), name);
        fail_choice(names);
    }
    std::size_t place_among(const std::vector<std::string>& names) const;
    template <class Enum>
    Enum choice() const {
        return static_cast<Enum>(place_among(enum_names<Enum>()));
    }

    int integer_or(std::string_view key, int fallback) const;
    bool flag_or(std::string_view key, bool fallback) const;
    std::string text_or(std::string_view key, std::string_view fallback = "") const;

    /// Throws "PLACE complaint".
    [[noreturn]] void fail(std::string_view complaint) const;
    /// Throws "PLACE must be EXPECTED, not VALUE".
    [[noreturn]] void fail_expecting(std::string_view expected) const;

private:
    JsonField(const nlohmann::json* root, const nlohmann::json* value)
        : root_{root}, value_{value} {}
    [[noreturn]] void fail_choice(std::span<const std::string_view> names) const;

    const nlohmann::json* root_;
    const nlohmann::json* value_;
};

/// The member "version", or 1 without it. Throws InputError for one past `newest`.
int readable_version(JsonField json, int newest);

/// parse_json for code that would rather not include the JSON library's large header.
class JsonTree {
public:
    explicit JsonTree(std::string_view text, int first_line = 1);
    explicit JsonTree(std::shared_ptr<const nlohmann::json> tree) : tree_{std::move(tree)} {}

    JsonField root() const { return JsonField{*tree_}; }

private:
    std::shared_ptr<const nlohmann::json> tree_;
};

} // namespace burrowbound
