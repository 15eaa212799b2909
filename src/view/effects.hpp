#pragma once

#include "view/feedback.hpp"
#include "view/scene_options.hpp"
#include "view/ui/font.hpp"

#include <burrowbound/rng.hpp>

namespace burrowbound {

/// Particles, shake, flash and hit freeze, made from a world's events. They never affect the world.
class Effects {
public:
    explicit Effects(const SheetLoader& load);

    /// An event's place is the middle of what it happened to, or the feet for one on the ground.
    void add(const Events& events, Outlook outlook = Outlook::Side);
    /// Text, such as a score, that floats up from a place in the world.
    void add_text(std::string text, Point at, Colour colour = palette::white);
    /// Advances one tick.
    void update();
    void clear();

    /// Something at `camera` in the world is drawn at the canvas's (0, 0).
    void draw(Canvas canvas, Point camera) const;
    /// Lights the edges of the canvas while a flash lasts, and leaves the play between them clear.
    void draw_flash(Canvas canvas, const SceneOptions& options) const;
    /// What to add to the camera this tick.
    Point shake(const SceneOptions& options) const;
    /// The ticks for which the world should hold still after a hit. Asking resets it.
    int take_freeze();

private:
    /// Positions and speeds are in sixteenths of a pixel.
    struct Mote {
        Particle particle;
        Point at;
        Point velocity;
        int life;
        int age = 0;
    };
    struct FloatingText {
        std::string text;
        Point at;
        Colour colour;
        int age = 0;
    };

    void add(PlacedEvent event, Outlook outlook);

    Sheet sheet_;
    Font font_;
    Rng rng_ = Rng::stream(0, Stream::Cosmetics);
    std::vector<Mote> motes_;
    std::vector<FloatingText> texts_;
    int shake_ticks_ = 0;
    int flash_ticks_ = 0;
    Colour flash_colour_ = 0;
    int freeze_ticks_ = 0;
};

} // namespace burrowbound
