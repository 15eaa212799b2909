#include "web/page_assets.hpp"

#include "formats/files.hpp"
#include "formats/refuse.hpp"

#include <stb/stb_image.h>

#include <algorithm>
#include <memory>
#include <span>

namespace burrowbound::web {
namespace {

/// A browser's own decoder would round the colours of pixels that are not opaque.
PackedImage read_png(const std::string& file) {
    const std::string png = read_file(file);
    int width = 0;
    int height = 0;
    const std::unique_ptr<void, void (*)(void*)> rgba{
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                              static_cast<int>(png.size()), &width, &height, nullptr, 4),
        stbi_image_free};
    if (!rgba) refuse("{}: cannot read the image: {}", file, stbi_failure_reason());
    PackedImage image{width, height};
    for (int y = 0; y < height; ++y) {
        const std::span<Colour> row(static_cast<Colour*>(rgba.get()) + y * width, width);
        std::ranges::transform(row, row.begin(), red_for_blue);
        image.add_row(row);
    }
    return image;
}

} // namespace

Sheet built_in_sheet(const SheetSpec& spec) {
    return {spec, [spec] { return read_png(fmt::format("/sprites/{}", spec.file)); }};
}

FontReader page_font_reader(const emscripten::val& page) {
    return [page](std::string_view file) -> std::optional<std::string> {
        const std::string path = fmt::format("/font/{}", file);
        if (std::filesystem::exists(path)) return read_file(path);
        page.call<void>("fetchFont", std::string{file});
        return std::nullopt;
    };
}

} // namespace burrowbound::web
