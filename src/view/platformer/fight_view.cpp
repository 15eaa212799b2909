#include "view/platformer/fight_view.hpp"

#include "sheets/dungeon_sheets.hpp"
#include "view/platformer/land_view.hpp"
#include "view/relics/relic_view.hpp"

#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int loot_fading_ticks = 90;

void draw_loot(const Canvas& canvas, const PlatformerArt& art, const Loot& loot) {
    const Sprite picture = loot.kind == Loot::Kind::Heart
                               ? art.small_props.cell(dungeon::items::heart->sprite)
                               : art.sprite(ObjectPicture::Coin, loot.age / 4 % 4);
    const bool fades = Loot::lifetime - loot.age < loot_fading_ticks && loot.age / 10 % 2 == 0;
    draw_centred(canvas, picture, to_pixels(loot.position),
                 {.opacity = static_cast<std::uint8_t>(fades ? 110 : 255)});
}

void draw_hidden_places(const relics::RelicView& view, const World& world) {
    const Rect seen = view.canvas.bounds();
    const TileMap& tiles = world.level().tiles;
    each_cell_seen(view.canvas, tiles, [&](Point cell) {
        if (tiles.at(cell) == Tile::FalseWall) view.draw_glint(middle_pixel(cell));
    });
    for (auto [index, last] =
             world.terrain().objects_in(seen.x / tile_size, seen.right() / tile_size);
         index < last; ++index) {
        const LevelObject& object = world.level().objects[index];
        if (object.type == ObjectType::HiddenBlock && !world.is_used(index))
            view.draw_glint(middle_pixel(object.cell));
    }
}

void draw_tool(const Canvas& canvas, const PlatformerArt& art, const World& world) {
    const Loot& flight = world.belt().flight;
    const Point at = to_pixels(flight.position);
    if (world.belt().tool == Tool::Boomerang) {
        const Possession& boomerang = possessions[possession_of(Tool::Boomerang).row];
        return draw_centred(
            canvas, art.small_props.cell(boomerang.sprite + flight.age / 3 % boomerang.sprites),
            at);
    }
    if (world.belt().tool == Tool::Bomb) {
        const bool late = flight.age > Toolbelt::fuse_ticks * 2 / 3;
        return draw_centred(canvas, art.tools.cell(dungeon::bomb_cell + flight.age / 3 % 2), at,
                            {.tint = late ? with_alpha(palette::fire[4], 170) : 0});
    }
    const Point way = at - world.hero_pixel();
    const bool upright = std::abs(way.y) > std::abs(way.x);
    const int links = relics::distance({}, way) / 4 + 1;
    for (int link = 1; link < links; ++link) {
        draw_centred(canvas, art.tools.cell(dungeon::stem_cell + int{upright}).part({4, 4, 8, 8}),
                     at - way * link / links);
    }
    const Side side =
        upright ? (way.y < 0 ? Side::Up : Side::Down) : (way.x < 0 ? Side::Left : Side::Right);
    draw_centred(canvas, art.tools.cell(dungeon::tendril_cell + static_cast<int>(side)), at);
}

} // namespace

void draw_loot_and_relics(const Canvas& canvas, const PlatformerArt& art, const World& world,
                          int tick) {
    for (const Loot& loot : world.loot()) draw_loot(canvas, art, loot);
    if (world.belt().is_out) draw_tool(canvas, art, world);
    const relics::RelicView view{canvas, art.relic_effects, tick};
    if (world.inventory().has(Relic::TruffleNose)) draw_hidden_places(view, world);
    view.draw_sparks(world.magic());
    for (const Enemy& enemy : world.enemies()) {
        if (!world.is_exposed(enemy)) continue;
        const Point middle = to_pixels(enemy.box().centre());
        view.draw_ailments(middle, to_pixels(enemy.box().width) / 2, enemy.ailments);
        if (enemy.daze > 0 && enemy.ailments.frozen == 0)
            view.draw_stars({middle.x, to_pixels(enemy.box().y) - 6});
    }
}

} // namespace burrowbound::platformer
