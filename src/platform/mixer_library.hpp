#pragma once

#include <SDL_mixer.h>

namespace burrowbound {

/// SDL2_mixer's functions. It is loaded when first wanted, because a Linux system's copy brings
/// some twenty other libraries, which would hold up the first frame by half.
struct MixerLibrary {
    /// Throws InputError if it is not installed.
    static const MixerLibrary& loaded();

    decltype(&Mix_OpenAudioDevice) open_device;
    decltype(&Mix_CloseAudio) close_device;
    decltype(&Mix_Quit) quit;
    decltype(&Mix_SetPostMix) set_post_mix;
    decltype(&Mix_LoadMUSType_RW) load_music;
    decltype(&Mix_FreeMusic) free_music;
    decltype(&Mix_PlayMusic) play_music;
    decltype(&Mix_PlayingMusic) playing_music;
    decltype(&Mix_HaltMusic) halt_music;
};

} // namespace burrowbound
