#pragma once

#include "bake/audio/score.hpp"

#include <span>
#include <string_view>

namespace burrowbound::bake {

using Words = std::vector<std::string>;

/// A chord's tones from the bass up, which a part names by number.
using Voicing = std::vector<int>;

/// These throw InputError naming the word at fault, and leave the file and line to the caller.
int parse_pitch(std::string_view word);
double parse_number(std::string_view word, double low, double high);
Wave parse_wave(std::string_view word);
/// Applies a word such as "decay=80".
void apply_setting(Instrument& instrument, std::string_view word);

/// One word of a line: a note, several notes at once, a rest, or the name of a chord.
struct Beat {
    std::string sound;
    int steps;
    double force;
};

/// Gives each word its length, and checks that every bar line falls at the end of a bar.
std::vector<Beat> parse_beats(std::span<const std::string> words, int bar_steps);
int total_steps(std::span<const Beat> beats);

/// The notes of `beats`, repeated to fill `harmony`, which has one voicing (or null) for each step.
std::vector<Note> place_notes(std::span<const Beat> beats, std::span<const Voicing* const> harmony,
                              double start_seconds, double step_seconds);

} // namespace burrowbound::bake
