#pragma once

#include "platform/sdl_handle.hpp"
#include "sheets/image.hpp"

#include <SDL.h>

#include <string>

namespace burrowbound {

/// Keeps SDL's video running. Throws InputError if it cannot start.
class Video {
public:
    Video();
    ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
};

/// The largest whole multiple of the game's picture that fits the output, centred in it.
Rect picture_area(Point output_size);

/// The largest whole multiple of the picture whose window, frame included, fits a display, or the
/// first if the index is negative.
int desktop_scale(int display);

class Window {
public:
    /// Throws InputError if there is no display.
    Window(int scale, bool fullscreen, const Image& icon);

    void present(const Image& picture);
    /// After the graphics device was reset, every texture has to be made again.
    void remake_texture();

    void set_title(const std::string& title);
    /// Shrinks the scale to what fits the desktop. Does nothing if neither has changed.
    void set_mode(int scale, bool fullscreen);
    bool minimised() const;
    /// From a mouse event's position to the game's pixels.
    Point to_picture(Point in_window) const;
    Rect from_picture(Rect in_picture) const;

private:
    Point output_size() const;

    Video video_;
    SdlHandle<SDL_Window, SDL_DestroyWindow> window_;
    SdlHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    SdlHandle<SDL_Texture, SDL_DestroyTexture> texture_;
    std::string title_ = "Burrowbound";
    int scale_;
    bool fullscreen_;
};

} // namespace burrowbound
