#include "platform/mixer_library.hpp"

#include <burrowbound/error.hpp>

#include <SDL.h>
#include <fmt/format.h>

namespace burrowbound {
namespace {

void* found_for_mixer(void* address) {
    if (address) return address;
    throw InputError{
        fmt::format("cannot load SDL2_mixer, which only --mute does without: {}", SDL_GetError())};
}

} // namespace

#define BURROWBOUND_FIND(function)                                                                 \
    reinterpret_cast<decltype(&(function))>(found_for_mixer(SDL_LoadFunction(file, #function)))

const MixerLibrary& MixerLibrary::loaded() {
    // Never unloaded, as some of the libraries that it brings do not allow that.
    static void* const file = found_for_mixer(SDL_LoadObject(BURROWBOUND_MIXER_FILE));
    static const MixerLibrary library{
        .open_device = BURROWBOUND_FIND(Mix_OpenAudioDevice),
        .close_device = BURROWBOUND_FIND(Mix_CloseAudio),
        .quit = BURROWBOUND_FIND(Mix_Quit),
        .set_post_mix = BURROWBOUND_FIND(Mix_SetPostMix),
        .load_music = BURROWBOUND_FIND(Mix_LoadMUSType_RW),
        .free_music = BURROWBOUND_FIND(Mix_FreeMusic),
        .play_music = BURROWBOUND_FIND(Mix_PlayMusic),
        .playing_music = BURROWBOUND_FIND(Mix_PlayingMusic),
        .halt_music = BURROWBOUND_FIND(Mix_HaltMusic),
    };
    return library;
}

#undef BURROWBOUND_FIND

} // namespace burrowbound
