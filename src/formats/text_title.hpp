#pragma once

#include <cstdint>
#include <span>
#include <string_view>

/// Telling a title from a level's top row. The legend has so many letters that "Fort" and
/// "My Grotto" are also rows, so this goes by whether a line reads as words.
namespace burrowbound {

enum class LineKind : std::uint8_t { Row, Title, Either };

/// `below` holds the lines under it, without trailing blanks. A row may still have a typo.
LineKind kind_of_line(std::string_view line, std::span<const std::string_view> below);

/// Whether a line is one mark repeated, as above or under a heading.
bool is_rule(std::string_view line);

} // namespace burrowbound
