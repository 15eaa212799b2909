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

Desktop::Desktop(UserFiles& files) : files_{files} {}

Desktop::~Desktop() { SDL_Quit(); }

std::string Desktop::clipboard() const {
    const SdlText text{SDL_GetClipboardText()};
    return text ? text.get() : "";
}

void Desktop::set_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::string Desktop::key_label(Key key) const {
    constexpr SDL_Keycode dotless_i = U'ı';
    const auto position = static_cast<SDL_Scancode>(key);
    // Without a window there is no layout to ask.
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0) return SDL_GetScancodeName(position);
    const SDL_Keycode letter = SDL_GetKeyFromScancode(position);
    // Where there are two, the key printed I is the dotless one.
    if (letter == SDLK_i && SDL_GetScancodeFromKey(dotless_i) != SDL_SCANCODE_UNKNOWN) return "İ";
    if (letter < 0x80 || letter >= 0xd800) return SDL_GetKeyName(letter);
    // sdl2-compat's name for such a key is what it types with Shift, which may be another letter.
    return to_utf8(std::u32string{static_cast<char32_t>(letter)});
}

std::vector<std::string> Desktop::languages() const {
    const SdlHandle<SDL_Locale, SDL_free> locales{SDL_GetPreferredLocales()};
    std::vector<std::string> tags;
    for (const SDL_Locale* locale = locales.get(); locale && locale->language; ++locale)
        tags.emplace_back(locale->language);
    return tags;
}

int Desktop::largest_window_scale() const {
    return desktop_scale(SDL_GetWindowDisplayIndex(SDL_GetKeyboardFocus()));
}

std::string Desktop::today() const { return fmt::format("{:%F}", fmt::gmtime(std::time(nullptr))); }

std::chrono::nanoseconds Desktop::now() const {
    return std::chrono::steady_clock::now().time_since_epoch();
}

void Desktop::wait_until(std::chrono::nanoseconds time) const {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(time - now()).count();
    if (wait > 0) SDL_Delay(static_cast<Uint32>(wait));
}

std::filesystem::path installed_assets() {
    const SdlText folder{SDL_GetBasePath()};
    if (!folder)
        throw InputError{std::string{"cannot find the program's folder: "} + SDL_GetError()};
#ifdef _WIN32
    // There is no bin. Making the path normal would also spoil \\server\share.
    return path_from_utf8(folder.get()) / "share" / "burrowbound";
#else
    return (path_from_utf8(folder.get()) / ".." / "share" / "burrowbound").lexically_normal();
#endif
}

std::filesystem::path installed_font() { return installed_assets() += "-font"; }

std::optional<std::filesystem::path> storage_folder() {
    // An empty value means unset, but SDL would take it for the root of the file system.
    const char* const data_home = SDL_getenv("XDG_DATA_HOME");
    if (data_home && *data_home == '\0') {
        const char* const home = SDL_getenv("HOME");
        if (!home || *home == '\0') return std::nullopt;
        SDL_setenv("XDG_DATA_HOME", fmt::format("{}/.local/share", home).c_str(), 1);
    }
    const SdlText folder{SDL_GetPrefPath("", "burrowbound")};
    if (!folder) return std::nullopt;
    return path_from_utf8(folder.get());
}

} // namespace burrowbound
