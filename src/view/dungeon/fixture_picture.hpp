#pragma once

#include "sim/dungeon/world.hpp"
#include "view/dungeon/art.hpp"

namespace burrowbound::dungeon {

/// The flat tiles of a floor with a tool, and the marks on its doors.
class FixturePicture {
public:
    FixturePicture(const DungeonArt& art, const Dungeon& dungeon, const Interior& interior);

    /// What never changes.
    void draw_still(const Canvas& room, const Interior& interior) const;
    /// What lies under the room's light.
    void draw_ground(const Canvas& room, const Painter& painter, const RoomView& view) const;
    /// What the player must read, at full brightness.
    void draw_signs(const Canvas& room, const Painter& painter, const RoomView& view) const;

private:
    Sprite cell(Fixture first, int frame = 0) const;
    void draw_fence(const Canvas& room, const Interior& interior, Point tile) const;
    void draw_lamp(const Canvas& room, const Painter& painter, const RoomView& view,
                   Point tile) const;
    void draw_door_sign(const Canvas& room, const Painter& painter, const RoomView& view,
                        Side side) const;

    const Sheet* sheet_;
    int look_;
    const Item* tool_;
    /// Those that it draws, so that a classic room costs nothing.
    TileSet tiles_;
};

} // namespace burrowbound::dungeon
