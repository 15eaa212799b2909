#include "platform/event_pump.hpp"

#include "base/utf8_path.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {
namespace {

static_assert(key_count == SDL_NUM_SCANCODES);
static_assert(index_of(Key::Z) == SDL_SCANCODE_Z);
static_assert(index_of(Key::RightBracket) == SDL_SCANCODE_RIGHTBRACKET);
static_assert(index_of(Key::F11) == SDL_SCANCODE_F11);
static_assert(index_of(Key::Up) == SDL_SCANCODE_UP);
static_assert(index_of(Key::LeftShift) == SDL_SCANCODE_LSHIFT);
static_assert(index_of(Key::RightAlt) == SDL_SCANCODE_RALT);

Key key_at(SDL_Scancode scancode) {
    if (scancode == SDL_SCANCODE_KP_ENTER) return Key::Enter;
    if (scancode == SDL_SCANCODE_RSHIFT) return Key::LeftShift;
    return static_cast<Key>(scancode);
}

} // namespace

void EventPump::translate_key(const SDL_KeyboardEvent& event, std::vector<device::Event>& events) {
    const Key key = key_at(event.keysym.scancode);
    if (event.repeat != 0 || key == Key::None) return;
    if (event.state != SDL_PRESSED) {
        held_.erase(event.keysym.scancode);
        if (std::ranges::count(held_, key, key_at) == 0)
            events.emplace_back(device::KeyChanged{key, false});
        return;
    }
    held_.insert(event.keysym.scancode);
    events.emplace_back(device::KeyChanged{key, true});
    if ((event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return;
    // Shortcuts follow the letter; layouts that lack it use the US position.
    const auto is_letter = [&](SDL_Keycode letter, Key position) {
        return event.keysym.sym == letter ||
               (key == position && SDL_GetScancodeFromKey(letter) == SDL_SCANCODE_UNKNOWN);
    };
    if (is_letter(SDLK_c, Key::C)) events.emplace_back(device::CopyAsked{});
    if (is_letter(SDLK_v, Key::V)) events.emplace_back(device::PasteAsked{});
}

std::vector<device::Event> EventPump::poll() {
    std::vector<device::Event> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
        case SDL_QUIT: events.emplace_back(device::QuitAsked{}); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: translate_key(event.key, events); break;
        case SDL_TEXTINPUT: events.emplace_back(device::Typed{event.text.text}); break;
        case SDL_TEXTEDITING: events.emplace_back(device::Composing{event.edit.text}); break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
        case SDL_TEXTEDITING_EXT: {
            const SdlHandle<char, SDL_free> text{event.editExt.text};
            events.emplace_back(device::Composing{text.get()});
            break;
        }
#endif
        case SDL_MOUSEMOTION:
            // A window that opens under a resting pointer reports it, which is no choice of a row.
            if (event.motion.xrel == 0 && event.motion.yrel == 0) break;
            events.emplace_back(
                device::PointerMoved{window_.to_picture({event.motion.x, event.motion.y})});
            break;
        case SDL_MOUSEBUTTONDOWN:
            if (event.button.button == SDL_BUTTON_LEFT) {
                events.emplace_back(
                    device::Clicked{window_.to_picture({event.button.x, event.button.y})});
            } else if (event.button.button == SDL_BUTTON_RIGHT) {
                events.emplace_back(device::RightClicked{});
            }
            break;
        case SDL_MOUSEWHEEL: events.emplace_back(device::Scrolled{event.wheel.y}); break;
        case SDL_DROPFILE: {
            const SdlHandle<char, SDL_free> file{event.drop.file};
            events.emplace_back(device::FileDropped{path_from_utf8(file.get())});
            break;
        }
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
                events.emplace_back(device::Interrupted{});
            }
            break;
        case SDL_RENDER_DEVICE_RESET: window_.remake_texture(); break;
        default:
            if (pads_) pads_->translate(event, events);
            break;
        }
    }
    return events;
}

void EventPump::set_text_field(std::optional<Rect> field) {
    const bool active = SDL_IsTextInputActive() == SDL_TRUE;
    if (!field) {
        if (active) SDL_StopTextInput();
        return;
    }
    const Rect area = window_.from_picture(*field);
    if (std::exchange(text_field_, area) != area || !active) {
        SDL_Rect place{area.x, area.y, area.width, area.height};
        SDL_SetTextInputRect(&place);
    }
    if (!active) SDL_StartTextInput();
}

} // namespace burrowbound
