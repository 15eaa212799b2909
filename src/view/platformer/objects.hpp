#pragma once

#include "view/platformer/art.hpp"

namespace burrowbound::platformer {

/// How far a flag climbs its pole, in pixels.
inline constexpr int flag_travel = 34;

/// What play has done to an object. The defaults show it untouched.
struct ObjectLook {
    int tick = 0;
    /// Taken, hit, revealed, opened or reached.
    bool used = false;
    /// The ticks since it was last struck, if that was a moment ago.
    std::optional<int> struck;
    bool key_held = false;
    int flag_height = flag_travel;
};

/// Scenery is drawn behind the terrain, so that grass grows in front of it.
constexpr bool is_scenery(ObjectType type) {
    return type == ObjectType::Bush || type == ObjectType::Start || type == ObjectType::Flag ||
           type == ObjectType::Checkpoint;
}

/// The canvas is in the level's pixels.
void draw_object(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                 LevelObject object, const ObjectLook& look);

} // namespace burrowbound::platformer
