#pragma once

#include "sim/dungeon/world.hpp"
#include "view/dungeon/art.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace burrowbound::dungeon {

struct MapMark {
    Sprite sprite;
    /// A line of the catalogue. The rabbit needs none.
    std::string_view meaning;
    Point at;
};

/// The rooms round the hero, in a corner of the room that the hero is not in.
class Minimap {
public:
    static constexpr Colour current_colour = palette::fire[1];
    static constexpr Colour entered_colour = palette::leaf[2];
    static constexpr Colour unentered_colour = palette::leaf[1];

    explicit Minimap(const Dungeon& dungeon);

    /// On a floor that is mapped as it is explored, shrinks the map to what is known, so that its
    /// size gives nothing away.
    void explore(const World& world);
    /// Chooses the corner.
    void avoid(Point hero);
    void draw(const Canvas& room, const Painter& painter, const World& world) const;
    /// Those that draw() shows, in the room's pixels.
    std::vector<MapMark> marks(const Painter& painter, const World& world) const;

    /// What the map covers, in the room's pixels.
    Rect frame() const;

private:
    void fit(Rect bounds);
    /// Calls `use` with the index and the middle of each known room in the frame.
    void for_each_room(const World& world, const std::function<void(int, Point)>& use) const;

    Rect bounds_;
    /// The cells shown across and down.
    Point window_;
    /// From one room to the next, in pixels.
    Point pitch_;
    /// Every room's index, in the reading order of their cells.
    std::vector<int> rooms_;
    bool on_left_ = false;
};

} // namespace burrowbound::dungeon
