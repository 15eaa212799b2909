#include "view/dungeon/art.hpp"

#include "view/adventure/art.hpp"
#include "view/relics/relic_view.hpp"
#include "view/sword_art.hpp"

namespace burrowbound {

DungeonArt::DungeonArt(const SheetLoader& load)
    : looks{load(dungeon::look_sheets[0]), load(dungeon::look_sheets[1]),
            load(dungeon::look_sheets[2])},
      props{load(dungeon::props_sheet)}, gates{load({"dungeon_gates.png", 16, 16, 8, 4})},
      fixtures{load(dungeon::fixture_sheet)}, landmarks{load(dungeon::landmark_sheet)},
      siblings{load(sibling_sheet)}, rabbit{load({"dungeon_rabbit.png", 28, 28, 17, 4})},
      sword{load(sword_sheet)}, burrower{load({"dungeon_burrower.png", 28, 28, 7, 4})},
      blade{load(blade_sheet)}, relic_effects{load(relics::effects_sheet)},
      tools{load(dungeon::tools_sheet)}, enemies{load(dungeon::enemy_sheet())},
      bosses{load(dungeon::boss_sheet())},
      adventure_enemies{load(dungeon::enemy_sheet(dungeon::FigureSheet::Adventure))},
      adventure_bosses{load(dungeon::boss_sheet(dungeon::FigureSheet::Adventure))},
      attacks{load({"adventure_attacks.png", 16, 16, 10, 4})}, emblems{load}, effects{load} {}

} // namespace burrowbound
