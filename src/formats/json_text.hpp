#pragma once

#include <burrowbound/seed.hpp>

#include <fmt/compile.h>

#include <array>
#include <string>
#include <string_view>

/// Writing JSON straight into a string, which is many times faster than building a tree first.
namespace burrowbound {

/// The "version" of a hero, a report, a bundle of saves, and a level or a dungeon that 0.1 can
/// read.
inline constexpr int json_version = 1;
/// Of a level or a dungeon with a member that 0.1 would pass over, and so play something else.
inline constexpr int extended_stage_version = 2;

/// Quoted and escaped. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);
/// Throws InputError for a text seed that is not UTF-8, which would read back as another seed.
std::string json_seed(const Seed& seed);
/// With U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

/// For an FMT_COMPILE format of numbers and names, whose result is known to be short.
template <class Format, class... Args>
void append_short(std::string& out, const Format& format, const Args&... args) {
    std::array<char, 512> buffer;
    const char* const end = fmt::format_to(buffer.data(), format, args...);
    out.append(buffer.data(), end - buffer.data());
}

/// Appends [item,item,...], where `write` appends one item.
template <class Items, class Write>
void append_json_array(std::string& out, const Items& items, Write write) {
    out += '[';
    for (const auto& item : items) {
        write(item);
        out += ',';
    }
    if (out.back() == ',') out.pop_back();
    out += ']';
}

} // namespace burrowbound
