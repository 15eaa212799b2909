#include "platform/audio.hpp"

#include "base/utf8_path.hpp"
#include "host/sound_rules.hpp"
#include "platform/audio_mixer.hpp"
#include "platform/mixer_library.hpp"

#include <burrowbound/error.hpp>

#include <SDL.h>
#include <fmt/format.h>

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

namespace burrowbound {
namespace {

/// 23 ms. Half as much would be a little more prompt, but waking for it costs more than mixing.
constexpr int audio_buffer_frames = 1024;

struct NoSoundDevice {};

using Music = std::shared_ptr<Mix_Music>;

/// SDL2_mixer, playing one tune at a time. What it plays goes through `mix` on the way out.
class SoundDevice {
public:
    SoundDevice(void(SDLCALL* mix)(void*, Uint8*, int), void* mixer) {
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) throw NoSoundDevice{};
        if (library_.open_device(AudioMixer::rate, AUDIO_S16SYS, 2, audio_buffer_frames, nullptr,
                                 0) != 0) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
            throw NoSoundDevice{};
        }
        library_.set_post_mix(mix, mixer);
    }
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice() {
        library_.set_post_mix(nullptr, nullptr);
        library_.close_device();
        library_.quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    /// It must go before the device does.
    Music load(const std::filesystem::path& path) const {
        const std::string file = to_utf8(path);
        // Naming the type keeps SDL2_mixer from starting its MIDI and tracker libraries.
        Mix_Music* const music =
            library_.load_music(SDL_RWFromFile(file.c_str(), "rb"), MUS_OGG, 1);
        if (!music)
            throw InputError{fmt::format("{}: cannot read the music: {}", file, SDL_GetError())};
        return {music, library_.free_music};
    }
    void play(const Music& music, bool loop) const {
        library_.play_music(music.get(), loop ? -1 : 1);
    }
    bool playing() const { return library_.playing_music() != 0; }
    void halt() const { library_.halt_music(); }

private:
    const MixerLibrary& library_ = MixerLibrary::loaded();
};

/// Where each effect and each tune is. Silence is nowhere.
struct SoundPaths {
    std::vector<std::filesystem::path> effects = decltype(effects)(effect_count);
    std::vector<std::filesystem::path> tunes = decltype(tunes)(1);
};

/// SDL2_mixer holds its lock while `mix` takes ours, so it is never called with ours held.
class MixerSpeaker final : public DeviceSpeaker {
public:
    MixerSpeaker(SoundPaths paths, Reading reading) : paths_{std::move(paths)}, reading_{reading} {}
    MixerSpeaker(const MixerSpeaker&) = delete;
    MixerSpeaker& operator=(const MixerSpeaker&) = delete;

    ~MixerSpeaker() override {
        if (device_) device_->halt();
    }

    bool connect() override {
        if (device_) return true;
        try {
            device_.emplace(&MixerSpeaker::mix, this);
        } catch (const NoSoundDevice&) {
            return false;
        }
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
        if (!device_->playing() || with_mixer()->music_has_faded()) change_tune();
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
        if (with_mixer()->has_clip(effect)) return;
        Clip clip = load_clip(paths_.effects[effect]);
        with_mixer()->set_clip(effect, std::move(clip));
    }

    void read_tune(std::size_t tune) {
        const std::filesystem::path& path = paths_.tunes[tune];
        if (!tunes_[tune] && !path.empty()) tunes_[tune] = device_->load(path);
    }

    void start(std::size_t effect) {
        read_effect(effect);
        with_mixer()->start(effect);
    }

    void change_tune() {
        must_change_ = false;
        device_->halt();
        with_mixer()->restore_music();
        // A new tune means a new place, which needs few of the last one's sounds.
        if (reading_ == Reading::Gradually) {
            tunes_.fill(nullptr);
            with_mixer()->forget_idle_clips();
        }
        const std::size_t tune = index_of(wanted_);
        read_tune(tune);
        if (tunes_[tune]) device_->play(tunes_[tune], loops(wanted_));
    }

    static void SDLCALL mix(void* speaker, Uint8* stream, int bytes) {
        static_cast<MixerSpeaker*>(speaker)->with_mixer()->mix(
            {reinterpret_cast<std::int16_t*>(stream), bytes / sizeof(std::int16_t)});
    }

    std::mutex mutex_;
    AudioMixer mixer_{std::vector<Clip>(effect_count)};
    SoundPaths paths_;
    Reading reading_;
    /// After the mixer, which it calls until it goes.
    std::optional<SoundDevice> device_;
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
    auto speaker = std::make_unique<MixerSpeaker>(std::move(paths), reading);
    if (reading == Reading::AtOnce) speaker->read_all();
    return speaker;
}

} // namespace burrowbound
