#pragma once

#include "host/speaker.hpp"

#include <string>
#include <vector>

namespace burrowbound {

/// Events and cues share one numbering.
constexpr std::size_t effect_index(Event event) { return index_of(event); }
constexpr std::size_t effect_index(Cue cue) { return event_count + index_of(cue); }
inline constexpr std::size_t effect_count = event_count + cue_count;

/// Of sounds/NAME.wav, by effect_index: an event's own name, and a cue's with "menu_" before it
/// unless it is the lab's.
std::vector<std::string> effect_names();

/// Of music/NAME.ogg, for each Tune after Silence.
std::vector<std::string> tune_names();

} // namespace burrowbound
