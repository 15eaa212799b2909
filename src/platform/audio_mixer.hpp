#pragma once

#include "host/sound_rules.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <utility>
#include <vector>

namespace burrowbound {

/// A mono sound, kept at the rate it was recorded at.
struct Clip {
    std::vector<std::int16_t> samples;
    int rate = 0;
};

/// Needs no sound device. Throws InputError naming the file.
Clip load_clip(const std::filesystem::path& path);

/// Lays effects over decoded music. SDL2_mixer's own channels cannot vary a pitch, and they clip
/// when their sum is too loud. Not thread-safe.
class AudioMixer {
public:
    static constexpr int rate = 44100;

    explicit AudioMixer(std::vector<Clip> clips);

    void set_clip(std::size_t index, Clip clip) { clips_[index] = std::move(clip); }
    bool has_clip(std::size_t index) const { return !clips_[index].samples.empty(); }
    /// Keeps those that are sounding.
    void forget_idle_clips();
    void start(std::size_t clip);
    /// From 0 to Speaker::max_volume.
    void set_volumes(int music, int effects);
    void fade_music_out() { music_wanted_ = false; }
    bool music_has_faded() const { return music_gain_ <= 0; }
    /// For a tune that is about to begin, so with no fade to blunt its first note.
    void restore_music();

    /// Takes stereo music at `rate`, and leaves the whole mix in its place.
    void mix(std::span<std::int16_t> stream);

private:
    struct Voice {
        std::size_t clip;
        double position;
        double speed;
    };
    static constexpr std::size_t max_voices = 16;

    double frames_left(const Voice& voice) const;

    std::vector<Clip> clips_;
    Repeats repeats_;
    std::vector<Voice> voices_;
    std::int64_t frames_mixed_ = 0;
    float music_volume_ = 0;
    float effects_volume_ = 0;
    bool music_wanted_ = true;
    float music_gain_ = 0;
    float limiter_gain_ = 1;
};

} // namespace burrowbound
