#include "bake/sprites/sheet_source.hpp"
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
