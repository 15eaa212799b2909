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

} // namespace burrowbound
