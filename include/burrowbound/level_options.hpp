#pragma once

#include <burrowbound/chance.hpp>
#include <burrowbound/pack.hpp>
#include <burrowbound/seed.hpp>

#include <cstdint>
#include <optional>

namespace burrowbound {

/// Whether each column has rolls of its own, or all take turns at one stream. A column then rolls
/// only for what it needs, so one more roll shifts all that follow.
enum class Dice : std::uint8_t { Own, Shared };

/// The classroom's own repairs for wide gaps: ground after every chasm, or a scan afterwards that
/// fills each third chasm in a row.
enum class Gaps : std::uint8_t { Keep, Space, Fill };

struct LevelOptions {
    static constexpr int max_stage = Pack::max_endless_stage;
    /// Room for the start, the key, the lock and the flag. A raw level needs only its two ends.
    static constexpr int min_width = 10;
    static constexpr int min_raw_width = 2;
    /// Room for the ground, a pillar and the hero on top of it.
    static constexpr int min_height = 7;

    Seed seed;
    /// The classroom rules alone: no repairs, no key and no lock.
    bool raw = false;
    /// Which of the pack's levels it is, from 1. Its endless levels follow the last.
    int stage = 1;
    /// Unset, these follow the stage.
    std::optional<int> width;
    std::optional<int> height;
    Chance chasm{1, 7};
    Chance pillar{1, 8};
    Chance block{1, 10};
    Chance bush{1, 8};
    Chance snail{1, 20};
    /// These two need `raw`.
    Dice dice = Dice::Own;
    Gaps gaps = Gaps::Keep;
    /// The look, from 0. Unset, the seed picks. They change nothing else.
    std::optional<int> tileset;
    std::optional<int> topperset;
    Pack pack;
    /// One of the stage's biomes. Unset, the seed picks, the same for a whole act.
    std::optional<Biome> biome;

    /// Nothing for a stage without biomes.
    std::optional<Biome> chosen_biome() const;
    LevelShape chosen_shape() const;
    int chosen_tileset() const;
    int chosen_topperset() const;
    int column_count() const;
    int row_count() const;
    /// Throws InputError for a request that cannot be met.
    void validate() const;

    friend bool operator==(const LevelOptions&, const LevelOptions&) = default;
};

} // namespace burrowbound
