#pragma once

#include "view/dungeon/art.hpp"
#include "view/platformer/art.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::adventure {

/// The Mole King tunnels under the warren and carries off the siblings.
class Opening {
public:
    static constexpr int length = 15 * ticks_per_second;

    Opening(const PlatformerArt& art, const DungeonArt& dungeon_art, const UiArt& ui);

    /// Advances a tick, and returns what is to be heard.
    Events update();
    bool over() const { return tick_ >= length; }
    void draw(const Canvas& canvas, const SceneOptions& options) const;

private:
    void draw_tunnel(const Canvas& canvas) const;
    void draw_sibling(const Canvas& canvas, int number) const;
    void draw_king(const Canvas& canvas) const;
    void draw_rabbit(const Canvas& canvas) const;
    void draw_caption(const Canvas& canvas) const;

    const PlatformerArt* art_;
    const DungeonArt* dungeon_art_;
    const UiArt* ui_;
    Effects effects_;
    int tick_ = 0;
};

} // namespace burrowbound::adventure
