#pragma once

#include "view/dungeon/art.hpp"
#include "view/platformer/art.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::adventure {

/// Below a beaten boss, the Mole King brings the roof down and escapes with his sack.
class Getaway {
public:
    static constexpr int length = 9 * ticks_per_second;

    /// Once he has been caught up with before, he is `enraged`.
    Getaway(const PlatformerArt& art, const DungeonArt& dungeon_art, const UiArt& ui,
            Sibling captive, bool enraged);

    /// Advances a tick, and returns what is to be heard.
    Events update();
    bool over() const { return tick_ >= length; }
    void draw(const Canvas& canvas, const SceneOptions& options) const;

private:
    void draw_sack(const Canvas& canvas) const;
    void draw_king(const Canvas& canvas) const;
    void draw_rockfall(const Canvas& canvas) const;
    void draw_rabbit(const Canvas& canvas) const;
    void draw_words(const Canvas& canvas) const;

    const PlatformerArt* art_;
    const DungeonArt* dungeon_art_;
    const UiArt* ui_;
    Sibling captive_;
    bool enraged_;
    Effects effects_;
    int tick_ = 0;
};

} // namespace burrowbound::adventure
