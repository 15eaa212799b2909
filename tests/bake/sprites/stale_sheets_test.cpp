#include "bake/sprites/sheet_source.hpp"
#include "formats/files.hpp"
#include "platform/png.hpp"
#include "support/catch.hpp"

using namespace burrowbound;

TEST_CASE("every committed sheet is what its source bakes to") {
    const auto sources = bake::sheet_sources("assets");
    const std::filesystem::directory_iterator sheets{"assets/sprites"};
    CHECK(std::distance(begin(sheets), end(sheets)) == std::ssize(sources));
    for (const auto& source : sources) {
        INFO(source << " changed: run bake-sprites assets");
        CHECK(load_png(bake::baked_path("assets", source)) == bake::bake_sheet(source));
    }
}

TEST_CASE("a large sheet has a palette, so that it is read within a frame") {
    constexpr std::size_t colour_type_at = 25;
    constexpr char indexed = 3;
    for (const auto& sheet : std::filesystem::directory_iterator{"assets/sprites"}) {
        INFO(sheet.path());
        if (load_png(sheet).pixels.size() > 100'000)
            CHECK(read_file(sheet).at(colour_type_at) == indexed);
    }
}
