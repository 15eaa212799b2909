#include "formats/storage/fields_json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound {

std::string_view take_field_name(std::string_view& names) {
    const std::string_view name = names.substr(0, names.find(','));
    names.remove_prefix(std::min(name.size() + 1, names.size()));
    return name.substr(name.find_first_not_of(' '));
}

void append_key(std::string& out, std::string_view key) {
    out.append(out.back() == '{' ? "\"" : ",\"").append(key).append("\":");
}

void append_integer(std::string& out, std::int64_t number) {
    out += fmt::format_int{number}.c_str();
}
void append_integer(std::string& out, std::uint64_t number) {
    out += fmt::format_int{number}.c_str();
}
void append_string(std::string& out, std::string_view text) { out += json_string(text); }

} // namespace burrowbound
