#include "bot/platformer/tile_graph.hpp"

#include "bot/platformer/aids.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace burrowbound::platformer::piloting {
namespace {

/// Bands overlap, so that each row has one with at least this many rows above and below it.
constexpr int band_margin = -Arc::lowest_row;
constexpr int band_rows = 32;

constexpr int band_index(int row) { return std::max(row, 0) / band_rows; }
constexpr int top_of_band(int index) { return index * band_rows - band_margin; }
/// In the row's own band.
constexpr int bit_of_row(int row) { return row - top_of_band(band_index(row)); }
constexpr std::uint64_t row_bit(int row) { return std::uint64_t{1} << bit_of_row(row); }

constexpr int leap_overhead = 6;
constexpr int tight_leap_cost = 40;
constexpr int bounce_cost = 1000;
constexpr int hidden_block_cost = 1000;
constexpr int spikes_cost = 10'000;

constexpr std::int16_t as_cost(int ticks) {
    return static_cast<std::int16_t>(std::min(ticks, 30'000));
}

} // namespace

TileGraph::TileGraph(const World& world, const Arcs& arcs, bool lock_is_open)
    : terrain_{world.terrain()}, arcs_{arcs}, fit_{terrain_.hero()},
      may_cross_spikes_{has_protection(world)},
      bands_per_column_{band_index(terrain_.height() - 1) + 1} {
    Surroundings around = world.surroundings();
    around.unlocked = lock_is_open;
    const int width = terrain_.width();
    // With a closed band for the wall on either side.
    bands_.resize(band_slot(width + 1, 0));
    first_place_.reserve(width + 1);
    places_.reserve(width + width / 2);

    for (const GoalKind goal : {GoalKind::Key, GoalKind::Lock, GoalKind::Flag}) {
        if (lock_is_open == (goal == GoalKind::Key)) continue;
        for_goal_cells(goal, [&](Rect cells) { mark_goal(cells); });
    }
    for (int column = 0; column < width; ++column) {
        first_place_.push_back(size());
        add_column(column, around);
    }
    first_place_.push_back(size());
    places_.shrink_to_fit();
    mark_prey();
}

void TileGraph::mark_goal(Rect cells) {
    for (int column = std::max(cells.x, 0); column < cells.right(); ++column) {
        const int end = std::min(cells.bottom(), terrain_.height());
        for (int row = std::max(cells.y, -1); row < end; ++row) {
            // A row lies in its own band, and in the margin of one beside it.
            const int last = std::min(band_index(row + band_margin), bands_per_column_ - 1);
            for (int index = band_index(row - band_margin); index <= last; ++index) {
                bands_[band_slot(column, index)].places |= std::uint64_t{1}
                                                           << (row - top_of_band(index));
            }
        }
    }
}

void TileGraph::mark_prey() {
    prey_.resize(places_.size());
    for_prey_in(terrain_, [&](const EnemyKind& kind, const Haunt& haunt) {
        const Point first = to_cell(Point{haunt.left, haunt.floor - 1});
        // Shots can be bounced on from a floor some rows under them.
        const Rect cells{first.x, first.y, to_cell(haunt.right) - first.x + 1, kind.shoots ? 4 : 1};
        for_places_in(cells, [&](int place) {
            const bool high = places_[place].y > first.y || kind.hops;
            prey_[place] = std::max(prey_[place], high ? Prey::High : Prey::Low);
        });
    });
}

void TileGraph::add_column(int column, const Surroundings& around) {
    const Traits holding = trait::spring | (terrain_.hero().climb_speed > 0 ? trait::ladder : 0);
    for (int index = 0; index < bands_per_column_; ++index) {
        const int top = top_of_band(index);
        std::uint64_t solid = 0;
        std::uint64_t floors = 0;
        std::uint64_t hidden = 0;
        std::uint64_t holds = 0;
        std::uint64_t spikes = 0;
        const int end = std::min(top + 64, terrain_.height() + fit_.extra.y);
        for (int row = std::max(top, 0); row < end; ++row) {
            const Traits traits = fit_.at(around, column, row);
            if (traits == 0) continue;
            const std::uint64_t bit = std::uint64_t{1} << (row - top);
            if ((traits & trait::solid) != 0) solid |= bit;
            if ((traits & trait::floor) != 0) floors |= bit;
            if ((traits & ~trait::floor) == 0) continue;
            if ((traits & trait::hidden) != 0) hidden |= bit;
            if ((traits & holding) != 0) holds |= bit;
            if ((traits & trait::spikes) != 0) spikes |= bit;
        }
        Band& made = bands_[band_slot(column, index)];
        // No leap comes back from below the level, so none is followed there.
        if (end < top + 64) solid |= ~std::uint64_t{0} << (end - top);
        made.open = ~(may_cross_spikes_ ? solid : solid | spikes);
        made.hollow = made.open & made.open >> 1U & ~(floors >> 1U);
        made.unsure = made.open & (hidden >> 1U | (spikes & floors >> 1U));
        made.footholds = (made.open & (floors >> 1U | holds)) | made.unsure;
        made.places |= made.footholds;

        // The rows of the margin above belong to the band before, which has listed their places.
        const std::uint64_t above = index == 0 ? 0 : (std::uint64_t{1} << band_margin) - 1;
        const std::uint64_t own = ~above & (~std::uint64_t{0} >> band_margin);
        made.first_place = size() - std::popcount(made.places & above);
        for (std::uint64_t rest = made.places & own; rest != 0; rest &= rest - 1) {
            places_.push_back({column, top + std::countr_zero(rest)});
        }
    }
}

const TileGraph::Band& TileGraph::band(Point cell) const {
    return bands_[band_slot(cell.x, band_index(cell.y))];
}

bool TileGraph::is_foothold(Point cell) const {
    return (band(cell).footholds & row_bit(cell.y)) != 0;
}

int TileGraph::first_place_from(Point cell) const {
    const auto [first, last] = places_in(cell.x);
    const auto start = places_.begin();
    return static_cast<int>(
        std::ranges::lower_bound(start + first, start + last, cell.y, {}, &Point::y) - start);
}

int TileGraph::place_near(Point real_feet) const {
    const Point feet = fit_.feet(real_feet);
    const Point cell = cell_of(feet);
    const int toward = feet.x % tile < tile / 2 ? -1 : 1;
    int best = 0;
    int best_score = std::numeric_limits<int>::max();
    // A place level with the hero is best, then one below, and one above is worst.
    for (int step = 0; step < best_score && step <= 2 * terrain_.width(); ++step) {
        const int column = cell.x + (step % 2 == 1 ? toward : -toward) * ((step + 1) / 2);
        if (column < 0 || column >= terrain_.width()) continue;
        const auto [first, last] = places_in(column);
        const int level = last - first > 8 ? first_place_from({column, cell.y}) : first + 4;
        for (int place = std::max(first, level - 4); place < std::min(last, level + 4); ++place) {
            if (!is_foothold(places_[place])) continue;
            const int below = places_[place].y - cell.y;
            const int score =
                step + (below < 0 ? 8 - 4 * below : 2 * std::min(below, 2) + below / 4);
            if (score < best_score) std::tie(best, best_score) = std::pair{place, score};
        }
    }
    return best;
}

void TileGraph::list_moves(int place, std::vector<Move>& moves) const {
    moves.clear();
    const Point from = places_[place];
    if (!is_foothold(from)) return;
    const Hero& hero = terrain_.hero();
    const Surroundings unlocked{terrain_, nullptr, true};
    const Traits here = fit_.at(unlocked, from.x, from.y);
    const Traits below = fit_.at(unlocked, from.x, from.y + 1);
    const bool climbs = hero.climb_speed > 0;
    const std::int16_t climb_ticks = as_cost(tile / (climbs ? hero.climb_speed : pixel));
    const auto [first, last] = places_in(from.x);

    if (climbs && (here & trait::ladder) != 0 && place > first &&
        places_[place - 1].y == from.y - 1) {
        moves.push_back({place - 1, climb_ticks, MoveKind::Climb});
    }
    const bool way_down = place + 1 < last && (below & trait::solid) == 0;
    if (way_down && climbs && (below & trait::ladder) != 0) {
        moves.push_back({place + 1, climb_ticks, MoveKind::Climb});
    } else if (way_down && hero.drop_through && (below & trait::one_way) != 0) {
        moves.push_back({place + 1, as_cost(2 * climb_ticks), MoveKind::Drop});
    }
    const Arc& bounce = prey_[place] == Prey::High ? arcs_.high_bounce : arcs_.low_bounce;
    for (const int direction : {1, -1}) {
        sweep(from, direction, MoveKind::Leap, arcs_.jump, moves);
        if ((here & trait::spring) != 0)
            sweep(from, direction, MoveKind::Spring, arcs_.spring, moves);
        if (prey_[place] != Prey::None) sweep(from, direction, MoveKind::Bounce, bounce, moves);
    }
}

int TileGraph::cost_of_unsure(int place) const {
    const Point cell = places_[place];
    const bool on_block = (terrain_.at(cell.x, cell.y + 1) & trait::hidden) != 0;
    return on_block ? hidden_block_cost : spikes_cost;
}

/// Follows every row that a leap can be in, column by column, and lists the places that it meets.
void TileGraph::sweep(Point from, int direction, MoveKind kind, const Arc& arc,
                      std::vector<Move>& moves) const {
    const int origin = bit_of_row(from.y);
    const std::uint64_t origin_bit = row_bit(from.y);
    const auto no_higher_than = [&](int rise) { return ~std::uint64_t{0} << (origin - rise); };
    const Band& home = band(from);
    const Band* column = &home;
    std::uint64_t rows = origin_bit;
    std::uint64_t rows_at_home = 0;
    std::uint64_t landings = 0;
    std::uint64_t earlier_landings = 0;
    int peak = 0;
    bool walking = true;

    const auto add_leaps = [&](const Band& to, std::uint64_t met, int offset, int extra_cost) {
        for (met &= to.places; met != 0; met &= met - 1) {
            const int bit = std::countr_zero(met);
            const int rise = origin - bit;
            const bool steps_off = offset == 1 && rise < 0 && kind == MoveKind::Leap;
            const int air_ticks = steps_off ? arc.fall_ticks[-rise]
                                            : arc.rise_ticks + arc.fall_ticks[arc.rows - rise];
            int cost =
                std::max(air_ticks, offset * arcs_.ticks_per_column) + leap_overhead + extra_cost;
            if (offset > 0 && rise > arc.easy[peak][offset]) cost += tight_leap_cost;
            if ((to.unsure >> bit & 1U) != 0) cost += cost_of_unsure(to.place_at(bit));
            if (kind == MoveKind::Bounce) cost += bounce_cost;
            moves.push_back({to.place_at(bit), as_cost(cost), kind});
        }
    };

    for (int offset = 0; offset <= arc.columns; ++offset, column += direction * bands_per_column_) {
        if (offset > 0) rows &= column->open & no_higher_than(arc.limit[peak][offset]);
        if (rows == 0) return;
        if (offset < arc.rising_columns && peak < arc.rows) {
            const std::uint64_t room = column->open & no_higher_than(arc.rows);
            for (int row = 0; row < arc.rows && (rows >> 1U & room & ~rows) != 0; ++row)
                rows |= rows >> 1U & room;
            peak = std::max(peak, origin - std::countr_zero(rows));
        }
        rows = column->fallen(rows);
        // A leap along the floor that it started on gains nothing over walking.
        walking =
            walking && (offset == 0 || (column->footholds & ~column->unsure & origin_bit) != 0);
        // Nor does one that lands far along a floor, whose first two cells are enough to aim at.
        const std::uint64_t needless =
            (walking ? origin_bit : 0) | (landings & earlier_landings & ~column->hollow);
        if (offset > 0 || direction > 0) add_leaps(*column, rows & ~needless, offset, 0);
        earlier_landings = landings;
        landings = rows & column->footholds & ~(column->hollow | column->unsure);
        if (offset == 0) rows_at_home = rows;
        if (offset != 1 || kind != MoveKind::Leap) continue;

        // A hero who is already among spikes is best off running on.
        if (walking || (column->unsure & home.unsure & ~column->hollow & origin_bit) != 0) {
            moves.push_back({column->place_at(origin), as_cost(arcs_.ticks_per_column)});
        }
        // Round the end of a floor and back.
        add_leaps(home, home.fallen(rows & home.open) & ~rows_at_home, 0, tight_leap_cost);
        // A fall that leaves the band ends on the next place down.
        if (rows >> 63U != 0) {
            const int next = column->first_place + std::popcount(column->places);
            if (next < places_in(from.x + direction).last) {
                moves.push_back({next, as_cost(arc.fall_ticks.back()), kind});
            }
        }
    }
}

} // namespace burrowbound::platformer::piloting
