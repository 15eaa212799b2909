#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

/// The names of an enum's values, read from the compiler so that no second list has to be kept.
namespace burrowbound {

template <class T>
concept IsEnum = std::is_enum_v<T>;

/// "SpikyHopper", or nothing for a value without a name, which is spelt as a cast.
template <auto Value>
consteval std::string_view spelling_of() {
    std::string_view text = __PRETTY_FUNCTION__;
    text.remove_prefix(text.find("Value = "));
    text = text.substr(0, text.find_first_of(";]"));
    return text.find(')') == std::string_view::npos ? text.substr(text.rfind(':') + 1) : "";
}

/// Of those that are not empty.
inline std::vector<std::string> in_snake_case(std::initializer_list<std::string_view> spellings) {
    std::vector<std::string> names;
    for (const std::string_view spelling : spellings) {
        if (spelling.empty()) continue;
        std::string& name = names.emplace_back();
        for (const char letter : spelling) {
            const bool capital = letter >= 'A' && letter <= 'Z';
            if (capital && !name.empty()) name += '_';
            name += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    return names;
}

/// By value, such as "spiky_hopper", for an enum that counts up from 0. Files hold these names.
template <class Enum, std::size_t MostValues = 32>
const std::vector<std::string>& enum_names() {
    static const auto names = []<std::size_t... Values>(std::index_sequence<Values...>) {
        static_assert(spelling_of<static_cast<Enum>(MostValues)>().empty());
        return in_snake_case({spelling_of<static_cast<Enum>(Values)>()...});
    }(std::make_index_sequence<MostValues>{});
    return names;
}

template <class Enum>
const std::string& enum_name(Enum value) {
    return enum_names<Enum>().at(static_cast<std::size_t>(value));
}

template <class Enum>
std::optional<Enum> enum_named(std::string_view name) {
    const std::vector<std::string>& names = enum_names<Enum>();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

} // namespace burrowbound
