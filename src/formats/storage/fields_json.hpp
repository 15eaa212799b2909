#pragma once

#include "base/text.hpp"
#include "formats/refuse.hpp"
#include "sim/fields.hpp"

#include <nlohmann/json.hpp>

#include <utility>

/// JSON for whatever BURROWBOUND_FIELDS lists.
namespace burrowbound {

/// Calls visit(name, member) for each listed member.
template <class T, class Visit>
void for_each_field(T& value, Visit visit) {
    std::string_view names = std::remove_const_t<T>::field_names;
    const auto next_name = [&names] {
        const auto comma = std::min(names.find(','), names.size());
        std::string name{trimmed(names.substr(0, comma))};
        names.remove_prefix(std::min(comma + 1, names.size()));
        return name;
    };
    std::apply([&](auto&... field) { (visit(next_name(), field), ...); }, value.fields());
}

template <class T>
nlohmann::json fields_to_json(const T& value) {
    if constexpr (HasFields<T>) {
        nlohmann::json object;
        for_each_field(value, [&](const std::string& name, const auto& field) {
            object[name] = fields_to_json(field);
        });
        return object;
    } else if constexpr (std::is_same_v<T, Point>) {
        return {value.x, value.y};
    } else if constexpr (std::is_same_v<T, Input>) {
        return value.bits;
    } else if constexpr (std::is_same_v<T, Rng>) {
        return value.state;
    } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string>) {
        return value;
    } else {
        auto list = nlohmann::json::array();
        for (const auto& item : value) list.push_back(fields_to_json(item));
        return list;
    }
}

template <class Integer>
Integer integer_from_json(const nlohmann::json& json) {
    const bool fits =
        json.is_number_unsigned()
            ? std::in_range<Integer>(json.get<std::uint64_t>())
            : json.is_number_integer() && std::in_range<Integer>(json.get<std::int64_t>());
    if (!fits) refuse("not a whole number in range");
    return json.get<Integer>();
}

/// A member that the JSON lacks keeps its value, so one can be added without a migration. Throws
/// InputError or nlohmann::json::exception for a value of the wrong kind.
template <class T>
void fields_from_json(const nlohmann::json& json, T& value) {
    if constexpr (HasFields<T>) {
        if (!json.is_object()) refuse("not an object");
        for_each_field(value, [&](const std::string& name, auto& field) {
            if (json.contains(name)) within(name, [&] { fields_from_json(json[name], field); });
        });
    } else if constexpr (std::is_same_v<T, Point>) {
        value = {integer_from_json<int>(json.at(0)), integer_from_json<int>(json.at(1))};
    } else if constexpr (std::is_same_v<T, Input>) {
        fields_from_json(json, value.bits);
    } else if constexpr (std::is_same_v<T, Rng>) {
        fields_from_json(json, value.state);
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
        if (json.type() != nlohmann::json(value).type())
            refuse("a {} is the wrong kind of value", json.type_name());
        json.get_to(value);
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(integer_from_json<std::underlying_type_t<T>>(json));
    } else if constexpr (std::is_integral_v<T>) {
        value = integer_from_json<T>(json);
    } else {
        if (!json.is_array() || json.size() > value.max_size())
            refuse("not a list of the right length");
        if constexpr (requires { value.clear(); }) {
            value.clear();
            for (std::size_t count = 0; count < json.size(); ++count) value.push_back({});
        }
        std::size_t index = 0;
        for (auto& item : value) fields_from_json(json.at(index++), item);
    }
}

} // namespace burrowbound
