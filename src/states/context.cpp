#include "states/context.hpp"

#include "base/text.hpp"
#include "states/rebinding.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {

void Context::notify(std::string text) {
    if (std::ranges::find(notices, text) == notices.end()) notices.push_back(std::move(text));
}

Words Context::preferred_words() const {
    const auto built_in = Words::built_in();
    std::vector<std::string> tags = host.languages();
    tags.insert(tags.begin(), settings.language);
    for (const std::string& tag : tags) {
        const auto found = built_in.find(lower_case(tag.substr(0, tag.find('-'))));
        if (found != built_in.end()) return found->first == "en" ? Words{} : Words{found->second};
    }
    return {};
}

void Context::copy_command(const std::string& command) {
    const auto link = host.link_to(command);
    host.set_clipboard(link.value_or(command));
    notify(say(link ? "web.link_copied" : "lab.command_copied"));
}

void Context::receive(device::Event event) {
    if (const auto* pad = std::get_if<device::PadChanged>(&event)) {
        if (std::exchange(settings.pad_by_letter, false) && pad->make == PadMake::Nintendo)
            place_nintendo_letters(settings.bindings);
    }
    controls.add(std::move(event));
}

SceneOptions Context::scene_options() const {
    SceneOptions options{.shake = settings.shake, .flash = settings.flash};
    for (std::size_t button = 0; button < options.keycaps.size(); ++button) {
        options.keycaps[button] = keycap(static_cast<Button>(button));
    }
    options.map_keycap = keycap(Command::Map);
    options.pause_keycap = keycap(Command::Pause);
    return options;
}

} // namespace burrowbound
