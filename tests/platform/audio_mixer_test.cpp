#include "host/sound_rules.hpp"
#include "support/catch.hpp"
#include "support/sound.hpp"

#include <cmath>
#include <numbers>

#include <set>

using namespace burrowbound;
using testing::peak_of;
using testing::Samples;

namespace {

/// Half a second of 1,000 Hz, at half the mixer's rate as the real effects are.
Clip test_tone(double height) {
    Clip clip{Samples(11025), 22050};
    for (std::size_t i = 0; i < clip.samples.size(); ++i) {
        const double angle = 2 * std::numbers::pi * 1000 * static_cast<double>(i) / clip.rate;
        clip.samples[i] = static_cast<std::int16_t>(height * std::sin(angle));
    }
    return clip;
}

Samples mixed(AudioMixer& mixer, int milliseconds, std::int16_t music = 0) {
    Samples stream(2 * (milliseconds * AudioMixer::rate / 1000), music);
    mixer.mix(stream);
    return stream;
}

/// Plays clip 0 to its end.
int hertz_played(AudioMixer& mixer) {
    mixer.start(0);
    const Samples stream = mixed(mixer, 400);
    mixed(mixer, 200);
    int rises = 0;
    for (std::size_t i = 2; i < stream.size(); i += 2) rises += stream[i - 2] <= 0 && stream[i] > 0;
    return rises * 1000 / 400;
}

} // namespace

TEST_CASE("every event and cue has a sound of its own") {
    const std::vector<std::string> names = effect_names();
    CHECK(std::set(names.begin(), names.end()).size() == effect_count);
    CHECK(names[effect_index(Event::BossDefeated)] == "boss_defeated");
    CHECK(names[effect_index(Cue::Back)] == "menu_back");
}

TEST_CASE("an effect varies a little in pitch while it repeats, and is true again after a rest") {
    AudioMixer mixer{{test_tone(8000)}};
    int last = hertz_played(mixer);
    CHECK(last == 1000);
    for (int repeat = 0; repeat < 10; ++repeat) {
        const int hertz = hertz_played(mixer);
        CHECK((hertz != last && hertz > 950 && hertz < 1050));
        last = hertz;
    }
    mixed(mixer, 2000);
    CHECK(hertz_played(mixer) == 1000);
}

TEST_CASE("an effect started twice at once is no louder") {
    AudioMixer mixer{{test_tone(8000)}};
    mixer.start(0);
    mixer.start(0);
    CHECK(std::abs(peak_of(mixed(mixer, 100)) - 8000) < 50);
}

TEST_CASE("any number of the loudest sounds over the loudest music neither clip nor flatten") {
    const std::size_t count = GENERATE(1, 3, 16, 100);
    AudioMixer mixer{std::vector(count, test_tone(INT16_MAX))};
    for (std::size_t clip = 0; clip < count; ++clip) mixer.start(clip);
    const Samples stream = mixed(mixer, 400, INT16_MIN);
    const int peak = peak_of(stream);
    CHECK((peak > 25'000 && peak < 31'000));
    const auto on_top =
        std::ranges::count_if(stream, [&](int sample) { return std::abs(sample) > 0.98 * peak; });
    CHECK(on_top < std::ssize(stream) / 10);

    mixed(mixer, 1000);
    CHECK(mixed(mixer, 1, 10'000).back() == 5'000);
}

TEST_CASE("the two volumes are separate, and the music's changes without a click") {
    AudioMixer mixer{{test_tone(8000)}};
    mixer.set_volumes(0, 5);
    const Samples fading = mixed(mixer, music_fade_milliseconds + 1, 20'000);
    CHECK(fading.front() > 9'900);
    CHECK(fading.back() == 0);
    mixer.start(0);
    CHECK(std::abs(peak_of(mixed(mixer, 600, 20'000)) - 2000) < 50);

    mixer.set_volumes(10, 0);
    mixer.start(0);
    CHECK(peak_of(mixed(mixer, 100, 20'000)) == 10'000);
}

TEST_CASE("forgetting idle clips does not cut short one that is sounding") {
    AudioMixer mixer{{test_tone(8000), test_tone(8000)}};
    mixer.start(1);
    AudioMixer undisturbed = mixer;
    mixer.forget_idle_clips();
    CHECK_FALSE(mixer.has_clip(0));
    CHECK(mixed(mixer, 100) == mixed(undisturbed, 100));
}
