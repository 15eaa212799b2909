#pragma once

#include <string_view>

namespace burrowbound {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// From 0 to 63, or -1 for a character that is not a digit.
constexpr int base64_value(char digit) { return static_cast<int>(base64_digits.find(digit)); }

} // namespace burrowbound
