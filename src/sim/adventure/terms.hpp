#pragma once

#include "sim/inventory.hpp"

#include <burrowbound/pack.hpp>
#include <burrowbound/seed.hpp>

namespace burrowbound {

/// What it costs to lose the last heart: half the purse, or the run.
enum class RunMode : std::uint8_t { Story, Rogue };

/// What the player chooses before setting out.
struct Terms {
    RunMode mode = RunMode::Story;
    /// Held from the start, for nothing. Such a run sets no record.
    Relics given;
    /// Held from the start, at a heart each.
    Relics kit;
    /// What may be offered. A seed that is shared has them all, so that it is the same run for all.
    Relics pool = all_relics;
    /// How many are on, from the first.
    int hardships = 0;

    Inventory first_inventory() const;

    friend bool operator==(const Terms&, const Terms&) = default;
    BURROWBOUND_FIELDS(mode, given, kit, pool, hardships)
};

const Pack& adventure_pack();

/// All of a pack's stages in its order, levels and floors alike, with choices between them.
struct AdventureOptions {
    Seed seed;
    int stage = 1;
    Pack pack = adventure_pack();
    Terms terms;

    /// Throws InputError for a stage that the pack lacks, or terms that cannot be met.
    void validate() const;

    friend bool operator==(const AdventureOptions&, const AdventureOptions&) = default;
};

int act_of(const StageDesign& stage);
/// Which of the pack's levels, or of its floors, this stage is.
int number_in_its_half(const Pack& pack, int stage);

} // namespace burrowbound
