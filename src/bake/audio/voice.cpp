#include "bake/audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace burrowbound::bake {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr double highest_hertz = 0.4 * synth_rate;
/// Pitch and tone move slowly, so they are worked out once in this many samples.
constexpr std::size_t control_period = 8;
constexpr double pwm_hertz = 0.9;
/// The share of FM depth that is left when its envelope has fallen.
constexpr double lasting_fm = 0.15;

double hertz_of(double pitch) {
    return std::min(440 * std::exp2((pitch - 69) / 12), highest_hertz);
}
double fraction(double value) { return value - std::floor(value); }

/// PolyBLEP: rounds off a jump in a wave, which would otherwise alias into harsh, untuned partials.
double rounded_edge(double phase, double stride) {
    if (phase < stride) return -std::pow(1 - phase / stride, 2);
    if (phase > 1 - stride) return std::pow(1 - (1 - phase) / stride, 2);
    return 0;
}

double saw_at(double phase, double stride) { return 2 * phase - 1 - rounded_edge(phase, stride); }

/// A two-pole state-variable filter, which stays stable while its frequency sweeps.
class SweptFilter {
public:
    void tune(double hertz, double resonance) {
        g_ = std::tan(std::numbers::pi * std::min(hertz, highest_hertz) / synth_rate);
        damping_ = 1 / resonance;
    }
    double low_pass(double input) { return step(input).second; }
    double band_pass(double input) { return step(input).first * damping_; }

private:
    std::pair<double, double> step(double input) {
        const double band = (band_state_ + g_ * (input - low_state_)) / (1 + g_ * (g_ + damping_));
        const double low = low_state_ + g_ * band;
        band_state_ = 2 * band - band_state_;
        low_state_ = 2 * low - low_state_;
        return {band, low};
    }

    double g_ = 0;
    double damping_ = 1;
    double band_state_ = 0;
    double low_state_ = 0;
};

class NoteVoice {
public:
    NoteVoice(const Instrument& instrument, const Note& note, double detune, Rng noise)
        : patch_{instrument}, note_{note}, detune_{detune}, noise_{noise} {}

    void control(double ms) {
        const double progress = std::min(ms / (1000 * note_.length_seconds), 1.0);
        const double wobble = std::sin(full_turn * patch_.rate * ms / 1000);
        const double vibrato = patch_.delay > 0 ? std::clamp(ms / patch_.delay - 1, 0.0, 1.0) : 1;
        const double hertz = hertz_of(
            std::lerp(note_.pitch, note_.end_pitch, progress) + patch_.transpose + detune_ +
            patch_.bend * std::exp(-ms / patch_.settle) + patch_.vibrato * vibrato * wobble);
        const double brightness = std::exp(-ms / patch_.fall);
        stride_ = hertz / synth_rate;
        width_ = std::clamp(patch_.width + patch_.pwm * std::sin(full_turn * pwm_hertz * ms / 1000),
                            0.05, 0.95);
        fm_ = patch_.fm * std::lerp(lasting_fm, 1, brightness);
        tremolo_ = 1 - patch_.tremolo * (1 - wobble) / 2;
        const bool is_noise = patch_.wave == Wave::Noise;
        tone_.tune(patch_.cutoff * std::exp2(patch_.sweep * brightness),
                   is_noise ? 0.7 : patch_.resonance);
        if (is_noise) {
            band_.tune(hertz, patch_.resonance);
            // A low or narrow band passes little of the noise, and is made up to the same power.
            noise_gain_ = std::sqrt(patch_.resonance / (2.5 * stride_));
        }
    }

    double next() {
        const double value = wave();
        phase_ = fraction(phase_ + stride_);
        fm_phase_ = fraction(fm_phase_ + stride_ * patch_.ratio);
        return tremolo_ * tone_.low_pass(value);
    }

private:
    double wave() {
        switch (patch_.wave) {
        case Wave::Pulse:
            return saw_at(phase_, stride_) - saw_at(fraction(phase_ + width_), stride_);
        case Wave::Saw: return saw_at(phase_, stride_);
        case Wave::Triangle: return 4 * std::abs(fraction(phase_ + 0.75) - 0.5) - 1;
        case Wave::Sine:
            return std::sin(full_turn * phase_ + fm_ * std::sin(full_turn * fm_phase_));
        case Wave::Noise: return noise_gain_ * band_.band_pass(noise_.next32() / 0x1p31 - 1);
        }
        return 0;
    }

    Instrument patch_;
    Note note_;
    double detune_;
    Rng noise_;
    SweptFilter tone_;
    SweptFilter band_;
    double phase_ = 0;
    double fm_phase_ = 0;
    double stride_ = 0;
    double width_ = 0;
    double fm_ = 0;
    double tremolo_ = 1;
    double noise_gain_ = 1;
};

} // namespace

std::vector<float> sound_note(const Instrument& instrument, const Note& note, double detune,
                              Rng noise) {
    constexpr double sample_ms = 1000.0 / synth_rate;
    const double held_ms = 1000 * note.length_seconds * instrument.gate;
    const double decay_factor = std::exp(-sample_ms / instrument.decay);
    std::vector<float> samples(std::lround((held_ms + instrument.release) / sample_ms));
    NoteVoice voice{instrument, note, detune, noise};
    double decaying = 1;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double ms = static_cast<double>(i) * sample_ms;
        if (i % control_period == 0) voice.control(ms);
        if (ms > instrument.attack) decaying *= decay_factor;
        const double releasing = std::clamp(1 - (ms - held_ms) / instrument.release, 0.0, 1.0);
        const double level = std::min(ms / instrument.attack, 1.0) *
                             std::lerp(instrument.sustain, 1, decaying) * releasing * releasing;
        samples[i] = static_cast<float>(note.force * level * voice.next());
    }
    return samples;
}

} // namespace burrowbound::bake
