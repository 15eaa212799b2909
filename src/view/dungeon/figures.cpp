#include "view/dungeon/figures.hpp"

#include "sim/dungeon/enemies.hpp"
#include "sim/dungeon/tuning.hpp"
#include "view/adventure/art.hpp"

namespace burrowbound::dungeon {
namespace {

constexpr int lintel_depth = 5;

} // namespace

void Figures::stand(Sprite sprite, Point at, int sole, int height, DrawStyle style, Colour halo) {
    const Point corner{at.x - sprite.area.width / 2, at.y + sole - height - sprite.area.height};
    figures_.push_back({sprite, corner, at.y, style, halo});
}

void Figures::overlay(Sprite sprite, Point centre) {
    figures_.push_back(
        {sprite, centre - Point{sprite.area.width, sprite.area.height} / 2, 2 * room_area.height});
}

void Figures::shadow(Point at, Prop size) const {
    draw_centred(room_, painter_.art.prop(size), at + Point{0, 4});
}

Sprite Figures::footing(Sprite sprite, Point at, int& sole) {
    if (interior_.tile(at / tile_size) != Tile::Water) {
        shadow(at);
        return sprite;
    }
    draw_centred(room_, painter_.art.prop(Prop::Ripple, painter_.frame(12, 2)), at + Point{0, 2});
    sole -= 2;
    return top_of(sprite, 3);
}

void Figures::mark_landing(Point at, Mark mark, int timer, int duration) const {
    const auto opacity =
        static_cast<std::uint8_t>(180 + 75 * std::min(timer, duration) / std::max(duration, 1));
    draw_centred(floor_, painter_.art.mark(mark), at, {.opacity = opacity});
}

void Figures::circle_stars(Point centre, int radius) {
    for (const int lead : {0, 4}) {
        const Point way = compass[(painter_.frame(5, 8) + lead) % compass.size()];
        overlay(painter_.art.prop(Prop::Star),
                centre + Point{way.x * radius, way.y * radius / 3} / tile_span);
    }
}

void Figures::add_contents(const RoomState& state) {
    const DungeonArt& art = painter_.art;
    const auto furnish = [&](Prop prop, Point tile) {
        const Point at = to_pixels(centre_of(tile));
        room_.draw(art.prop(prop), tile * tile_size + Point{1, 2},
                   {.tint = palette::black, .opacity = 80});
        stand(art.prop(prop), at, tile_size / 2);
    };
    if (interior_.switch_tile && state.floor_switch != SwitchState::Hidden) {
        const Prop prop = state.floor_switch == SwitchState::Down ? Prop::PressedSwitch
                          : painter_.frame(8, 8) == 7             ? Prop::GlintingSwitch
                                                                  : Prop::Switch;
        room_.draw(art.prop(prop), *interior_.switch_tile * tile_size);
    }
    if (interior_.switch_tile && state.floor_switch == SwitchState::Hidden) {
        hint_at_switch(*interior_.switch_tile, state.enemies.empty());
    }
    for_each_block(interior_, state, [&](const PushBlock& block, Point) { add_block(block); });
    if (interior_.chest_tile)
        furnish(state.chest_open ? Prop::OpenChest : Prop::Chest, *interior_.chest_tile);
    if (interior_.chest_tile && chest_is_barred(interior_, state)) {
        stand(art.fixtures.cell(fixture_cell(Fixture::Chain, 0)),
              to_pixels(centre_of(*interior_.chest_tile)), tile_size / 2);
    }
    for (const Stash& pot : state.pots) furnish(Prop::Pot, pot.tile);
    for (const Pickup& pickup : state.pickups) add_pickup(pickup);
}

void Figures::add_monuments(const Dungeon& dungeon, const RoomState& state,
                            const Inventory& inventory, int ticks_free) {
    constexpr int sole = 10;
    const DungeonArt& art = painter_.art;
    const auto erect = [&](auto cell, Point tile) {
        // Nothing that can hurt may hide behind it.
        const bool hides = std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
            return gap(enemy.position, centre_of(tile - Point{0, 1})) < tile_span;
        });
        stand(art.landmarks.cell(static_cast<int>(cell)), to_pixels(centre_of(tile)), sole, 0,
              {.opacity = static_cast<std::uint8_t>(hides ? 130 : 255)});
    };
    interior_.all(Tile::Landmark).for_each([&](Point tile) {
        erect(landmark_of(dungeon, state.index).value_or(0), tile);
    });
    interior_.all(Tile::Shrine).for_each([&](Point tile) {
        erect(inventory.has("offering") ? Monument::SpentShrine : Monument::Shrine, tile);
    });
    interior_.all(Tile::Cage).for_each([&](Point tile) {
        const bool open = state.changed.has(tile);
        erect(Monument::CageBack, tile);
        const Point at = to_pixels(centre_of(tile));
        const Sibling sibling = sibling_in(dungeon);
        if (!open)
            stand(sibling_frame(art.siblings, sibling, SiblingPose::Cry, painter_.clock), at, 5);
        erect(open ? Monument::OpenCage : Monument::Cage, tile);
        if (open) add_freed(sibling, at, ticks_free);
    });
}

void Figures::add_captive(Sibling captive, Sprite sack, const RoomState& state) {
    constexpr int hop_ticks = 28;
    const int clock = painter_.clock;
    if (!state.solved && std::ranges::count(state.enemies, Mode::Dying, &Enemy::mode) == 0) {
        // On the top wall, where it is in nobody's way.
        const bool kicks = painter_.frame(40, 3) == 0;
        stand(sack, {13 * tile_size + (kicks ? painter_.bob(3) - 1 : 0), tile_size + 6}, 0);
        return;
    }
    const Point at = to_pixels(centre_of(way_down_tile + Point{2, 0}));
    shadow(at);
    stand(sibling_frame(painter_.art.siblings, captive, SiblingPose::Cheer, clock), at, 5,
          arc_height(clock % hop_ticks, hop_ticks, 6));
}

/// It leaps out, cheers and digs, and its hole stays.
void Figures::add_freed(Sibling sibling, Point cage, int ticks_free) {
    constexpr int leap_ticks = 24;
    const int leapt = std::min(ticks_free, leap_ticks);
    const Point at = cage + Point{leapt, leapt / 2};
    const int sunk = std::max(ticks_free - (farewell_ticks - sibling_sheet.cell_height), 0);
    if (sunk > 0)
        draw_centred(room_, painter_.art.fixtures.cell(fixture_cell(Fixture::Dug, 0)),
                     at + Point{0, 3});
    if (ticks_free >= farewell_ticks) return;
    const SiblingPose pose = leapt < leap_ticks ? SiblingPose::Run : SiblingPose::Cheer;
    stand(top_of(sibling_frame(painter_.art.siblings, sibling, pose, painter_.clock), sunk), at, 5,
          arc_height(leapt, leap_ticks, 12));
}

void Figures::add_dangers(const RoomState& state, const Shots& shots) {
    for (const Enemy& enemy : state.enemies) add_tell(enemy, state);
    for (const Enemy& enemy : state.enemies)
        enemy.kind->boss() ? add_boss(enemy) : add_enemy(enemy);
    for (const Shot& shot : shots) add_shot(shot);
}

/// Shut doors with no switch in sight must never look like a dead end.
void Figures::hint_at_switch(Point tile, bool room_is_clear) {
    if (interior_.puzzle == Puzzle::ClearRoom) {
        room_.draw(painter_.art.prop(Prop::Switch), tile * tile_size,
                   {.tint = with_alpha(palette::black, 110), .opacity = 70});
    } else if (room_is_clear && painter_.frame(16, 6) < 2) {
        overlay(painter_.art.prop(Prop::Star),
                to_pixels(centre_of(tile)) + Point{painter_.frame(16, 2) * 10 - 5, 4});
    }
}

void Figures::add_block(const PushBlock& block) {
    const Point at = to_pixels(block.position());
    const Sprite sprite =
        top_of(painter_.art.prop(Prop::PushBlock), block.sunk * tile_size / PushBlock::sink_ticks);
    if (block.sunk == 0)
        room_.fill({at.x - 6, at.y - 6, tile_size, tile_size}, with_alpha(palette::black, 80));
    stand(sprite, at, tile_size / 2);
}

void Figures::add_pickup(const Pickup& pickup) {
    const Point at = to_pixels(pickup.position);
    const int hop = pickup.bounce % tuning.drop_bounce;
    const int height = pickup.bounce > 0 ? hop * (tuning.drop_bounce - hop) / 6 : painter_.bob(10);
    shadow(at, Prop::SmallShadow);
    stand(painter_.art.item(pickup, painter_.boss_key), at, 6, height);
}

void Figures::add_shot(const Shot& shot) {
    const DungeonArt& art = painter_.art;
    const Point at = to_pixels(shot.position);
    const int spin = shot.timer / 3;
    const std::array sprites{art.missile(shot.look, spin), art.prop(Prop::Rock, spin / 2 % 2),
                             art.prop(Prop::Pot), art.prop(Prop::Boomerang, spin % 4),
                             art.missile(shot.look, spin)};
    if (shot.kind == ShotKind::Rock)
        mark_landing(to_pixels(shot.landing()), Mark::Rock, shot.timer, shot.duration);
    shadow(at, Prop::SmallShadow);
    overlay(sprites[index_of(shot.kind)], at - Point{0, shot.height});
    // Whatever the floor's colour, what will hurt stands out from what was sent back.
    if (shot.kind == ShotKind::Bone && (painter_.adventure || shot.look != ShotLook::Bone))
        figures_[figures_.size() - 1].halo = palette::fire[3];
}

void Figures::draw() {
    // An insertion sort: figures of one depth keep the order they came in, and nothing is
    // allocated.
    for (Figure* next = figures_.begin(); next != figures_.end(); ++next) {
        std::rotate(
            std::ranges::upper_bound(figures_.begin(), next, next->depth, {}, &Figure::depth), next,
            next + 1);
    }
    const Canvas under_lintels = room_.clipped(room_area.grown(-lintel_depth));
    for (const Figure& figure : figures_) {
        const Canvas& canvas = figure.in_doorway ? under_lintels : room_;
        if (figure.halo != 0) {
            DrawStyle glow = figure.style;
            glow.tint = figure.halo;
            for (const Point aside : side_offsets)
                canvas.draw(figure.sprite, figure.corner + aside, glow);
        }
        canvas.draw(figure.sprite, figure.corner, figure.style);
    }
    figures_.clear();
}

} // namespace burrowbound::dungeon
