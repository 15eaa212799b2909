#include "sim/adventure/relics.hpp"

#include <algorithm>
#include <array>

namespace burrowbound {
namespace {

/// Each of the second set feeds the first relic.
struct Feeding {
    Relic fed;
    Relics by;
    /// It does nothing without one of them.
    bool needed = false;
};

constexpr auto feedings = [] {
    using enum Relic;
    constexpr Relics fire{CinderTail, FlintEdge, HotTemper};
    constexpr Relics ice{Icicle, ColdFeet, ColdSnap};
    return std::to_array<Feeding>({
        {PowderSeed, fire},
        {Wildfire, fire, true},
        {CurlingStone, ice, true},
        {GlassHammer, ice, true},
        {SteamKettle, fire},
        {SteamKettle, ice},
        {Wildfire, {PowderSeed}},
        {FaultLine, {QuakeStone, MoleClaw}},
        {MoleClaw, {DrillCap, QuakeStone, CinderTail}},
        {TwinTunnel, {DrillCap, QuakeStone, CinderTail, ColdFeet}},
        {Tailwind, {Whirligig, TwinTunnel}},
        {Whirligig, {FlintEdge}},
        {GustBlade, {ClayCoat, SweetTooth}},
        {GildedEdge, {LeakyPurse, PiggyBank, TruffleNose}},
        {SweetTooth, {LeakyPurse, PiggyBank, TruffleNose}},
        {Lodestone, {LeakyPurse}},
        {TollCharm, {PiggyBank, LeakyPurse}},
    });
}();

} // namespace

Relics partners_of(Relic relic) {
    Relics partners;
    for (const Feeding& feeding : feedings) {
        if (feeding.fed == relic) partners.add(feeding.by);
        if (feeding.by.has(relic)) partners.add(feeding.fed);
    }
    return partners;
}

bool is_useful(Relic relic, Relics held) {
    return std::ranges::none_of(feedings, [&](const Feeding& feeding) {
        return feeding.fed == relic && feeding.needed && feeding.by.shared_with(held).empty();
    });
}

} // namespace burrowbound
