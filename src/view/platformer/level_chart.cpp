#include "view/platformer/level_chart.hpp"

#include "view/platformer/hud.hpp"
#include "view/platformer/level_view.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int square_cells = 4;
constexpr int chart_margin = 5;
/// The most that a goal's mark covers of its cell.
constexpr Point goal_mark{12, 11};
/// A level that is long and low gets a strip along the bottom, and any other a page at the side.
constexpr Point largest_band{300, 40};
constexpr Point largest_page{104, 132};

Colour chart_colour(Tile kind) {
    switch (kind) {
    case Tile::Ground: return palette::earth[1];
    case Tile::Soil:
    case Tile::Quicksand: return palette::earth[3];
    case Tile::Spikes: return palette::fire[2];
    case Tile::Jelly: return palette::fire[3];
    case Tile::Mushroom: return palette::leaf[3];
    case Tile::Ice: return palette::water[4];
    case Tile::Updraft:
    case Tile::GustLeft:
    case Tile::GustRight:
    case Tile::Track: return palette::water[2];
    case Tile::Sky:
    case Tile::FalseWall:
    case Tile::Support: return palette::water[1];
    default: return palette::ink[5];
    }
}

/// Where a level goes on the screen.
struct ChartLayout {
    ChartLayout(const World& world, const UiArt& ui) {
        const Point cells{world.level().tiles.width(), world.level().tiles.height()};
        const bool band = cells.x > 4 * cells.y;
        const Point largest = band ? largest_band : largest_page;
        if (band ? cells.y * scale > largest.y : cells.x * scale > largest.x) scale = 2;
        const Point size{std::min(cells.x * scale, largest.x),
                         std::min(cells.y * scale, largest.y)};
        const Point corner =
            band ? Point{(screen.width - size.x) / 2, screen.height - 1 - chart_margin - size.y}
                 : Point{screen.width - 2 - chart_margin - size.x,
                         hud_bottom(ui) + 3 + chart_margin};
        area = Rect{0, 0, size.x, size.y}.moved(corner);
        const Point wanted = cell_of(world.hero().position) * scale - size / 2;
        scroll = {std::clamp(wanted.x, 0, cells.x * scale - size.x),
                  std::clamp(wanted.y, 0, cells.y * scale - size.y)};
    }

    /// From the level's pixels to the chart's.
    Point place(Point at) const { return at * scale / tile_size - scroll; }

    /// Pixels to a cell.
    int scale = 3;
    Rect area;
    Point scroll;
};

/// A goal that is off the chart waits at its edge, with an arrow that points on.
void draw_goal_mark(const Canvas& chart, const PlatformerArt& art, const UiArt& ui, Point goal,
                    GoalKind kind) {
    constexpr std::array marks{ObjectPicture::KeyMark, ObjectPicture::LockMark,
                               ObjectPicture::FlagMark};
    constexpr int arrow_room = 9;
    const Rect page = chart.bounds();
    Point foot{std::max(std::min(goal.x, page.width - goal_mark.x / 2), goal_mark.x / 2),
               std::min(std::max(goal.y, goal_mark.y), page.height)};
    if (!page.grown(1).contains(goal)) {
        const Point on = goal - foot;
        const Side way = std::abs(on.x) > std::abs(on.y) ? (on.x < 0 ? Side::Left : Side::Right)
                                                         : (on.y < 0 ? Side::Up : Side::Down);
        ui.small.draw(chart, arrow(way), foot - Point{0, arrow_room},
                      {palette::fire[4], Align::Centre, Edge::Outline});
        foot += offset(way) * -arrow_room;
    }
    stand(chart, art.sprite(marks[index_of(kind)]), foot);
}

} // namespace

LevelChart::LevelChart(const World& world) {
    const auto& objects = world.level().objects;
    for (int index = 0; index < std::ssize(objects); ++index) {
        const LevelObject object = objects[index];
        if (object.type == ObjectType::Start ||
            (is_safe_point(object.type) && world.is_used(index))) {
            explore(screen.moved(foot_of(object.cell) - screen.centre()));
        }
    }
}

void LevelChart::explore(Rect view) {
    constexpr int side = square_cells * tile_size;
    for (int x = view.x / side; x <= view.right() / side; ++x) {
        for (int y = view.y / side; y <= view.bottom() / side; ++y) seen_.emplace(x, y);
    }
}

bool LevelChart::knows(const World& world, Point cell) const {
    return world.inventory().has("map") ||
           seen_.contains({cell.x / square_cells, cell.y / square_cells});
}

void LevelChart::draw(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui,
                      const World& world, const Secrets& secrets) const {
    const GameLevel& level = world.level();
    const ChartLayout layout{world, ui};
    const int scale = layout.scale;
    ui.draw_panel(canvas, layout.area.grown(chart_margin));
    const Rect area = layout.area;
    draw_scroll_bar(canvas, {area.x, area.bottom(), area.width, 2}, layout.scroll.x, area.width,
                    level.tiles.width() * scale);
    draw_scroll_bar(canvas, {area.right(), area.y, 2, area.height}, layout.scroll.y, area.height,
                    level.tiles.height() * scale);
    const Canvas chart = canvas.inside(area);
    const Rect cells{layout.scroll.x / scale, layout.scroll.y / scale,
                     layout.area.width / scale + 2, layout.area.height / scale + 2};
    const auto is_hidden = [&](Point cell) {
        return level.tiles.at(cell) == Tile::FalseWall && secrets.cover(cell) > 0;
    };
    for (Point cell = cells.corner(); cell.x < cells.right(); ++cell.x) {
        for (cell.y = cells.y; cell.y < cells.bottom(); ++cell.y) {
            if (!knows(world, cell)) continue;
            chart.fill(Rect{0, 0, scale, scale}.moved(cell * scale - layout.scroll),
                       chart_colour(is_hidden(cell) ? Tile::Ground : level.tiles.at(cell)));
        }
    }
    if (level.collapse != 0) {
        chart.fill(chart.bounds().moved(
                       {0, std::max(layout.place({0, to_pixels(world.land().edge)}).y, 0)}),
                   with_alpha(palette::fire[1], 200));
    }

    for (auto [index, last] = world.terrain().objects_in(cells.x, cells.right()); index < last;
         ++index) {
        const auto [type, prize, cell] = level.objects[index];
        const Point at = layout.place(foot_of(cell));
        if (!knows(world, cell) || is_hidden(cell) || !chart.bounds().grown(1).contains(at))
            continue;
        const bool used = world.is_used(index);
        if (type == ObjectType::Checkpoint)
            stand(chart,
                  art.sprite(used ? ObjectPicture::LitLanternMark : ObjectPicture::LanternMark),
                  at);
        if (type == ObjectType::GoldenCarrot && !used)
            stand(chart, art.sprite(ObjectPicture::CarrotMark), at);
    }
    draw_goal_mark(chart, art, ui, layout.place(foot_of(world.goal().cell)), world.goal().kind);
    stand(chart, art.sprite(ObjectPicture::HeroMark),
          layout.place(to_pixels(world.hero().position)));
}

} // namespace burrowbound::platformer
