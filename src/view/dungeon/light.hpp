#pragma once

#include "sim/dungeon/world.hpp"
#include "view/canvas.hpp"

#include <array>
#include <span>

namespace burrowbound::dungeon {

/// A room's torchlight and the shadows of its walls, worked out once.
class RoomLight {
public:
    static constexpr int flickers = 2;

    /// The torches are in the room's pixels. Doors get a little light too, so that they stand out.
    RoomLight(int look, int room_index, std::span<const Point> torches,
              const std::array<DoorView, 4>& doors);

    /// Lights what has been drawn of the room.
    void shine(const Canvas& room, int flicker) const;

private:
    /// What each channel of each pixel is multiplied by, in 128ths.
    std::array<Image, flickers> gains_;
};

} // namespace burrowbound::dungeon
