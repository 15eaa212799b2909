#pragma once

#include <burrowbound/chance.hpp>

#include <cstdint>

namespace burrowbound {

/// Each purpose draws from its own stream, so that a change to one never moves another.
/// The numbers are part of what a seed means.
enum class Stream : std::uint8_t {
    Layout = 1,
    Interior = 3,
    Enemies = 4,
    Shape = 30,
    Puzzles = 31,
    Bosses = 40,
    Fights = 41,
    Columns = 5,
    Pieces = 6,
    Theme = 7,
    Goal = 8,
    Behaviour = 9,
    Cosmetics = 10,
    Road = 11,
    Offers = 12,
    Siblings = 13,
    Players = 14,
    Course = 20,
};

/// SplitMix64's finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// SplitMix64. Its output is the same with every compiler and standard library.
struct Rng {
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15U;

    std::uint64_t state = 0;

    static constexpr Rng stream(std::uint64_t seed, Stream purpose, int stage = 1) {
        const auto salt =
            static_cast<std::uint64_t>(stage) << 8U | static_cast<std::uint64_t>(purpose);
        return {scramble(scramble(seed + stride) + salt * stride)};
    }

    /// An independent generator for one column, room or enemy. This one does not advance.
    constexpr Rng branch(std::uint64_t index) const {
        return {scramble(state ^ (index + 1) * stride)};
    }

    constexpr std::uint64_t next() { return scramble(state += stride); }
    constexpr std::uint32_t next32() { return static_cast<std::uint32_t>(next() >> 32U); }
    /// Uniform in [0, bound).
    constexpr int below(int bound) {
        return static_cast<int>(next32() * static_cast<std::uint64_t>(bound) >> 32U);
    }
    /// Uniform in [low, high].
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool roll(Chance chance) { return chance.hit_by(next32()); }

    friend constexpr bool operator==(Rng, Rng) = default;
};

} // namespace burrowbound
