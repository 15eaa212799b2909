#include "states/lab/level_board.hpp"

#include "states/lab/level_notes.hpp"
#include "states/lab/marks.hpp"
#include "view/platformer/level_view.hpp"
#include "view/rabbit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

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

void LevelBoard::show(std::optional<int> picked) {
    picked_ = picked;
    if (std::abs(last_tick() - bot_tick_) > longest_bot_lag || last_tick() < bot_tick_ ||
        study_.phase() == LevelPhase::Done) {
        bot_tick_ = std::max(0, last_tick());
    }
    const Point wanted = wanted_camera();
    if (ticks_ == 0 || std::abs(wanted.x - camera_.x) > longest_pan) camera_ = wanted;
    strip_.show();
    measure_jumps();
}

void LevelBoard::animate(std::optional<int> picked) {
    const bool newly_picked = std::exchange(picked_, picked) != picked;
    ++ticks_;
    if (bot_tick_ < last_tick()) bot_tick_ += 1 + (last_tick() - bot_tick_) / 12;
    const Point wanted = wanted_camera();
    camera_ = {eased(camera_.x, wanted.x), eased(camera_.y, wanted.y)};
    if (newly_picked || camera_.x / tile_size != jumps_from_) measure_jumps();
}

void LevelBoard::measure_jumps() {
    jumps_.clear();
    jumps_from_ = camera_.x / tile_size;
    if (picked_) {
        if (auto jump = jump_over(study_, *picked_)) jumps_.push_back(std::move(*jump));
        return;
    }
    // The enemy pass and the bot have marks of their own.
    if (study_.phase() == LevelPhase::Enemies || study_.phase() == LevelPhase::Bot) return;
    for (int x = jumps_from_ - 2; x <= view().right() / tile_size + 3; ++x) {
        auto jump = jump_over(study_, x);
        if (!jump) continue;
        x = jump->end;
        jumps_.push_back(std::move(*jump));
    }
}

int LevelBoard::column_at(Point on_board) const {
    if (on_board.y < scene_area.y) return strip_.column_at(on_board.x - strip_area.x);
    return (camera_.x + on_board.x - scene_area.x) / tile_size;
}

int LevelBoard::column_in_hand() const {
    if (study_.phase() == LevelPhase::Ready) return 0;
    if (study_.phase() < LevelPhase::Enemies) return study_.report().column;
    if (stuck()) return std::clamp(study_.proof()->stuck_at.x, 0, study_.columns() - 1);
    if (study_.proof() != nullptr) return study_.path().back().x / tile_size;
    const auto& enemies = study_.level().entities;
    const auto rolled = [this](Entity enemy) { return !study_.is_drawn(enemy.cell.x); };
    if (const auto snail = std::ranges::find_if(enemies, rolled); snail != enemies.end())
        return snail->cell.x;
    int column = 0;
    while (column + 1 < study_.columns() && study_.is_drawn(column)) ++column;
    return column;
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
    if (study_.proof() != nullptr && !picked_) {
        const Point hero =
            stuck() ? platformer::foot_of(study_.proof()->stuck_at) : study_.path()[bot_tick_];
        left = hero.x - scene_area.width / 2;
        highest = hero.y - (stuck() ? 3 : 1) * tile_size;
    } else if (picked_ || study_.phase() > LevelPhase::Column) {
        const int column = picked_.value_or(column_in_hand());
        left = column * tile_size + (tile_size - scene_area.width) / 2;
        highest = (top_row(tiles, column) - 1) * tile_size;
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

void LevelBoard::draw(const Canvas& canvas) const {
    context_.ui.draw_panel(canvas, canvas.bounds());
    const Canvas scene = canvas.inside(scene_area);
    draw_level(scene, context_.platformer_art, study_.level(), view(), ticks_);
    const Canvas world = platformer::level_canvas(scene, view());
    draw_unmade(world);
    if (picked_) {
        const Rect column{*picked_ * tile_size, camera_.y - 1, tile_size, scene_area.height + 2};
        world.fill(column, with_alpha(picked_colour, 60));
        world.outline(column, picked_colour);
    }
    if (study_.proof() != nullptr && !picked_)
        draw_path(scene, study_.path().first(bot_tick_ + 1), view());
    if (study_.phase() == LevelPhase::Enemies) {
        draw_scans(world);
    } else {
        draw_repairs(world, draw_jumps(world, context_.ui, study_.player(), jumps_));
    }
    if (study_.proof() != nullptr) draw_bot(world);
    strip_.draw(canvas.shifted(strip_area.corner()), context_.ui, view(), picked_);
}

/// Each column's scan runs down from the top, and its roll lies where it met ground.
void LevelBoard::draw_scans(const Canvas& world) const {
    constexpr int dash_pitch = 8;
    const Rect seen = view();
    const int end = std::min(study_.columns(), seen.right() / tile_size + 1);
    for (int x = seen.x / tile_size; x < end; ++x) {
        if (study_.is_drawn(x)) continue;
        const auto ground = first_ground(study_.level().tiles, x);
        const std::uint32_t roll = snail_roll(study_.options(), x);
        const bool hit = ground && study_.options().snail.hit_by(roll);
        const Colour colour = !ground ? palette::fire[2] : hit ? palette::fire[4] : palette::white;
        const int middle = x * tile_size + tile_size / 2;
        const int stop = ground ? *ground * tile_size : seen.bottom();
        const Canvas above = world.clipped({seen.x, seen.y, seen.width, stop - seen.y});
        for (int y = seen.y + ticks_ / 3 % dash_pitch - dash_pitch; y < stop; y += dash_pitch) {
            above.fill({middle, y + 1, 1, 4}, palette::black);
            above.fill({middle - 1, y, 1, 4}, colour);
        }
        if (!ground) continue;
        const Rect found{x * tile_size, stop, tile_size, tile_size};
        world.fill(found, with_alpha(palette::black, 200));
        world.outline(found, hit ? colour : palette::ink[3]);
        // Rounded down, so that a hit never reads as the chance itself.
        const std::string figure = fmt::format(".{:02}", std::uint64_t{roll} * 100 >> 32U);
        context_.ui.small.draw(world, figure, {middle, stop + 5},
                               {colour, Align::Centre, Edge::None});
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

void LevelBoard::draw_repairs(const Canvas& world, std::vector<Rect> taken) const {
    const UiArt& ui = context_.ui;
    const TileMap& tiles = study_.level().tiles;
    const Rect seen = view();
    const auto marks = study_.repairs(seen.x / tile_size, (seen.right() - 1) / tile_size + 1);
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
            world.fill(label, palette::black);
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
