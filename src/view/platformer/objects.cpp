#include "view/platformer/objects.hpp"

namespace burrowbound::platformer {
namespace {

/// The frame of an animation that plays once when an object is struck, and 0 at other times.
template <std::size_t Length>
int reaction(const ObjectLook& look, const std::array<int, Length>& frames) {
    const std::size_t step = look.struck ? *look.struck / 2 : Length;
    return step < Length ? frames[step] : 0;
}

/// A file may put a pole in mid-air; it is drawn on the floor below, as it is reached from there.
Point planted(const TileMap& tiles, Point cell) {
    for (Point below = cell + Point{0, 1}; below.y < tiles.height(); ++below.y) {
        if (is_solid(tiles.at(below)) || tiles.at(below) == Tile::Platform) {
            return foot_of({below.x, below.y - 1});
        }
    }
    return foot_of(cell);
}

void draw_flag(const Canvas& canvas, const PlatformerArt& art, Point foot, const ObjectLook& look) {
    const Sprite cloth = look.flag_height == 0 ? prop(art, Prop::FurledFlag)
                                               : prop(art, Prop::WavingFlag, look.tick / 7 % 4);
    canvas.draw(cloth, foot + Point{1, -24 - look.flag_height});
    stand(canvas, prop(art, Prop::PoleFoot), foot);
    stand(canvas, prop(art, Prop::PoleTop), foot - Point{0, prop_sheet.cell_height});
}

void draw_block(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                LevelObject block, const ObjectLook& look) {
    // A glint crosses the fresh blocks from left to right every few seconds.
    const int glint = (look.tick / 4 + 2 * (40 - block.cell.x % 40)) % 40;
    // Drawn levels build whole walls of empty blocks, so only generated ones keep their secret.
    const bool plain = !level.seed && block.prize == Prize::None;
    const Sprite sprite = look.used ? art.sprite(ObjectPicture::UsedBlock)
                          : plain   ? art.sprite(ObjectPicture::PlainBlock)
                                    : art.sprite(ObjectPicture::Block, glint < 3 ? glint : 0);
    stand(canvas, sprite,
          foot_of(block.cell) - Point{0, reaction(look, std::array{3, 5, 5, 3, 1, -1})});
}

void draw_lock(const Canvas& canvas, const PlatformerArt& art, Point foot, const ObjectLook& look) {
    if (!look.used) {
        const bool beckons = look.key_held && look.tick / 20 % 2 == 0;
        stand(canvas, art.sprite(beckons ? ObjectPicture::ReadyLock : ObjectPicture::Lock),
              foot + Point{reaction(look, std::array{1, -1, 1, -1}), 0});
    } else if (const int fading = reaction(look, std::array{7, 6, 5, 4, 3, 2, 1})) {
        stand(canvas, art.sprite(ObjectPicture::ReadyLock), foot - Point{0, 7 - fading},
              {.opacity = static_cast<std::uint8_t>(fading * 36)});
    }
}

} // namespace

void draw_object(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                 LevelObject object, const ObjectLook& look) {
    const Point foot = foot_of(object.cell);
    switch (object.type) {
    case ObjectType::Start:
        // The signpost needs firm ground beside the hero.
        if (const Point beside = object.cell + Point{1, 0};
            level.tiles.has_topper(beside + Point{0, 1})) {
            stand(canvas, art.sprite(ObjectPicture::Signpost), foot_of(beside));
        }
        break;
    case ObjectType::Flag: draw_flag(canvas, art, planted(level.tiles, object.cell), look); break;
    case ObjectType::HiddenBlock:
        if (look.used) draw_block(canvas, art, level, object, look);
        break;
    case ObjectType::Block: draw_block(canvas, art, level, object, look); break;
    case ObjectType::Bush:
        stand(canvas,
              art.bushes.cell(variation(object.cell, bush_sheet.columns), level.theme.topperset),
              foot);
        break;
    case ObjectType::Coin:
        if (look.used) break;
        // Mostly face on, with a turn that ripples along a row.
        stand(canvas,
              art.sprite(ObjectPicture::Coin,
                         std::max(0, (look.tick / 5 + 7 - object.cell.x % 8) % 8 - 4)),
              foot);
        break;
    case ObjectType::Key:
        if (look.used) break;
        stand(canvas, art.sprite(ObjectPicture::Key, look.tick / 12 % 4 == 3 ? 1 : 0),
              foot - Point{0, 1 + hover(look.tick)});
        break;
    case ObjectType::Lock: draw_lock(canvas, art, foot, look); break;
    case ObjectType::Spring:
        stand(canvas,
              art.sprite(ObjectPicture::Spring, reaction(look, std::array{1, 2, 2, 2, 0, 1, 0, 2})),
              foot);
        break;
    case ObjectType::Checkpoint:
        stand(canvas,
              look.used ? prop(art, Prop::LitLantern, look.tick / 12 % 2)
                        : prop(art, Prop::Lantern),
              planted(level.tiles, object.cell));
        break;
    }
}

} // namespace burrowbound::platformer
