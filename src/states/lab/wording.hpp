#pragma once

#include <string>
#include <string_view>

namespace burrowbound::lab {

/// Such as "no doors", "1 door" or "3 doors".
inline std::string counted(std::ptrdiff_t count, std::string_view noun) {
    std::string text = (count == 0 ? "no" : std::to_string(count)).append(" ").append(noun);
    return count == 1 ? text : text + 's';
}

} // namespace burrowbound::lab
