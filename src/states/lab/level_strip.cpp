#include "states/lab/level_strip.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int difference_marks = 3;

/// A strip of the first `made` columns, at the scale of a level of `columns`.
void paint_terrain(const Canvas& canvas, const TileMap& tiles, int made, int columns) {
    const Rect area = canvas.bounds();
    canvas.fill(area, palette::ink[1]);
    for (int x = 0; x < area.width && x * columns / area.width < made; ++x) {
        bool buried = false;
        for (int y = 0; y < area.height; ++y) {
            const bool filled =
                tiles.at({x * columns / area.width, y * tiles.height() / area.height}) != Tile::Sky;
            const Colour ground = buried ? palette::earth[2] : palette::leaf[3];
            *canvas.pixel({x, y}) = filled ? ground : palette::water[0];
            buried = filled;
        }
    }
}

bool same_things(const GameLevel& a, const GameLevel& b, int x) {
    return std::ranges::equal(in_column(a.objects, x), in_column(b.objects, x)) &&
           std::ranges::equal(in_column(a.entities, x), in_column(b.entities, x));
}

} // namespace

Point LevelStrip::shrunk(Point at) const {
    const TileMap& tiles = study_.level().tiles;
    return {static_cast<int>(std::int64_t{at.x} * now_.width / (tiles.width() * tile_size)),
            at.y * height / (tiles.height() * tile_size)};
}

void LevelStrip::remember() {
    if (study_.columns_made() > 0) remembered_ = study_.level();
}

void LevelStrip::show() {
    const Canvas canvas{now_};
    paint_terrain(canvas, study_.level().tiles, study_.columns_made(), study_.columns());
    for (int x = 0; x < now_.width; ++x) {
        if (!study_.repairs(column_at(x), std::max(column_at(x) + 1, column_at(x + 1))).empty())
            canvas.fill({x, height - 3, 1, 3}, palette::fire[4]);
    }
    const auto path = study_.path();
    const std::size_t stride = 1 + path.size() / (8 * static_cast<std::size_t>(now_.width));
    for (std::size_t tick = 0; tick < path.size(); tick += stride) {
        const Point at = shrunk(path[tick]);
        canvas.fill({at.x, at.y - 1, 1, 1}, palette::fire[2]);
    }
    difference_.reset();
    if (remembered_ && remembered_->seed == study_.level().seed) compare(*remembered_);
    remembered_.reset();
}

void LevelStrip::compare(const GameLevel& before) {
    const GameLevel& now = study_.level();
    const int shared = std::min(study_.columns_made(), before.tiles.width());
    before_ = Image{now_.width, difference_marks + height};
    const Canvas canvas{before_};
    canvas.fill(before_.bounds(), palette::black);
    const Rect terrain{0, difference_marks, now_.width, height};
    paint_terrain(canvas.inside(terrain), before.tiles, shared, study_.columns());
    Difference& difference = difference_.emplace(Difference{});
    for (int x = 0; x < shared; ++x) {
        const bool ground = !std::ranges::equal(before.tiles.column(x), now.tiles.column(x));
        if (!ground && same_things(before, now, x)) continue;
        ++(ground ? difference.ground : difference.things);
        const int left = shrunk({x * tile_size, 0}).x;
        const int width = std::max(1, shrunk({(x + 1) * tile_size, 0}).x - left);
        canvas.fill(ground ? Rect{left, 0, width, difference_marks} : Rect{left, 1, width, 1},
                    ground ? palette::candy[3] : palette::water[3]);
    }
}

void LevelStrip::draw(const Canvas& canvas, const UiArt& ui, Rect view,
                      std::optional<int> picked) const {
    canvas.draw(now_, {});
    const int left = shrunk(view.corner()).x;
    canvas.outline({left, 0, std::max(2, shrunk({view.right(), 0}).x - left), height},
                   palette::white);
    if (picked)
        canvas.fill({shrunk({*picked * tile_size + tile_size / 2, 0}).x, 0, 1, 4}, palette::white);
    canvas.fill({0, height, now_.width, 1}, palette::earth[3]);
    if (!difference_) return;

    canvas.draw(before_, {0, height});
    const auto [ground, things] = *difference_;
    const Rect plate{0, height + before_.height, now_.width, ui.font.line_height() + 2};
    canvas.fill(plate, palette::black);
    ui.font.draw_in(canvas,
                    ui.words.say(ground > 0   ? "lab.differs.ground"
                                 : things > 0 ? "lab.differs.things"
                                              : "lab.differs.nothing",
                                 {{"count", ground > 0 ? ground : things}}),
                    plate, {ground > 0 ? palette::candy[3] : palette::water[3], Align::Centre});
}

} // namespace burrowbound::lab
