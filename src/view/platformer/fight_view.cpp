#include "view/platformer/fight_view.hpp"

#include "sheets/dungeon_sheets.hpp"
#include "view/relics/relic_view.hpp"

namespace burrowbound::platformer {
namespace {

constexpr int loot_fading_ticks = 90;

void draw_loot(const Canvas& canvas, const PlatformerArt& art, const Loot& loot) {
    const Sprite picture = loot.kind == Loot::Kind::Heart
                               ? art.small_props.cell(dungeon::items::heart->sprite)
                               : art.sprite(ObjectPicture::Coin, loot.age / 4 % 4);
    const bool fades = Loot::lifetime - loot.age < loot_fading_ticks && loot.age / 10 % 2 == 0;
    canvas.draw(picture, to_pixels(loot.position) - Point{tile_size / 2, tile_size / 2},
                {.opacity = static_cast<std::uint8_t>(fades ? 110 : 255)});
}

void draw_hidden_places(const relics::RelicView& view, const World& world) {
    const Rect seen = view.canvas.bounds();
    const Point middle{tile_size / 2, tile_size / 2};
    for (int x = seen.x / tile_size; x <= seen.right() / tile_size; ++x) {
        for (int y = seen.y / tile_size; y <= seen.bottom() / tile_size; ++y) {
            const Point cell{x, y};
            if (world.level().tiles.at(cell) == Tile::FalseWall)
                view.draw_glint(cell * tile_size + middle);
        }
    }
    for (auto [index, last] =
             world.terrain().objects_in(seen.x / tile_size, seen.right() / tile_size);
         index < last; ++index) {
        const LevelObject& object = world.level().objects[index];
        if (object.type == ObjectType::HiddenBlock && !world.is_used(index))
            view.draw_glint(object.cell * tile_size + middle);
    }
}

} // namespace

void draw_loot_and_relics(const Canvas& canvas, const PlatformerArt& art, const World& world,
                          int tick) {
    for (const Loot& loot : world.loot()) draw_loot(canvas, art, loot);
    if (!world.has_relics()) return;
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
