#pragma once

#include "sim/platformer/world.hpp"
#include "view/platformer/art.hpp"

#include <optional>
#include <vector>

namespace burrowbound::platformer {

/// The look of the adventure's moves: Burrow and what it leaves behind, walls, and the sword.
/// Canvases are in the level's pixels.
class MovesView {
public:
    /// A cell of the sheet of moves, and where its middle goes.
    struct Figure {
        int cell = 0;
        Point middle;
        bool mirror = false;
    };

    void update(const World& world, const Events& events);
    /// Nothing while the rabbit has one of its plain poses.
    const std::optional<Figure>& figure() const { return figure_; }
    /// The frame with a scarf that tells whether Burrow is ready. Keeps the pixels in `store`.
    Sprite with_scarf(Sprite frame, const World& world, Image& store) const;

    /// Over the terrain, and under all that moves.
    void draw_tunnel(const Canvas& canvas, const PlatformerArt& art, const World& world) const;
    void draw_behind(const Canvas& canvas, const PlatformerArt& art, const World& world,
                     const SceneOptions& options) const;
    void draw_in_front(const Canvas& canvas, const PlatformerArt& art, const World& world) const;

private:
    static constexpr int long_ago = 1000;

    /// Something that fades: an after-image, a length of tunnel, or soil thrown up.
    struct Trace {
        Figure figure;
        bool flip = false;
        int age = 0;
    };

    std::optional<Figure> next_figure(const World& world) const;
    void add_splash(const World& world, Point at, Point outward);
    void draw_blade(const Canvas& canvas, const PlatformerArt& art, const World& world) const;

    std::optional<Figure> figure_;
    std::vector<Trace> echoes_;
    std::vector<Trace> bore_;
    std::vector<Trace> splashes_;
    int tick_ = 0;
    /// The ticks since a burst out of soil, a bounce or a hop, and since Burrow came back.
    int since_burst_ = long_ago;
    int since_tumble_ = long_ago;
    int since_ready_ = long_ago;
    bool was_ready_ = true;
};

} // namespace burrowbound::platformer
