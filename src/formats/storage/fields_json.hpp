#pragma once

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "formats/json_field.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "sim/fields.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

/// JSON for whatever BURROWBOUND_FIELDS lists. Members and enumerators are stored by name.
namespace burrowbound {

/// Calls visit(name, member) for each listed member, or each count of a table.
template <class T, class Visit>
void for_each_field(T& value, Visit visit) {
    if constexpr (HasTable<T>) {
        for (std::size_t row = 0; row < value.size(); ++row) visit(T::table[row].name, value[row]);
    } else {
        std::string_view names = T::field_names;
        const auto next_name = [&names] {
            const std::string_view name = names.substr(0, names.find(','));
            names.remove_prefix(std::min(name.size() + 1, names.size()));
            return trimmed(name);
        };
        std::apply([&](auto&... field) { (visit(next_name(), field), ...); }, value.fields());
    }
}

/// A wider one, such as Key, is a standard's numbers, most of which have no name.
template <class T>
concept StoredByName = std::is_enum_v<T> && sizeof(T) == 1;

template <class T>
void write_fields(std::string& out, const T& value) {
    if constexpr (HasFields<T> || HasTable<T>) {
        char separator = '{';
        for_each_field(value, [&](std::string_view name, const auto& field) {
            append_short(out, FMT_COMPILE("{}\"{}\":"), std::exchange(separator, ','), name);
            write_fields(out, field);
        });
        out += '}';
    } else if constexpr (std::is_same_v<T, Point>) {
        write_fields(out, std::array{value.x, value.y});
    } else if constexpr (std::is_same_v<T, Input>) {
        write_fields(out, value.bits);
    } else if constexpr (IsEnumSet<T>) {
        write_fields(out, value.members());
    } else if constexpr (std::is_same_v<T, Rng>) {
        write_fields(out, value.state);
    } else if constexpr (std::is_same_v<T, std::string>) {
        out += json_string(value);
    } else if constexpr (Definition<T>) {
        out += json_string(value ? value->name : "none");
    } else if constexpr (StoredByName<T>) {
        write_fields(out, enum_names<T>().at(index_of(value)));
    } else if constexpr (std::is_enum_v<T>) {
        write_fields(out, index_of(value));
    } else if constexpr (std::is_integral_v<T>) {
        append_short(out, FMT_COMPILE("{}"), value);
    } else {
        append_json_array(out, value, [&](const auto& item) { write_fields(out, item); });
    }
}

template <class Integer>
Integer read_integer(JsonField json) {
    using Limits = std::numeric_limits<Integer>;
    if constexpr (std::is_same_v<Integer, std::uint64_t>) {
        return json.bits();
    } else {
        constexpr std::int64_t most_exact = std::int64_t{1} << 53;
        return static_cast<Integer>(json.whole(std::max<std::int64_t>(Limits::min(), -most_exact),
                                               std::min<std::int64_t>(Limits::max(), most_exact)));
    }
}

/// A member that the JSON lacks keeps its value, so one can be added without a migration. Throws
/// InputError for a value of the wrong kind.
template <class T>
void read_fields(JsonField json, T& value) {
    if constexpr (HasFields<T> || HasTable<T>) {
        for_each_field(value, [&](std::string_view name, auto& field) {
            if (const auto member = json.find(name)) read_fields(*member, field);
        });
    } else if constexpr (std::is_same_v<T, Point>) {
        value = {json.at(0).integer(), json.at(1).integer()};
    } else if constexpr (std::is_same_v<T, Input>) {
        read_fields(json, value.bits);
    } else if constexpr (IsEnumSet<T>) {
        std::vector<typename T::Member> members;
        read_fields(json, members);
        value = {};
        for (const auto member : members) value.add(member);
    } else if constexpr (std::is_same_v<T, Rng>) {
        read_fields(json, value.state);
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = json.text();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.flag();
    } else if constexpr (Definition<T>) {
        value = std::remove_pointer_t<T>::named(json.text());
        if (!value && json.text() != "none") json.fail("cannot be " + json_string(json.text()));
    } else if constexpr (StoredByName<T>) {
        const auto& names = enum_names<T>();
        const auto found = std::ranges::find(names, json.text());
        if (found == names.end()) json.fail("cannot be " + json_string(json.text()));
        value = static_cast<T>(found - names.begin());
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(read_integer<std::underlying_type_t<T>>(json));
    } else if constexpr (std::is_integral_v<T>) {
        value = read_integer<T>(json);
    } else {
        if (json.size() > value.max_size()) json.fail("has too many items");
        if constexpr (requires { value.clear(); }) {
            value.clear();
            for (std::size_t count = 0; count < json.size(); ++count) value.push_back({});
        }
        std::size_t index = 0;
        for (auto& item : value) read_fields(json.at(index++), item);
    }
}

/// The same, for a value that is part of a larger tree.
template <class T>
nlohmann::json fields_to_json(const T& value) {
    std::string text;
    write_fields(text, value);
    return parse_json(text);
}

template <class T>
void fields_from_json(const nlohmann::json& json, T& value) {
    read_fields(JsonField{json}, value);
}

} // namespace burrowbound
