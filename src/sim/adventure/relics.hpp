#pragma once

#include "base/enum_names.hpp"
#include "base/enum_set.hpp"

#include <burrowbound/grid.hpp>

namespace burrowbound {

enum class Family : std::uint8_t { Earth, Ember, Frost, Gale, Greed };
inline constexpr int family_count = 5;
inline constexpr int relics_per_family = 6;

/// A family to a line: first the relic that starts it, and last its rare one. Files hold their
/// names, and the catalogue's `relic.NAME.text` says what each does.
// clang-format off
enum class Relic : std::uint8_t {
    QuakeStone, MoleClaw, DrillCap, FaultLine, TruffleNose, ClayCoat,
    CinderTail, PowderSeed, FlintEdge, Wildfire, HotTemper, PhoenixFeather,
    Icicle, CurlingStone, ColdFeet, GlassHammer, ColdSnap, SteamKettle,
    Dandelion, ThreeWinds, GustBlade, Whirligig, Tailwind, TwinTunnel,
    LeakyPurse, GildedEdge, Lodestone, PiggyBank, SweetTooth, TollCharm,
};
// clang-format on
inline constexpr int relic_count = family_count * relics_per_family;

using Relics = EnumSet<Relic>;
inline constexpr Relics all_relics = Relics::first(relic_count);

constexpr Family family_of(Relic relic) {
    return static_cast<Family>(index_of(relic) / relics_per_family);
}
constexpr Relic starter_of(Family family) {
    return static_cast<Relic>(index_of(family) * relics_per_family);
}
/// Only a shrine offers these.
constexpr bool is_rare(Relic relic) { return (index_of(relic) + 1) % relics_per_family == 0; }

inline const std::string& name(Relic relic) { return enum_name(relic); }
inline const std::string& name(Family family) { return enum_name(family); }

/// The relics with which this one does more than alone.
Relics partners_of(Relic relic);
/// Whether it would do anything for a hero who holds these. Others are not offered.
bool is_useful(Relic relic, Relics held);

} // namespace burrowbound
