#pragma once

#include "sim/dungeon/world.hpp"
#include "view/dungeon/art.hpp"

#include <vector>

namespace burrowbound::dungeon {

/// What dives and tools leave in a room for a moment: holes, furrows and smoke.
class Traces {
public:
    void update(const World& world, const Events& events);
    /// Under everything that stands, and over it.
    void draw_on_floor(const Canvas& room, const DungeonArt& art) const;
    void draw_in_air(const Canvas& room, const DungeonArt& art, const World& world) const;

private:
    enum class Kind : std::uint8_t { Furrow, Hole, Blast };
    struct Trace {
        Kind kind;
        Point at;
        int age = 0;
    };

    std::vector<Trace> traces_;
    /// Ticks left for which the tool in hand shows over the rabbit, whose player is not looking at
    /// the HUD.
    int tool_ticks_ = 0;
};

} // namespace burrowbound::dungeon
