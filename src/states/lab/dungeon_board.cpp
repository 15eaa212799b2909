#include "states/lab/dungeon_board.hpp"

#include "states/lab/growth.hpp"
#include "states/lab/pages.hpp"
#include "view/dungeon/art.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr std::array board_pitches{24, 20, 16, 14, 12, 8, 6, 4, 3, 2, 1};
/// Shows the whole 10×10 grid. Only a finished dungeon is shown closer, for its locks and keys.
constexpr int classroom_pitch = 12;
constexpr int least_pitch_with_lines = 4;
constexpr int least_pitch_with_emblems = 8;
constexpr int pulse_ticks = 10;

/// The cell that the next visit will build, if there will be one.
std::optional<Point> next_cell(const DungeonGenerator& generator, Order order) {
    const auto waiting = waiting_cells(generator);
    if (waiting.empty() || !generator.growing()) return std::nullopt;
    return order == Order::Queue ? waiting.front() : waiting.back();
}

Rect bounds_of_visited(const DungeonGenerator& generator) {
    Point low = generator.current();
    Point high = low;
    const auto include = [&](Point cell) {
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    };
    for (const Room& room : generator.dungeon().rooms) include(room.cell);
    for (const Point cell : waiting_cells(generator)) include(cell);
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

} // namespace

void DungeonBoard::frame(const DungeonGenerator& generator) {
    const Rect visited = bounds_of_visited(generator);
    const int needed = std::max(visited.width, visited.height);
    const auto fitting = std::ranges::find_if(board_pitches, [&](int pitch) {
        return needed * pitch <= side && (pitch <= classroom_pitch || generator.done());
    });
    pitch_ = fitting == board_pitches.end() ? 1 : *fitting;
    cells_per_pixel_ = (needed + side - 1) / side;

    // Growth starts at the bottom centre. The view leaves there only as far as it has to.
    const int grid = generator.dungeon().grid;
    const int cells = std::min(grid, side / pitch_ * cells_per_pixel_);
    const int left = std::clamp((grid - cells) / 2, visited.right() - cells, visited.x);
    window_ = {left, grid - cells, cells, cells};
    const int margin = (side - cells * pitch_ / cells_per_pixel_) / 2;
    origin_ = {margin, margin};
}

Rect DungeonBoard::area_of(Point cell) const {
    const Point corner = origin_ + (cell - window_.corner()) * pitch_ / cells_per_pixel_;
    const int size = pitch_ > 2 ? pitch_ - 1 : pitch_;
    return {corner.x + 1, corner.y + 1, size, size};
}

void DungeonBoard::show(const DungeonGenerator& generator, Order order) {
    frame(generator);
    age_ = 0;
    const Canvas canvas{picture_};
    paint_grid(canvas);
    const CellLook waiting = generator.growing() ? CellLook::Queued : CellLook::NeverBuilt;
    for (const Point cell : waiting_cells(generator)) {
        paint_cell(canvas, cell, waiting);
    }
    const Dungeon& dungeon = generator.dungeon();
    for (const Room& room : dungeon.rooms) paint_cell(canvas, room.cell, CellLook::Room);

    current_.reset();
    if (generator.phase() != Phase::Ready && !generator.done()) {
        current_ = area_of(generator.current());
        paint_cell(canvas, generator.current(), CellLook::Current);
    }
    if (pitch_ > 2) {
        for (const Room& room : dungeon.rooms) paint_doors(canvas, room);
    }
    if (pitch_ == classroom_pitch) {
        if (const auto next = next_cell(generator, order)) {
            canvas.draw(badge(context_.ui, Badge::Next), area_of(*next).corner());
        }
        if (generator.phase() == Phase::Push) paint_attempts(canvas, generator);
    }
    if (generator.done()) paint_emblems(canvas, dungeon);
}

void DungeonBoard::paint_grid(const Canvas& canvas) const {
    canvas.fill(picture_.bounds(), palette::black);
    const int size = window_.width * pitch_ / cells_per_pixel_ + 1;
    const Rect grid{origin_.x, origin_.y, size, size};
    if (pitch_ < least_pitch_with_lines) {
        canvas.fill(grid, colour_of(CellLook::Empty));
        return;
    }
    // The closer the lines, the fainter, or they would drown the cells.
    canvas.fill(grid,
                mix(palette::earth[0], palette::white, 15 * std::min(pitch_, classroom_pitch)));
    for (int y = window_.y; y < window_.bottom(); ++y) {
        for (int x = window_.x; x < window_.right(); ++x)
            paint_cell(canvas, {x, y}, CellLook::Empty);
    }
    if (pitch_ != classroom_pitch || counted(context_, window_.bottom()) > 100) return;
    const auto label = [&](Point cell, int number) {
        const Rect area = area_of(cell);
        context_.ui.small.draw(canvas, std::to_string(counted(context_, number)),
                               {area.centre().x + 1, area.y + 2},
                               {palette::earth[2], Align::Centre, Edge::None});
    };
    // The corner cell would need two numbers, unless both are 0.
    for (int along = window_.x == window_.y ? 0 : 1; along < window_.width; ++along) {
        label(window_.corner() + Point{along, 0}, window_.x + along);
        label(window_.corner() + Point{0, along}, window_.y + along);
    }
}

void DungeonBoard::paint_cell(const Canvas& canvas, Point cell, CellLook look) const {
    const Rect area = area_of(cell);
    if (area.width >= cell_mark_sizes.front()) {
        canvas.draw(cell_mark(context_.ui, look, area.width), area.corner());
    } else if (area.width > 1) {
        canvas.fill(area, colour_of(look));
    } else {
        *canvas.pixel(area.corner()) = colour_of(look);
    }
}

void DungeonBoard::paint_doors(const Canvas& canvas, const Room& room) const {
    const Rect area = area_of(room.cell);
    const int breadth = pitch_ / 8 * 2 + 1;
    const int depth = std::min(pitch_, classroom_pitch) / 6 + 1;
    const int inset = (area.width - breadth) / 2;
    for (const Side wall : all_sides) {
        if (!room.door(wall)) continue;
        // From the grid line into the room: the neighbour adds its own half later.
        const int across = wall == Side::Up || wall == Side::Left ? -1 : area.width + 1 - depth;
        const Rect door = offset(wall).x == 0 ? Rect{inset, across, breadth, depth}
                                              : Rect{across, inset, depth, breadth};
        canvas.fill(door.moved(area.corner()), palette::earth[4]);
    }
}

void DungeonBoard::paint_emblems(const Canvas& canvas, const Dungeon& dungeon) const {
    const Emblems& emblems = context_.dungeon_art.emblems;
    const KeyNumber boss_key = dungeon::boss_key_of(dungeon);
    const bool roomy = pitch_ >= least_pitch_with_emblems;
    const Room& first = dungeon.rooms.front();
    if (roomy && !first.boss && first.key == 0)
        draw_centred(canvas, emblems.hero(), area_of(first.cell).centre());
    for (const Room& room : dungeon.rooms) {
        const Point centre = area_of(room.cell).centre();
        if (room.boss) draw_centred(canvas, emblems.boss(), centre);
        if (room.key != 0) draw_centred(canvas, emblems.key(room.key, boss_key), centre);
        if (room.treasure && pitch_ > classroom_pitch)
            draw_centred(canvas, emblems.treasure(), centre);
        for (const Side wall : {Side::Down, Side::Right}) {
            const KeyNumber lock = room.door(wall).lock;
            if (lock == 0 || !roomy) continue;
            draw_centred(canvas, emblems.lock(lock, boss_key),
                         centre + offset(wall) * (pitch_ / 2));
        }
    }
}

void DungeonBoard::paint_attempts(const Canvas& canvas, const DungeonGenerator& generator) const {
    for (const auto [way, fate] : generator.attempts()) {
        if (fate != Fate::Queued) continue;
        draw_centred(canvas,
                     badge(context_.ui, offset(way).x == 0 ? Badge::PushUp : Badge::PushLeft),
                     area_of(generator.current()).centre() + offset(way) * (pitch_ / 2 + 1),
                     {.mirror = way == Side::Right, .flip = way == Side::Down});
    }
    if (const auto regrown = generator.regrown()) {
        canvas.outline(area_of(*regrown).grown(1), palette::candy[2]);
    }
}

Point DungeonBoard::cell_at(Point on_board) const {
    return window_.corner() + (on_board - picture_corner - origin_) * cells_per_pixel_ / pitch_;
}

void DungeonBoard::frame_cell(const Canvas& canvas, Point cell, Colour colour) const {
    if (!window_.contains(cell)) return;
    const Rect area = area_of(cell).moved(picture_corner);
    canvas.outline(area.grown(1), colour);
    if (area.width >= cell_mark_sizes.front()) canvas.outline(area, colour);
}

void DungeonBoard::count_cell(const Canvas& canvas, Point cell, int times) const {
    if (pitch_ != classroom_pitch || times > 9) return frame_cell(canvas, cell, twice_colour);
    if (!window_.contains(cell)) return;
    const Rect area = area_of(cell).moved(picture_corner);
    canvas.fill({area.x + 2, area.y + 1, 7, 9}, palette::candy[1]);
    context_.ui.small.draw(canvas, std::to_string(times), {area.centre().x + 1, area.y + 2},
                           {palette::white, Align::Centre, Edge::None});
}

void DungeonBoard::draw(const Canvas& canvas) const {
    context_.ui.draw_panel(canvas, canvas.bounds());
    const Canvas inside = canvas.shifted(picture_corner);
    inside.draw(picture_, {});
    if (!current_) return;
    if (current_->width < cell_mark_sizes.front()) {
        inside.outline(current_->grown(2), colour_of(CellLook::Current));
        inside.outline(current_->grown(3), palette::white);
    } else if (age_ < pulse_ticks) {
        inside.outline(current_->grown(1 + age_ / 3),
                       with_alpha(palette::white, 255 - age_ * 255 / pulse_ticks));
    }
}

} // namespace burrowbound::lab
