#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace burrowbound {

constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

/// Of ASCII letters only, whatever the locale.
inline std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

/// Whether a byte of UTF-8 belongs to the character before it.
constexpr bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

/// Nothing unless the whole text is a decimal number that fits.
template <class Integer>
std::optional<Integer> whole_number(std::string_view text) {
    Integer value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(end - text.size(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

} // namespace burrowbound
