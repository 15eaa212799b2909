#pragma once

#include "sim/dungeon/world.hpp"
#include "view/dungeon/art.hpp"
#include "view/dungeon/fixture_picture.hpp"
#include "view/dungeon/light.hpp"

namespace burrowbound::dungeon {

/// One layer of a room's tiles with no light or shadow, as an exported map shows it.
void draw_layer(const Canvas& room, const Sheet& look, const RoomTiles& tiles, Layer layer);

/// A room's walls, floor, doors and light. What never changes is drawn once and kept.
class RoomPicture {
public:
    RoomPicture(const DungeonArt& art, const Dungeon& dungeon, const RoomView& view);

    /// False for another room, and once a hidden door has been found.
    bool shows(const RoomView& view) const;
    void draw(const Canvas& room, const Painter& painter, const RoomView& view) const;

private:
    void draw_moving_ground(const Canvas& room, const Painter& painter, const RoomView& view) const;
    void draw_door(const Canvas& room, const Painter& painter, Side side, DoorView door) const;
    void draw_flames(const Canvas& room, const Painter& painter) const;
    void draw_motes(const Canvas& room, const Painter& painter) const;

    int index_;
    /// Its place in floor_look_names.
    int look_;
    /// A classic floor's water lies in a bank, as its sheet has it.
    bool shallow_;
    /// With its hidden doors walled up.
    Interior shown_;
    TileSet outside_;
    RoomTiles tiles_;
    FixturePicture fixtures_;
    std::vector<Point> torches_;
    RoomLight light_;
    Image unlit_;
};

} // namespace burrowbound::dungeon
