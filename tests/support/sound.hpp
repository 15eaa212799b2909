#pragma once

#include "base/utf8_path.hpp"
#include "platform/audio_mixer.hpp"
#include "platform/sdl_handle.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <stdexcept>

namespace burrowbound::testing {

using Samples = std::vector<std::int16_t>;

inline void use_audio_driver(const char* name) { SDL_setenv("SDL_AUDIODRIVER", name, 1); }

/// A whole OGG file in stereo at the mixer's rate. No speaker may be open.
inline Samples decoded(const std::filesystem::path& ogg) {
    use_audio_driver("dummy");
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    Mix_OpenAudioDevice(AudioMixer::rate, AUDIO_S16SYS, 2, 256, nullptr, 0);
    Samples samples;
    if (const SdlHandle<Mix_Chunk, Mix_FreeChunk> chunk{Mix_LoadWAV(to_utf8(ogg).c_str())}; chunk) {
        const auto* const first = reinterpret_cast<const std::int16_t*>(chunk->abuf);
        samples.assign(first, first + chunk->alen / 2);
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (samples.empty()) throw std::runtime_error{"cannot decode " + to_utf8(ogg)};
    return samples;
}

inline int peak_of(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const int sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

} // namespace burrowbound::testing
