#include "formats/shell_word.hpp"

#include "formats/os.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace burrowbound {
namespace {

/// What PowerShell heeds between double quotes. The last three are curly quotes.
constexpr auto powershell_marks =
    std::to_array<std::string_view>({"$", "`", "\xe2\x80\x9c", "\xe2\x80\x9d", "\xe2\x80\x9e"});

bool needs_no_quotes(std::string_view text, std::string_view plain_marks) {
    return std::ranges::all_of(text, [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               plain_marks.find(c) != std::string_view::npos;
    });
}

} // namespace

bool survives_the_shell(const std::string& text) {
    const auto is_in_text = [&](std::string_view mark) {
        return text.find(mark) != std::string::npos;
    };
    const bool plain = text.find_first_of(R"("%!\)") == std::string::npos &&
                       std::ranges::none_of(powershell_marks, is_in_text);
    return plain || !os::is_windows;
}

std::string windows_shell_word(const std::string& text) {
    if (needs_no_quotes(text, R"(-_./+:\)")) return text;
    std::string word = "\"";
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
        if (std::ranges::any_of(powershell_marks,
                                [&](auto mark) { return rest.starts_with(mark); }))
            word += '`';
        // A backslash would escape the closing quote.
        const bool doubled =
            rest.front() == '"' || rest.find_first_not_of('\\') == std::string_view::npos;
        word.append(doubled ? 2 : 1, rest.front());
    }
    return word + '"';
}

std::string shell_word(const std::string& text) {
    if (os::is_windows) return windows_shell_word(text);
    if (needs_no_quotes(text, "-_./+")) return text;
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? R"('\'')" : std::string(1, c);
    return word + "'";
}

} // namespace burrowbound
