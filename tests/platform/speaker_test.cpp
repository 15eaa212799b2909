#include "platform/audio.hpp"
#include "support/catch.hpp"
#include "support/sound.hpp"
#include "support/temp_folder.hpp"

#include <thread>

using namespace burrowbound;
using testing::peak_of;
using testing::Samples;

namespace {

/// A tune starts only at the start of one of the device's buffers, which hold this many samples.
constexpr std::size_t buffer_size = 2048;

/// The shipped assets, with at most one replaced.
AssetFinder assets_with(std::string name = "", std::filesystem::path replacement = {}) {
    return [name = std::move(name), replacement = std::move(replacement)](std::string_view asset) {
        return asset == name ? replacement : std::filesystem::path{"assets"} / asset;
    };
}

/// A real speaker on SDL's disk driver, whose output is read back as it is written.
class CapturedSpeaker {
public:
    /// The tune is asked for before there is a device.
    explicit CapturedSpeaker(const AssetFinder& find, Tune first = Tune::Silence) {
        const auto file = folder_.path() / "mix.raw";
        testing::use_audio_driver("disk");
        SDL_setenv("SDL_DISKAUDIOFILE", to_utf8(file).c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
        speaker_ = make_speaker(find, Reading::Gradually);
        speaker_->play(first);
        speaker_->tick();
        REQUIRE(speaker_->connect());
        testing::use_audio_driver("dummy");
        output_.open(file, std::ios::binary);
        REQUIRE(output_);
    }

    Speaker* operator->() { return speaker_.get(); }

    Samples listen(std::size_t count) {
        Samples samples(count);
        auto* const bytes = reinterpret_cast<char*>(samples.data());
        for (std::streamsize read = 0; read < 2 * std::ssize(samples); read += output_.gcount()) {
            if (output_.eof()) std::this_thread::sleep_for(std::chrono::milliseconds{1});
            output_.clear();
            output_.read(bytes + read, 2 * std::ssize(samples) - read);
        }
        return samples;
    }

    /// Waits for a buffer that is wanted, and gives that many samples from its start.
    Samples listen_from(const std::function<bool(const Samples&)>& is_wanted, std::size_t count) {
        for (int patience = 0; patience < 10'000; ++patience) {
            speaker_->tick();
            Samples heard = listen(buffer_size);
            if (!is_wanted(heard)) continue;
            const Samples rest = listen(count - buffer_size);
            heard.insert(heard.end(), rest.begin(), rest.end());
            return heard;
        }
        throw std::runtime_error{"what was wanted never came"};
    }

private:
    testing::TempFolder folder_;
    std::unique_ptr<DeviceSpeaker> speaker_;
    std::ifstream output_;
};

bool is_silent(const Samples& samples) { return peak_of(samples) == 0; }

/// How far the mix strays from the tune, over and over at the music's usual half height.
int stray_from(const Samples& tune, const Samples& mix) {
    int stray = 0;
    for (std::size_t i = 0; i < mix.size(); ++i) {
        stray = std::max(stray, std::abs(mix[i] - tune[i % tune.size()] / 2));
    }
    return stray;
}

} // namespace

TEST_CASE("with no sound device the speaker is silent") {
    testing::use_audio_driver("bogus");
    const auto speaker = make_speaker(assets_with(), GENERATE(Reading::AtOnce, Reading::Gradually));
    CHECK_FALSE(speaker->connect());
    testing::use_audio_driver("dummy");
    speaker->play(Tune::Boss);
    speaker->play(Event::Jumped);
    speaker->tick();
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

TEST_CASE("a missing, empty or broken sound or tune is refused by name") {
    const testing::TempFolder folder;
    const char* const asset = GENERATE("sounds/jumped.wav", "music/boss.ogg");
    testing::use_audio_driver("dummy");
    for (const auto& file : {folder.path() / "missing", folder.write("empty", ""),
                             folder.write("broken", "OggS and RIFF, but nothing to play")}) {
        CHECK_THROWS_WITH(make_speaker(assets_with(asset, file), Reading::AtOnce),
                          ContainsSubstring(to_utf8(file)));
        CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
    }
}

TEST_CASE("events and cues reach the sound device") {
    CapturedSpeaker speaker{assets_with()};
    const auto heard_peak = [&](const char* file) {
        const Clip clip = load_clip(file);
        const Samples heard =
            speaker.listen_from(std::not_fn(is_silent), 4 * clip.samples.size() + buffer_size);
        return std::abs(peak_of(heard) - peak_of(clip.samples)) < peak_of(clip.samples) / 20;
    };
    speaker->play(Event::Jumped);
    CHECK(heard_peak("assets/sounds/jumped.wav"));
    speaker->play(Cue::Move);
    CHECK(heard_peak("assets/sounds/menu_move.wav"));
}

TEST_CASE("a tune comes round with no gap, however often it is asked for, until it is stopped") {
    const Samples tune = testing::decoded("assets/music/victory.ogg");
    CapturedSpeaker speaker{assets_with("music/boss.ogg", "assets/music/victory.ogg"), Tune::Boss};
    Samples mix = speaker.listen_from(std::not_fn(is_silent), AudioMixer::rate);
    speaker->play(Tune::Boss);
    const Samples rest = speaker.listen(tune.size());
    mix.insert(mix.end(), rest.begin(), rest.end());
    CHECK(stray_from(tune, mix) <= 1);

    speaker->play(Tune::Silence);
    CHECK(is_silent(speaker.listen_from(is_silent, AudioMixer::rate)));
}

TEST_CASE("a jingle takes over from the tune and plays once") {
    Samples jingle = testing::decoded("assets/music/defeat.ogg");
    jingle.resize(jingle.size() + AudioMixer::rate);
    CapturedSpeaker speaker{assets_with()};
    speaker->play(Tune::Overworld);
    speaker.listen_from(std::not_fn(is_silent), buffer_size);
    speaker->play(Tune::Defeat);
    const auto is_jingle = [&](const Samples& heard) { return stray_from(jingle, heard) <= 1; };
    CHECK(is_jingle(speaker.listen_from(is_jingle, jingle.size())));
}
