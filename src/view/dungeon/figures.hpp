#pragma once

#include "base/fixed_vector.hpp"
#include "sim/adventure/siblings.hpp"
#include "sim/dungeon/world.hpp"
#include "view/dungeon/art.hpp"

namespace burrowbound::dungeon {

inline Sprite top_of(Sprite sprite, int rows_lost) {
    return sprite.part({0, 0, sprite.area.width, std::max(sprite.area.height - rows_lost, 0)});
}

/// A freed sibling has cheered and dug its way home by then.
inline constexpr int farewell_ticks = 130;

/// In a spin it goes round.
Side shown_facing(const Body& hero);

/// Everything that stands in a room. Shadows and marks go on the floor as things are added; the
/// things themselves wait for draw(), which takes them in order of y.
class Figures {
public:
    Figures(const Canvas& room, const Painter& painter, const Interior& interior)
        : room_{room}, floor_{room.clipped(pixels_of(room_floor))}, painter_{painter},
          interior_{interior} {}

    /// The switch, block, chest, pots and pickups.
    void add_contents(const RoomState& state);
    /// To come before whatever stands on the floor.
    void add_hazards(const Live& live);
    /// A landmark, the shrine or the cage. `ticks_free` is the time since that was opened.
    void add_monuments(const Dungeon& dungeon, const RoomState& state, const Inventory& inventory,
                       int ticks_free = 0);
    /// In the last boss's room: his sack, and once he has fallen, who was in it.
    void add_captive(Sibling captive, Sprite sack, const RoomState& state);
    void add_dangers(const RoomState& state, const Shots& shots);
    /// On the top wall, a rune for each wave that is still to come.
    void add_waves(const Enemies& enemies) const;
    /// `grasping` is for a press of Jump that finds nothing to lift.
    void add_hero(const Body& hero, bool grasping = false);
    /// On a boomerang that has caught fire.
    void add_flame(const Shots& shots);
    void draw();

private:
    struct Figure {
        Sprite sprite;
        Point corner;
        int depth;
        DrawStyle style;
        /// A second outline, or 0 for none.
        Colour halo = 0;
        /// Kept from covering the lintel that it is passing under.
        bool in_doorway = false;
    };

    /// Stands a sprite on the floor at `at`, with its bottom edge `sole` pixels below that point.
    void stand(Sprite sprite, Point at, int sole, int height = 0, DrawStyle style = {},
               Colour halo = 0);
    /// Above everything that stands.
    void overlay(Sprite sprite, Point centre);
    void shadow(Point at, Prop size = Prop::Shadow) const;
    /// Sinks a sprite to its ankles if it stands in water, and otherwise gives it a shadow.
    Sprite footing(Sprite sprite, Point at, int& sole);
    void mark_landing(Point at, Mark mark, int timer, int duration) const;
    void circle_stars(Point centre, int radius);

    void hint_at_switch(Point tile, bool room_is_clear);
    void add_block(const PushBlock& block);
    void add_pickup(const Pickup& pickup);
    void add_shot(const Shot& shot);
    void add_enemy(const Enemy& enemy);
    void add_boss(const Enemy& boss);
    void add_signs(const Enemy& enemy, Point head);
    void add_tell(const Enemy& enemy, const RoomState& state) const;
    void add_weakness(const Enemy& boss, Point at);
    void add_bubble(Sprite sprite, Point head, Colour colour) const;
    void add_freed(Sibling sibling, Point cage, int ticks_free);
    void add_ground(const Arena& arena, const Hazard& clock) const;
    void add_gust(const Hazard& gust) const;
    void add_hazard_figure(const Hazard& hazard);
    void mark_charge(const Enemy& enemy) const;
    DrawStyle style_of(const Enemy& enemy) const;
    /// Brings the figures from `first` on in front of a boss that would cover the rabbit.
    void keep_in_sight(std::size_t first, Figure& body);
    void add_held(const Body& hero, Point at);
    void add_blade(const Body& hero, Point at);
    void add_vine(const Body& hero);
    void add_bomb(const Bomb& bomb);

    Canvas room_;
    /// The part within the walls.
    Canvas floor_;
    const Painter& painter_;
    const Interior& interior_;
    /// The place of a boss among the figures.
    std::optional<std::size_t> boss_;
    /// An enemy is up to five figures, and the hero, its vine and the furniture fewer than forty.
    FixedVector<Figure, 5 * Enemies::max_size() + most_hazards + Pots::max_size() +
                            Pickups::max_size() + Shots::max_size() + 40>
        figures_;
};

} // namespace burrowbound::dungeon
