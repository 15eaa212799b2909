#include "platform/window.hpp"

#include "platform/surface.hpp"
#include "view/canvas.hpp"

#include <burrowbound/error.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

/// Left on each side of a window for its frame, whose size is not known until it is on screen.
constexpr Point frame_room{8, 40};

template <class T>
T* made(T* resource, const char* what) {
    if (!resource) throw InputError{std::string{"cannot open "} + what + ": " + SDL_GetError()};
    return resource;
}

int largest_scale(Point room) {
    return std::max(1, std::min(room.x / screen.width, room.y / screen.height));
}

/// What panels and docks leave of a display.
Rect usable_area(int display) {
    SDL_Rect area{0, 0, 1920, 1080};
    SDL_GetDisplayUsableBounds(std::max(0, display), &area);
    return {area.x, area.y, area.w, area.h};
}

/// A fullscreen window is given the display's size, as there may be no window manager to do so.
Rect window_area(int scale, bool fullscreen, int display) {
    if (SDL_Rect whole; fullscreen && SDL_GetDisplayBounds(display, &whole) == 0)
        return {whole.x, whole.y, whole.w, whole.h};
    const Point size = Point{screen.width, screen.height} * std::min(scale, desktop_scale(display));
    const Point corner = usable_area(display).centre() - size / 2;
    return {corner.x, corner.y, size.x, size.y};
}

/// With no display SDL falls back on an invisible driver, and the game would seem to hang.
void require_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool invisible = driver == "offscreen" || driver == "dummy";
    const char* const asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (invisible && (!asked || *asked == '\0')) {
        throw InputError{"there is no display to open a window on; --screenshot, --poster and "
                         "burrowgen work without one"};
    }
}

} // namespace

Video::Video() {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // Under sdl2-compat, layouts of other scripts would otherwise report Latin letters.
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers");
    // Otherwise an input method shows no candidates on Windows, and its text comes in pieces.
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        throw InputError{std::string{"there is no display that SDL can use: "} + SDL_GetError()};
    }
}

Rect picture_area(Point output_size) {
    const Point size = Point{screen.width, screen.height} * largest_scale(output_size);
    const Point corner = (output_size - size) / 2;
    return {corner.x, corner.y, size.x, size.y};
}

int desktop_scale(int display) {
    const Rect area = usable_area(display);
    return largest_scale(Point{area.width, area.height} - frame_room * 2);
}

Window::Window(int scale, bool fullscreen, const Image& icon)
    : scale_{scale}, fullscreen_{fullscreen} {
    require_display();
    SDL_StopTextInput();
    // SDL would ask X11 to stop compositing for as long as the window lives. Asked nothing, a
    // compositor steps aside only for a window that fills the screen.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const Rect area = window_area(scale, fullscreen, 0);
    // Making the renderer may make the window again, and a visible one would lose the focus.
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(
        made(SDL_CreateWindow(title_.c_str(), area.x, area.y, area.width, area.height, flags),
             "a window"));
    SDL_SetWindowMinimumSize(window_.get(), screen.width, screen.height);
    SDL_SetWindowIcon(window_.get(), surface_over(icon).get());
    renderer_.reset(
        made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), "a renderer"));
    remake_texture();
    SDL_ShowWindow(window_.get());
}

void Window::remake_texture() {
    texture_.reset(made(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STREAMING, screen.width, screen.height),
                        "a texture"));
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
}

Point Window::output_size() const {
    Point size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    return size;
}

void Window::present(const Image& picture) {
    SDL_UpdateTexture(texture_.get(), nullptr, picture.pixels.data(),
                      picture.width * int{sizeof(Colour)});
    const Point output = output_size();
    const Rect area = picture_area(output);
    if (Point{area.width, area.height} != output) SDL_RenderClear(renderer_.get());
    const SDL_Rect target{area.x, area.y, area.width, area.height};
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
    SDL_RenderPresent(renderer_.get());
}

void Window::set_title(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_mode(int scale, bool fullscreen) {
    if (scale == scale_ && fullscreen == fullscreen_) return;
    scale_ = scale;
    fullscreen_ = fullscreen;
    // SDL moves and resizes only a window that is not fullscreen.
    SDL_SetWindowFullscreen(window_.get(), 0);
    const Rect area = window_area(scale, fullscreen, SDL_GetWindowDisplayIndex(window_.get()));
    SDL_SetWindowSize(window_.get(), area.width, area.height);
    SDL_SetWindowPosition(window_.get(), area.x, area.y);
    if (fullscreen) SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

Point Window::to_picture(Point in_window) const {
    Point size;
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    const Point output = output_size();
    const Rect area = picture_area(output);
    const Point pixel{in_window.x * output.x / size.x, in_window.y * output.y / size.y};
    return (pixel - area.corner()) / (area.width / screen.width);
}

Rect Window::from_picture(Rect in_picture) const {
    Point size;
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    const Point output = output_size();
    const Rect area = picture_area(output);
    const auto place = [&](Point point) {
        const Point pixel = area.corner() + point * (area.width / screen.width);
        return Point{pixel.x * size.x / output.x, pixel.y * size.y / output.y};
    };
    const Point corner = place(in_picture.corner());
    const Point extent = place({in_picture.right(), in_picture.bottom()}) - corner;
    return {corner.x, corner.y, extent.x, extent.y};
}

} // namespace burrowbound
