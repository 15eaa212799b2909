#include "bot/platformer/arcs.hpp"

#include <algorithm>
#include <vector>

namespace burrowbound::platformer::piloting {
namespace {

constexpr int longest_fall_ticks = 1000;

/// How far the hero has come down after each tick of a fall.
std::vector<int> depths_fallen(const Gravity& gravity) {
    std::vector<int> fallen{0};
    for (int speed = 0;
         fallen.back() < Arc::longest_fall * tile && fallen.size() < longest_fall_ticks;) {
        fallen.push_back(fallen.back() + gravity.step(speed));
    }
    return fallen;
}

void shape(Arc& arc, const Hero& hero, const std::vector<int>& fallen, int height, int speed,
           int head_start = 0) {
    const Point size = Fit{hero}.size;
    const auto ticks_to_fall = [&](int distance) {
        return static_cast<int>(std::ranges::lower_bound(fallen, distance) - fallen.begin());
    };
    const auto ticks_to_rise = [&](int distance) {
        return ticks_to_fall(distance) * hero.gravity.rise_ticks / hero.gravity.fall_ticks;
    };
    // A hero who is slow to gain speed seldom has all of it.
    const int run_up = std::max(hero.stopping_distance(speed) - tile, 0) / 4;
    arc.rows = std::min(height / tile, Arc::most_rows);
    arc.rise_ticks = ticks_to_rise(height);
    arc.rising_columns = arc.rise_ticks * speed / tile + 1;
    for (int rows = 0; rows < std::ssize(arc.fall_ticks); ++rows) {
        arc.fall_ticks[rows] = ticks_to_fall(rows * tile + height % tile);
    }
    for (int rows = 0; rows <= arc.rows; ++rows) {
        const int peak = rows == arc.rows ? height : rows * tile + tile - size.y;
        const int rising = ticks_to_rise(peak);
        const auto row_after = [&](int distance) {
            const int last = static_cast<int>(fallen.size()) - 1;
            const int y = peak - fallen[std::clamp(distance / speed - rising + 1, 0, last)];
            return static_cast<std::int16_t>(std::clamp(to_cell(y), Arc::lowest_row, rows));
        };
        arc.limit[rows].fill(Arc::lowest_row);
        arc.easy[rows].fill(Arc::lowest_row);
        for (int columns = 1; columns <= Arc::most_columns; ++columns) {
            const int gap = (columns - 1) * tile - size.x;
            arc.limit[rows][columns] = row_after(gap - head_start);
            arc.easy[rows][columns] = row_after(gap + 5 * speed + run_up);
            if (arc.limit[rows][columns] == Arc::lowest_row) break;
            arc.columns = columns;
        }
    }
}

} // namespace

Arcs::Arcs(const Hero& hero, bool plain_jumps)
    : ticks_per_column{tile / hero.top_speed(!plain_jumps)} {
    const std::vector<int> fallen = depths_fallen(hero.gravity);
    const int speed = hero.top_speed(!plain_jumps);
    const int height = hero.jump_height(!plain_jumps);
    const int grace = plain_jumps ? 0 : std::max(hero.ledge_grace - 1, 0);
    const int bounce =
        std::max(hero.bounce_jump ? height : 0, hero.gravity.rise_from(hero.bounce_speed));
    const int hop = tuning.gravity.rise_from(tuning.hop_speeds.back());
    const int sprung = hero.gravity.rise_from(hero.spring_speed) + tuning.spring_height;
    shape(jump, hero, fallen, height, speed, grace * speed);
    shape(spring, hero, fallen, sprung, speed);
    shape(low_bounce, hero, fallen, bounce + tuning.snail_size.y, speed);
    shape(high_bounce, hero, fallen, bounce + tuning.walker_size.y + hop, speed);
}

} // namespace burrowbound::platformer::piloting
