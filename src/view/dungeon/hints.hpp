#pragma once

#include "sim/dungeon/world.hpp"
#include "view/dungeon/art.hpp"
#include "view/dungeon/coach.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::dungeon {

/// The words over a room: the controls, prompts and captions.
class Hints {
public:
    explicit Hints(const UiArt& ui) : ui_{&ui} {}

    void update(const Painter& painter, const World& world, const Events& events);
    /// The controls, on the floor of a run's first room.
    void draw_lesson(const Canvas& room, const Painter& painter, const RoomView& view,
                     const Hero& hero, const SceneOptions& options) const;
    void draw(const Canvas& room, const Painter& painter, const World& world,
              const SceneOptions& options) const;

private:
    void announce(Sprite icon, std::string text);
    void announce_find(const Painter& painter, const Pickup& prize);
    void explain_room(const Painter& painter, const World& world, const Events& events);
    void draw_prompt(const Canvas& room, const World& world, const SceneOptions& options) const;
    /// A slim one keeps to the wall, and hides none of the floor.
    void draw_caption(const Canvas& room, bool slim) const;

    const UiArt* ui_;
    Sprite icon_;
    std::string caption_;
    int caption_ticks_ = 0;
    bool caption_on_top_ = false;
    bool thrown_pot_ = false;
    bool told_of_heavy_hits_ = false;
    Coach coach_;
};

} // namespace burrowbound::dungeon
