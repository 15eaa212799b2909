#include "view/platformer/art.hpp"

#include "view/rabbit.hpp"

namespace burrowbound {

PlatformerArt::PlatformerArt(const SheetLoader& load)
    : tiles{load(platformer::tile_sheet)}, toppers{load(platformer::topper_sheet)},
      structures{load(platformer::structure_sheet)}, objects{load(platformer::object_sheet)},
      enemies{load(platformer::enemy_sheet)}, bushes{load(platformer::bush_sheet)},
      props{load(platformer::prop_sheet)}, rabbit{load(rabbit_sheet)}, effects{load} {
    for (int backdrop = 0; backdrop < Theme::backdrops; ++backdrop) {
        backdrops.emplace_back(load(platformer::backdrop_sheet(backdrop)).image);
    }
}

Sprite PlatformerArt::sprite(platformer::SheetCell cell) const {
    const Sheet& sheet = cell.sheet == &platformer::tile_sheet        ? tiles
                         : cell.sheet == &platformer::topper_sheet    ? toppers
                         : cell.sheet == &platformer::structure_sheet ? structures
                         : cell.sheet == &platformer::object_sheet    ? objects
                                                                      : enemies;
    return sheet.cell(cell.column, cell.row);
}

} // namespace burrowbound
