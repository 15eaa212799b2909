#include "bake/audio/render.hpp"
#include "bake/audio/wav.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

using namespace burrowbound;
using namespace burrowbound::bake;

namespace {

Score score_from(const std::string& text, const std::string& instruments = "") {
    const testing::TempFolder folder;
    folder.write("instruments.txt", instruments);
    folder.write("score.txt", text);
    return read_scores(folder.path()).at(0);
}

/// Each note as {step it starts on, pitch}.
using Heard = std::vector<std::pair<long, int>>;
Heard heard_in(const Part& part, double step_seconds) {
    Heard heard;
    for (const Note& note : part.notes) {
        heard.emplace_back(std::lround(note.start_seconds / step_seconds), note.pitch);
    }
    return heard;
}

double strength_at(const Recording& mono, double hertz) {
    std::complex<double> sum;
    for (std::size_t i = 0; i < mono.samples.size(); ++i) {
        const double angle = 2 * std::numbers::pi * hertz * static_cast<double>(i) / mono.rate;
        sum += std::polar(1.0, angle) * double{mono.samples[i]};
    }
    return std::abs(sum);
}

} // namespace

TEST_CASE("a length carries over to the next notes, and a line may go on below") {
    const Score score = score_from("effect a -20\nsine c4:2 f#4 r  # a comment\n  bb3:1 a4+e5");
    CHECK(heard_in(score.parts.at(0), 0.01) == Heard{{0, 60}, {2, 66}, {6, 58}, {7, 69}, {7, 76}});
}

TEST_CASE("a short line repeats, and its chord tones follow the harmony") {
    const Score score = score_from("loop a 60 4 1\nchord C c3 g3\nchord F f3 c4\n"
                                   "harmony C:3 F:5\nsine 1:2 2'");
    CHECK(heard_in(score.parts.at(0), 1) == Heard{{0, 48}, {2, 67}, {3, 72}, {4, 53}, {6, 72}});
}

TEST_CASE("a section keeps the lines of another but for those it replaces") {
    const Score score = score_from("loop a 60 2 1\nphrase up c4:1 d4\nsection one\nsine @up\n"
                                   "noise x.\nsection two from one\nsine e4:2");
    CHECK(score.seconds == 4);
    REQUIRE(score.parts.size() == 4);
    CHECK(heard_in(score.parts[0], 1) == Heard{{0, 60}, {1, 62}});
    CHECK(heard_in(score.parts[2], 1) == Heard{{2, 60}});
    CHECK(heard_in(score.parts[3], 1) == Heard{{2, 64}});
}

TEST_CASE("a mistake in a score is named with its file and line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"sine c4", "score.txt:1: an effect, loop or jingle line must come first"},
        {"effect ../a -20", "score.txt:1: expected: a name of"},
        {"effect a loud", "score.txt:1: 'loud' is not a number"},
        {"effect a -20\nsine h4", "score.txt:2: 'h4' is not a note"},
        {"effect a -20\nsine c4+", "score.txt:2: '' is not a note"},
        {"effect a -20\nsine c4:0", "score.txt:2: 'c4:0' must last"},
        {"effect a -20\nkazoo c4", "score.txt:2: 'kazoo' is not a wave"},
        {"effect a -20\nsine colour=1 c4", "score.txt:2: 'colour=1' is not a setting"},
        {"effect a -20\nsine pan=nan c4", "score.txt:2: 'nan' is not a number from -1 to 1"},
        {"effect a -20\nsine @tune", "score.txt:2: no phrase is named 'tune'"},
        {"effect a -20\nsine 1", "score.txt:2: '1' is not a tone"},
        {"effect a -20\nsine", "score.txt:2: the line has no notes"},
        {"effect a -20\nsine r", "'a' has no notes"},
        {"effect a -20\nsine c4\neffect a -20\nsine c4", "'a' is defined twice"},
        {"loop a 60 4 1\nsine c4:4 | c4:3 |", "score.txt:2: bar 2 has 3 steps, not 4"},
        {"loop a 60 4 1\nchord C c3\nharmony C:4\nsine c4:3", "score.txt:4: the line's 3 steps"},
        {"loop a 60 4 1\nsine c4:601", "score.txt:2: the score lasts over 600 seconds"},
    }));
    CHECK_THROWS_WITH(score_from(text), ContainsSubstring(message));
}

TEST_CASE("a fingerprint follows what is heard, and not comments or unused instruments") {
    const std::string tune = "loop a 60 1 1\nharmony C\nlead 1";
    const std::string band = "instrument lead saw\nchord C c3\n";
    const auto original = score_from(tune, band).fingerprint;
    CHECK(score_from("# Remark\n" + tune, band + "instrument spare sine").fingerprint == original);
    CHECK(score_from(tune + "!", band).fingerprint != original);
    CHECK(score_from(tune, band + "chord C d3").fingerprint != original);
    CHECK(score_from(tune, band + "instrument lead saw gain=1").fingerprint != original);
}

TEST_CASE("every tuned wave plays in tune and at the loudness asked for") {
    const std::string wave = GENERATE("pulse", "saw", "triangle", "sine");
    const Recording a4 = render(score_from("effect a -20\n" + wave + " a4:50"));
    CHECK(strength_at(a4, 440) > 10 * strength_at(a4, 436));
    CHECK(strength_at(a4, 440) > 10 * strength_at(a4, 444));
    CHECK(std::abs(loudness_of(a4, 0.1) + 20) < 0.1);
}

TEST_CASE("a high note does not alias") {
    const Recording a7 = render(score_from("effect a -20\nsaw cutoff=16000 a7:50"));
    // Where its 12th harmonic would fold back when it is made, and its 5th when its rate is halved.
    CHECK(strength_at(a7, 44100 - 12 * 3520) < strength_at(a7, 3520) / 300);
    CHECK(strength_at(a7, 22050 - 5 * 3520) < strength_at(a7, 3520) / 300);
}

TEST_CASE("what rings past the end of a loop is heard over its start") {
    const Recording loop = render(score_from("loop a 120 2 1\nsine release=400 r a4"));
    REQUIRE(loop.samples.size() == 2 * 44100);
    CHECK(*std::max_element(loop.samples.begin(), loop.samples.begin() + 400) > 0.1F);
    // No more than a 440 Hz wave of this size moves in one sample.
    CHECK(std::abs(loop.samples.front() - loop.samples.end()[-2]) < 0.02F);
}

TEST_CASE("a baked effect is stale once its score changes, but not through rounding") {
    Recording recording = render(score_from("effect a -20\nsine a4:10"));
    const testing::TempFolder folder;
    const auto file = folder.write("a.wav", wav_bytes(recording));
    recording.samples[100] += 0.0001F;
    CHECK(holds_same_wav(file, wav_bytes(recording)));
    CHECK_FALSE(holds_same_wav(file, wav_bytes(render(score_from("effect a -19\nsine a4:10")))));
    CHECK_FALSE(holds_same_wav(file, wav_bytes(render(score_from("effect a -20\nsine a4:11")))));
}
