#pragma once

#include "view/dungeon/scene.hpp"
#include "view/platformer/art.hpp"
#include "view/ui/ui_art.hpp"

#include <deque>

namespace burrowbound {

/// Every sheet. Throws InputError naming one that is missing, and when it is read, one that is
/// broken or of the wrong size.
class Art {
    std::deque<Sheet> unread_;

public:
    Art(const SheetLoader& find_sheet, const FontReader& read_font);
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;

    /// Reads one sheet before it is needed. False once there is none left.
    bool read_ahead();

    SheetLoader load;
    UiArt ui;
    DungeonArt dungeon{load};
    PlatformerArt platformer{load};
};

} // namespace burrowbound
