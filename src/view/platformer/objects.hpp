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

/// One object to draw. The canvas is in the level's pixels.
struct ObjectScene : ObjectLook {
    const Canvas& canvas;
    const PlatformerArt& art;
    const GameLevel& level;
    LevelObject object;

    /// Stands a sprite in the object's cell.
    void show(Sprite sprite, Point offset = {}, DrawStyle style = {}) const {
        stand(canvas, sprite, foot_of(object.cell) + offset, style);
    }
    /// The object's own picture, or one of those that follow it in the sheet.
    Sprite frame(int number = 0) const { return art.sprite(object_cell(object.type, number)); }
};

/// How a kind of object is drawn: one for each row of the legend.
struct ObjectView {
    void (*draw)(const ObjectScene&) = nullptr;
    /// Scenery is drawn behind the terrain, so that grass grows in front of it.
    bool scenery = false;
};

namespace object_views {
#define BURROWBOUND_ROW(type, name, ...) extern const ObjectView name;
BURROWBOUND_OBJECTS(BURROWBOUND_ROW)
#undef BURROWBOUND_ROW
inline constexpr std::array all{BURROWBOUND_OBJECTS(BURROWBOUND_PART_ADDRESS)};
} // namespace object_views

inline bool is_scenery(ObjectType type) { return object_views::all[index_of(type)]->scenery; }

inline void draw_object(const Canvas& canvas, const PlatformerArt& art, const GameLevel& level,
                        LevelObject object, const ObjectLook& look) {
    object_views::all[index_of(object.type)]->draw({look, canvas, art, level, object});
}

} // namespace burrowbound::platformer
