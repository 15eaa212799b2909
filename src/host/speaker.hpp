#pragma once

#include "sim/events.hpp"

#include <cstdint>

namespace burrowbound {

/// Sounds of the menus and the lab.
enum class Cue : std::uint8_t {
    Move,
    Confirm,
    Back,
    Refuse,
    Pause,
    Map,
    Type,
    Chatter,
    LabVisit,
    LabPush,
    LabDoor,
    LabRepair,
    LabDone,
};
inline constexpr std::size_t cue_count = index_of(Cue::LabDone) + 1;

// clang-format off
enum class Tune : std::uint8_t {
    Silence, Title, Overworld, Dungeon, Boss, Victory, Defeat, Shop, Warren,
    // In the order of Biome, and then of the floors' looks.
    Meadow, Snow, Candy, Desert, Autumn, Dusk, Climb,
    Burrow, Crypt, Deep,
};
// clang-format on
inline constexpr std::size_t tune_count = index_of(Tune::Deep) + 1;

/// The two jingles play once.
constexpr bool loops(Tune tune) { return tune != Tune::Victory && tune != Tune::Defeat; }

class Speaker {
public:
    static constexpr int max_volume = 10;

    virtual ~Speaker() = default;
    virtual void play(Event event) = 0;
    virtual void play(Cue cue) = 0;
    /// Asking for the tune that was asked for last changes nothing.
    virtual void play(Tune tune) = 0;
    virtual void set_volumes(int music, int effects) = 0;
    /// Called once a tick, for work that has to wait or be spread out. Throws InputError for a
    /// sound that cannot be read.
    virtual void tick() {}
};

class SilentSpeaker final : public Speaker {
public:
    void play(Event /*event*/) override {}
    void play(Cue /*cue*/) override {}
    void play(Tune /*tune*/) override {}
    void set_volumes(int /*music*/, int /*effects*/) override {}
};

} // namespace burrowbound
