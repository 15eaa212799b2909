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

/// Whether the way is shut within a few steps, by more than can be stepped over.
bool is_walled(const TileMap& tiles, Point cell, int way) {
    return std::ranges::any_of(std::array{1, 2, 3}, [&](int steps) {
        const Point there = cell + Point{way * steps, 0};
        return tiles.at(there) == Tile::Ground && tiles.at(there - Point{0, 1}) == Tile::Ground;
    });
}

void draw_start(const ObjectScene& it) {
    const TileMap& tiles = it.level.tiles;
    const Point cell = it.object.cell;
    // The adventure's caves and towers may begin at their right end.
    const bool left = it.level.biome && is_walled(tiles, cell, 1) && !is_walled(tiles, cell, -1);
    const int way = left ? -1 : 1;
    // The signpost needs firm ground beside the hero.
    if (tiles.has_topper(cell + Point{way, 1}))
        it.show(it.frame(), {way * tile_size, 0}, {.mirror = left});
}

void draw_flag(const ObjectScene& it) {
    const Point foot = planted(it.level.tiles, it.object.cell);
    const Sprite cloth = it.flag_height == 0 ? prop(it.art, Prop::FurledFlag)
                                             : prop(it.art, Prop::WavingFlag, it.tick / 7 % 4);
    it.canvas.draw(cloth, foot + Point{1, -24 - it.flag_height});
    stand(it.canvas, prop(it.art, Prop::PoleFoot), foot);
    stand(it.canvas, prop(it.art, Prop::PoleTop), foot - Point{0, prop_sheet.cell_height});
}

void draw_block(const ObjectScene& it) {
    if (it.object.type == ObjectType::HiddenBlock && !it.used) return;
    // A glint crosses the fresh blocks from left to right every few seconds.
    const int glint = (it.tick / 4 + 2 * (40 - it.object.cell.x % 40)) % 40;
    // Drawn levels build whole walls of empty blocks, so only generated ones keep their secret.
    const bool plain = !it.level.seed && it.object.prize == Prize::None;
    const Sprite sprite = it.used ? it.art.sprite(ObjectPicture::UsedBlock)
                          : plain ? it.art.sprite(ObjectPicture::PlainBlock)
                                  : it.frame(glint < 3 ? glint : 0);
    it.show(sprite, {0, -reaction(it, std::array{3, 5, 5, 3, 1, -1})});
}

void draw_bush(const ObjectScene& it) {
    if (it.level.biome == Biome::Deep) return;
    it.show(it.art.bushes.cell(variation(it.object.cell, bush_sheet.columns),
                               it.level.theme.topperset));
}

void draw_coin(const ObjectScene& it) {
    if (it.used) return;
    // Mostly face on, with a turn that ripples along a row.
    it.show(it.frame(std::max(0, (it.tick / 5 + 7 - it.object.cell.x % 8) % 8 - 4)));
}

void draw_key(const ObjectScene& it) {
    if (!it.used) it.show(it.frame(it.tick / 12 % 4 == 3 ? 1 : 0), {0, -1 - hover(it.tick)});
}

void draw_golden_carrot(const ObjectScene& it) {
    if (it.used) return;
    const int glint = it.tick / 5 % 12;
    // Nothing of a hidden one may stick out of its cell.
    const bool hidden = it.level.tiles.at(it.object.cell) == Tile::FalseWall;
    if (!hidden) it.show(it.art.collapse.cell(glow_cell), {0, 6});
    it.show(it.frame(glint < golden_carrot_frames ? glint : 0),
            {0, hidden ? 0 : -1 - hover(it.tick)});
}

void draw_lock(const ObjectScene& it) {
    if (!it.used) {
        const bool beckons = it.key_held && it.tick / 20 % 2 == 0;
        it.show(it.frame(beckons ? 1 : 0), {reaction(it, std::array{1, -1, 1, -1}), 0});
    } else if (const int fading = reaction(it, std::array{7, 6, 5, 4, 3, 2, 1})) {
        it.show(it.frame(1), {0, fading - 7}, {.opacity = static_cast<std::uint8_t>(fading * 36)});
    }
}

void draw_spring(const ObjectScene& it) {
    it.show(it.frame(reaction(it, std::array{1, 2, 2, 2, 0, 1, 0, 2})));
}

void draw_checkpoint(const ObjectScene& it) {
    if (it.used && it.level.biome) {
        stand(it.canvas, it.art.collapse.cell(glow_cell),
              planted(it.level.tiles, it.object.cell) + Point{4, -2},
              {.opacity = static_cast<std::uint8_t>(255 - 30 * hover(it.tick))});
    }
    stand(it.canvas,
          it.used ? prop(it.art, Prop::LitLantern, it.tick / 12 % 2) : prop(it.art, Prop::Lantern),
          planted(it.level.tiles, it.object.cell));
}

} // namespace

const ObjectView object_views::start{.draw = draw_start, .scenery = true};
const ObjectView object_views::flag{.draw = draw_flag, .scenery = true};
const ObjectView object_views::block{.draw = draw_block};
const ObjectView object_views::hidden_block{.draw = draw_block};
const ObjectView object_views::bush{.draw = draw_bush, .scenery = true};
const ObjectView object_views::coin{.draw = draw_coin};
const ObjectView object_views::golden_carrot{.draw = draw_golden_carrot};
const ObjectView object_views::key{.draw = draw_key};
const ObjectView object_views::lock{.draw = draw_lock};
const ObjectView object_views::spring{.draw = draw_spring};
const ObjectView object_views::checkpoint{.draw = draw_checkpoint, .scenery = true};

} // namespace burrowbound::platformer
