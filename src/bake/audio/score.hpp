#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace burrowbound::bake {

enum class Wave : std::uint8_t { Pulse, Saw, Triangle, Sine, Noise };

/// Times are in milliseconds and pitches in semitones. docs/assets.md describes each setting.
struct Instrument {
    Wave wave = Wave::Sine;
    double width = 0.5;
    double pwm = 0;
    double fm = 0;
    double ratio = 1;
    double detune = 0;

    double attack = 2;
    double decay = 100;
    double sustain = 1;
    double release = 20;
    double gate = 1;

    double cutoff = 5000;
    double resonance = 0.7;
    double sweep = 0;
    double fall = 100;

    double transpose = 0;
    double bend = 0;
    double settle = 20;
    double vibrato = 0;
    double rate = 5.5;
    double delay = 0;
    double tremolo = 0;

    double gain = 0;
    double pan = 0;
    double echo = 0;
};

struct Note {
    double start_seconds;
    double length_seconds;
    /// MIDI numbers: 60 is middle C. They differ in a glide.
    int pitch;
    int end_pitch;
    double force;
};

struct Part {
    std::string name;
    Instrument instrument;
    std::vector<Note> notes;
};

enum class Form : std::uint8_t { Effect, Loop, Jingle };

struct Score {
    std::string name;
    Form form = Form::Effect;
    /// In dB below full scale: over the loudest tenth of a second of an effect, or all of a tune.
    double loudness = 0;
    double seconds = 0;
    double echo_seconds = 0;
    std::vector<Part> parts;
    /// Of the words that define it, instruments included. The same with every compiler.
    std::uint64_t fingerprint = 0;
};

/// Every score in a folder's .txt files, in which instruments.txt holds what they all share.
/// Throws InputError naming the file and line.
std::vector<Score> read_scores(const std::filesystem::path& folder);

} // namespace burrowbound::bake
