#pragma once

#include "sim/adventure/relics.hpp"

#include <burrowbound/dungeon.hpp>
#include <burrowbound/rng.hpp>
#include <burrowbound/setting.hpp>

#include <optional>

namespace burrowbound {

/// One for each of the six biomes in their order, then two for each look of floor.
// clang-format off
enum class Sibling : std::uint8_t {
    Parsnip, Mitten, Toffee, Saffron, Maple, Wick,
    Turnip, Pebble, Moss, Cobweb, Cinder, Truffle,
};
// clang-format on
inline constexpr int sibling_count = 12;
inline constexpr int siblings_above_ground = 6;
inline constexpr int carrots_per_level = 3;

using Siblings = EnumSet<Sibling>;

inline const std::string& name(Sibling sibling) { return enum_name(sibling); }

/// What a sibling brings home: relics for the pool, or a kit. A kit is the relic that starts a
/// family, at the price of a heart.
struct Gift {
    Relics relics;
    std::optional<Family> kit;
};

constexpr Gift gift_of(Sibling sibling) {
    using enum Relic;
    return std::to_array<Gift>({
        {{DrillCap, Lodestone}},
        {{GlassHammer, ColdSnap}},
        {{SweetTooth, TollCharm}},
        {{Wildfire, HotTemper}},
        {{Whirligig, Tailwind}},
        {{SteamKettle}},
        {.kit = Family::Earth},
        {{FaultLine}},
        {.kit = Family::Gale},
        {.kit = Family::Frost},
        {.kit = Family::Ember},
        {.kit = Family::Greed},
    })[index_of(sibling)];
}

/// The relics that can be offered once these siblings are home.
constexpr Relics pool_with(Siblings home) {
    Relics pool = all_relics;
    for (int index = 0; index < sibling_count; ++index) {
        const auto sibling = static_cast<Sibling>(index);
        if (!home.has(sibling)) pool = pool.without(gift_of(sibling).relics);
    }
    return pool;
}

/// Whom all the golden carrots of one level set free.
constexpr std::optional<Sibling> sibling_in(Biome biome) {
    if (biome == Biome::Deep) return std::nullopt;
    return static_cast<Sibling>(biome);
}

/// Who is in this floor's cage.
inline Sibling sibling_in(const Dungeon& floor) {
    const int which = Rng::stream(floor.seed.value(), Stream::Siblings, floor.stage).below(2);
    return static_cast<Sibling>(siblings_above_ground + 2 * floor.design().look + which);
}

/// Whom the Mole King keeps in his sack: the last who is neither home nor freed on this run.
constexpr std::optional<Sibling> kings_captive(Siblings home, Siblings freed) {
    for (int index = sibling_count - 1; index >= 0; --index) {
        const auto sibling = static_cast<Sibling>(index);
        if (!home.has(sibling) && !freed.has(sibling)) return sibling;
    }
    return std::nullopt;
}

/// All whom a finished run brings home.
constexpr Siblings rescued_by_a_win(Siblings home, Siblings freed) {
    if (const auto captive = kings_captive(home, freed)) freed.add(*captive);
    return freed;
}

} // namespace burrowbound
