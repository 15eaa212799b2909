#include "view/platformer/art.hpp"

#include "sheets/dungeon_sheets.hpp"
#include "view/rabbit.hpp"
#include "view/relics/relic_view.hpp"
#include "view/sword_art.hpp"

namespace burrowbound {

PlatformerArt::PlatformerArt(const SheetLoader& load)
    : tiles{load(platformer::tile_sheet)}, toppers{load(platformer::topper_sheet)},
      structures{load(platformer::structure_sheet)}, objects{load(platformer::object_sheet)},
      enemies{load(platformer::enemy_sheet)}, mechanics{load(platformer::mechanic_sheet)},
      biome_enemies{load(platformer::biome_enemy_sheet)},
      deep_tiles{load(platformer::deep_tile_sheet)},
      deep_toppers{load(platformer::deep_topper_sheet)},
      interiors{load(platformer::interior_sheet)}, hangings{load(platformer::hanging_sheet)},
      collapse{load(platformer::collapse_sheet)}, bushes{load(platformer::bush_sheet)},
      props{load(platformer::prop_sheet)}, rabbit{load(rabbit_sheet)},
      moves{load({"rabbit_moves.png", 36, 36, 8, 10})}, sword{load(sword_sheet)},
      blade{load(blade_sheet)}, relic_effects{load(relics::effects_sheet)},
      small_props{load(dungeon::props_sheet)}, tools{load(dungeon::tools_sheet)}, effects{load},
      load_{load} {}

const platformer::Backdrop& PlatformerArt::backdrop(int number) const {
    auto& backdrop = backdrops_.at(number);
    if (!backdrop) backdrop.emplace(load_(platformer::backdrop_sheet(number)).whole());
    return *backdrop;
}

const platformer::Interior& PlatformerArt::interior(Biome biome) const {
    auto& interior = interiors_.at(index_of(biome));
    if (!interior) interior.emplace(interiors.whole().copy(), biome);
    return *interior;
}

Sprite PlatformerArt::deep_sprite(platformer::SheetCell cell) const {
    using namespace platformer;
    if (cell.sheet == &tile_sheet) return deep_tiles.cell(cell.column % set_columns, cell.row);
    if (cell.sheet == &topper_sheet) return deep_toppers.cell(cell.column % set_columns, cell.row);
    if (tile_shown_by(cell) == Tile::Soil)
        cell.row = mechanic_cell(Tile::Soil).row + static_cast<int>(Biome::Deep);
    return sprite(cell);
}

void PlatformerArt::read_all_backdrops() const {
    for (int number = 0; number < Theme::backdrops; ++number) backdrop(number);
}

Sprite PlatformerArt::sprite(platformer::SheetCell cell) const {
    const Sheet& sheet = cell.sheet == &platformer::tile_sheet          ? tiles
                         : cell.sheet == &platformer::topper_sheet      ? toppers
                         : cell.sheet == &platformer::structure_sheet   ? structures
                         : cell.sheet == &platformer::object_sheet      ? objects
                         : cell.sheet == &platformer::mechanic_sheet    ? mechanics
                         : cell.sheet == &platformer::biome_enemy_sheet ? biome_enemies
                                                                        : enemies;
    return sheet.cell(cell.column, cell.row);
}

} // namespace burrowbound
