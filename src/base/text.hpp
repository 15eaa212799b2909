#pragma once

#include <array>
#include <bit>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace burrowbound {

constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

template <class... Names>
constexpr auto name_list(Names... names) {
    return std::array{std::string_view{names}...};
}

/// Of ASCII letters only, whatever the locale.
inline std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

/// Whether a byte of UTF-8 belongs to the character before it.
constexpr bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

/// Removes the first character. A stray byte counts as one, which no font has.
constexpr char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const int length = std::countl_one(lead);
    char32_t character = lead & 0x7fU >> length;
    int read = 1;
    for (; read < length && !text.empty() && continues_character(text.front()); ++read) {
        character = character << 6U | (text.front() & 0x3f);
        text.remove_prefix(1);
    }
    return read == length && character >= 0x80 ? character : U'�';
}

/// How many bytes at the start are UTF-8 without a control character other than the tab.
constexpr std::size_t plain_text_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const auto lead = static_cast<unsigned char>(text[length]);
        if (lead < 0x80 ? lead < ' ' && lead != '\t' : lead < 0xc2 || lead > 0xf4) break;
        const std::size_t end = length + (lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);
        for (std::size_t next = length + 1; next < end; ++next) {
            if (next == text.size() || !continues_character(text[next])) return length;
        }
        length = end;
    }
    return length;
}

/// "a, b or c".
inline std::string either_of(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view& name : names) {
        if (!list.empty()) list += &name == &names.back() ? " or " : ", ";
        list += name;
    }
    return list;
}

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
