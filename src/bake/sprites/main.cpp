#include "bake/sprites/sheet_source.hpp"
#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "platform/png.hpp"

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace burrowbound;
    if (argc != 2) {
        std::fputs("usage: bake-sprites ASSETS_FOLDER\n", stderr);
        return 2;
    }
    const std::filesystem::path assets = argv[1];
    std::filesystem::create_directories(assets / "sprites");
    for (const auto& source : bake::sheet_sources(assets)) {
        const Image image = bake::bake_sheet(source);
        const auto target = bake::baked_path(assets, source);
        // Another libpng would write other bytes for the same pixels.
        if (std::filesystem::exists(target) && load_png(target) == image) continue;
        replace_file(target, encode_png(image));
        std::puts(to_utf8(target).c_str());
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bake-sprites: %s\n", error.what());
    return 2;
}
