// What Jump does in the air, and the slide down a wall.
#include "sim/platformer/hero_move.hpp"

#include <algorithm>

namespace burrowbound::platformer {
namespace {

/// A wall this near can be kicked, so that steering away just before the jump does no harm.
constexpr int kick_reach = 4 * pixel;
/// Long enough that the way back to the same wall loses more height than the kick gained.
constexpr int kick_lock_ticks = 10;
/// With a floor this near, a press is meant for the landing.
constexpr int landing_reach = 8 * pixel;

} // namespace

[[gnu::noinline]] void HeroMove::jump_in_the_air() {
    if (hero_.wall_kick_speed == 0 && !knacks_.air_hop) return;
    const int row_below = to_cell(body_.position.y + landing_reach);
    if (body_.velocity.y >= 0 && row_below * tile >= body_.position.y &&
        (across(body_.position.x, row_below) & trait::floor) != 0) {
        return;
    }
    for (const int reach : {1, kick_reach}) {
        for (const int side : {body_.facing, -body_.facing}) {
            if (hero_.wall_kick_speed > 0 && has_wall(side, reach)) return kick_off(side);
        }
    }
    if (!knacks_.air_hop || body_.hopped) return;
    body_.hopped = true;
    body_.jump_buffer = body_.kick_ticks = 0;
    launch(body_, hero_.jump_speed() * 5 / 6, true);
    report(Event::AirHopped);
}

/// The ends of a level cannot be seen, so they do not count. Nor does ice.
bool HeroMove::has_wall(int side, int reach) const {
    const int x = body_.position.x + (side > 0 ? half_width_ - 1 + reach : -half_width_ - reach);
    if (x < 0 || x >= around_.terrain.width() * tile) return false;
    const Rect beside{x, body_.position.y - hero_.size.y, 1, hero_.size.y};
    return (around_.under(beside) & (trait::solid | trait::ice)) == trait::solid;
}

void HeroMove::kick_off(int side) {
    launch(body_, hero_.wall_kick_speed, false);
    body_.jump_buffer = 0;
    body_.facing = -side;
    body_.velocity.x = -side * std::min(hero_.run_speed * 7 / 5, tile - 1);
    body_.kick_ticks = kick_lock_ticks;
    events_.add(Event::WallKicked, to_pixels(body_.position + Point{side * half_width_, 0}));
}

/// Pushing against a wall slows a fall.
[[gnu::noinline]] void HeroMove::cling(bool stopped) {
    if (body_.kick_ticks > 0) body_.kick_ticks = stopped ? 0 : body_.kick_ticks - 1;
    const bool was_sliding = body_.sliding;
    body_.sliding = stopped && body_.stance == Stance::Air && body_.velocity.y > 0 &&
                    push_.x != 0 && has_wall(push_.x, 1);
    if (body_.sliding && !was_sliding) report(Event::Skidded);
    if (body_.sliding) body_.velocity.y = std::min(body_.velocity.y, hero_.jump_speed() / 6);
}

} // namespace burrowbound::platformer
