#pragma once

#include "sim/adventure/progress.hpp"
#include "view/adventure/cards.hpp"

/// The warren's ground plan, and all that stands in it. Places are in the level's pixels.
namespace burrowbound::adventure {

/// As a text level. Its flag is the way out. The rabbit starts by the signpost, or on `doorstep`.
std::string warren_plan(std::optional<Point> doorstep = {});

/// Somewhere to stop and listen, or to do something.
struct Spot {
    enum class Kind : std::uint8_t {
        Signpost,
        Book,
        Crown,
        MoleHole,
        OakDoor,
        HallDoor,
        Sibling,
        Portrait
    };

    Kind kind = Kind::Signpost;
    /// On the floor.
    Point foot;
    Sibling sibling = Sibling::Parsnip;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// The one that a rabbit with its feet here is at.
std::optional<Spot> spot_at(const Progress& progress, Point feet);
/// The doorstep on which one comes out of the other door.
Point beyond(const Spot& door);
Sprite picture_of(const UiArt& ui, const Spot& spot, const Progress& progress, int tick);

/// Everything that lies behind the terrain and the rabbit, whose feet are at `rabbit`.
void draw_warren(const Canvas& level, const UiArt& ui, const Progress& progress, Point rabbit,
                 int tick);

} // namespace burrowbound::adventure
