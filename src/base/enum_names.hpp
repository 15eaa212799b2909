#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// The names of an enum's values, read from the compiler so that no second list has to be kept.
namespace burrowbound {

/// "SpikyHopper", or nothing for a value without a name, which is spelt as a cast.
template <auto Value>
consteval std::string_view spelling_of() {
    std::string_view text = __PRETTY_FUNCTION__;
    text.remove_prefix(text.find("Value = "));
    text = text.substr(0, text.find_first_of(";]"));
    return text.find(')') == std::string_view::npos ? text.substr(text.rfind(':') + 1) : "";
}

inline std::string snake_case(std::string_view spelling) {
    std::string name;
    for (const char letter : spelling) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital && !name.empty()) name += '_';
        name += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return name;
}

/// By value, such as "spiky_hopper", for an enum that counts up from 0.
template <class Enum, std::size_t MostValues = 32>
const std::vector<std::string>& enum_names() {
    static const auto names = []<std::size_t... Values>(std::index_sequence<Values...>) {
        static_assert(spelling_of<static_cast<Enum>(MostValues)>().empty());
        std::vector<std::string> found;
        for (const auto spelling : std::array{spelling_of<static_cast<Enum>(Values)>()...}) {
            if (!spelling.empty()) found.push_back(snake_case(spelling));
        }
        return found;
    }(std::make_index_sequence<MostValues>{});
    return names;
}

} // namespace burrowbound
