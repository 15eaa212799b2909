#include "view/dungeon/scene.hpp"

#include "sim/dungeon/enemies.hpp"
#include "view/dungeon/figures.hpp"
#include "view/dungeon/map_legend.hpp"
#include "view/relics/relic_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace burrowbound {
namespace {

constexpr int gem_text_ticks = 36;

/// How far the new room still is from its place, in pixels. It eases in and out.
Point scroll_remaining(const dungeon::Scroll& scroll) {
    const int left = scroll.duration - scroll.timer;
    const int eased = left * left * (3 * scroll.duration - 2 * left);
    const Point way = offset(scroll.toward);
    return Point{way.x * dungeon::room_area.width, way.y * dungeon::room_area.height} * eased /
           (scroll.duration * scroll.duration * scroll.duration);
}

/// The bursts that rack a dying boss.
Events death_throes(const dungeon::RoomState& room) {
    Events bursts;
    for (const dungeon::Enemy& enemy : room.enemies) {
        if (enemy.mode != dungeon::Mode::Dying || enemy.timer % 12 != 11) continue;
        const Point way = dungeon::compass[enemy.timer / 12 * 3 % dungeon::compass.size()];
        bursts.add(Event::BossSlammed,
                   dungeon::to_pixels(enemy.position + way * 3 / 4) - Point{0, 6});
    }
    return bursts;
}

/// The controls are written across the middle rows, and must not hide a pit or a wall.
bool has_space_for_lesson(const dungeon::Interior& interior) {
    const auto is_clear = [](const auto& row) {
        return std::ranges::count(row, dungeon::Tile::Floor) == dungeon::room_floor.width;
    };
    return interior.puzzle != dungeon::Puzzle::Boss &&
           std::all_of(interior.tiles.begin() + 3, interior.tiles.begin() + 7, is_clear);
}

void draw_relics(const relics::RelicView& view, const dungeon::World& world) {
    using namespace dungeon;
    const Live& live = world.live();
    if (live.inventory.relics.bits == 0 || world.scroll() || live.hero.pose >= Pose::Fall) return;
    for (const Side side : all_sides) {
        const bool hidden = world.door_kind(live.room.index, side) == DoorKind::Hidden;
        if (!hidden || !live.inventory.has(Relic::TruffleNose)) continue;
        for (const int along : {-9, 9})
            view.draw_glint(to_pixels(door_position(side)) + across(offset(side)) * along);
    }
    for (const Enemy& enemy : live.room.enemies) {
        if (tangible(enemy))
            view.draw_ailments(to_pixels(enemy.position) - Point{0, enemy.height},
                               enemy.kind->radius / subpixels, enemy.ailments);
    }
    view.draw_charms(bearer_of(live.hero), live.magic, live.inventory, live.hero.gear.sword);
}

} // namespace

DungeonScene::DungeonScene(const DungeonArt& art, const UiArt& ui, const dungeon::World& world)
    : art_{&art}, ui_{&ui}, boss_key_{dungeon::boss_key_of(world.dungeon())},
      adventure_{world.rules().tool != nullptr}, score_{world.score()}, effects_{art.effects},
      hud_{ui, world}, hints_{ui}, minimap_{world.dungeon()} {
    minimap_.explore(world);
}

bool DungeonScene::resume(const dungeon::World& world) {
    if (!world.hero_spec().hearts) return false;
    effects_.clear();
    traces_ = {};
    hud_.catch_up(world);
    update(world, {});
    return true;
}

void DungeonScene::update(const dungeon::World& world, const Events& events) {
    ++clock_;
    ticks_free_ =
        events.has(Event::SiblingFreed) ? 0 : std::min(ticks_free_ + 1, dungeon::farewell_ticks);
    // A chest's prize is held up just where figures float.
    if (events.has(Event::RoomEntered) || events.has(Event::ChestOpened)) effects_.clear();
    effects_.update();
    effects_.add(events, Outlook::Above);
    traces_.update(world, events);
    effects_.add(death_throes(world.live().room));
    const Point hero = dungeon::to_pixels(world.hero().position);
    if (events.has(Event::GemTaken) && !events.has(Event::ChestOpened) &&
        !world.hero_spec().hearts) {
        unshown_gems_ += world.score() - score_;
    }
    score_ = world.score();
    // Gems taken close together share one figure, so that figures do not overlap.
    if (unshown_gems_ > 0 && clock_ >= next_gem_text_ &&
        world.hero().pose != dungeon::Pose::Cheer) {
        // Clear of the ears, and low enough to rise without leaving the room.
        const Point at{std::clamp(hero.x, tile_size, screen.width - tile_size),
                       hero.y > 44 ? hero.y - 20 : hero.y + 30};
        effects_.add_text(fmt::format("+{}", std::exchange(unshown_gems_, 0)), at,
                          palette::fire[4]);
        next_gem_text_ = clock_ + gem_text_ticks;
    }
    hud_.update(world);
    hints_.update(painter(true), world, events);
    minimap_.explore(world);
    if (!world.scroll()) minimap_.avoid(hero);
}

const dungeon::RoomPicture& DungeonScene::picture_of(const dungeon::World& world,
                                                     const dungeon::RoomView& view) const {
    const auto latest_fits = [&] { return pictures_[0] && pictures_[0]->shows(view); };
    if (!latest_fits()) std::swap(pictures_[0], pictures_[1]);
    if (!latest_fits()) pictures_[0].emplace(*art_, world.dungeon(), view);
    return *pictures_[0];
}

void DungeonScene::draw_floor(const Canvas& room, const dungeon::World& world,
                              const dungeon::RoomView& view, const SceneOptions& options) const {
    const dungeon::Painter paint = painter(options.flash);
    picture_of(world, view).draw(room, paint, view);
    const bool first_room = view.state.index == 0 && world.dungeon().stage == 1;
    if (options.hud && !options.map && first_room && has_space_for_lesson(view.interior)) {
        hints_.draw_lesson(room, paint, view, world.hero_spec(), options);
    }
}

void DungeonScene::draw_figures(const Canvas& room, const dungeon::World& world,
                                const dungeon::RoomView& view, Point origin,
                                const SceneOptions& options) const {
    const dungeon::Painter paint = painter(options.flash);
    dungeon::Body hero = world.hero();
    hero.position = hero.position - origin;
    dungeon::Figures figures{room, paint, view.interior};
    figures.add_hazards(world.live());
    figures.add_waves(view.state.enemies);
    figures.add_contents(view.state);
    figures.add_monuments(world.dungeon(), view.state, world.inventory(), ticks_free_);
    if (options.captive && world.rules().last && world.dungeon().rooms[view.state.index].boss) {
        figures.add_captive(*options.captive, ui_->adventure.furniture(Furniture::Sack),
                            view.state);
    }
    figures.add_dangers(view.state, world.shots());
    if (hero.pose == dungeon::Pose::Dead) {
        // The room fades, and leaves the rabbit alone in the dark.
        figures.draw();
        room.fill(dungeon::room_area, with_alpha(palette::black, std::min(3 * hero.timer, 190)));
    }
    const dungeon::Live& live = world.live();
    figures.add_hero(hero, world.hero_spec().sword && live.buffer_ticks > 0 &&
                               live.buffered.holds(Button::Jump));
    if (hero.gear.flame) figures.add_flame(world.shots());
    figures.draw();
}

void DungeonScene::draw_map(const Canvas& room, const dungeon::World& world,
                            const SceneOptions& options) const {
    const dungeon::Painter paint = painter(options.flash);
    minimap_.draw(room, paint, world);
    if (options.legend)
        dungeon::draw_map_legend(room, *ui_, minimap_.marks(paint, world), minimap_.frame());
    if (adventure_ || world.scroll()) return;
    // A classic fight goes on, so nothing that can hurt may hide behind the map.
    dungeon::Figures figures{room.clipped(minimap_.frame()), paint, world.terrain().interior};
    figures.add_hazards(world.live());
    figures.add_dangers(world.live().room, world.shots());
    figures.draw();
}

void DungeonScene::draw(const Canvas& canvas, const dungeon::World& world,
                        const SceneOptions& options) const {
    using dungeon::room_area;
    const Canvas stage = canvas.shifted({0, dungeon::hud_height}).clipped(room_area);
    const dungeon::Painter paint = painter(options.flash);
    const Point shake = effects_.shake(options);
    canvas.fill(shake == Point{} ? Rect{0, 0, screen.width, dungeon::hud_height} : screen,
                palette::black);

    Canvas room = stage.shifted(shake);
    if (const auto scroll = world.scroll()) {
        room = room.shifted(scroll_remaining(*scroll));
        const Point back = offset(opposite(scroll->toward));
        const Point origin{back.x * dungeon::room_span.x, back.y * dungeon::room_span.y};
        const Canvas leaving = room.shifted(dungeon::to_pixels(origin));
        draw_floor(leaving, world, scroll->leaving, options);
        draw_figures(leaving.clipped(room_area), world, scroll->leaving, origin, options);
    }
    draw_floor(room, world, world.room(), options);
    traces_.draw_on_floor(room, *art_);
    const relics::RelicView relic_view{room, art_->relic_effects, clock_, true};
    // Under the figures, so that none is hidden.
    relic_view.draw_sparks(world.live().magic);
    if (options.hud) {
        hud_.draw(canvas, paint, world, options);
        hud_.draw_boss_bar(canvas, world);
    }
    // Whatever stands by a wall is in front of the HUD.
    draw_figures(world.scroll() ? room.clipped(room_area)
                                : canvas.shifted(Point{0, dungeon::hud_height} + shake),
                 world, world.room(), {}, options);
    traces_.draw_in_air(room, *art_, world);
    draw_relics(relic_view, world);
    effects_.draw(room, {});
    effects_.draw_flash(stage, options);

    if (options.hud && !options.legend) hints_.draw(stage, paint, world, options);
    if (options.map) draw_map(stage, world, options);
}

} // namespace burrowbound
