#include "states/lab/course_board.hpp"

#include "states/lab/growth.hpp"
#include "states/lab/marks.hpp"
#include "view/platformer/level_view.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int shrinking = 4;
constexpr int small_tile = tile_size / shrinking;
constexpr int block_side = 32;
constexpr int blocks_per_tick = 3;
constexpr int plan_thickness = 18;
constexpr int widest_grid_pitch = 11;
constexpr Colour way_colour = palette::fire[4];

Rect in_small_pixels(Rect tiles) {
    return {tiles.x * small_tile, tiles.y * small_tile, tiles.width * small_tile,
            tiles.height * small_tile};
}

/// Each pixel is the mean of four.
Image halved(const Image& whole) {
    Image half{whole.width / 2, whole.height / 2};
    for (int y = 0; y < half.height; ++y) {
        const Colour* const upper = whole.row(2 * y);
        const Colour* const lower = whole.row(2 * y + 1);
        for (int x = 0, left = 0; x < half.width; ++x, left += 2) {
            half.row(y)[x] = mix(mix(upper[left], upper[left + 1], 128),
                                 mix(lower[left], lower[left + 1], 128), 128);
        }
    }
    return half;
}

/// From the middle of a chunk's box out through each of its openings.
void draw_way_through(const Canvas& canvas, const Placement& placed, Rect box, int thickness) {
    for (const auto side : {placed.entry, placed.exit}) {
        if (!side) continue;
        const Point way = offset(*side);
        const Point edge{way.x * (box.width + 2) / 2, way.y * (box.height + 2) / 2};
        canvas.fill(line_between(box.centre(), box.centre() + edge).grown(thickness), way_colour);
    }
}

void draw_openings(const Canvas& world, const Placement& placed) {
    for (const auto side : {placed.entry, placed.exit, placed.spare}) {
        if (!side) continue;
        const Rect opening = in_small_pixels(chunk::opening(*side).moved(placed.area.corner()));
        world.outline(opening.moved(offset(*side) * (small_tile / 2)).grown(1),
                      side == placed.spare ? palette::candy[3] : way_colour);
    }
}

/// The generator's grid, turned as the level is.
class GridPainter {
public:
    GridPainter(const Canvas& canvas, const UiArt& ui, const CourseStudy& study)
        : canvas_{canvas}, ui_{ui}, phase_{study.phase()}, way_{*study.way()}, grid_{*study.grid()},
          rooms_{grid_.dungeon().rooms}, side_{grid_.dungeon().grid},
          pitch_{std::clamp(canvas.bounds().height / side_, 1, widest_grid_pitch)} {}

    void paint() const {
        for (int cell = 0; cell < side_ * side_; ++cell)
            paint_cell({cell % side_, cell / side_}, CellLook::Empty);
        if (phase_ >= CoursePhase::Tree) return paint_tree();
        for (const Point cell : waiting_cells(grid_)) paint_cell(cell, CellLook::Queued);
        for (const Room& room : rooms_) paint_cell(room.cell, CellLook::Room);
        if (!rooms_.empty()) paint_cell(grid_.current(), CellLook::Current);
    }

private:
    Point centre_of(Point cell) const {
        const Point from_middle = cell * pitch_ - Point{1, 1} * ((side_ - 1) * pitch_ / 2);
        return canvas_.bounds().centre() +
               offset(way_.facing[index_of(Side::Right)]) * from_middle.x +
               offset(way_.facing[index_of(Side::Down)]) * from_middle.y;
    }
    Rect square_at(Point cell, int reach) const {
        return dot_at(centre_of(cell)).grown(std::min(reach, pitch_ / 3));
    }

    void paint_cell(Point cell, CellLook look) const {
        const Rect square = square_at(cell, 3);
        if (square.width < cell_mark_sizes.front()) return canvas_.fill(square, colour_of(look));
        canvas_.draw(cell_mark(ui_, look, square.width), square.corner());
    }

    void paint_tree() const {
        const auto door_to = [&](int room) {
            return line_between(centre_of(rooms_[room].cell),
                                centre_of(rooms_[way_.parents[room]].cell));
        };
        const bool chosen = phase_ == CoursePhase::Way;
        for (int room = 1; room < std::ssize(rooms_); ++room)
            canvas_.fill(door_to(room), chosen ? palette::earth[2] : palette::earth[4]);
        for (const Room& room : rooms_)
            canvas_.fill(square_at(room.cell, 2), palette::leaf[chosen ? 1 : 2]);
        if (chosen) {
            for (const int end : way_.ends)
                canvas_.fill(square_at(rooms_[end].cell, 3), palette::water[3]);
            for (int room = way_.end; room != 0; room = way_.parents[room])
                canvas_.fill(door_to(room).grown(1), way_colour);
        }
        paint_cell(rooms_.front().cell, CellLook::Current);
    }

    const Canvas& canvas_;
    const UiArt& ui_;
    CoursePhase phase_;
    const GrownWay& way_;
    const DungeonGenerator& grid_;
    std::span<const Room> rooms_;
    int side_;
    int pitch_;
};

} // namespace

CourseBoard::CourseBoard(const Context& context, const CourseStudy& study, int height)
    : context_{context}, study_{study}, inside_{Rect{0, 0, width, height}.grown(-2)} {}

void CourseBoard::forget() {
    blocks_.clear();
    camera_.reset();
}

Rect CourseBoard::plan_area() const {
    return {inside_.x, inside_.y, is_tall() ? plan_thickness : inside_.width,
            is_tall() ? inside_.height : plan_thickness};
}

Rect CourseBoard::scene_area() const {
    const Point taken = (is_tall() ? Point{1, 0} : Point{0, 1}) * (plan_thickness + 1);
    return Rect{0, 0, inside_.width - taken.x, inside_.height - taken.y}.moved(inside_.corner() +
                                                                               taken);
}

Rect CourseBoard::level_area() const {
    const TileMap& tiles = study_.level().tiles;
    return in_small_pixels({0, 0, tiles.width(), tiles.height()});
}

Rect CourseBoard::view_from(Point camera) const {
    return {camera.x, camera.y, scene_area().width, scene_area().height};
}

Point CourseBoard::wanted_camera() const {
    const bool at_start = study_.phase() != CoursePhase::Deal;
    const Placement& placed = at_start ? study_.placements().front() : study_.dealt().back();
    const Point middle = study_.path().empty() ? in_small_pixels(placed.area).centre()
                                               : study_.path().back() / shrinking;
    const Rect scene = scene_area();
    if (study_.way() && !at_start) return middle - Point{scene.width, scene.height} / 2;
    const auto along = [](int at, int seen, int whole) {
        return std::min(std::max(at - seen / 2, 0), whole - seen);
    };
    return {along(middle.x, scene.width, level_area().width),
            along(middle.y, scene.height, level_area().height)};
}

void CourseBoard::animate() {
    const Point wanted = wanted_camera();
    const Point camera = camera_.value_or(wanted);
    const auto ease = [](int gap) { return (gap + (gap > 0 ? 4 : -4)) / 5; };
    camera_ = camera + Point{ease(wanted.x - camera.x), ease(wanted.y - camera.y)};
    paint_blocks(view_from(*camera_).grown(block_side / 2));
}

void CourseBoard::paint_blocks(Rect view) {
    int painted = 0;
    for (int x = std::max(view.x, 0) / block_side; x * block_side < view.right(); ++x) {
        for (int y = view.y / block_side - 1; y * block_side < view.bottom(); ++y) {
            if (blocks_.contains({x, y})) continue;
            blocks_[{x, y}] = painted_block({x, y});
            if (++painted == blocks_per_tick) return;
        }
    }
}

Image CourseBoard::painted_block(Point block) const {
    // One view of the whole level for every block, or the backdrop would break between them.
    const int sky = study_.way() ? 0 : inside_.height * shrinking;
    const Rect whole{0, -sky, level_area().width * shrinking,
                     level_area().height * shrinking + sky};
    Image large{block_side * shrinking, block_side * shrinking, palette::black};
    draw_level(Canvas{large}.shifted(whole.corner() - block * large.width), context_.platformer_art,
               study_.level(), whole);
    static_assert(shrinking == 4);
    return halved(halved(large));
}

void CourseBoard::draw_picture(const Canvas& world) const {
    for (const auto& [block, image] : blocks_) {
        const Point corner = Point{block.first, block.second} * block_side;
        if (image.bounds().moved(corner).overlaps(world.bounds())) world.draw(image, corner);
    }
}

void CourseBoard::draw_scene(const Canvas& world) const {
    const Rect seen = world.bounds();
    world.fill(seen, palette::water[0]);
    const auto dealt = study_.dealt();
    for (const Placement& placed : study_.placements().subspan(dealt.size())) {
        if (placed.pattern->role == PatternRole::Hoard) continue;
        world.outline(in_small_pixels(placed.area), palette::water[2]);
        draw_way_through(world, placed, in_small_pixels(placed.area), 0);
    }
    if (study_.phase() == CoursePhase::Done) {
        draw_picture(world);
        for (const Point at : study_.path()) world.fill(dot_at(at / shrinking), way_colour);
        if (study_.path().empty()) return;
        const Sprite hero = context_.platformer_art.sprite(platformer::ObjectPicture::HeroMark);
        platformer::stand(world, hero, study_.path().back() / shrinking + Point{0, 3});
        return;
    }
    if (dealt.empty()) return;
    const Rect newest = in_small_pixels(dealt.back().area);
    if (study_.way()) {
        for (const Placement& placed : dealt)
            draw_picture(world.clipped(in_small_pixels(placed.area)));
    } else {
        draw_picture(world.clipped({0, seen.y, newest.right(), seen.height}));
    }
    world.outline(newest.grown(1), palette::white);
    world.outline(newest, colour_of(CellLook::Current));
    draw_openings(world, dealt.back());
}

void CourseBoard::draw_plan(const Canvas& canvas, Rect area) const {
    const TileMap& tiles = study_.level().tiles;
    const auto shrunk = [&](Point cell) {
        return area.corner() +
               Point{cell.x * area.width / tiles.width(), cell.y * area.height / tiles.height()};
    };
    const bool alone = study_.phase() == CoursePhase::Plan;
    for (std::size_t index = 0; const Placement& placed : study_.placements()) {
        const bool made = index++ < study_.dealt().size();
        if (!made && placed.pattern->role == PatternRole::Hoard) continue;
        const Point corner = shrunk(placed.area.corner());
        const Point size = shrunk({placed.area.right(), placed.area.bottom()}) - corner;
        const Rect box{corner.x, corner.y, std::max(size.x - 1, 1), std::max(size.y - 1, 1)};
        const bool newest = index == study_.dealt().size() && study_.phase() == CoursePhase::Deal;
        canvas.fill(box, !made ? palette::water[1]
                               : colour_of(newest ? CellLook::Current : CellLook::Room));
        if (alone) draw_way_through(canvas, placed, box, 0);
    }
    if (study_.path().empty()) return;
    const Point hero = shrunk(study_.path().back() / tile_size);
    canvas.fill(dot_at(hero).grown(1), palette::white);
}

void CourseBoard::draw(const Canvas& canvas) const {
    context_.ui.draw_panel(canvas, canvas.bounds());
    const Canvas inside = canvas.clipped(inside_);
    inside.fill(inside_, palette::black);
    if (study_.way() && study_.grid() && study_.phase() < CoursePhase::Plan)
        return GridPainter{inside, context_.ui, study_}.paint();
    if (study_.phase() == CoursePhase::Plan) {
        const TileMap& tiles = study_.level().tiles;
        const Point cells{tiles.width() / chunk::width, tiles.height() / chunk::height};
        const int pitch = std::max(1, std::min(inside_.width / cells.x, inside_.height / cells.y));
        const Point size = cells * pitch;
        return draw_plan(inside, Rect{0, 0, size.x, size.y}.moved(inside_.centre() - size / 2));
    }
    draw_plan(inside, plan_area().grown(-1));
    const Canvas scene = canvas.inside(scene_area());
    draw_scene(platformer::level_canvas(scene, view_from(camera_.value_or(wanted_camera()))));
}

} // namespace burrowbound::lab
