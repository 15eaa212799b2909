#pragma once

#include "bake/audio/score.hpp"

#include <burrowbound/rng.hpp>

namespace burrowbound::bake {

inline constexpr int synth_rate = 44100;

/// One note from its attack to the end of its release, in mono, `detune` semitones off its pitch.
std::vector<float> sound_note(const Instrument& instrument, const Note& note, double detune,
                              Rng noise);

} // namespace burrowbound::bake
