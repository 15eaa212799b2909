#include "view/platformer/camera.hpp"

#include "view/canvas.hpp"

#include <algorithm>

namespace burrowbound::platformer {
namespace {

constexpr int shuffle_slack = 8;
constexpr int longest_lead = 42;

// The rest are heights on the screen.

/// Has three rows of ground below it. The floor is never left higher, nor a foothold lower.
constexpr int floor_line = 132;
/// Leaves room for a plain jump.
constexpr int highest_foothold = 100;
constexpr int lowest_landing = 168;
/// Keeps the ears below the HUD.
constexpr int highest_feet = 44;
constexpr int lowest_feet = 136;

} // namespace

int visible_bottom(const GameLevel& level) {
    return (level.tiles.height() - (level.seed ? 1 : 0)) * tile_size;
}

Rect view_about(int middle, int top, int level_width) {
    const int spare = level_width - screen.width;
    const int left = middle - screen.width / 2;
    return screen.moved({spare < 0 ? spare / 2 : std::clamp(left, 0, spare), top});
}

Camera::Camera(const TileMap& tiles, int bottom, const Body& hero)
    : tiles_{&tiles}, resting_top_{bottom - screen.height}, top_{resting_top_} {
    cut_to(hero);
}

void Camera::cut_to(const Body& hero) {
    focus_ = to_pixels(hero.position.x);
    lead_ = hero.facing * longest_lead;
    wanted_top_ = resting_top_;
    aim(hero, true);
    top_ = wanted_top_;
}

/// The lowest ground that a running jump could drop to. A chasm has nothing to show.
int Camera::floor_near(const Body& hero) const {
    constexpr int columns_behind = 2;
    constexpr int columns_ahead = 8;
    constexpr int rows_below = 12;
    // By the lead, so that turning on the spot does not rock the view.
    const int way = lead_ < 0 ? -1 : 1;
    const Point under_feet = to_cell(hero.position);
    int lowest = under_feet.y;
    for (int ahead = -columns_behind; ahead <= columns_ahead; ++ahead) {
        for (int row = under_feet.y; row < under_feet.y + rows_below; ++row) {
            if (!is_solid(tiles_->at({under_feet.x + ahead * way, row}))) continue;
            lowest = std::max(lowest, row);
            break;
        }
    }
    return lowest * tile_size;
}

/// The view stays where it is unless a rule says otherwise. Each rule overrides those before it.
void Camera::aim(const Body& hero, bool new_foothold) {
    const int feet = to_pixels(hero.position.y);
    const int floor = floor_near(hero);
    if (new_foothold) {
        foothold_ = feet;
        wanted_top_ = std::min(wanted_top_, floor - floor_line);
        wanted_top_ = std::clamp(wanted_top_, feet - floor_line, feet - highest_foothold);
    }
    // A view that one jump has lifted stays up for the next.
    wanted_top_ = std::min(wanted_top_, feet - highest_feet);
    wanted_top_ = std::max(wanted_top_, std::min(floor - lowest_landing, foothold_ - highest_feet));
    wanted_top_ = std::min(wanted_top_, resting_top_);
}

void Camera::follow(const Body& hero) {
    const Point feet = to_pixels(hero.position);
    const int moved = std::clamp(focus_, feet.x - shuffle_slack, feet.x + shuffle_slack) - focus_;
    focus_ += moved;
    lead_ = std::clamp(lead_ + moved, -longest_lead, longest_lead);

    aim(hero, hero.stance != Stance::Air || feet.y > foothold_);
    const int gap = wanted_top_ - top_;
    top_ += gap / 12 + std::clamp(gap, -1, 1);
    top_ = std::clamp(top_, feet.y - lowest_feet, feet.y - highest_feet);
    top_ = std::min(top_, resting_top_);
}

Rect Camera::view() const { return view_about(focus_ + lead_, top_, tiles_->width() * tile_size); }

} // namespace burrowbound::platformer
