#include "view/adventure/scenery.hpp"

#include "view/adventure/cards.hpp"
#include "view/platformer/level_view.hpp"
#include "view/rabbit.hpp"

#include <algorithm>
#include <cmath>

namespace burrowbound::adventure {
namespace {

/// Where the backdrops expect the ground to be.
constexpr int usual_ground = 132;

void draw_level_ground(const Canvas& canvas, const PlatformerArt& art, Theme theme, int ground) {
    constexpr int sky_rows = 12;
    static const TileMap tiles = [] {
        TileMap flat{screen.width / tile_size + 2, 2 * sky_rows};
        for (int x = 0; x < flat.width(); ++x)
            std::ranges::fill(flat.column(x).subspan(sky_rows), Tile::Ground);
        return flat;
    }();
    draw_terrain(canvas, art, tiles, theme,
                 screen.moved({tile_size, sky_rows * tile_size - ground}));
    for (int y = ground + tile_size; y < screen.height; y += 8)
        canvas.fill({0, y, screen.width, screen.height}, with_alpha(palette::ink[1], 28));
}

} // namespace

void draw_countryside(const Canvas& canvas, const PlatformerArt& art, Theme theme, int ground,
                      int tick) {
    art.backdrop(theme.backdrop).draw(canvas.shifted({0, ground - usual_ground}), {}, tick);
    draw_level_ground(canvas, art, theme, ground);
}

void draw_cavern(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui, int ground) {
    draw_tiled(canvas,
               art.tiles.cell(platformer::set_columns * static_cast<int>(Biome::Dusk) + 1, 1),
               screen);
    draw_tiled(canvas, ui.adventure.furniture(Furniture::Roots), {0, 0, screen.width, 32});
    canvas.fill(screen, with_alpha(palette::black, 170));
    draw_level_ground(canvas, art, Theme::of(Biome::Dusk), ground);
}

void draw_tiled(const Canvas& canvas, Sprite tile, Rect area) {
    const Canvas inside = canvas.clipped(area);
    for (int y = area.y; y < area.bottom(); y += tile.area.height) {
        for (int x = area.x; x < area.right(); x += tile.area.width) inside.draw(tile, {x, y});
    }
}

void draw_glow(const Canvas& canvas, Point middle, int radius, Colour colour, int tick) {
    constexpr int rings = 3;
    for (int ring = 1; ring <= rings; ++ring) {
        const int reach =
            radius * (ring + 1) / (rings + 1) + platformer::hover(tick / 2 + 8 * ring) / 2;
        for (int y = -reach; y < reach; ++y) {
            const int half = static_cast<int>(std::sqrt(reach * reach - y * (y + 1)));
            canvas.fill({middle.x - half, middle.y + y, 2 * half, 1}, with_alpha(colour, 26));
        }
    }
}

Point along_arc(Point from, Point to, int height, int part, int whole) {
    part = std::clamp(part, 0, whole);
    return from + (to - from) * part / whole -
           Point{0, 4 * height * part * (whole - part) / (whole * whole)};
}

void draw_story_line(const Canvas& canvas, const UiArt& ui, std::string_view text, int age) {
    const Rect bar{0, 0, screen.width, ui.font.line_height() + 8};
    canvas.fill(bar, palette::black);
    const auto brightness = static_cast<unsigned>(std::clamp(16 * (age + 1), 0, 256));
    ui.font.draw_in(canvas, text, bar,
                    {mix(palette::ink[1], palette::white, brightness), Align::Centre});
}

void draw_doorstep(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui,
                   Siblings siblings, Rect area) {
    constexpr int lawn_depth = 4;
    constexpr std::array places{-19, 19, -35, 35};
    constexpr Point doorstep{screen.width / 2, usual_ground};
    const Canvas scene =
        canvas.clipped(area).shifted(Point{area.centre().x, area.bottom() - lawn_depth} - doorstep);
    draw_countryside(scene, art, meadow_at_sunset, doorstep.y, 0);
    platformer::stand(scene, ui.adventure.oak(), doorstep + Point{0, 1});
    const std::vector<Sibling> members = siblings.members();
    for (std::size_t place = 0; place < std::min(places.size(), members.size()); ++place) {
        platformer::stand(scene, ui.adventure.sibling(members[place], SiblingPose::Cheer, 0),
                          doorstep + Point{places[place], 0}, {.mirror = places[place] > 0});
    }
    platformer::stand(scene, rabbit_frame(art.rabbit, RabbitPose::Win, 0), doorstep);
}

void draw_road(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui, const Run& run,
               Rect area) {
    constexpr int most_stops = 12;
    constexpr int margin = 8;
    const auto stages = run.spec().pack()->stages();
    const int count = static_cast<int>(stages.size());
    const int here = run.finished() ? count : run.tally().stage - 1;
    // The stop after the last stage is home.
    const int stops = std::min(count + 1, most_stops);
    const int first = std::clamp(here - stops / 2, 0, count + 1 - stops);
    const auto place = [&](int stop) {
        return Point{area.x + margin + (area.width - 2 * margin) * (stop - first) / (stops - 1),
                     area.centre().y};
    };
    for (int x = place(first).x; x < place(first + stops - 1).x; x += 3) {
        canvas.fill({x, area.centre().y, 2, 1},
                    x < place(here).x ? palette::fire[4] : palette::ink[3]);
    }
    for (int stop = first; stop < first + stops; ++stop) {
        const Point at = place(stop);
        if (stop == here) {
            draw_centred(canvas, art.sprite(platformer::ObjectPicture::HeroMark), at - Point{0, 3});
        } else if (stop == count) {
            draw_centred(canvas, ui.icon(Icon::Heart), at);
        } else if (std::holds_alternative<FloorDesign>(stages[stop])) {
            draw_centred(canvas, ui.icon(stop < here ? Icon::Star : Icon::Skull), at);
        } else {
            const Colour colour = stop < here ? palette::fire[4] : palette::ink[4];
            canvas.fill({at.x - 2, at.y - 1, 5, 3}, colour);
            canvas.fill({at.x - 1, at.y - 2, 3, 5}, colour);
        }
    }
}

void draw_relics(const Canvas& canvas, const UiArt& ui, Relics relics, Rect area, Relics lively,
                 int tick) {
    constexpr int size = AdventureArt::icon_size;
    constexpr int pitch = size + 1;
    const int rows = std::max(1, (area.height + 1) / pitch);
    const int columns = std::max((area.width + 1) / pitch, (relics.size() + rows - 1) / rows);
    const int span = std::min(area.width - size, pitch * (columns - 1));
    int index = 0;
    for (const Relic relic : relics.members()) {
        Point corner = area.corner() + Point{span * (index % columns) / std::max(1, columns - 1),
                                             pitch * (index / columns)};
        if (lively.has(relic)) {
            draw_glow(canvas, corner + Point{size / 2, size / 2}, 12, palette::leaf[4], tick);
            corner.y -= platformer::hover(2 * tick);
        }
        canvas.draw(ui.adventure.icon(relic), corner);
        ++index;
    }
}

Sprite golden_carrot(const PlatformerArt& art) {
    return art.sprite(platformer::object_cell(ObjectType::GoldenCarrot));
}

} // namespace burrowbound::adventure
