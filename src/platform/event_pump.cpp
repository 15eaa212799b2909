#include "platform/event_pump.hpp"

#include "base/utf8_path.hpp"

namespace burrowbound {
namespace {

static_assert(key_count == SDL_NUM_SCANCODES);
static_assert(index_of(Key::Z) == SDL_SCANCODE_Z);
static_assert(index_of(Key::RightBracket) == SDL_SCANCODE_RIGHTBRACKET);
static_assert(index_of(Key::F11) == SDL_SCANCODE_F11);
static_assert(index_of(Key::Up) == SDL_SCANCODE_UP);
static_assert(index_of(Key::LeftShift) == SDL_SCANCODE_LSHIFT);

Key key_at(SDL_Scancode scancode) {
    if (scancode == SDL_SCANCODE_KP_ENTER) return Key::Enter;
    if (scancode == SDL_SCANCODE_RSHIFT) return Key::LeftShift;
    return static_cast<Key>(scancode);
}

void translate_key(const SDL_KeyboardEvent& event, std::vector<device::Event>& events) {
    const Key key = key_at(event.keysym.scancode);
    if (event.repeat != 0 || key == Key::None) return;
    const bool down = event.state == SDL_PRESSED;
    const bool shortcut = down && (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    // Shortcuts follow the letter; layouts with no Latin letters use the US position.
    const auto is_letter = [&](SDL_Keycode letter, Key position) {
        return event.keysym.sym == letter || (event.keysym.sym > 0x7f && key == position);
    };
    if (shortcut && is_letter(SDLK_c, Key::C)) {
        events.emplace_back(device::CopyAsked{});
    } else if (shortcut && is_letter(SDLK_v, Key::V)) {
        events.emplace_back(device::PasteAsked{});
    } else if (key == Key::F11 ||
               (down && key == Key::Enter && (event.keysym.mod & KMOD_ALT) != 0)) {
        if (down) events.emplace_back(device::FullscreenToggled{});
    } else {
        events.emplace_back(device::KeyChanged{key, down});
    }
}

} // namespace

std::vector<device::Event> EventPump::poll() {
    std::vector<device::Event> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
        case SDL_QUIT: events.emplace_back(device::QuitAsked{}); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: translate_key(event.key, events); break;
        case SDL_TEXTINPUT: events.emplace_back(device::Typed{event.text.text}); break;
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
        default: pads_.translate(event, events); break;
        }
    }
    return events;
}

void EventPump::set_text_input(bool on) {
    if (on == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

} // namespace burrowbound
