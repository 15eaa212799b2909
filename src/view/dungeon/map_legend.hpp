#pragma once

#include "view/dungeon/minimap.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::dungeon {

/// Beside the map's frame, on the side where there is room. It explains only the marks that are
/// there, so it gives nothing away.
void draw_map_legend(const Canvas& room, const UiArt& ui, std::span<const MapMark> marks, Rect map);

} // namespace burrowbound::dungeon
