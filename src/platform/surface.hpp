#pragma once

#include "platform/sdl_handle.hpp"
#include "sheets/image.hpp"

#include <SDL.h>

namespace burrowbound {

using Surface = SdlHandle<SDL_Surface, SDL_FreeSurface>;

/// A surface over the image's own pixels.
inline Surface surface_over(const Image& image) {
    return Surface{SDL_CreateRGBSurfaceWithFormatFrom(
        const_cast<Colour*>(image.pixels.data()), image.width, image.height, 32,
        image.width * int{sizeof(Colour)}, SDL_PIXELFORMAT_ARGB8888)};
}

} // namespace burrowbound
