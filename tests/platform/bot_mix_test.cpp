#include "bot/run_pilot.hpp"
#include "host/sound_rules.hpp"
#include "support/catch.hpp"
#include "support/sound.hpp"

#include <set>

using namespace burrowbound;
using testing::Samples;

namespace {

AudioMixer mixer_of_shipped_effects() {
    std::vector<Clip> clips;
    for (const std::string& name : effect_names()) {
        clips.push_back(load_clip("assets/sounds/" + name + ".wav"));
    }
    return AudioMixer{std::move(clips)};
}

double power_of(const Samples& samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return sum / static_cast<double>(samples.size());
}

/// How much an event adds to the mix, over the loudest twentieth of a second that follows.
double power_added(AudioMixer without, Event event) {
    AudioMixer with = without;
    with.start(effect_index(event));
    double most = 0;
    for (int part = 0; part < 8; ++part) {
        Samples added(2 * AudioMixer::rate / 20);
        Samples rest = added;
        with.mix(added);
        without.mix(rest);
        for (std::size_t i = 0; i < added.size(); ++i) {
            added[i] = static_cast<std::int16_t>(added[i] - rest[i]);
        }
        most = std::max(most, power_of(added));
    }
    return most;
}

} // namespace

TEST_CASE("in a bot's run each kind of event is heard above the music, and nothing clips") {
    const auto [spec, tune_file] = GENERATE(table<RunSpec, std::string>({
        {DungeonOptions{}, "assets/music/dungeon.ogg"},
        {LevelOptions{}, "assets/music/overworld.ogg"},
    }));
    const Samples tune = testing::decoded(tune_file);
    constexpr std::size_t tick_samples = 2 * AudioMixer::rate / 60;
    AudioMixer mixer = mixer_of_shipped_effects();
    Samples music_alone = tune;
    AudioMixer{{}}.mix(music_alone);
    const double music_power = power_of(music_alone);

    Run run{spec};
    bot::RunPilot pilot;
    std::set<Event> kinds;
    int peak = 0;
    for (std::size_t tick = 0; run.status() == Status::Playing; ++tick) {
        for (const PlacedEvent& happened : run.step(pilot.choose(run).value())) {
            if (kinds.insert(happened.event).second) {
                INFO("event " << index_of(happened.event));
                CHECK(power_added(mixer, happened.event) > music_power);
            }
            mixer.start(effect_index(happened.event));
        }
        const auto* const music = &tune[tick % (tune.size() / tick_samples) * tick_samples];
        Samples mix(music, music + tick_samples);
        mixer.mix(mix);
        peak = std::max(peak, testing::peak_of(mix));
    }
    CHECK(kinds.contains(Event::StageWon));
    CHECK(kinds.size() >= 6);
    CHECK(peak < 31'000);
}
