#pragma once

#include "sheets/platformer_sheets.hpp"
#include "view/effects.hpp"
#include "view/platformer/backdrop.hpp"
#include "view/platformer/interior.hpp"

namespace burrowbound {

/// Every sheet that a level is drawn with.
struct PlatformerArt {
    /// Keeps a copy of the loader.
    explicit PlatformerArt(const SheetLoader& load);

    Sprite sprite(platformer::SheetCell cell) const;
    Sprite sprite(platformer::ObjectPicture picture, int frame = 0) const {
        return sprite(platformer::object_cell(picture, frame));
    }
    /// The same, but ground, toppers and soil are the deep's.
    Sprite deep_sprite(platformer::SheetCell cell) const;

    const platformer::Interior& interior(Biome biome) const;
    const platformer::Backdrop& backdrop(int number) const;
    /// Backdrops are large, so each is read when it is first shown. This reads them all now, so
    /// that a faulty one is reported before play begins.
    void read_all_backdrops() const;

    Sheet tiles;
    Sheet toppers;
    Sheet structures;
    Sheet objects;
    Sheet enemies;
    Sheet mechanics;
    Sheet biome_enemies;
    Sheet deep_tiles;
    Sheet deep_toppers;
    Sheet interiors;
    Sheet hangings;
    Sheet collapse;
    Sheet bushes;
    Sheet props;
    Sheet rabbit;
    Sheet moves;
    Sheet sword;
    Sheet blade;
    Sheet relic_effects;
    /// The dungeon's, for hearts, the purse and the tools.
    Sheet small_props;
    Sheet tools;
    /// With nothing in flight. Each scene starts from a copy.
    Effects effects;

private:
    SheetLoader load_;
    mutable std::array<std::optional<platformer::Backdrop>, Theme::backdrops> backdrops_;
    mutable std::array<std::optional<platformer::Interior>, biome_names.size()> interiors_;
};

namespace platformer {

/// The cells of prop_sheet. The frames of an animation follow the one named.
enum class Prop : std::uint8_t {
    PoleTop,
    PoleFoot,
    FurledFlag,
    Lantern,
    WavingFlag,
    LitLantern = 8,
    Bubble = 10,
};

inline Sprite prop(const PlatformerArt& art, Prop first, int frame = 0) {
    return art.props.cell(static_cast<int>(first) + frame);
}

constexpr Rect pixels_of(Point cell) {
    return {cell.x * tile_size, cell.y * tile_size, tile_size, tile_size};
}

/// The middle of a cell's bottom edge, in pixels.
constexpr Point foot_of(Point cell) { return cell * tile_size + Point{tile_size / 2, tile_size}; }

/// Draws a sprite with the middle of its bottom edge at `foot`.
inline void stand(const Canvas& canvas, Sprite sprite, Point foot, DrawStyle style = {}) {
    canvas.draw(sprite, foot - Point{sprite.area.width / 2, sprite.area.height}, style);
}

/// How far something that floats has risen, from 0 to 2 pixels.
constexpr int hover(int tick) { return std::array{0, 0, 1, 2, 2, 1}[tick / 8 % 6]; }

} // namespace platformer
} // namespace burrowbound
