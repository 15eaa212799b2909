#pragma once

#include "view/dungeon/figures.hpp"
#include "view/dungeon/hints.hpp"
#include "view/dungeon/hud.hpp"
#include "view/dungeon/minimap.hpp"
#include "view/dungeon/room_picture.hpp"
#include "view/dungeon/traces.hpp"

namespace burrowbound {

/// Shows one floor of the dungeon. A frame costs the same at any number of rooms.
class DungeonScene {
public:
    /// The art must outlive the scene, and every later world must be of the same dungeon.
    DungeonScene(const DungeonArt& art, const UiArt& ui, const dungeon::World& world);

    /// Once a tick, with the events of that tick. It feeds and advances effects() too.
    void update(const dungeon::World& world, const Events& events);
    /// Fills the screen. With SceneOptions::hud off, the strip is plain and there are no words.
    void draw(const Canvas& canvas, const dungeon::World& world, const SceneOptions& options) const;

    /// After a return to a safe point. What the hints have taught stays taught. False on a classic
    /// floor.
    bool resume(const dungeon::World& world);

    Effects& effects() { return effects_; }

private:
    const dungeon::RoomPicture& picture_of(const dungeon::World& world,
                                           const dungeon::RoomView& view) const;
    void draw_floor(const Canvas& room, const dungeon::World& world, const dungeon::RoomView& view,
                    const SceneOptions& options) const;
    /// `origin` is where this room lies, in subpixels of the hero's room.
    void draw_figures(const Canvas& room, const dungeon::World& world,
                      const dungeon::RoomView& view, Point origin,
                      const SceneOptions& options) const;
    void draw_map(const Canvas& room, const dungeon::World& world,
                  const SceneOptions& options) const;
    dungeon::Painter painter(bool flash) const {
        return {*art_, boss_key_, clock_, flash, adventure_};
    }

    const DungeonArt* art_;
    const UiArt* ui_;
    KeyNumber boss_key_;
    bool adventure_;
    int clock_ = 0;
    int score_;
    int ticks_free_ = dungeon::farewell_ticks;
    int unshown_gems_ = 0;
    int next_gem_text_ = 0;
    Effects effects_;
    dungeon::Traces traces_;
    dungeon::Hud hud_;
    dungeon::Hints hints_;
    dungeon::Minimap minimap_;
    /// The two rooms drawn last, the latest first.
    mutable std::array<std::optional<dungeon::RoomPicture>, 2> pictures_;
};

} // namespace burrowbound
