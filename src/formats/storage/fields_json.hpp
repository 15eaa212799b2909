#pragma once

#include "base/enum_names.hpp"
#include "formats/json_field.hpp"
#include "formats/json_text.hpp"
#include "sim/fields.hpp"

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

/// JSON for whatever BURROWBOUND_FIELDS lists. Members and enumerators are stored by name.
namespace burrowbound {

// The templates below are made once for each struct, so their steps are plain functions.

/// Removes the first name from a list with commas, such as `field_names`.
std::string_view take_field_name(std::string_view& names);
/// Appends the name of a member to an object that is open.
void append_key(std::string& out, std::string_view key);
void append_integer(std::string& out, std::int64_t number);
void append_integer(std::string& out, std::uint64_t number);
void append_string(std::string& out, std::string_view text);

/// Calls visit(name, member) for each listed member, or each count of a table.
template <class T, class Visit>
void for_each_field(T& value, Visit visit) {
    if constexpr (HasTable<T>) {
        for (std::size_t row = 0; row < value.size(); ++row) visit(T::table[row].name, value[row]);
    } else {
        std::string_view names = T::field_names;
        std::apply([&](auto&... field) { (visit(take_field_name(names), field), ...); },
                   value.fields());
    }
}

/// A wider one, such as Key, is a standard's numbers, most of which have no name.
template <class T>
concept StoredByName = std::is_enum_v<T> && sizeof(T) == 1;

template <class T>
void write_fields(std::string& out, const T& value) {
    if constexpr (HasFields<T> || HasTable<T>) {
        out += '{';
        for_each_field(value, [&](std::string_view name, const auto& field) {
            append_key(out, name);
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
        append_string(out, value);
    } else if constexpr (Definition<T>) {
        append_string(out, value ? value->name : "none");
    } else if constexpr (StoredByName<T>) {
        append_string(out, enum_name(value));
    } else if constexpr (std::is_enum_v<T>) {
        write_fields(out, index_of(value));
    } else if constexpr (std::is_same_v<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
        append_integer(out,
                       std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>{value});
    } else {
        append_json_array(out, value, [&](const auto& item) { write_fields(out, item); });
    }
}

template <class T>
std::string fields_to_json(const T& value) {
    std::string text;
    write_fields(text, value);
    return text;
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
        if (!value && json.text() != "none") json.fail_expecting("a name that this release knows");
    } else if constexpr (StoredByName<T>) {
        value = json.choice<T>();
    } else if constexpr (std::is_enum_v<T>) {
        std::underlying_type_t<T> number{};
        read_fields(json, number);
        value = static_cast<T>(number);
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        value = json.bits();
    } else if constexpr (std::is_integral_v<T>) {
        value = static_cast<T>(
            json.whole(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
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

} // namespace burrowbound
