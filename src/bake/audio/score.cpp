#include "bake/audio/score.hpp"

#include "bake/audio/notation.hpp"
#include "base/lines.hpp"
#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/refuse.hpp"

#include <burrowbound/rng.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

namespace burrowbound::bake {
namespace {

constexpr double max_score_seconds = 600;
constexpr std::size_t max_line_words = 100'000;
constexpr double tune_loudness = -18;
constexpr double effect_step_seconds = 0.01;
constexpr double effect_echo_seconds = 0.07;

struct ScoreLine {
    std::string place;
    Words words;
};

/// Drops comments, and joins an indented line to the one before.
std::vector<ScoreLine> read_score_lines(const std::filesystem::path& path) {
    const std::string bytes = read_file(path);
    std::vector<ScoreLine> lines;
    std::string_view rest = without_byte_order_mark(bytes);
    for (int number = 1; !rest.empty(); ++number) {
        const std::string text{take_line(rest)};
        Words words;
        std::istringstream stream{text};
        for (std::string word; stream >> word && word[0] != '#';) words.push_back(word);
        if (words.empty()) continue;
        if ((text[0] != ' ' && text[0] != '\t') || lines.empty()) {
            lines.push_back({fmt::format("{}:{}", to_utf8(path), number), {}});
        }
        lines.back().words.insert(lines.back().words.end(), words.begin(), words.end());
    }
    return lines;
}

void stir_words(std::uint64_t& fingerprint, const Words& words) {
    for (const std::string& word : words) {
        for (const unsigned char letter : word) fingerprint = scramble(fingerprint + letter);
        fingerprint = scramble(fingerprint + ' ');
    }
}

template <class Value>
const Value& defined(const std::map<std::string, Value>& values, const std::string& name,
                     std::string_view kind) {
    const auto found = values.find(name);
    if (found == values.end()) refuse("no {} is named '{}'", kind, name);
    return found->second;
}

/// Copyable, so that each file starts from the shared instruments and leaks nothing to the next.
class ScoreReader {
public:
    std::vector<Score> read(const std::filesystem::path& path) {
        for (const ScoreLine& line : read_score_lines(path)) {
            const std::string& command = line.words[0];
            if (command == "section" || form_of(command)) finish_section();
            within(line.place, [&] { obey(line); });
        }
        finish_section();
        return std::exchange(scores_, {});
    }

private:
    struct Patch {
        Instrument instrument;
        std::uint64_t fingerprint = 0;
    };

    static std::optional<Form> form_of(std::string_view command) {
        if (command == "effect") return Form::Effect;
        if (command == "loop") return Form::Loop;
        if (command == "jingle") return Form::Jingle;
        return std::nullopt;
    }

    static void expect(bool is_well_formed, std::string_view usage) {
        if (!is_well_formed) refuse("expected: {}", usage);
    }

    void obey(const ScoreLine& line) {
        const Words words = with_phrases(line.words);
        const std::string& command = words[0];
        if (const auto form = form_of(command)) {
            begin_score(*form, words);
        } else if (command == "instrument") {
            expect(words.size() >= 3, "instrument NAME WAVE [SETTING=VALUE...]");
            Patch patch = patch_named(words[2]);
            for (const auto& word : std::span{words}.subspan(3))
                apply_setting(patch.instrument, word);
            stir_words(patch.fingerprint, words);
            patches_[words[1]] = patch;
        } else if (command == "phrase") {
            expect(words.size() >= 3, "phrase NAME NOTES...");
            phrases_[words[1]] = {words.begin() + 2, words.end()};
        } else if (command == "chord") {
            expect(words.size() >= 3, "chord NAME NOTES...");
            Voicing& voicing = chords_[words[1]] = {};
            for (const auto& word : std::span{words}.subspan(2))
                voicing.push_back(parse_pitch(word));
        } else if (scores_.empty())
            refuse("an effect, loop or jingle line must come first");
        else if (command == "section") {
            expect(words.size() == 2 || (words.size() == 4 && words[2] == "from"),
                   "section NAME [from SECTION]");
            section_name_ = words[1];
            if (words.size() == 4) inherited_ = defined(sections_, words[3], "section");
        } else {
            std::erase_if(inherited_,
                          [&](const ScoreLine& old) { return old.words[0] == command; });
            section_.push_back({line.place, words});
        }
        if (form_of(command) || command == "section") stir_words(scores_.back().fingerprint, words);
    }

    Words with_phrases(const Words& words) const {
        Words expanded;
        for (const std::string& word : words) {
            if (word[0] == '@') {
                std::ranges::copy(defined(phrases_, word.substr(1), "phrase"),
                                  std::back_inserter(expanded));
            } else {
                expanded.push_back(word);
            }
            if (expanded.size() > max_line_words)
                refuse("the line has over {} words", max_line_words);
        }
        return expanded;
    }

    Patch patch_named(const std::string& name) const {
        return patches_.contains(name) ? patches_.at(name) : Patch{{parse_wave(name)}};
    }

    void begin_score(Form form, const Words& words) {
        Score score{.form = form};
        if (form == Form::Effect) {
            expect(words.size() == 3, "effect NAME LOUDNESS");
            score.loudness = parse_number(words[2], -60, 0);
            score.echo_seconds = effect_echo_seconds;
            step_seconds_ = effect_step_seconds;
            bar_steps_ = 0;
        } else {
            expect(words.size() == 5, words[0] + " NAME TEMPO BEATS_PER_BAR STEPS_PER_BEAT");
            const double beat_seconds = 60 / parse_number(words[2], 30, 400);
            const auto beats = static_cast<int>(parse_number(words[3], 1, 16));
            const auto steps = static_cast<int>(parse_number(words[4], 1, 16));
            score.loudness = tune_loudness;
            // A dotted half beat, or a whole beat in triple time: echoes then fall on the grid.
            score.echo_seconds = beat_seconds * (steps % 4 == 0 ? 0.75 : 1);
            step_seconds_ = beat_seconds / steps;
            bar_steps_ = beats * steps;
        }
        score.name = words[1];
        expect(score.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
                   std::string::npos,
               "a name of small letters, digits and _");
        scores_.push_back(std::move(score));
        sections_.clear();
    }

    /// One voicing for each step of a `harmony` line.
    std::vector<const Voicing*> harmony_of(const Words& words) {
        std::vector<const Voicing*> harmony;
        for (const Beat& beat : parse_beats(std::span{words}.subspan(1), bar_steps_)) {
            const Voicing& voicing = defined(chords_, beat.sound, "chord");
            harmony.insert(harmony.end(), beat.steps, &voicing);
            for (const int pitch : voicing)
                stir_words(scores_.back().fingerprint, {std::to_string(pitch)});
        }
        return harmony;
    }

    void add_part(const Words& words, const std::vector<const Voicing*>& harmony) {
        Score& score = scores_.back();
        Patch patch = patch_named(words[0]);
        auto notes = std::span{words}.subspan(1);
        for (; !notes.empty() && notes[0].find('=') != std::string::npos;
             notes = notes.subspan(1)) {
            apply_setting(patch.instrument, notes[0]);
        }
        const auto beats = parse_beats(notes, bar_steps_);
        // With no harmony to fill, a line plays once.
        const std::vector<const Voicing*> once(harmony.empty() ? total_steps(beats) : 0);
        const auto& steps = harmony.empty() ? once : harmony;
        score.parts.push_back(
            {words[0], patch.instrument, place_notes(beats, steps, section_start_, step_seconds_)});
        score.seconds = std::max(score.seconds, section_start_ + static_cast<double>(steps.size()) *
                                                                     step_seconds_);
        if (score.seconds > max_score_seconds)
            refuse("the score lasts over {} seconds", max_score_seconds);
        score.fingerprint += patch.fingerprint;
    }

    void finish_section() {
        auto lines = std::exchange(inherited_, {});
        lines.insert(lines.end(), section_.begin(), section_.end());
        section_.clear();
        if (lines.empty()) return;

        section_start_ = scores_.back().seconds;
        const auto is_harmony = [](const ScoreLine& line) { return line.words[0] == "harmony"; };
        std::vector<const Voicing*> harmony;
        for (const ScoreLine& line : lines) {
            if (is_harmony(line)) within(line.place, [&] { harmony = harmony_of(line.words); });
            stir_words(scores_.back().fingerprint, line.words);
        }
        for (const ScoreLine& line : lines) {
            if (!is_harmony(line)) within(line.place, [&] { add_part(line.words, harmony); });
        }
        sections_[std::exchange(section_name_, {})] = std::move(lines);
    }

    std::map<std::string, Patch> patches_;
    std::map<std::string, Words> phrases_;
    std::map<std::string, Voicing> chords_;
    std::map<std::string, std::vector<ScoreLine>> sections_;
    std::vector<Score> scores_;
    double step_seconds_ = 0;
    int bar_steps_ = 0;
    std::string section_name_;
    double section_start_ = 0;
    std::vector<ScoreLine> inherited_;
    std::vector<ScoreLine> section_;
};

} // namespace

std::vector<Score> read_scores(const std::filesystem::path& folder) {
    const auto shared_file = folder / "instruments.txt";
    ScoreReader shared;
    std::vector<Score> scores = shared.read(shared_file);
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (entry.path().extension() != ".txt" || entry.path() == shared_file) continue;
        for (Score& score : ScoreReader{shared}.read(entry.path()))
            scores.push_back(std::move(score));
    }
    std::ranges::sort(scores, {}, &Score::name);
    const auto twin = std::ranges::adjacent_find(scores, {}, &Score::name);
    if (twin != scores.end()) refuse("{}: '{}' is defined twice", to_utf8(folder), twin->name);
    for (const Score& score : scores) {
        if (std::ranges::all_of(score.parts, [](const Part& part) { return part.notes.empty(); }))
            refuse("{}: '{}' has no notes", to_utf8(folder), score.name);
    }
    return scores;
}

} // namespace burrowbound::bake
