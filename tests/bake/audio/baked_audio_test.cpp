#include "bake/audio/render.hpp"
#include "bake/audio/wav.hpp"
#include "host/sound_rules.hpp"
#include "support/catch.hpp"
#include "support/sound.hpp"

#include <cmath>
#include <set>

using namespace burrowbound;
using namespace burrowbound::bake;

namespace {

const std::vector<Score>& committed_scores() {
    static const auto scores = read_scores("assets/source/audio");
    return scores;
}

Recording as_recording(const testing::Samples& samples, int rate, int channels) {
    Recording recording{rate, channels, {samples.begin(), samples.end()}};
    for (float& sample : recording.samples) sample /= INT16_MAX;
    return recording;
}

/// The largest change between neighbouring samples of one side.
int steepest_step(std::span<const std::int16_t> stereo) {
    int steepest = 0;
    for (std::size_t i = 2; i < stereo.size(); ++i) {
        steepest = std::max(steepest, std::abs(stereo[i] - stereo[i - 2]));
    }
    return steepest;
}

} // namespace

TEST_CASE("every committed sound and tune is what its score bakes to") {
    for (const Score& score : committed_scores()) {
        INFO(score.name << " changed: run bake-audio assets");
        const auto file = baked_path("assets", score);
        CHECK((score.form == Form::Effect ? holds_same_wav(file, wav_bytes(render(score)))
                                          : has_source_tag(file, score)));
    }
}

TEST_CASE("the jingles sound as the synthesiser plays them today") {
    for (const Score& score : committed_scores()) {
        if (score.form != Form::Jingle) continue;
        INFO(score.name << " changed: raise synth_revision and run bake-audio assets");
        const Recording fresh = render(score);
        Recording error =
            as_recording(testing::decoded(baked_path("assets", score)), fresh.rate, 2);
        error.samples.resize(fresh.samples.size());
        for (std::size_t i = 0; i < fresh.samples.size(); ++i) error.samples[i] -= fresh.samples[i];
        CHECK(loudness_of(error, score.seconds) < score.loudness - 15);
    }
}

TEST_CASE("the scores, the baked files and what the game loads are the same set") {
    std::set<std::filesystem::path> scored;
    std::set<std::filesystem::path> baked;
    std::set<std::filesystem::path> loaded;
    std::uintmax_t bytes = 0;
    for (const Score& score : committed_scores()) scored.insert(baked_path("assets", score));
    for (const char* folder : {"assets/sounds", "assets/music"}) {
        for (const auto& entry : std::filesystem::directory_iterator{folder}) {
            baked.insert(entry.path());
            bytes += entry.file_size();
        }
    }
    for (const std::string& name : effect_names()) loaded.insert("assets/sounds/" + name + ".wav");
    for (const std::string& name : tune_names()) loaded.insert("assets/music/" + name + ".ogg");
    CHECK(baked == scored);
    CHECK(loaded == scored);
    double seconds = 0;
    for (const Score& score : committed_scores()) seconds += score.seconds;
    CHECK(static_cast<double>(bytes) / seconds < 12'500);
}

TEST_CASE("the tunes are alike in loudness, and the loops are long and seamless", "[slow]") {
    for (const Score& score : committed_scores()) {
        if (score.form == Form::Effect) continue;
        INFO(score.name);
        const auto samples = testing::decoded(baked_path("assets", score));
        const double loudness =
            loudness_of(as_recording(samples, AudioMixer::rate, 2), score.seconds);
        CHECK(std::abs(loudness - score.loudness) < 1);
        CHECK(testing::peak_of(samples) < INT16_MAX);
        if (score.form != Form::Loop) continue;

        const bool classic =
            std::set<std::string>{"title", "overworld", "dungeon", "boss"}.contains(score.name);
        CHECK(score.seconds >= (classic ? 40 : 60));
        CHECK(std::ssize(samples) == 2 * std::lround(score.seconds * AudioMixer::rate));
        const std::array seam{samples.end()[-2], samples.end()[-1], samples[0], samples[1]};
        CHECK(steepest_step(seam) < steepest_step(std::span{samples}.first(AudioMixer::rate / 50)));
    }
}

TEST_CASE("every effect is different, and starts and ends in silence") {
    std::set<testing::Samples> different;
    for (const Score& score : committed_scores()) {
        if (score.form != Form::Effect) continue;
        INFO(score.name);
        const Clip clip = load_clip(baked_path("assets", score));
        CHECK(std::abs(clip.samples.front()) + std::abs(clip.samples.back()) < 16);
        CHECK(different.insert(clip.samples).second);
    }
}
