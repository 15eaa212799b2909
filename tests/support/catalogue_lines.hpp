#pragma once

#include "base/lines.hpp"
#include "base/text.hpp"
#include "view/ui/words.hpp"

namespace burrowbound::testing {

/// The text of each key in en.txt, as it is written there.
inline std::map<std::string, std::string> english_lines() {
    std::map<std::string, std::string> lines;
    for (std::string_view text = Words::built_in().at("en"); !text.empty();) {
        const std::string_view line = trimmed(take_line(text));
        if (line.empty() || line.starts_with('#')) continue;
        const auto equals = line.find('=');
        lines.emplace(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
    }
    return lines;
}

} // namespace burrowbound::testing
