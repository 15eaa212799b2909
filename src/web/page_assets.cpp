#include "web/page_assets.hpp"

#include "formats/files.hpp"
#include "formats/refuse.hpp"

#include <stb/stb_image.h>

#include <algorithm>
#include <memory>

namespace burrowbound::web {
namespace {

/// A browser's own decoder would round the colours of pixels that are not opaque.
Image read_png(const std::string& file) {
    const std::string png = read_file(file);
    int width = 0;
    int height = 0;
    const std::unique_ptr<void, void (*)(void*)> rgba{
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                              static_cast<int>(png.size()), &width, &height, nullptr, 4),
        stbi_image_free};
    if (!rgba) refuse("{}: cannot read the image: {}", file, stbi_failure_reason());
    Image image{width, height};
    const auto* const first = static_cast<const Colour*>(rgba.get());
    std::transform(first, first + image.pixels.size(), image.pixels.begin(), red_for_blue);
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
