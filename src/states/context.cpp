#include "states/context.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {

void Context::notify(std::string text) {
    if (std::ranges::find(notices, text) == notices.end()) notices.push_back(std::move(text));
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
    return options;
}

} // namespace burrowbound
