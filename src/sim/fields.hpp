#pragma once

#include "base/enum_set.hpp"
#include "sim/input.hpp"

#include <burrowbound/grid.hpp>
#include <burrowbound/rng.hpp>

#include <array>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <tuple>
#include <type_traits>

/// Lists a struct's members once, for both the state hash and the save file, which stores them by
/// name. A member may be an integer, bool, enum, Point, Input, Rng, Counts, EnumSet, a Definition,
/// another listed struct, or a std::array, std::vector or FixedVector of those.
#define BURROWBOUND_FIELDS(...)                                                                    \
    static constexpr std::string_view field_names = #__VA_ARGS__;                                  \
    auto fields() { return std::tie(__VA_ARGS__); }                                                \
    auto fields() const { return std::tie(__VA_ARGS__); }

namespace burrowbound {

template <class T>
concept HasFields = requires { T::field_names; };

/// A count for each row of a table. A save stores them by the rows' names.
template <const auto& Table>
struct Counts : std::array<int, std::size(Table)> {
    static constexpr const auto& table = Table;

    constexpr Counts() : std::array<int, std::size(Table)>{} {}
};

template <class T>
concept HasTable = requires { T::table; };

/// A pointer to one of a table's definitions, or null. A save stores the definition's name.
template <class T>
concept Definition = requires(T thing) { thing = thing->named(thing->name); };

/// Hashes values rather than bytes, so that padding and byte order play no part.
template <class T>
constexpr std::uint64_t hash_fields(const T& value, std::uint64_t hash = 0) {
    if constexpr (HasFields<T>) {
        std::apply([&](const auto&... field) { ((hash = hash_fields(field, hash)), ...); },
                   value.fields());
        return hash;
    } else if constexpr (std::is_same_v<T, Point>) {
        return hash_fields(value.y, hash_fields(value.x, hash));
    } else if constexpr (Definition<T>) {
        return hash_fields(value ? value->name : std::string_view{}, hash);
    } else if constexpr (std::is_same_v<T, Input> || IsEnumSet<T>) {
        return hash_fields(value.bits, hash);
    } else if constexpr (std::is_same_v<T, Rng>) {
        return hash_fields(value.state, hash);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        return scramble(hash + Rng::stride + static_cast<std::uint64_t>(value));
    } else {
        for (const auto& item : value) hash = hash_fields(item, hash);
        return hash_fields(std::size(value), hash);
    }
}

} // namespace burrowbound
