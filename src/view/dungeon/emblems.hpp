#pragma once

#include "sheets/dungeon_sheets.hpp"
#include "view/canvas.hpp"

namespace burrowbound {

/// Small marks for maps. Each is centred in an 11×9 sprite: a key fills its width, and the others
/// are about 7×7. `boss_key` comes from dungeon::boss_key_of.
class Emblems {
public:
    explicit Emblems(const SheetLoader& load)
        : sheet_{load({"dungeon_emblems.png", 11, 9, 7, 5})} {}

    Sprite key(KeyNumber number, KeyNumber boss_key) const {
        return sheet_.cell(dungeon::key_design(number, boss_key), 0);
    }
    Sprite lock(KeyNumber number, KeyNumber boss_key) const {
        return sheet_.cell(dungeon::key_design(number, boss_key), 1);
    }
    Sprite boss() const { return sheet_.cell(0, 2); }
    Sprite treasure() const { return sheet_.cell(1, 2); }
    Sprite hero() const { return sheet_.cell(2, 2); }
    Sprite miniboss() const { return sheet_.cell(3, 2); }
    Sprite shrine() const { return sheet_.cell(4, 2); }
    Sprite seal() const { return sheet_.cell(5, 2); }
    Sprite cage() const { return sheet_.cell(6, 2); }
    Sprite landmark(int kind) const { return sheet_.cell(kind, 3); }
    Sprite shortcut(Side way) const { return sheet_.cell(static_cast<int>(way), 4); }

private:
    Sheet sheet_;
};

} // namespace burrowbound
