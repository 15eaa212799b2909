#include "formats/json_field.hpp"

#include "formats/refuse.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace burrowbound {
namespace {

/// Places are only needed for a refusal, so they are searched for then rather than carried along.
std::optional<std::string> json_place(const nlohmann::json& tree, const nlohmann::json* wanted) {
    if (&tree == wanted) return "";
    if (!tree.is_structured()) return std::nullopt;
    for (auto item = tree.begin(); item != tree.end(); ++item) {
        if (const auto rest = json_place(*item, wanted)) {
            return tree.is_array() ? fmt::format("[{}]{}", item - tree.begin(), *rest)
                                   : fmt::format(".{}{}", item.key(), *rest);
        }
    }
    return std::nullopt;
}

} // namespace

JsonTree::JsonTree(std::string_view text, int first_line)
    : tree_{std::make_shared<const nlohmann::json>(parse_json(text, first_line))} {}

JsonField JsonField::operator[](std::string_view key) const {
    if (const auto member = find(key)) return *member;
    fail(fmt::format("has no \"{}\"", key));
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    if (!value_->is_object()) fail_expecting("an object");
    const auto member = value_->find(key);
    if (member == value_->end() || member->is_null()) return std::nullopt;
    return JsonField{root_, &*member};
}

std::vector<std::string_view> JsonField::keys() const {
    if (!value_->is_object()) fail_expecting("an object");
    std::vector<std::string_view> keys;
    for (const auto& member : value_->items()) keys.emplace_back(member.key());
    return keys;
}

std::size_t JsonField::size() const {
    if (!value_->is_array()) fail_expecting("an array");
    return value_->size();
}

JsonField JsonField::at(std::size_t index) const {
    if (index >= size()) fail(fmt::format("needs at least {} items", index + 1));
    return {root_, &(*value_)[index]};
}

bool JsonField::is_text() const { return value_->is_string(); }

const std::string& JsonField::text() const {
    if (!is_text()) fail_expecting("a string");
    return value_->get_ref<const std::string&>();
}

bool JsonField::flag() const {
    if (!value_->is_boolean()) fail_expecting("true or false");
    return value_->get<bool>();
}

double JsonField::number() const {
    if (!value_->is_number()) fail_expecting("a number");
    return value_->get<double>();
}

std::int64_t JsonField::whole(std::int64_t least, std::int64_t most) const {
    constexpr std::int64_t most_exact = std::int64_t{1} << std::numeric_limits<double>::digits;
    least = std::max(least, -most_exact);
    most = std::min(most, most_exact);
    // 3.0 counts as whole.
    const double value = value_->is_number() ? value_->get<double>() : std::nan("");
    if (value != std::floor(value)) fail_expecting("a whole number");
    if (value < static_cast<double>(least) || value > static_cast<double>(most)) {
        fail_expecting(fmt::format("from {} to {}", least, most));
    }
    return static_cast<std::int64_t>(value);
}

std::uint64_t JsonField::bits() const {
    if (!value_->is_number_unsigned()) fail_expecting("a whole number of 64 bits");
    return value_->get<std::uint64_t>();
}

Seed JsonField::seed() const {
    if (value_->is_number_unsigned()) return Seed{value_->get<std::uint64_t>()};
    return Seed::stored(text());
}

std::size_t JsonField::place_among(const std::vector<std::string>& names) const {
    return place_among(names, [](const std::string& name) { return std::string_view{name}; });
}

int JsonField::integer_or(std::string_view key, int fallback) const {
    const auto member = find(key);
    return member ? member->integer() : fallback;
}

bool JsonField::flag_or(std::string_view key, bool fallback) const {
    const auto member = find(key);
    return member ? member->flag() : fallback;
}

std::string JsonField::text_or(std::string_view key, std::string_view fallback) const {
    const auto member = find(key);
    return member ? member->text() : std::string{fallback};
}

void JsonField::fail(std::string_view complaint) const {
    std::string place = json_place(*root_, value_).value_or("");
    if (place.starts_with('.')) place.erase(0, 1);
    refuse("{} {}", place.empty() ? "the JSON" : place, complaint);
}

void JsonField::fail_expecting(std::string_view expected) const {
    constexpr std::size_t longest_shown = 40;
    std::string found =
        value_->is_structured() ? fmt::format("an {}", value_->type_name()) : dump_json(*value_);
    if (found.size() > longest_shown) found = "a long string";
    fail(fmt::format("must be {}, not {}", expected, found));
}

void JsonField::fail_choice(std::span<const std::string_view> names) const {
    fail_expecting(fmt::format("one of {}", fmt::join(names, ", ")));
}

int readable_version(JsonField json, int newest) {
    const int version = json.integer_or("version", 1);
    if (version < 1 || version > newest) {
        refuse("the file has format version {}, and this release reads up to version {}", version,
               newest);
    }
    return version;
}

} // namespace burrowbound
