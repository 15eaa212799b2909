#include "platform/audio.hpp"

#include "base/utf8_path.hpp"
#include "host/sound_rules.hpp"
#include "platform/audio_mixer.hpp"
#include "platform/sdl_handle.hpp"

#include <burrowbound/error.hpp>

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <array>
#include <mutex>
#include <optional>
#include <utility>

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

using Music = SdlHandle<Mix_Music, Mix_FreeMusic>;

Music load_music(const std::filesystem::path& path) {
    const std::string file = to_utf8(path);
    // Naming the type keeps SDL2_mixer from starting its MIDI and tracker libraries.
    Music music{Mix_LoadMUSType_RW(SDL_RWFromFile(file.c_str(), "rb"), MUS_OGG, 1)};
    if (!music)
        throw InputError{fmt::format("{}: cannot read the music: {}", file, Mix_GetError())};
    return music;
}

/// Where each effect and each tune is. Silence is nowhere.
struct SoundPaths {
    std::vector<std::filesystem::path> effects = decltype(effects)(effect_count);
    std::vector<std::filesystem::path> tunes = decltype(tunes)(1);
};

/// SDL2_mixer holds its lock while `mix` takes ours, so it is never called with ours held.
class MixerSpeaker final : public DeviceSpeaker {
public:
    explicit MixerSpeaker(SoundPaths paths) : unread_{std::move(paths)} {}
    MixerSpeaker(const MixerSpeaker&) = delete;
    MixerSpeaker& operator=(const MixerSpeaker&) = delete;

    ~MixerSpeaker() override {
        if (!device_) return;
        Mix_HaltMusic();
        Mix_SetPostMix(nullptr, nullptr);
    }

    bool connect() override {
        if (device_) return true;
        try {
            device_.emplace();
        } catch (const NoSoundDevice&) {
            return false;
        }
        Mix_SetPostMix(&MixerSpeaker::mix, this);
        return true;
    }

    void play(Event event) override { start(effect_index(event)); }
    void play(Cue cue) override { start(effect_index(cue)); }

    void play(Tune tune) override {
        if (std::exchange(wanted_, tune) == tune) return;
        must_change_ = true;
        with_mixer()->fade_music_out();
    }

    void set_volumes(int music, int effects) override { with_mixer()->set_volumes(music, effects); }

    void tick() override {
        if (!device_ || !must_change_) return;
        if (Mix_PlayingMusic() == 0 || with_mixer()->music_has_faded()) change_tune();
    }

    void read_all() {
        for (std::size_t effect = 0; effect < effect_count; ++effect) read_effect(effect);
        if (!connect()) return;
        for (std::size_t tune = 0; tune < tune_count; ++tune) read_tune(tune);
    }

private:
    /// The mixer, locked until the end of the expression.
    struct Locked {
        std::scoped_lock<std::mutex> lock;
        AudioMixer* mixer;

        AudioMixer* operator->() const { return mixer; }
    };
    Locked with_mixer() { return {std::scoped_lock{mutex_}, &mixer_}; }

    void read_effect(std::size_t effect) {
        const auto path = std::exchange(unread_.effects[effect], {});
        if (path.empty()) return;
        Clip clip = load_clip(path);
        with_mixer()->set_clip(effect, std::move(clip));
    }

    void read_tune(std::size_t tune) {
        const auto path = std::exchange(unread_.tunes[tune], {});
        if (!path.empty()) tunes_[tune] = load_music(path);
    }

    void start(std::size_t effect) {
        read_effect(effect);
        with_mixer()->start(effect);
    }

    void change_tune() {
        must_change_ = false;
        Mix_HaltMusic();
        with_mixer()->restore_music();
        const std::size_t tune = index_of(wanted_);
        read_tune(tune);
        if (tunes_[tune]) Mix_PlayMusic(tunes_[tune].get(), loops(wanted_) ? -1 : 1);
    }

    static void SDLCALL mix(void* speaker, Uint8* stream, int bytes) {
        static_cast<MixerSpeaker*>(speaker)->with_mixer()->mix(
            {reinterpret_cast<std::int16_t*>(stream), bytes / sizeof(std::int16_t)});
    }

    std::optional<SoundDevice> device_;
    std::mutex mutex_;
    AudioMixer mixer_{std::vector<Clip>(effect_count)};
    SoundPaths unread_;
    std::array<Music, tune_count> tunes_;
    Tune wanted_ = Tune::Silence;
    bool must_change_ = false;
};

} // namespace

std::unique_ptr<DeviceSpeaker> make_speaker(const AssetFinder& find, Reading reading) {
    SoundPaths paths;
    for (std::size_t effect = 0; const std::string& name : effect_names()) {
        paths.effects[effect++] = find(fmt::format("sounds/{}.wav", name));
    }
    for (const std::string& name : tune_names()) {
        paths.tunes.push_back(find(fmt::format("music/{}.ogg", name)));
    }
    auto speaker = std::make_unique<MixerSpeaker>(std::move(paths));
    if (reading == Reading::AtOnce) speaker->read_all();
    return speaker;
}

} // namespace burrowbound
