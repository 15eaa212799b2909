#include "view/platformer/camera.hpp"

#include "view/canvas.hpp"

namespace burrowbound::platformer {
namespace {

constexpr int shuffle_slack = 8;
constexpr int longest_lead = 42;

// Heights on the screen of the hero's feet. Footholds are kept between the first two, which leaves
// room for a whole jump above; in flight the feet never leave the second two.
constexpr int highest_foothold = 84;
constexpr int lowest_foothold = 116;
constexpr int highest_flight = 20;
constexpr int lowest_flight = 140;

} // namespace

int visible_bottom(const GameLevel& level) {
    return (level.tiles.height() - (level.seed ? 1 : 0)) * tile_size;
}

Camera::Camera(const GameLevel& level, const Hero& hero)
    : level_width_{level.tiles.width() * tile_size},
      resting_top_{visible_bottom(level) - screen.height}, focus_{to_pixels(hero.position.x)},
      lead_{hero.facing * longest_lead}, top_{resting_top_}, wanted_top_{resting_top_} {
    aim_at_foothold(to_pixels(hero.position.y));
    top_ = wanted_top_;
}

void Camera::aim_at_foothold(int feet) {
    foothold_ = feet;
    wanted_top_ = feet - resting_top_ >= highest_foothold
                      ? resting_top_
                      : std::clamp(wanted_top_, feet - lowest_foothold, feet - highest_foothold);
}

void Camera::follow(const Hero& hero) {
    const Point feet = to_pixels(hero.position);
    const int moved = std::clamp(focus_, feet.x - shuffle_slack, feet.x + shuffle_slack) - focus_;
    focus_ += moved;
    lead_ = std::clamp(lead_ + moved, -longest_lead, longest_lead);

    if (hero.stance != Stance::Air || feet.y > foothold_) aim_at_foothold(feet.y);
    const int gap = wanted_top_ - top_;
    top_ += gap / 12 + std::clamp(gap, -1, 1);
    top_ = std::clamp(top_, feet.y - lowest_flight, feet.y - highest_flight);
    top_ = std::min(top_, resting_top_);
}

Rect Camera::view() const {
    const int spare = level_width_ - screen.width;
    const int left = focus_ + lead_ - screen.width / 2;
    return screen.moved({spare < 0 ? spare / 2 : std::clamp(left, 0, spare), top_});
}

} // namespace burrowbound::platformer
