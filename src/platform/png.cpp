#include "platform/png.hpp"

#include "base/utf8_path.hpp"
#include "platform/surface.hpp"

#include <burrowbound/error.hpp>

#include <SDL_image.h>
#include <fmt/format.h>

namespace burrowbound {

Image load_png(const std::filesystem::path& path) {
    const std::string file = to_utf8(path);
    const Surface loaded{IMG_Load(file.c_str())};
    const auto refusal = [&] {
        return InputError{fmt::format("{}: cannot read the image: {}", file, SDL_GetError())};
    };
    if (!loaded) throw refusal();
    Image image{loaded->w, loaded->h};
    SDL_SetSurfaceBlendMode(loaded.get(), SDL_BLENDMODE_NONE);
    if (SDL_BlitSurface(loaded.get(), nullptr, surface_over(image).get(), nullptr) != 0)
        throw refusal();
    return image;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    SDL_RWops sink{};
    sink.hidden.unknown.data1 = &bytes;
    sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    const Surface surface = surface_over(image);
    if (!surface || IMG_SavePNG_RW(surface.get(), &sink, 0) != 0) {
        throw InputError{fmt::format("cannot make a PNG: {}", SDL_GetError())};
    }
    return bytes;
}

namespace {

Image load_sheet_image(const std::filesystem::path& path, const SheetSpec& spec) {
    Image image = load_png(path);
    if (image.width != spec.width() || image.height != spec.height()) {
        throw InputError{
            fmt::format("{}: the sheet is {}x{} pixels but must be {}x{} ({} by {} cells of {}x{})",
                        to_utf8(path), image.width, image.height, spec.width(), spec.height(),
                        spec.columns, spec.rows, spec.cell_width, spec.cell_height)};
    }
    return image;
}

} // namespace

Sheet load_sheet(const std::filesystem::path& path, const SheetSpec& spec) {
    return {spec, [path, spec] { return load_sheet_image(path, spec); }};
}

} // namespace burrowbound
