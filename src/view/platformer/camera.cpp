#include "view/platformer/camera.hpp"

#include "view/canvas.hpp"

namespace burrowbound::platformer {
namespace {

constexpr int shuffle_slack = 8;
constexpr int longest_lead = 42;

// The rest are heights on the screen of the hero's feet.

/// The camera comes to rest for a foothold that is then no higher than `highest_at_rest`. It brings
/// any other down to `highest` at least, which leaves room for a whole jump.
struct Framing {
    int highest_at_rest;
    int highest;
};
/// On the ground there is nothing to see below. On a plank, a block or a ladder there is.
constexpr Framing on_ground{100, 116};
constexpr Framing aloft{84, 84};
constexpr int lowest_foothold = 132;
constexpr int lowest_landing = 168;
constexpr int highest_flight = 20;
constexpr int lowest_flight = 136;

} // namespace

int visible_bottom(const GameLevel& level) {
    return (level.tiles.height() - (level.seed ? 1 : 0)) * tile_size;
}

Camera::Camera(const TileMap& tiles, int bottom, const Body& hero)
    : tiles_{&tiles}, resting_top_{bottom - screen.height}, top_{resting_top_} {
    cut_to(hero);
}

void Camera::cut_to(const Body& hero) {
    focus_ = to_pixels(hero.position.x);
    lead_ = hero.facing * longest_lead;
    wanted_top_ = resting_top_;
    aim_at_foothold(hero);
    top_ = wanted_top_;
}

/// The lowest ground that a step or a jump forward could drop to. A chasm has nothing to show.
int Camera::landing_ahead(const Body& hero) const {
    constexpr int columns_ahead = 3;
    constexpr int rows_below = 12;
    const Point under_feet = to_cell(hero.position);
    int lowest = under_feet.y;
    for (int ahead = 0; ahead <= columns_ahead; ++ahead) {
        for (int row = under_feet.y; row < under_feet.y + rows_below; ++row) {
            if (!is_solid(tiles_->at({under_feet.x + ahead * hero.facing, row}))) continue;
            lowest = std::max(lowest, row);
            break;
        }
    }
    return lowest * tile_size;
}

void Camera::aim_at_foothold(const Body& hero) {
    const auto ground_at = [&](int dx) {
        return tiles_->at(to_cell(hero.position + Point{dx, 0})) == Tile::Ground;
    };
    const int half_width = classic_hero().size.x / 2;
    const Framing framing = ground_at(-half_width) || ground_at(half_width - 1) ? on_ground : aloft;
    foothold_ = to_pixels(hero.position.y);
    wanted_top_ =
        foothold_ - resting_top_ >= framing.highest_at_rest
            ? resting_top_
            : std::clamp(wanted_top_, foothold_ - lowest_foothold, foothold_ - framing.highest);
    const int showing_landing =
        std::min(landing_ahead(hero) - lowest_landing, foothold_ - aloft.highest);
    wanted_top_ = std::min(std::max(wanted_top_, showing_landing), resting_top_);
}

void Camera::follow(const Body& hero) {
    const Point feet = to_pixels(hero.position);
    const int moved = std::clamp(focus_, feet.x - shuffle_slack, feet.x + shuffle_slack) - focus_;
    focus_ += moved;
    lead_ = std::clamp(lead_ + moved, -longest_lead, longest_lead);

    if (hero.stance != Stance::Air || feet.y > foothold_) aim_at_foothold(hero);
    const int gap = wanted_top_ - top_;
    top_ += gap / 12 + std::clamp(gap, -1, 1);
    top_ = std::clamp(top_, feet.y - lowest_flight, feet.y - highest_flight);
    top_ = std::min(top_, resting_top_);
}

Rect Camera::view() const {
    const int spare = tiles_->width() * tile_size - screen.width;
    const int left = focus_ + lead_ - screen.width / 2;
    return screen.moved({spare < 0 ? spare / 2 : std::clamp(left, 0, spare), top_});
}

} // namespace burrowbound::platformer
