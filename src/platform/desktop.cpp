#include "platform/desktop.hpp"

#include "base/utf8_path.hpp"
#include "platform/window.hpp"

#include <burrowbound/error.hpp>

#include <SDL.h>
#include <fmt/chrono.h>

namespace burrowbound {
namespace {

using SdlText = SdlHandle<char, SDL_free>;

} // namespace

Desktop::~Desktop() { SDL_Quit(); }

std::string Desktop::clipboard() const {
    const SdlText text{SDL_GetClipboardText()};
    return text ? text.get() : "";
}

void Desktop::set_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::string Desktop::key_label(Key key) const {
    if (key == Key::Enter) return "Enter";
    if (key == Key::Escape) return "Esc";
    if (key == Key::LeftShift) return "Shift";
    const auto position = static_cast<SDL_Scancode>(key);
    const SDL_Keycode letter = SDL_GetKeyFromScancode(position);
    // The font has Latin letters only, and keyboards for other scripts print the US ones as well.
    // Without a window there is no layout to ask.
    const bool latin = letter > 0 && letter <= 0xff;
    return latin ? SDL_GetKeyName(letter) : SDL_GetScancodeName(position);
}

int Desktop::largest_window_scale() const {
    return desktop_scale(SDL_GetWindowDisplayIndex(SDL_GetKeyboardFocus()));
}

std::string Desktop::today() const { return fmt::format("{:%F}", fmt::gmtime(std::time(nullptr))); }

std::filesystem::path installed_assets() {
    const SdlText folder{SDL_GetBasePath()};
    if (!folder)
        throw InputError{std::string{"cannot find the program's folder: "} + SDL_GetError()};
    return (path_from_utf8(folder.get()) / ".." / "share" / "burrowbound").lexically_normal();
}

std::optional<std::filesystem::path> storage_folder() {
    const SdlText folder{SDL_GetPrefPath("", "burrowbound")};
    if (!folder) return std::nullopt;
    return path_from_utf8(folder.get());
}

} // namespace burrowbound
