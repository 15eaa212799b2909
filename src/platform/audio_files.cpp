#include "platform/audio_files.hpp"

#include "base/enum_names.hpp"

namespace burrowbound {

std::vector<std::string> effect_names() {
    std::vector<std::string> names = enum_names<Event, event_count>();
    for (const std::string& cue : enum_names<Cue>()) {
        names.push_back(cue.starts_with("lab_") ? cue : "menu_" + cue);
    }
    return names;
}

std::vector<std::string> tune_names() {
    return {enum_names<Tune>().begin() + 1, enum_names<Tune>().end()};
}

} // namespace burrowbound
