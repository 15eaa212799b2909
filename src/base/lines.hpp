#pragma once

#include <algorithm>
#include <string_view>

namespace burrowbound {

constexpr std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

/// Removes the first line and its ending, be it LF, CRLF or CR, and returns the line.
constexpr std::string_view take_line(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line{text.begin(), end};
    text.remove_prefix(line.size());
    // Converting a file to CRLF twice gives CR CR LF.
    const std::size_t ending = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
    text.remove_prefix(std::min(ending, text.size()));
    return line;
}

} // namespace burrowbound
