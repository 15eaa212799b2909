#include "bake/sprites/sheet_source.hpp"
#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/refuse.hpp"
#include "platform/png.hpp"

#include <png.h>

#include <algorithm>
#include <cstdio>
#include <optional>

namespace burrowbound::bake {
namespace {

/// The game reads such a file in a quarter of the time. Nothing if there are too many colours.
std::optional<std::string> encode_with_palette(const Image& image) {
    std::vector<Colour> palette = image.pixels;
    std::ranges::sort(palette);
    palette.erase(std::ranges::unique(palette).begin(), palette.end());
    if (palette.size() > PNG_MAX_PALETTE_LENGTH) return std::nullopt;

    std::vector<png_byte> numbers;
    numbers.reserve(image.pixels.size());
    for (const Colour colour : image.pixels) {
        const auto place = std::ranges::lower_bound(palette, colour);
        numbers.push_back(static_cast<png_byte>(place - palette.begin()));
    }
    std::vector<png_byte> channels;
    for (const Colour colour : palette) {
        for (const unsigned shift : {24U, 16U, 8U, 0U})
            channels.push_back(static_cast<png_byte>(colour >> shift));
    }

    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_ARGB_COLORMAP,
                  .colormap_entries = static_cast<png_uint_32>(palette.size())};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string file(size, '\0');
    if (!png_image_write_to_memory(&png, file.data(), &size, 0, numbers.data(), 0, channels.data()))
        refuse("cannot make a PNG: {}", png.message);
    file.resize(size);
    return file;
}

void bake_sheets(const std::filesystem::path& assets) {
    std::filesystem::create_directories(assets / "sprites");
    for (const auto& source : sheet_sources(assets)) {
        const Image image = bake_sheet(source);
        const auto target = baked_path(assets, source);
        // The bytes stay while the pixels do, as a Tiled map's copies are compared by their bytes.
        if (std::filesystem::exists(target) && load_png(target) == image) continue;
        // Windows wants its icons in full colour.
        const bool is_icon = to_utf8(target.stem()).starts_with("icon");
        const auto indexed = is_icon ? std::nullopt : encode_with_palette(image);
        replace_file(target, indexed ? *indexed : encode_png(image));
        std::puts(to_utf8(target).c_str());
    }
}

} // namespace
} // namespace burrowbound::bake

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::fputs("usage: bake-sprites ASSETS_FOLDER\n", stderr);
        return 2;
    }
    burrowbound::bake::bake_sheets(argv[1]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bake-sprites: %s\n", error.what());
    return 2;
}
