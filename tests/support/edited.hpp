#pragma once

#include <stdexcept>
#include <string>

namespace burrowbound::testing {

/// With the first `before` replaced. It must be there.
inline std::string edited(std::string text, const std::string& before, const std::string& after) {
    const auto place = text.find(before);
    if (place == std::string::npos) throw std::logic_error{"the text has no " + before};
    return text.replace(place, before.size(), after);
}

} // namespace burrowbound::testing
