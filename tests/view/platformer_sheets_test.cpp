#include "sheets/platformer_sheets.hpp"
#include "support/catch.hpp"
#include "support/shipped_sheets.hpp"
#include "view/platformer/level_view.hpp"

#include <burrowbound/error.hpp>
#include <burrowbound/level_maker.hpp>

#include <set>

namespace burrowbound::platformer::sheet_tests {
namespace {

const PlatformerArt& art() {
    static const PlatformerArt shipped{load_shipped_sheet};
    return shipped;
}

TileMap tiles_from(const std::vector<std::string_view>& rows) {
    TileMap tiles{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    for (Point cell; cell.y < tiles.height(); ++cell.y) {
        for (cell.x = 0; cell.x < tiles.width(); ++cell.x) {
            tiles.set(cell,
                      static_cast<Tile>(std::string_view{".#tB%|H^"}.find(rows[cell.y][cell.x])));
        }
    }
    return tiles;
}

Point place(std::optional<SheetCell> cell) {
    return cell ? Point{cell->column, cell->row} : Point{-1, -1};
}

GameLevel stage(int number) { return generate_level({.seed = Seed{5}, .stage = number}); }

} // namespace

TEST_CASE("a pillar has a cap, overhangs and inner corners") {
    const TileMap tiles = tiles_from({".....", "..#..", "..#..", "#####", "#####"});
    CHECK(place(terrain_cell(tiles, {}, {2, 1})) == Point{3, 0});
    CHECK(place(terrain_cell(tiles, {}, {2, 2})) == Point{3, 1});
    CHECK(place(terrain_cell(tiles, {}, {2, 3})) == Point{1, 3});
    CHECK(place(topper_cell(tiles, {}, {2, 1})) == Point{2, 2});
    CHECK(place(topper_cell(tiles, {}, {1, 1})) == Point{0, 1});
    CHECK(place(topper_cell(tiles, {}, {3, 1})) == Point{4, 1});
    CHECK_FALSE(topper_cell(tiles, {}, {2, 2}));
    CHECK_FALSE(terrain_cell(tiles, {}, {1, 1}));
}

TEST_CASE("pipes side by side are shown in pairs only when they divide evenly") {
    const TileMap tiles = tiles_from({"tttt.ttt.t"});
    std::vector<int> columns(tiles.width());
    for (int x = 0; x < tiles.width(); ++x) columns[x] = place(terrain_cell(tiles, {}, {x, 0})).x;
    CHECK(columns == std::vector{0, 2, 0, 2, -1, 0, 1, 2, -1, 3});
}

TEST_CASE("no sky shows beside a pipe that is sunk in the ground") {
    const TileMap tiles = tiles_from({"##tt#t##", "##tt#t##", "##tt#t##", "########", "########"});
    Image image{tiles.width() * tile_size, 4 * tile_size};
    draw_terrain(Canvas{image}, art(), tiles, {.tileset = GENERATE(range(0, Theme::tilesets))},
                 image.bounds());
    CHECK(std::ranges::count(image.pixels, 0U) == 0);
}

TEST_CASE("no stretch of a poster's sky repeats another") {
    GameLevel level{.tiles = {100, 24}};
    level.theme.backdrop = GENERATE(range(0, Theme::backdrops));
    const Image poster = draw_poster(art(), level);
    std::set<std::vector<Colour>> stretches;
    for (int x = 0; x < poster.width; x += screen.width) {
        Image stretch{screen.width, 160};
        Canvas{stretch}.draw({&poster, stretch.bounds().moved({x, 0})}, {});
        stretches.insert(stretch.pixels);
    }
    CHECK(stretches.size() == 5);
}

TEST_CASE("any terrain gets cells of its own kind and set, and every cell of a set is used") {
    const Theme theme{.tileset = 2, .topperset = 5};
    TileMap tiles{200, 30};
    Rng rng{1};
    for (int x = 0; x < tiles.width(); ++x) {
        for (Tile& kind : tiles.column(x)) {
            kind = rng.below(3) > 0 ? Tile::Ground : static_cast<Tile>(rng.below(2) * rng.below(8));
        }
    }
    int wrong = 0;
    std::set<int> ground;
    std::set<int> toppers;
    for (Point cell; cell.x < tiles.width(); ++cell.x) {
        for (cell.y = 0; cell.y < tiles.height(); ++cell.y) {
            const auto lower = terrain_cell(tiles, theme, cell);
            const auto upper = topper_cell(tiles, theme, cell);
            wrong += (lower ? tile_shown_by(*lower) : Tile::Sky) != tiles.at(cell);
            wrong +=
                upper ? upper->column / set_columns != theme.topperset : tiles.has_topper(cell);
            if (upper) toppers.insert(upper->number());
            if (tiles.at(cell) != Tile::Ground) continue;
            wrong += lower->column / set_columns != theme.tileset;
            ground.insert(lower->number());
        }
    }
    CHECK(wrong == 0);
    CHECK(ground.size() == set_columns * set_rows);
    CHECK(toppers.size() == set_columns * set_rows);
}

TEST_CASE("terrain has no partial transparency, which a map editor would round differently") {
    for (const Sheet* sheet : {&art().tiles, &art().toppers, &art().structures}) {
        CHECK(std::ranges::all_of(sheet->whole().copy().pixels, [](Colour colour) {
            return colour >> 24U == 0 || colour >> 24U == 255;
        }));
    }
}

TEST_CASE("a level covers its view, and drawing it in clipped halves changes nothing") {
    GameLevel level = stage(9);
    level.theme.backdrop = GENERATE(range(0, Theme::backdrops));
    const Rect view =
        screen.moved({301 * level.theme.backdrop - 50, 150 - 70 * level.theme.backdrop});
    Image whole{screen.width, screen.height};
    Image halves = whole;
    draw_level(Canvas{whole}, art(), level, view);
    draw_level(Canvas{halves}.clipped({0, 0, 99, screen.height}), art(), level, view);
    draw_level(Canvas{halves}.clipped({99, 0, 999, screen.height}), art(), level, view);
    CHECK(std::ranges::count(whole.pixels, 0U) == 0);
    CHECK(whole == halves);
}

TEST_CASE("a poster shows the whole level, with a path where it was asked for") {
    const GameLevel level = stage(1);
    const Image plain = draw_poster(art(), level);
    CHECK(plain.width == 1600);
    CHECK(plain.height == 160 + poster_headroom);

    const Image marked = draw_poster(art(), level, std::vector<Point>{{100, 10}, {140, 10}});
    CHECK(marked.at({120, 10 + poster_headroom}) != plain.at({120, 10 + poster_headroom}));
    CHECK(marked.at({120, 20 + poster_headroom}) == plain.at({120, 20 + poster_headroom}));
}

TEST_CASE("a poster past the limit is refused") {
    GameLevel level;
    level.tiles = {11'000, 10};
    CHECK_THROWS_AS(draw_poster(art(), level), InputError);
}

TEST_CASE("a backdrop is read once, and only when it is wanted") {
    int read = 0;
    const PlatformerArt counted{[&](const SheetSpec& spec) {
        read += spec.file.starts_with("backdrop");
        return load_shipped_sheet(spec);
    }};
    CHECK(read == 0);
    counted.backdrop(3);
    counted.backdrop(3);
    CHECK(read == 1);
    counted.read_all_backdrops();
    CHECK(read == Theme::backdrops);
}

TEST_CASE("in a biome a low road has earth behind it, and a rock over a chasm has sky") {
    const TileMap tiles = tiles_from(
        {"..............", "#######..###..", "#............#", "###.###......#", "###.###......#"});
    // Against another sky, only what hides the sky looks the same.
    const auto hides_sky = [&](std::optional<Biome> biome, Point cell) {
        GameLevel level{.tiles = tiles, .biome = biome};
        const Point at = pixels_of(cell).centre() + Point{0, poster_headroom};
        const Colour by_day = draw_poster(art(), level).at(at);
        level.theme.backdrop = Theme::of(Biome::Dusk).backdrop;
        return draw_poster(art(), level).at(at) == by_day;
    };
    CHECK(hides_sky(Biome::Meadow, {1, 2}));
    CHECK(hides_sky(Biome::Meadow, {3, 3}));
    CHECK_FALSE(hides_sky(Biome::Meadow, {8, 2}));
    CHECK_FALSE(hides_sky(Biome::Meadow, {10, 2}));
    CHECK_FALSE(hides_sky(std::nullopt, {3, 2}));
}

} // namespace burrowbound::platformer::sheet_tests
