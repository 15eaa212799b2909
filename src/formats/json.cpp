#include "formats/json.hpp"

#include "formats/json_text.hpp"
#include "formats/refuse.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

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

} // namespace

std::string dump_json(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_string(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, is_plain)) return '"' + std::string{text} + '"';
    return dump_json(std::string{text});
}

std::string valid_utf8(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }))
        return std::string{text};
    return parse_json(json_string(text)).get<std::string>();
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

} // namespace burrowbound
