#include "formats/json_field.hpp"

#include "formats/json_text.hpp"
#include "formats/refuse.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace burrowbound {
namespace {

/// The first object or array of a text, measured without building it.
struct JsonOutline {
    std::size_t length = 0;
    int depth = 0;
    std::int64_t values = 0;
    std::int64_t containers = 0;
};

JsonOutline outline_json(std::string_view text) {
    JsonOutline outline;
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (in_string) {
            if (c == '\\') ++i;
            // No string holds a line break, so a line that was cut short ends there.
            in_string = c != '"' && c != '\n';
        } else if (c == '"') {
            in_string = true;
        } else if (c == ',') {
            ++outline.values;
        } else if (c == '{' || c == '[') {
            ++outline.containers;
            outline.depth = std::max(outline.depth, ++depth);
        } else if ((c == '}' || c == ']') && --depth <= 0) {
            outline.length = i + 1;
            return outline;
        }
    }
    outline.length = text.size();
    return outline;
}

[[noreturn]] void refuse_json_syntax(std::string_view text, int first_line,
                                     const nlohmann::json::parse_error& error) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
    const auto line = first_line + std::ranges::count(before, '\n');
    if (before.size() == text.size()) refuse("line {}: the JSON is cut short", line);
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const auto dash = cause.find(" - "); dash != std::string_view::npos) {
        cause.remove_prefix(dash + 3);
    }
    refuse("line {}, column {}: this is not valid JSON: {}", line,
           before.size() - before.rfind('\n'), cause);
}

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

std::string dump_json(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

std::string json_string(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, is_plain)) return '"' + std::string{text} + '"';
    return dump_json(std::string{text});
}

std::string valid_utf8(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }))
        return std::string{text};
    return nlohmann::json::parse(json_string(text)).get<std::string>();
}

std::string json_seed(const Seed& seed) {
    const std::string text = seed.text();
    if (valid_utf8(text) != text) refuse("the seed is not UTF-8 text, so JSON cannot hold it");
    return json_string(text);
}

void check_json_limits(std::string_view text) {
    const JsonOutline outline = outline_json(text);
    if (outline.depth > max_json_depth) {
        refuse("the JSON is nested more than {} deep", max_json_depth);
    }
    if (outline.values > max_json_values || outline.containers > max_json_containers) {
        refuse("the JSON is past the limits of {} values and {} objects and arrays",
               max_json_values, max_json_containers);
    }
}

nlohmann::json parse_json(std::string_view text, int first_line) {
    check_json_limits(text);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        refuse_json_syntax(text, first_line, error);
    } catch (const nlohmann::json::out_of_range&) {
        refuse("the JSON holds a number that is too large");
    }
}

std::string_view take_json_object(std::string_view& text) {
    const std::string_view object = text.substr(0, outline_json(text).length);
    text.remove_prefix(object.size());
    return object;
}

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

// Every range that is asked for is small enough to be exact as a double, and 3.0 counts as whole.
std::int64_t JsonField::whole(std::int64_t least, std::int64_t most) const {
    const double value = value_->is_number() ? value_->get<double>() : 0.5;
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

void JsonField::fail(std::string_view complaint) const {
    std::string place = json_place(*root_, value_).value_or("");
    if (place.starts_with('.')) place.erase(0, 1);
    refuse("{} {}", place.empty() ? "the JSON" : place, complaint);
}

void JsonField::fail_expecting(std::string_view expected) const {
    constexpr std::size_t longest_shown = 40;
    std::string found = value_->is_structured() ? "" : dump_json(*value_);
    if (value_->is_structured()) found = fmt::format("an {}", value_->type_name());
    if (found.size() > longest_shown) found = "a long string";
    fail(fmt::format("must be {}, not {}", expected, found));
}

void JsonField::fail_choice(std::span<const std::string_view> names) const {
    fail_expecting(fmt::format("one of {}", fmt::join(names, ", ")));
}

} // namespace burrowbound
