#include "view/dungeon/art.hpp"

#include "sim/dungeon/tuning.hpp"

namespace burrowbound {

DungeonArt::DungeonArt(const SheetLoader& load)
    : looks{load(dungeon::look_sheets[0]), load(dungeon::look_sheets[1]),
            load(dungeon::look_sheets[2])},
      props{load(dungeon::props_sheet)}, gates{load({"dungeon_gates.png", 16, 16, 8, 4})},
      rabbit{load({"dungeon_rabbit.png", 28, 28, 17, 4})},
      sword{load({"dungeon_sword.png", 56, 56, 4, 4})},
      enemies{load({"dungeon_enemies.png", 20, 20, 7, 12})},
      bosses{load({"dungeon_bosses.png", 48, 48, 9, 7})}, emblems{load}, effects{load} {}

Sprite DungeonArt::item(const dungeon::Pickup& pickup, KeyNumber boss_key) const {
    using namespace dungeon;
    switch (pickup.item) {
    case Item::Gem:
        return prop(Prop::SmallGem,
                    int{pickup.value >= tuning.large_gem} + int{pickup.value >= tuning.huge_gem});
    case Item::Key: return prop(Prop::Key, key_design(pickup.value, boss_key));
    case Item::Boomerang: return prop(Prop::Boomerang);
    case Item::HeartContainer: return prop(Prop::HeartContainer);
    default: return prop(Prop::Heart);
    }
}

} // namespace burrowbound
