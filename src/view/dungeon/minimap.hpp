#pragma once

#include "sim/dungeon/world.hpp"
#include "view/dungeon/art.hpp"

namespace burrowbound::dungeon {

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

    /// What the map covers, in the room's pixels.
    Rect frame() const;

private:
    void fit(Rect bounds);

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
