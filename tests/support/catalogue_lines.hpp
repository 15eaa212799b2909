#pragma once

#include "base/lines.hpp"
#include "base/text.hpp"
#include "view/ui/words.hpp"

namespace burrowbound::testing {

/// The text of each key in a built-in language, as it is written there.
inline std::map<std::string, std::string> catalogue_lines(const std::string& language) {
    std::map<std::string, std::string> lines;
    for (std::string_view text = Words::built_in().at(language); !text.empty();) {
        const std::string_view line = trimmed(take_line(text));
        if (line.empty() || line.starts_with('#')) continue;
        const auto equals = line.find('=');
        lines.emplace(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
    }
    return lines;
}

inline std::map<std::string, std::string> english_lines() { return catalogue_lines("en"); }

inline Words chinese_words() {
    static const Words words{Words::built_in().at("zh")};
    return words;
}

} // namespace burrowbound::testing
