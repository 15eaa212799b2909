#pragma once

#include "host/speaker.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace burrowbound {

/// Events and cues share one numbering.
constexpr std::size_t effect_index(Event event) { return index_of(event); }
constexpr std::size_t effect_index(Cue cue) { return event_count + index_of(cue); }
inline constexpr std::size_t effect_count = event_count + cue_count;

/// Of sounds/NAME.wav, by effect_index: an event's own name, and a cue's with "menu_" before it
/// unless it is the lab's.
std::vector<std::string> effect_names();

/// music/NAME.ogg
struct TuneFile {
    Tune tune;
    std::string_view name;
    bool loops;
};

inline constexpr auto tune_files = std::to_array<TuneFile>({
    {Tune::Title, "title", true},
    {Tune::Overworld, "overworld", true},
    {Tune::Dungeon, "dungeon", true},
    {Tune::Boss, "boss", true},
    {Tune::Victory, "victory", false},
    {Tune::Defeat, "defeat", false},
});

} // namespace burrowbound
