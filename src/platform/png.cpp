#include "platform/png.hpp"

#include "base/utf8_path.hpp"
#include "platform/surface.hpp"

#include <burrowbound/error.hpp>

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>

namespace burrowbound {
namespace {

/// A decoded file, in whatever format it came in.
class PngFile {
public:
    explicit PngFile(const std::filesystem::path& path)
        : name_{to_utf8(path)}, surface_{IMG_Load(name_.c_str())} {
        if (!surface_) fail();
        SDL_SetSurfaceBlendMode(surface_.get(), SDL_BLENDMODE_NONE);
    }

    Point size() const { return {surface_->w, surface_->h}; }
    /// As many rows as the target holds. A pixel that a colour key makes clear is left as it was.
    void copy_rows(int first, const Surface& target) const {
        const SDL_Rect rows{0, first, surface_->w, surface_->h - first};
        if (SDL_BlitSurface(surface_.get(), &rows, target.get(), nullptr) != 0) fail();
    }

private:
    [[noreturn]] void fail() const {
        throw InputError{fmt::format("{}: cannot read the image: {}", name_, SDL_GetError())};
    }

    std::string name_;
    Surface surface_;
};

/// A row at a time, as a second copy of a large sheet would be the peak of the game's memory.
PackedImage read_sheet(const std::filesystem::path& path, const SheetSpec& spec) {
    const PngFile file{path};
    const auto [width, height] = file.size();
    if (width != spec.width() || height != spec.height()) {
        throw InputError{
            fmt::format("{}: the sheet is {}x{} pixels but must be {}x{} ({} by {} cells of {}x{})",
                        to_utf8(path), width, height, spec.width(), spec.height(), spec.columns,
                        spec.rows, spec.cell_width, spec.cell_height)};
    }
    PackedImage image{width, height};
    Image row{width, 1};
    const Surface target = surface_over(row);
    for (int y = 0; y < height; ++y) {
        std::ranges::fill(row.pixels, 0);
        file.copy_rows(y, target);
        image.add_row(row.pixels);
    }
    return image;
}

} // namespace

Image load_png(const std::filesystem::path& path) {
    const PngFile file{path};
    Image image{file.size().x, file.size().y};
    file.copy_rows(0, surface_over(image));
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

Sheet load_sheet(const std::filesystem::path& path, const SheetSpec& spec) {
    return {spec, [path, spec] { return read_sheet(path, spec); }};
}

} // namespace burrowbound
