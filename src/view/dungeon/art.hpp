#pragma once

#include "sheets/fixture_sheets.hpp"
#include "view/dungeon/emblems.hpp"
#include "view/effects.hpp"

namespace burrowbound {

namespace dungeon {
/// The large things that lie flat. Rock and Slam show where one is about to land.
enum class Mark : std::uint8_t { BossShadow, Rock, Slam, WayDown };

/// Cells of the sheet of attacks, after two for each ShotLook but Bone. Frames follow the first.
enum class AttackArt : std::uint8_t {
    Thorn = 10,
    Hand = 13,
    Flame = 16,
    Bomb = 18,
    Crest = 20,
    Bubble,
    Rune,
    Gust = 24,
    Ground = 30,
};
} // namespace dungeon

/// Every sheet that the dungeon is drawn from. Their sources give their layouts.
struct DungeonArt {
    explicit DungeonArt(const SheetLoader& load);

    Sprite prop(dungeon::Prop first, int frame = 0) const {
        return props.cell(static_cast<int>(first) + frame);
    }
    Sprite mark(dungeon::Mark mark) const {
        return bosses.cell(static_cast<int>(mark), dungeon::marks_row);
    }
    Sprite tool(Tool tool) const { return props.cell(possessions[possession_of(tool).row].sprite); }
    Sprite burrow_icon() const { return tools.cell(tools.spec.columns - 1); }
    Sprite attack(dungeon::AttackArt first, int frame = 0) const {
        return attacks.cell(static_cast<int>(first) + frame);
    }
    Sprite missile(dungeon::ShotLook look, int spin) const {
        return look == dungeon::ShotLook::Bone
                   ? prop(dungeon::Prop::Bone, spin % 4)
                   : attacks.cell(2 * (static_cast<int>(look) - 1) + spin % 2);
    }
    const Sheet& sheet_for(const dungeon::EnemyKind& kind) const {
        if (kind.art.sheet == dungeon::FigureSheet::Classic) return kind.boss() ? bosses : enemies;
        return kind.boss() ? adventure_bosses : adventure_enemies;
    }
    Sprite item(const dungeon::Pickup& pickup, KeyNumber boss_key) const {
        return props.cell(dungeon::cell_of(pickup, boss_key));
    }

    std::array<Sheet, floor_look_names.size()> looks;
    Sheet props;
    Sheet gates;
    Sheet fixtures;
    Sheet landmarks;
    Sheet siblings;
    Sheet rabbit;
    Sheet sword;
    Sheet burrower;
    Sheet blade;
    Sheet relic_effects;
    Sheet tools;
    Sheet enemies;
    Sheet bosses;
    Sheet adventure_enemies;
    Sheet adventure_bosses;
    Sheet attacks;
    Emblems emblems;
    /// With nothing under way. Each scene starts from a copy.
    Effects effects;
};

namespace dungeon {

/// The picture by which it is best known. Its feet are at the bottom middle.
Sprite portrait(const DungeonArt& art, const EnemyKind& kind);

/// A room in its own pixels, and where it lies on the screen.
inline constexpr Rect room_area{0, 0, room_columns* tile_size, room_rows* tile_size};
inline constexpr int hud_height = screen.height - room_area.height;

constexpr Rect pixels_of(Rect tiles) {
    return {tiles.x * tile_size, tiles.y * tile_size, tiles.width * tile_size,
            tiles.height * tile_size};
}

/// 0 while something is in place, and up to `edge` as it arrives and leaves.
constexpr int away(int age, int life, int edge) {
    return std::max({edge - age, edge - (life - age), 0});
}

struct KeyLook {
    /// In the catalogue's family key_name.
    std::string_view name;
    Colour colour;
};

/// By key_design.
inline constexpr std::array<KeyLook, key_designs + 1> key_looks{{
    {"sun", palette::fire[4]},
    {"pine", palette::leaf[3]},
    {"frost", palette::water[3]},
    {"ember", palette::fire[3]},
    {"moon", palette::ink[5]},
    {"rose", palette::candy[3]},
    {"skull", palette::fire[2]},
}};

/// What all the parts of one picture share.
struct Painter {
    const DungeonArt& art;
    KeyNumber boss_key = 0;
    /// Drives whatever loops: flames, water and bobbing.
    int clock = 0;
    /// Off, nothing blinks or flickers.
    bool flash = true;
    /// A classic floor keeps the look that it was released with.
    bool adventure = false;

    /// Which of `count` frames is due, if each lasts for `ticks`.
    int frame(int ticks, int count) const { return clock / ticks % count; }
    /// 0, 1, 2, 1 and round again.
    int bob(int ticks) const { return 2 - magnitude(frame(ticks, 4) - 2); }
};

} // namespace dungeon
} // namespace burrowbound
