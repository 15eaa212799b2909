#include "bake/audio/notation.hpp"

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "formats/refuse.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace burrowbound::bake {
namespace {

struct Setting {
    std::string_view name;
    double Instrument::* field;
    double low;
    double high;
};

constexpr auto instrument_settings = std::to_array<Setting>({
    {"width", &Instrument::width, 0.05, 0.95},
    {"pwm", &Instrument::pwm, 0, 0.45},
    {"fm", &Instrument::fm, 0, 20},
    {"ratio", &Instrument::ratio, 0.1, 20},
    {"detune", &Instrument::detune, 0, 12},
    {"attack", &Instrument::attack, 0.1, 5000},
    {"decay", &Instrument::decay, 1, 5000},
    {"sustain", &Instrument::sustain, 0, 1},
    {"release", &Instrument::release, 1, 3000},
    {"gate", &Instrument::gate, 0.05, 8},
    {"cutoff", &Instrument::cutoff, 40, 16000},
    {"resonance", &Instrument::resonance, 0.3, 20},
    {"sweep", &Instrument::sweep, -8, 8},
    {"fall", &Instrument::fall, 1, 5000},
    {"transpose", &Instrument::transpose, -96, 96},
    {"bend", &Instrument::bend, -60, 60},
    {"settle", &Instrument::settle, 1, 5000},
    {"vibrato", &Instrument::vibrato, 0, 24},
    {"rate", &Instrument::rate, 0.1, 200},
    {"delay", &Instrument::delay, 0, 5000},
    {"tremolo", &Instrument::tremolo, 0, 1},
    {"gain", &Instrument::gain, -60, 30},
    {"pan", &Instrument::pan, -1, 1},
    {"echo", &Instrument::echo, 0, 1},
});

constexpr int max_beat_steps = 1000;
constexpr double accent_force = 1.35;
constexpr double soft_force = 0.55;
/// Drums are struck at middle C, and tuned by `transpose`.
constexpr std::string_view drum_pitch = "c4";

bool is_drum_grid(std::string_view word) {
    return word.find_first_not_of("Xxo.") == std::string_view::npos;
}

Beat drum_beat(char stroke) {
    const double force = stroke == 'X' ? accent_force : stroke == 'o' ? soft_force : 1;
    return {std::string{stroke == '.' ? "r" : drum_pitch}, 1, force};
}

/// `steps` is the length of the word before, which carries over.
Beat written_beat(std::string_view word, int& steps) {
    std::string_view sound = word;
    if (const auto colon = word.find(':'); colon != std::string_view::npos) {
        steps = whole_number<int>(word.substr(colon + 1)).value_or(0);
        if (steps < 1 || steps > max_beat_steps)
            refuse("'{}' must last 1 to {} steps", word, max_beat_steps);
        sound = word.substr(0, colon);
    }
    const double force = sound.ends_with('!')   ? accent_force
                         : sound.ends_with('?') ? soft_force
                                                : 1;
    if (sound.ends_with('!') || sound.ends_with('?')) sound.remove_suffix(1);
    return {std::string{sound}, steps, force};
}

bool is_chord_tone(std::string_view word) { return word.find_first_of("123456789") == 0; }

int tone_pitch(std::string_view word, const Voicing* chord) {
    if (!is_chord_tone(word)) return parse_pitch(word);
    const auto tone = static_cast<std::size_t>(word[0] - '1');
    if (!chord || tone >= chord->size() || word.find_first_not_of('\'', 1) != word.npos)
        refuse("'{}' is not a tone of the chord here", word);
    return (*chord)[tone] + 12 * static_cast<int>(word.size() - 1);
}

/// Adds `note` once for each pitch in a sound such as "c4+e4", "3+4+5" or "c4>g5".
void add_pitches(std::vector<Note>& notes, Note note, std::string_view sound,
                 const Voicing* chord) {
    for (std::size_t from = 0; from <= sound.size();) {
        const std::size_t plus = std::min(sound.find('+', from), sound.size());
        const std::string_view tone = sound.substr(from, plus - from);
        const auto arrow = tone.find('>');
        note.pitch = tone_pitch(tone.substr(0, arrow), chord);
        note.end_pitch =
            arrow == tone.npos ? note.pitch : tone_pitch(tone.substr(arrow + 1), chord);
        notes.push_back(note);
        from = plus + 1;
    }
}

} // namespace

int parse_pitch(std::string_view word) {
    constexpr std::string_view letters = "c d ef g a b";
    const auto letter = word.empty() ? letters.npos : letters.find(word[0]);
    const int accidental = word.size() != 3 ? 0 : word[1] == '#' ? 1 : word[1] == 'b' ? -1 : 0;
    if (letter == letters.npos || word.size() != (accidental == 0 ? 2U : 3U) || word.back() < '0' ||
        word.back() > '9') {
        refuse("'{}' is not a note such as c4, f#5 or bb2", word);
    }
    return 12 * (word.back() - '0' + 1) + static_cast<int>(letter) + accidental;
}

double parse_number(std::string_view word, double low, double high) {
    const std::string text{word};
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || !(value >= low && value <= high))
        refuse("'{}' is not a number from {} to {}", word, low, high);
    return value;
}

Wave parse_wave(std::string_view word) {
    const auto& names = enum_names<Wave>();
    const auto name = std::ranges::find(names, word);
    if (name == names.end()) refuse("'{}' is not a wave, an instrument or a command", word);
    return static_cast<Wave>(name - names.begin());
}

void apply_setting(Instrument& instrument, std::string_view word) {
    const auto equals = word.find('=');
    for (const Setting& setting : instrument_settings) {
        if (equals == word.npos || word.substr(0, equals) != setting.name) continue;
        instrument.*setting.field =
            parse_number(word.substr(equals + 1), setting.low, setting.high);
        return;
    }
    refuse("'{}' is not a setting such as decay=80", word);
}

std::vector<Beat> parse_beats(std::span<const std::string> words, int bar_steps) {
    std::vector<Beat> beats;
    int steps = 1;
    std::size_t bar_start = 0;
    int bar = 1;
    for (const std::string& word : words) {
        if (word == "|") {
            const int length = total_steps(std::span{beats}.subspan(bar_start));
            if (bar_steps > 0 && length % bar_steps != 0)
                refuse("bar {} has {} steps, not {}", bar, length, bar_steps);
            bar += length > 0 ? 1 : 0;
            bar_start = beats.size();
        } else if (is_drum_grid(word)) {
            for (const char stroke : word) beats.push_back(drum_beat(stroke));
        } else {
            beats.push_back(written_beat(word, steps));
        }
    }
    return beats;
}

int total_steps(std::span<const Beat> beats) {
    int total = 0;
    for (const Beat& beat : beats) total += beat.steps;
    return total;
}

std::vector<Note> place_notes(std::span<const Beat> beats, std::span<const Voicing* const> harmony,
                              double start_seconds, double step_seconds) {
    const auto section_steps = static_cast<int>(harmony.size());
    const int line_steps = total_steps(beats);
    if (line_steps == 0) refuse("the line has no notes");
    if (section_steps % line_steps != 0) {
        refuse("the line's {} steps do not divide the section's {}", line_steps, section_steps);
    }
    std::vector<Note> notes;
    for (int step = 0, next = 0; step < section_steps; ++next) {
        const Beat& beat = beats[next % beats.size()];
        const int end = step + beat.steps;
        if (beat.sound == "r") step = end;
        // A held chord tone is struck again wherever the chord changes.
        const bool follows_chord = is_chord_tone(beat.sound);
        while (step < end) {
            int stop = step + 1;
            while (stop < end && (!follows_chord || harmony[stop] == harmony[step])) ++stop;
            const Note note{start_seconds + step * step_seconds, (stop - step) * step_seconds, 0, 0,
                            beat.force};
            add_pitches(notes, note, beat.sound, harmony[step]);
            step = stop;
        }
    }
    return notes;
}

} // namespace burrowbound::bake
