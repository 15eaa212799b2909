#include "view/dungeon/figures.hpp"

#include "sim/dungeon/enemies.hpp"
#include "view/sword_art.hpp"

/// The parts of the rabbit's figure that only the adventure has.
namespace burrowbound::dungeon {

Side shown_facing(const Body& hero) {
    const Sword& sword = hero.gear.sword;
    if (hero.pose != Pose::Swing || sword.swing != Swing::Spin || !sword.blade_out())
        return hero.facing;
    Point way = offset(hero.facing);
    for (int quarter = 0; quarter < sword.timer / 2; ++quarter) way = across(way);
    return side_toward(way);
}

void Figures::add_blade(const Body& hero, Point at) {
    const DungeonArt& art = painter_.art;
    const Sword& sword = hero.gear.sword;
    const int way = static_cast<int>(shown_facing(hero));
    const bool upright = hero.facing == Side::Up || hero.facing == Side::Down;
    const int height = hero.facing == Side::Up ? 5 : 1;
    const auto hold = [&](Sprite sprite, DrawStyle style = {}, Colour halo = 0) {
        stand(sprite, at, sprite.area.height / 2, height, style, halo);
    };
    if (sword.swing == Swing::Third) return hold(art.blade.cell(swing_frame(sword), way));
    if (sword.swing == Swing::Spin && sword.blade_out())
        return hold(art.blade.cell(way, blade_spin_row));
    if (sword.swing == Swing::First || sword.swing == Swing::Second) {
        const bool back = sword.swing == Swing::Second;
        return hold(art.sword.cell(swing_frame(sword), way),
                    {.mirror = back && upright, .flip = back && !upright});
    }
    const bool gleams = sword.spin_ready() && (!painter_.flash || painter_.frame(4, 2) == 0);
    const auto warmth = static_cast<unsigned>(150 * sword.charge / Sword::charge_ticks);
    hold(art.blade.cell(way, blade_ready_row), {.tint = with_alpha(palette::water[3], warmth)},
         gleams ? palette::white : 0);
}

void Figures::add_vine(const Body& hero) {
    const Sheet& tools = painter_.art.tools;
    const Point way = offset(hero.facing);
    const Point tip = to_pixels(hero.gear.vine.tip) - Point{0, 3};
    const int span = dot(tip - to_pixels(hero.position), way);
    const Point drift = to_pixels(hero.position - hero.gear.vine.tip) + way * span;
    const Sprite stem = tools.cell(stem_cell + int{way.x == 0});
    // From the tip back, so that the stem seems to run out of the paw and into it.
    for (int back = tile_size - 4; back < span + 2; back += tile_size / 2) {
        const int from_tip = std::min(back, span - tile_size / 2);
        const Point at = tip - way * from_tip + drift * from_tip / std::max(span, 1);
        figures_.push_back({stem, at - Point{8, 8}, to_pixels(hero.position).y - 1});
    }
    overlay(tools.cell(tendril_cell + static_cast<int>(hero.facing)), tip - way * 2);
}

void Figures::add_bomb(const Bomb& bomb) {
    const Point at = to_pixels(bomb.position);
    const int height = arc_height(bomb.flight, gear_tuning.bomb_flight, 14);
    const bool late = bomb.fuse < gear_tuning.fuse / 3;
    const bool glows = late && (!painter_.flash || bomb.fuse / 3 % 2 == 0);
    shadow(at, Prop::SmallShadow);
    stand(painter_.art.tools.cell(bomb_cell + painter_.frame(3, 2)), at, 5, height,
          {.tint = glows ? with_alpha(palette::fire[4], 170) : 0});
}

void Figures::add_flame(const Shots& shots) {
    for (const Shot& shot : shots) {
        if (shot.kind != ShotKind::Boomerang) continue;
        overlay(painter_.art.tools.cell(flame_cell + painter_.frame(3, 2)),
                to_pixels(shot.position - shot.velocity) - Point{0, shot.height + 3});
    }
}

} // namespace burrowbound::dungeon
