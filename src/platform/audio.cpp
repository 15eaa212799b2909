#include "platform/audio.hpp"

#include "base/utf8_path.hpp"
#include "platform/audio_files.hpp"
#include "platform/audio_mixer.hpp"
#include "platform/sdl_handle.hpp"

#include <burrowbound/error.hpp>

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace burrowbound {
namespace {

/// 23 ms. Half as much would be a little more prompt, but waking for it costs more than mixing.
constexpr int audio_buffer_frames = 1024;

struct NoSoundDevice {};

class SoundDevice {
public:
    SoundDevice() {
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) throw NoSoundDevice{};
        if (Mix_OpenAudioDevice(AudioMixer::rate, AUDIO_S16SYS, 2, audio_buffer_frames, nullptr,
                                0) != 0) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
            throw NoSoundDevice{};
        }
    }
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice() {
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
};

struct LoadedTune {
    TuneFile file;
    std::filesystem::path path;
    SdlHandle<Mix_Music, Mix_FreeMusic> music;
};

class MixerSpeaker final : public Speaker {
public:
    MixerSpeaker(std::vector<Clip> clips, std::vector<LoadedTune> tunes)
        : mixer_{std::move(clips)}, tunes_{std::move(tunes)} {
        for (LoadedTune& tune : tunes_) {
            const std::string file = to_utf8(tune.path);
            // Naming the type keeps SDL2_mixer from starting its MIDI and tracker libraries.
            tune.music.reset(Mix_LoadMUSType_RW(SDL_RWFromFile(file.c_str(), "rb"), MUS_OGG, 1));
            if (!tune.music) {
                throw InputError{
                    fmt::format("{}: cannot read the music: {}", file, Mix_GetError())};
            }
        }
        conductor_ = std::thread{&MixerSpeaker::conduct, this};
        Mix_SetPostMix(&MixerSpeaker::mix, this);
    }
    MixerSpeaker(const MixerSpeaker&) = delete;
    MixerSpeaker& operator=(const MixerSpeaker&) = delete;

    ~MixerSpeaker() override {
        {
            const std::scoped_lock lock{mutex_};
            closing_ = true;
        }
        changed_.notify_one();
        conductor_.join();
        Mix_HaltMusic();
        Mix_SetPostMix(nullptr, nullptr);
    }

    void play(Event event) override { start(effect_index(event)); }
    void play(Cue cue) override { start(effect_index(cue)); }

    void play(Tune tune) override {
        const std::scoped_lock lock{mutex_};
        if (tune == wanted_) return;
        wanted_ = tune;
        must_change_ = true;
        changed_.notify_one();
    }

    void set_volumes(int music, int effects) override {
        const std::scoped_lock lock{mutex_};
        mixer_.set_volumes(music, effects);
    }

private:
    void start(std::size_t effect) {
        const std::scoped_lock lock{mutex_};
        mixer_.start(effect);
    }

    static void SDLCALL mix(void* speaker, Uint8* stream, int bytes) {
        auto& self = *static_cast<MixerSpeaker*>(speaker);
        const std::scoped_lock lock{self.mutex_};
        self.mixer_.mix({reinterpret_cast<std::int16_t*>(stream), bytes / sizeof(std::int16_t)});
    }

    /// Has a thread of its own, as a change of tune must wait for the old one to fade.
    /// SDL2_mixer holds its lock while `mix` takes ours, so it is never called with ours held.
    void conduct() {
        constexpr std::chrono::milliseconds fade{AudioMixer::fade_milliseconds + 40};
        bool audible = false;
        for (std::unique_lock lock{mutex_};; lock.lock()) {
            changed_.wait(lock, [&] { return must_change_ || closing_; });
            mixer_.fade_music_out();
            if (audible) changed_.wait_for(lock, fade, [&] { return closing_; });
            if (closing_) return;
            must_change_ = false;
            const auto next = std::ranges::find_if(
                tunes_, [&](const LoadedTune& tune) { return tune.file.tune == wanted_; });
            lock.unlock();

            Mix_HaltMusic();
            lock.lock();
            mixer_.restore_music();
            lock.unlock();
            audible = next != tunes_.end();
            if (audible) Mix_PlayMusic(next->music.get(), next->file.loops ? -1 : 1);
        }
    }

    SoundDevice device_;
    std::mutex mutex_;
    std::condition_variable changed_;
    AudioMixer mixer_;
    std::vector<LoadedTune> tunes_;
    Tune wanted_ = Tune::Silence;
    bool must_change_ = false;
    bool closing_ = false;
    std::thread conductor_;
};

} // namespace

std::unique_ptr<Speaker> open_speaker(const AssetFinder& find) {
    // Files come first, so that a missing one is reported whether or not there is a device.
    std::vector<Clip> clips(effect_count);
    for (const auto& [effect, name] : effect_files) {
        clips[effect] = load_clip(find(fmt::format("sounds/{}.wav", name)));
    }
    std::vector<LoadedTune> tunes;
    for (const TuneFile& file : tune_files) {
        auto path = find(fmt::format("music/{}.ogg", file.name));
        if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
            throw InputError{to_utf8(path) + ": cannot read the music: no such file"};
        }
        tunes.push_back({file, std::move(path), nullptr});
    }
    try {
        return std::make_unique<MixerSpeaker>(std::move(clips), std::move(tunes));
    } catch (const NoSoundDevice&) {
        return std::make_unique<SilentSpeaker>();
    }
}

} // namespace burrowbound
