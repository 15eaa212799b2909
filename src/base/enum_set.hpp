#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace burrowbound {

/// A set of the values of an enum that counts up from 0 and has at most 32.
template <class Enum>
struct EnumSet {
    using Member = Enum;

    std::uint32_t bits = 0;

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members) add(member);
    }
    /// The first `count` values.
    static constexpr EnumSet first(int count) {
        EnumSet set;
        set.bits = static_cast<std::uint32_t>((std::uint64_t{1} << count) - 1);
        return set;
    }

    constexpr bool has(Enum member) const { return (bits & bit(member)) != 0; }
    constexpr void add(Enum member) { bits |= bit(member); }
    constexpr void add(EnumSet others) { bits |= others.bits; }
    constexpr void remove(Enum member) { bits &= ~bit(member); }
    constexpr EnumSet shared_with(EnumSet others) const { return without(without(others)); }
    constexpr EnumSet without(EnumSet others) const {
        others.bits = bits & ~others.bits;
        return others;
    }
    constexpr int size() const { return std::popcount(bits); }
    constexpr bool empty() const { return bits == 0; }
    /// In the enum's order.
    std::vector<Enum> members() const {
        std::vector<Enum> found;
        for (std::uint32_t rest = bits; rest != 0; rest &= rest - 1) {
            found.push_back(static_cast<Enum>(std::countr_zero(rest)));
        }
        return found;
    }

    friend constexpr bool operator==(EnumSet, EnumSet) = default;

private:
    static constexpr std::uint32_t bit(Enum member) { return 1U << static_cast<unsigned>(member); }
};

template <class T>
concept IsEnumSet = requires { typename T::Member; };

} // namespace burrowbound
