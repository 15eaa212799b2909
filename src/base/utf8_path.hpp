#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace burrowbound {

/// SDL and our messages speak UTF-8, which is not the native encoding of paths everywhere.
inline std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

} // namespace burrowbound
