#include "bake/audio/render.hpp"

#include "bake/audio/voice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <numbers>

namespace burrowbound::bake {
namespace {

/// Raise this with any change to the synthesiser's sound, to mark every baked tune as stale.
constexpr int synth_revision = 1;

constexpr int echo_count = 5;
constexpr double effect_loudness_seconds = 0.1;
constexpr float inaudible_share = 0.004F;

using Track = std::vector<float>;

struct StereoMix {
    std::array<Track, 2> sides;
    Track echo_send;
};

std::size_t frames_in(double seconds, int rate = synth_rate) { return std::lround(seconds * rate); }
double from_decibels(double decibels) { return std::pow(10, decibels / 20); }

/// The coefficient of a one-pole low-pass filter.
float smoothing_at(double hertz, int rate = synth_rate) {
    return static_cast<float>(1 - std::exp(-2 * std::numbers::pi * hertz / rate));
}

float peak_of(const Track& samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

/// Rounds off the rare peak of a drum or a blast that would otherwise clip.
float softened(double sample) {
    constexpr double knee = 0.6;
    constexpr double room = 0.28;
    const double excess = std::abs(sample) - knee;
    if (excess > 0) sample = std::copysign(knee + room * std::tanh(excess / room), sample);
    return static_cast<float>(sample);
}

void add_into(Track& track, std::size_t start, const Track& samples, double gain) {
    const std::size_t count = std::min(samples.size(), track.size() - start);
    for (std::size_t i = 0; i < count; ++i)
        track[start + i] += static_cast<float>(gain) * samples[i];
}

void add_note(StereoMix& mix, const Instrument& instrument, const Note& note, Rng noise) {
    const auto add_copy = [&](double detune, double pan, double share) {
        const Track samples = sound_note(instrument, note, detune, noise);
        const std::size_t start = frames_in(note.start_seconds);
        const double gain = share * from_decibels(instrument.gain);
        const double angle = (std::clamp(pan, -1.0, 1.0) + 1) * std::numbers::pi / 4;
        add_into(mix.sides[0], start, samples, gain * std::cos(angle));
        add_into(mix.sides[1], start, samples, gain * std::sin(angle));
        add_into(mix.echo_send, start, samples, gain * instrument.echo);
    };
    if (instrument.detune > 0) {
        add_copy(-instrument.detune, instrument.pan - 0.6, 0.7);
        add_copy(instrument.detune, instrument.pan + 0.6, 0.7);
    } else {
        add_copy(0, instrument.pan, 1);
    }
}

/// An all-pass filter, which smears each echo so that it sounds like a room and not a second
/// player.
void diffuse(Track& track, std::size_t delay) {
    constexpr float strength = 0.5F;
    Track memory(delay);
    for (std::size_t i = 0; i < track.size(); ++i) {
        float& remembered = memory[i % delay];
        const float fed = track[i] + strength * remembered;
        track[i] = remembered - strength * fed;
        remembered = fed;
    }
}

/// Each echo is softer and duller than the last, and on the other side.
void add_echoes(StereoMix& mix, double seconds) {
    constexpr std::array<std::size_t, echo_count> smears{347, 563, 211, 751, 433};
    constexpr float feedback = 0.5F;
    const float smoothing = smoothing_at(2800);
    Track& echo = mix.echo_send;
    for (std::size_t repeat = 0; repeat < smears.size(); ++repeat) {
        float smoothed = 0;
        for (float& sample : echo) sample = smoothed += smoothing * (feedback * sample - smoothed);
        diffuse(echo, smears[repeat]);
        const auto start = frames_in(seconds * static_cast<double>(repeat + 1));
        add_into(mix.sides[repeat % 2], start, echo, 1.6);
    }
}

/// Takes out rumble that no speaker plays, and with it any offset from zero.
void remove_rumble(Track& track) {
    const float smoothing = smoothing_at(25);
    float rumble = 0;
    for (float& sample : track) sample -= rumble += smoothing * (sample - rumble);
}

/// Mono at half the rate, through a windowed-sinc filter so that nothing aliases.
Track halved(const std::array<Track, 2>& sides) {
    constexpr int reach = 24;
    constexpr double passband = 0.42 * std::numbers::pi;
    std::array<float, 2 * reach + 1> taps{};
    for (int i = -reach; i <= reach; ++i) {
        const double window = 1 + std::cos(std::numbers::pi * i / reach);
        taps[i + reach] =
            static_cast<float>(window * (i == 0 ? passband : std::sin(passband * i) / i));
    }
    // The filter's delay is kept, so that the effect starts from silence.
    Track mono(sides[0].size() / 2);
    for (std::size_t i = 0; i < mono.size(); ++i) {
        for (std::size_t tap = 0; tap < taps.size() && tap <= 2 * i; ++tap) {
            mono[i] += taps[tap] * (sides[0][2 * i - tap] + sides[1][2 * i - tap]);
        }
    }
    return mono;
}

/// Cuts off the silent end, and fades what is left down to exactly nothing.
void trim_end(Recording& recording) {
    Track& samples = recording.samples;
    const float floor = inaudible_share * peak_of(samples);
    while (!samples.empty() && std::abs(samples.back()) <= floor) samples.pop_back();
    samples.resize(samples.size() - samples.size() % recording.channels);
    const std::size_t fade = std::min(frames_in(0.005, recording.rate), samples.size());
    for (std::size_t i = 0; i < fade; ++i) {
        samples[samples.size() - 1 - i] *= static_cast<float>(i) / static_cast<float>(fade);
    }
}

Recording recorded(const StereoMix& mix, const Score& score) {
    if (score.form == Form::Effect) return {synth_rate / 2, 1, halved(mix.sides)};
    const std::size_t heard = mix.sides[0].size();
    const std::size_t frames = score.form == Form::Loop ? frames_in(score.seconds) : heard;
    Track samples(2 * frames);
    for (std::size_t i = 0; i < heard; ++i) {
        samples[2 * (i % frames)] += mix.sides[0][i];
        samples[2 * (i % frames) + 1] += mix.sides[1][i];
    }
    return {synth_rate, 2, std::move(samples)};
}

double ringing_seconds(const Score& score) {
    double end = score.seconds;
    for (const Part& part : score.parts) {
        for (const Note& note : part.notes) {
            end = std::max(end, note.start_seconds + note.length_seconds * part.instrument.gate +
                                    part.instrument.release / 1000);
        }
    }
    return end + echo_count * score.echo_seconds + 0.1;
}

} // namespace

Recording render(const Score& score) {
    const Track silence(frames_in(ringing_seconds(score)));
    StereoMix mix{{silence, silence}, silence};
    Rng noises;
    for (const Part& part : score.parts) {
        for (const Note& note : part.notes)
            add_note(mix, part.instrument, note, Rng{noises.next()});
    }
    add_echoes(mix, score.echo_seconds);
    for (Track& side : mix.sides) remove_rumble(side);

    Recording recording = recorded(mix, score);
    if (score.form != Form::Loop) trim_end(recording);
    const double span = score.form == Form::Effect ? effect_loudness_seconds : score.seconds;
    const double gain = from_decibels(score.loudness - loudness_of(recording, span));
    for (float& sample : recording.samples) sample = softened(gain * sample);
    return recording;
}

double loudness_of(const Recording& recording, double seconds) {
    const float smoothing = smoothing_at(100, recording.rate);
    std::vector<float> bass(recording.channels);
    std::vector<double> energy_before{0};
    for (std::size_t i = 0; i < recording.samples.size(); ++i) {
        float& low = bass[i % bass.size()];
        low += smoothing * (recording.samples[i] - low);
        const double heard = recording.samples[i] - low;
        energy_before.push_back(energy_before.back() + heard * heard);
    }
    const std::size_t span = frames_in(seconds, recording.rate) * recording.channels;
    double most = 0;
    for (std::size_t end = 0; end < energy_before.size(); ++end) {
        most = std::max(most, energy_before[end] - energy_before[end - std::min(end, span)]);
    }
    return 10 * std::log10(most / static_cast<double>(span));
}

std::filesystem::path baked_path(const std::filesystem::path& assets, const Score& score) {
    return score.form == Form::Effect ? assets / "sounds" / (score.name + ".wav")
                                      : assets / "music" / (score.name + ".ogg");
}

std::string source_tag(const Score& score) {
    return fmt::format("SCORE={:016x}", score.fingerprint + synth_revision);
}

bool has_source_tag(const std::filesystem::path& ogg, const Score& score) {
    // Comments are plain text in the second of an Ogg stream's pages.
    std::string head(1024, '\0');
    std::ifstream{ogg, std::ios::binary}.read(head.data(), std::ssize(head));
    return head.find(source_tag(score)) != std::string::npos;
}

} // namespace burrowbound::bake
