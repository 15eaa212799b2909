#include "states/lab/level_board.hpp"

#include "states/lab/level_notes.hpp"
#include "states/lab/marks.hpp"
#include "view/platformer/level_view.hpp"
#include "view/rabbit.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::lab {
namespace {

constexpr int classroom_ground_rows = 4;
/// Of the ground, enough to write two lines on.
constexpr int ground_in_view = 24;
/// Further than this, the picture cuts rather than catches up.
constexpr int longest_pan = 400;
constexpr int longest_bot_lag = 240;

int eased(int from, int to) { return from + (to - from + (to > from ? 5 : -5)) / 6; }

/// The first row that holds anything but sky, or the height for a chasm.
int top_row(const TileMap& tiles, int x) {
    const auto column = tiles.column(x);
    return static_cast<int>(
        std::ranges::find_if(column, [](Tile tile) { return tile != Tile::Sky; }) - column.begin());
}

/// The tiles that a repair filled or left out, in pixels.
Rect repaired_area(const TileMap& tiles, RepairMark mark) {
    const auto rows = [&](int first, int count) {
        return Rect{mark.column * tile_size, first * tile_size, tile_size, count * tile_size};
    };
    const int ground = tiles.height() - classroom_ground_rows;
    switch (mark.repair) {
    case Repair::GapTooWide:
    case Repair::GroundAfterChasm:
    case Repair::FilledAfterwards:
    case Repair::LandingTooShort:
    case Repair::WideGapAfterPillar: return rows(ground, classroom_ground_rows);
    case Repair::PillarAfterWideGap: return rows(ground - 2, 2);
    default: return rows(top_row(tiles, mark.column) - 3, 1);
    }
}

RabbitPose bot_pose(const platformer::Body& hero, bool moving) {
    if (hero.stance == platformer::Stance::Ladder) return RabbitPose::Climb;
    if (hero.stance == platformer::Stance::Ground)
        return moving ? RabbitPose::Walk : RabbitPose::Idle;
    return hero.velocity.y < 0 ? RabbitPose::Jump : RabbitPose::Fall;
}

} // namespace

void LevelBoard::show() {
    if (std::abs(last_tick() - bot_tick_) > longest_bot_lag || last_tick() < bot_tick_ ||
        study_.phase() == LevelPhase::Done) {
        bot_tick_ = std::max(0, last_tick());
    }
    const Point wanted = wanted_camera();
    if (ticks_ == 0 || std::abs(wanted.x - camera_.x) > longest_pan) camera_ = wanted;
    paint_strip();
}

void LevelBoard::animate() {
    ++ticks_;
    if (bot_tick_ < last_tick()) bot_tick_ += 1 + (last_tick() - bot_tick_) / 12;
    const Point wanted = wanted_camera();
    camera_ = {eased(camera_.x, wanted.x), eased(camera_.y, wanted.y)};
}

bool LevelBoard::stuck() const {
    return study_.phase() == LevelPhase::Done && study_.proof() != nullptr &&
           study_.proof()->verdict != bot::Verdict::Proven;
}

Point LevelBoard::wanted_camera() const {
    const GameLevel& level = study_.level();
    const TileMap& tiles = level.tiles;
    const int made = study_.columns_made();
    int left = (made + 3) * tile_size - scene_area.width;
    int highest = tiles.height() * tile_size;
    if (study_.proof() != nullptr) {
        const Point hero =
            stuck() ? platformer::foot_of(study_.proof()->stuck_at) : study_.path()[bot_tick_];
        left = hero.x - scene_area.width / 2;
        highest = hero.y - (stuck() ? 3 : 1) * tile_size;
    } else if (study_.phase() == LevelPhase::Enemies) {
        left = level.entities.empty()
                   ? 0
                   : level.entities.front().cell.x * tile_size - scene_area.width / 2;
    } else {
        for (int x = std::max(0, made - 3); x < made; ++x) {
            highest = std::min(highest, (top_row(tiles, x) - 1) * tile_size);
        }
    }
    const int resting =
        (tiles.height() - classroom_ground_rows) * tile_size + ground_in_view - scene_area.height;
    return {std::max(0, std::min(left, (tiles.width() + 1) * tile_size - scene_area.width)),
            std::min(resting, highest - 8)};
}

Point LevelBoard::shrunk(Point at) const {
    const TileMap& tiles = study_.level().tiles;
    return {static_cast<int>(std::int64_t{at.x} * strip_.width / (tiles.width() * tile_size)),
            at.y * strip_.height / (tiles.height() * tile_size)};
}

void LevelBoard::paint_strip() {
    const Canvas canvas{strip_};
    const TileMap& tiles = study_.level().tiles;
    const auto column_at = [&](int x) { return x * tiles.width() / strip_.width; };
    canvas.fill(strip_.bounds(), palette::ink[1]);
    for (int x = 0; x < strip_.width && column_at(x) < study_.columns_made(); ++x) {
        bool buried = false;
        for (int y = 0; y < strip_.height; ++y) {
            const bool filled =
                tiles.at({column_at(x), y * tiles.height() / strip_.height}) != Tile::Sky;
            const Colour ground = buried ? palette::earth[2] : palette::leaf[3];
            strip_.at({x, y}) = filled ? ground : palette::water[0];
            buried = filled;
        }
        if (!study_.repairs(column_at(x), std::max(column_at(x) + 1, column_at(x + 1))).empty()) {
            canvas.fill({x, strip_.height - 3, 1, 3}, palette::fire[4]);
        }
    }
    const auto path = study_.path();
    const std::size_t stride = 1 + path.size() / (8 * strip_area.width);
    for (std::size_t tick = 0; tick < path.size(); tick += stride) {
        const Point at = shrunk(path[tick]);
        canvas.fill({at.x, at.y - 1, 1, 1}, palette::fire[2]);
    }
}

void LevelBoard::draw(const Canvas& canvas) const {
    context_.ui.draw_panel(canvas, canvas.bounds());
    const Canvas strip = canvas.clipped(strip_area).shifted(strip_area.corner());
    strip.draw({&strip_, strip_.bounds()}, {});
    const int left = shrunk(camera_).x;
    strip.outline({left, 0, std::max(2, shrunk({view().right(), 0}).x - left), strip_.height},
                  palette::white);
    canvas.fill({strip_area.x, strip_area.bottom(), strip_area.width, 1}, palette::earth[3]);

    const Canvas scene = canvas.clipped(scene_area).shifted(scene_area.corner());
    draw_level(scene, context_.platformer_art, study_.level(), view(), ticks_);
    const Canvas world = platformer::level_canvas(scene, view());
    if (study_.proof() != nullptr) {
        draw_repairs(world);
        draw_path(scene, study_.path().first(bot_tick_ + 1), view());
        draw_bot(world);
    } else {
        draw_unmade(world);
        draw_repairs(world);
    }
}

void LevelBoard::draw_unmade(const Canvas& world) const {
    const Rect seen = view();
    const int edge = study_.columns_made() * tile_size;
    const int unmade = (study_.columns() - study_.columns_made()) * tile_size;
    const Canvas plan = world.clipped({edge, seen.y, unmade, seen.height});
    const Colour line = with_alpha(palette::water[3], 70);
    plan.fill(seen, with_alpha(palette::water[0], 220));
    for (int x = std::max(edge, seen.x / tile_size * tile_size); x < seen.right(); x += tile_size) {
        plan.fill({x, seen.y, 1, seen.height}, line);
    }
    for (int y = seen.y / tile_size * tile_size; y < seen.bottom(); y += tile_size) {
        plan.fill({seen.x, y, seen.width, 1}, line);
    }
    if (study_.phase() != LevelPhase::Column) return;
    const Rect column{edge - tile_size, seen.y - 2, tile_size, seen.height + 4};
    world.outline(column.grown(1), palette::white);
    world.outline(column, colour_of(CellLook::Current));
    world.draw(badge(context_.ui, Badge::Column), {column.x + 4, seen.y + 1});
}

void LevelBoard::draw_repairs(const Canvas& world) const {
    const UiArt& ui = context_.ui;
    const TileMap& tiles = study_.level().tiles;
    const Rect seen = view();
    const auto marks = study_.repairs(seen.x / tile_size, (seen.right() - 1) / tile_size + 1);
    std::vector<Rect> taken;
    for (const RepairMark mark : marks) {
        const Rect area = repaired_area(tiles, mark);
        world.fill(area, with_alpha(palette::fire[4], 80));
        world.outline(area, palette::fire[4]);
        world.outline(area.grown(1), palette::black);
        world.draw(badge(ui, Badge::Repair), area.corner() + Point{3, 2});
        taken.push_back(area);
    }
    // Labels go to the newest repairs first, each on whichever side of it is clear.
    for (std::size_t left = marks.size(); left > 0; --left) {
        const RepairMark mark = marks[left - 1];
        const Rect area = repaired_area(tiles, mark);
        const std::string done = ui.words.name("repair.name", code_of(mark.repair));
        const std::string reason = ui.words.name("repair.reason", code_of(mark.repair));
        const int line = ui.font.cap_height() + 2;
        const int length = std::max(ui.font.width(done), ui.font.width(reason)) + 4;
        for (const int x : {area.right() + 1, area.x - 1 - length}) {
            const Rect label{x, std::max(area.y, seen.y), length, 2 * line + 3};
            if (x < seen.x || label.right() > seen.right() || label.bottom() > seen.bottom() ||
                !area.overlaps(seen) ||
                std::ranges::any_of(taken, [&](Rect other) { return other.overlaps(label); })) {
                continue;
            }
            world.fill(label, with_alpha(palette::black, 210));
            ui.font.draw(world, done, {x + 2, label.y + 2}, {palette::fire[4]});
            ui.font.draw(world, reason, {x + 2, label.y + 2 + line});
            taken.push_back(label);
            break;
        }
    }
}

void LevelBoard::draw_bot(const Canvas& world) const {
    const platformer::Body& hero = study_.hero(bot_tick_);
    const bool won = study_.phase() == LevelPhase::Done && !stuck();
    const RabbitPose pose = won ? RabbitPose::Win : bot_pose(hero, bot_tick_ < last_tick());
    world.draw(rabbit_frame(context_.platformer_art.rabbit, pose, ticks_),
               platformer::to_pixels(hero.position) - rabbit_feet, {.mirror = hero.facing < 0});
    if (!stuck()) return;
    const Point foot = platformer::foot_of(study_.proof()->stuck_at);
    world.draw(badge(context_.ui, Badge::Stuck), foot - Point{6, 38 + platformer::hover(ticks_)});
}

} // namespace burrowbound::lab
