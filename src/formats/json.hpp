#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace burrowbound {

inline constexpr int max_json_depth = 64;
inline constexpr std::int64_t max_json_values = 50'000'000;
inline constexpr std::int64_t max_json_containers = 5'000'000;

/// Throws InputError for text that is past the limits above.
void check_json_limits(std::string_view text);

/// Throws InputError for text that is not JSON or is past the limits above.
nlohmann::json parse_json(std::string_view text, int first_line = 1);

/// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string dump_json(const nlohmann::json& value);

/// Removes the first object from the front of a text that may hold several, and returns its text.
std::string_view take_json_object(std::string_view& text);

} // namespace burrowbound
