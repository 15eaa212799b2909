#include "platform/audio_mixer.hpp"

#include "base/utf8_path.hpp"
#include "platform/sdl_handle.hpp"

#include <burrowbound/error.hpp>

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace burrowbound {
namespace {

constexpr float music_fade_step = music_trim * 1000 / (music_fade_milliseconds * AudioMixer::rate);

constexpr float limiter_knee = 0.7F * INT16_MAX;
constexpr float limiter_ceiling = 0.94F * INT16_MAX;
constexpr float limiter_recovery = 1 + 1 / (0.15F * AudioMixer::rate);

/// The gain that bends a peak smoothly toward the ceiling, which it never reaches.
float limiting_gain(float peak) {
    if (peak <= limiter_knee) return 1;
    constexpr float room = limiter_ceiling - limiter_knee;
    const float excess = peak - limiter_knee;
    return (limiter_knee + room * excess / (room + excess)) / peak;
}

/// Catmull-Rom: a straight line between samples would dull the sound and add hiss above it.
float sample_between(const std::vector<std::int16_t>& samples, double position) {
    const auto index = static_cast<std::size_t>(position);
    const auto at = [&](std::size_t i) {
        return i < samples.size() ? static_cast<float>(samples[i]) : 0.0F;
    };
    const float a = at(index - 1);
    const float b = at(index);
    const float c = at(index + 1);
    const float d = at(index + 2);
    const auto t = static_cast<float>(position - static_cast<double>(index));
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

} // namespace

Clip load_clip(const std::filesystem::path& path) {
    const std::string file = to_utf8(path);
    SDL_AudioSpec spec{};
    Uint8* loaded = nullptr;
    Uint32 size = 0;
    SDL_AudioCVT conversion{};
    const auto refusal = [&] {
        return InputError{fmt::format("{}: cannot read the sound: {}", file, SDL_GetError())};
    };
    if (!SDL_LoadWAV(file.c_str(), &spec, &loaded, &size)) throw refusal();
    const SdlHandle<Uint8, SDL_FreeWAV> bytes{loaded};
    if (size == 0) throw InputError{file + ": the sound is empty"};
    if (SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 1,
                          spec.freq) < 0) {
        throw refusal();
    }

    Clip clip{std::vector<std::int16_t>((std::size_t{size} * conversion.len_mult + 1) / 2),
              spec.freq};
    std::memcpy(clip.samples.data(), bytes.get(), size);
    conversion.buf = reinterpret_cast<Uint8*>(clip.samples.data());
    conversion.len = static_cast<int>(size);
    if (SDL_ConvertAudio(&conversion) < 0) throw refusal();
    clip.samples.resize(conversion.len_cvt / 2);
    return clip;
}

AudioMixer::AudioMixer(std::vector<Clip> clips)
    : clips_{std::move(clips)}, repeats_{clips_.size(), rate} {
    voices_.reserve(max_voices);
    set_volumes(Speaker::max_volume, Speaker::max_volume);
    restore_music();
}

void AudioMixer::forget_idle_clips() {
    for (std::size_t clip = 0; clip < clips_.size(); ++clip) {
        if (std::ranges::count(voices_, clip, &Voice::clip) == 0) clips_[clip] = {};
    }
}

void AudioMixer::start(std::size_t clip) {
    if (!has_clip(clip)) return;
    const std::optional<double> pitch = repeats_.pitch(clip, frames_mixed_);
    if (!pitch) return;
    const Voice voice{clip, 0, *pitch * clips_[clip].rate / rate};
    if (voices_.size() < max_voices) {
        voices_.push_back(voice);
    } else {
        *std::ranges::min_element(voices_, {}, [&](const Voice& old) { return frames_left(old); }) =
            voice;
    }
}

void AudioMixer::set_volumes(int music, int effects) {
    music_volume_ = music_trim * gain_of_volume(music);
    effects_volume_ = gain_of_volume(effects);
}

void AudioMixer::restore_music() {
    music_wanted_ = true;
    music_gain_ = music_volume_;
}

void AudioMixer::mix(std::span<std::int16_t> stream) {
    const float music_goal = music_wanted_ ? music_volume_ : 0;
    for (std::size_t i = 0; i + 1 < stream.size(); i += 2) {
        music_gain_ += std::clamp(music_goal - music_gain_, -music_fade_step, music_fade_step);
        float effects = 0;
        for (Voice& voice : voices_) {
            effects += effects_volume_ * sample_between(clips_[voice.clip].samples, voice.position);
            voice.position += voice.speed;
        }
        const float left = static_cast<float>(stream[i]) * music_gain_ + effects;
        const float right = static_cast<float>(stream[i + 1]) * music_gain_ + effects;

        limiter_gain_ = std::min(limiter_gain_ * limiter_recovery,
                                 limiting_gain(std::max(std::abs(left), std::abs(right))));
        stream[i] = static_cast<std::int16_t>(left * limiter_gain_);
        stream[i + 1] = static_cast<std::int16_t>(right * limiter_gain_);
    }
    frames_mixed_ += std::ssize(stream) / 2;
    std::erase_if(voices_, [&](const Voice& voice) { return frames_left(voice) <= 0; });
}

double AudioMixer::frames_left(const Voice& voice) const {
    return (static_cast<double>(clips_[voice.clip].samples.size()) - voice.position) / voice.speed;
}

} // namespace burrowbound
