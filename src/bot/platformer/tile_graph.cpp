#include "bot/platformer/tile_graph.hpp"

#include <cstdlib>

namespace burrowbound::platformer::piloting {
namespace {

/// Bands overlap, so that each row has one with at least this many rows above and below it.
constexpr int band_margin = 16;
constexpr int band_rows = 32;

constexpr int band_index(int row) { return std::max(row, 0) / band_rows; }
constexpr int band_top(int row) { return band_index(row) * band_rows - band_margin; }
constexpr std::uint64_t row_bit(int row) { return std::uint64_t{1} << (row - band_top(row)); }

constexpr int leap_overhead = 6;
constexpr int tight_leap_cost = 40;
constexpr int bounce_cost = 1000;
constexpr int hidden_block_cost = 1000;
constexpr int longest_leap = 13;
constexpr int highest_leap = 8;

} // namespace

/// How a kind of leap goes, in whole rows above the take-off.
struct Arc {
    int rows = 0;
    /// The hero may still be rising this many columns on.
    int rising_columns = 0;
    int columns = 0;
    /// By the rows that the ceiling lets it rise, then by the columns crossed: the highest row at
    /// which it can enter a column at all, and with room for error.
    std::array<std::array<int, longest_leap + 1>, highest_leap + 1> limit{};
    std::array<std::array<int, longest_leap + 1>, highest_leap + 1> easy{};
    /// Ticks in the air, by the rows from its peak down to the landing.
    std::array<int, 64> fall_ticks{};
    int rise_ticks = 0;
};

namespace {

int ticks_to_fall(int distance) {
    int ticks = 0;
    for (int speed = 0; distance > 0; ++ticks) distance -= classic_hero().gravity.step(speed);
    return ticks;
}

Arc make_arc(int height, int speed, int head_start) {
    Arc arc{.rows = height / tile, .rise_ticks = ticks_to_fall(height)};
    arc.rising_columns = arc.rise_ticks * speed / tile + 1;
    for (int rows = 0; rows < std::ssize(arc.fall_ticks); ++rows) {
        arc.fall_ticks[rows] = ticks_to_fall(rows * tile + height % tile);
    }
    for (int rows = 0; rows <= arc.rows; ++rows) {
        const int peak = rows == arc.rows ? height : rows * tile + tile - classic_hero().size.y;
        const auto row_after = [&](int distance) {
            int y = peak;
            int fall = 0;
            for (int tick = ticks_to_fall(peak); tick * speed <= distance; ++tick) {
                y -= classic_hero().gravity.step(fall);
            }
            return std::max(to_cell(y), -band_margin);
        };
        for (int columns = 1; columns <= longest_leap; ++columns) {
            const int gap = (columns - 1) * tile - classic_hero().size.x;
            arc.limit[rows][columns] = row_after(gap - head_start);
            arc.easy[rows][columns] = row_after(gap + 5 * speed);
            if (arc.limit[rows][columns] > -band_margin) arc.columns = columns;
        }
    }
    return arc;
}

struct Arcs {
    Arc jump;
    Arc spring;
    Arc low_bounce;
    Arc high_bounce;
};

Arcs make_arcs(int jump_speed, int speed, int head_start) {
    const int jump = classic_hero().gravity.rise_from(jump_speed);
    const int hop = tuning.gravity.rise_from(tuning.hop_speeds.back());
    return {make_arc(jump, speed, head_start),
            make_arc(classic_hero().gravity.rise_from(classic_hero().spring_speed) +
                         tuning.spring_height,
                     speed, 0),
            make_arc(jump + tuning.snail_size.y, speed, 0),
            make_arc(jump + tuning.walker_size.y + hop, speed, 0)};
}

const Arcs plain_arcs = make_arcs(classic_hero().jump_speed(), classic_hero().walk_speed, 0);
const Arcs running_arcs = make_arcs(classic_hero().run_jump_speed, classic_hero().run_speed,
                                    (classic_hero().ledge_grace - 1) * classic_hero().run_speed);

/// The cells at which a key, a lock or the flag is reached, in column order.
std::vector<Point> goal_cells(const Terrain& terrain) {
    std::vector<Point> cells;
    for (const auto [type, prize, cell] : terrain.level().objects) {
        if (type == ObjectType::Key || type == ObjectType::Lock) cells.push_back(cell);
        if (type != ObjectType::Flag) continue;
        const Rect pole = terrain.finish();
        for (int row = std::max(pole.y, -1); row < pole.bottom(); ++row) {
            cells.push_back({pole.x, row});
        }
    }
    return cells;
}

} // namespace

TileGraph::TileGraph(const World& world, bool plain_jumps, bool lock_is_open)
    : terrain_{world.terrain()}, plain_jumps_{plain_jumps},
      ticks_per_column_{tile /
                        (plain_jumps ? classic_hero().walk_speed : classic_hero().run_speed)},
      bands_per_column_{band_index(terrain_.height() - 1) + 1} {
    Surroundings around = world.surroundings();
    around.unlocked = lock_is_open;
    const int width = terrain_.width();
    // With a closed band for the wall on either side.
    bands_.resize(static_cast<std::size_t>(width + 2) * bands_per_column_);
    first_place_.reserve(width + 1);
    places_.reserve(width + width / 2);

    const std::vector<Point> goals = goal_cells(terrain_);
    auto goal = goals.begin();
    std::vector<int> goal_rows;
    for (int column = 0; column < width; ++column) {
        goal_rows.clear();
        for (; goal != goals.end() && goal->x == column; ++goal) goal_rows.push_back(goal->y);
        first_place_.push_back(size());
        add_column(column, goal_rows, around);
    }
    first_place_.push_back(size());
    mark_prey();
}

void TileGraph::mark_prey() {
    prey_.resize(places_.size());
    int index = 0;
    for (const Entity entity : terrain_.level().entities) {
        const Haunt& haunt = terrain_.haunt(index++);
        const bool cannon = entity.type == EntityType::Cannon;
        if (haunt.buried || !(cannon || kind_of(entity.type).can_be_stomped)) continue;
        const int last = places_in(to_cell(haunt.right)).last;
        for (int place = places_in(to_cell(haunt.left)).first; place < last; ++place) {
            // Shots can be bounced on from a floor some rows under them.
            const int rows_up = places_[place].y + 1 - to_cell(haunt.floor);
            if (rows_up < 0 || rows_up > (cannon ? 3 : 0)) continue;
            const bool high = rows_up > 0 || entity.type == EntityType::Hopper;
            prey_[place] = std::max(prey_[place], high ? Prey::High : Prey::Low);
        }
    }
}

void TileGraph::add_column(int column, std::span<const int> goal_rows, const Surroundings& around) {
    for (int index = 0; index < bands_per_column_; ++index) {
        const int top = index * band_rows - band_margin;
        std::uint64_t solid = 0;
        std::uint64_t floors = 0;
        std::uint64_t hidden = 0;
        std::uint64_t holds = 0;
        std::uint64_t spikes = 0;
        const int end = std::min(top + 64, terrain_.height());
        for (int row = std::max(top, 0); row < end; ++row) {
            const Traits traits = around.at(column, row);
            if (traits == 0) continue;
            const std::uint64_t bit = std::uint64_t{1} << (row - top);
            if ((traits & trait::solid) != 0) solid |= bit;
            if ((traits & trait::floor) != 0) floors |= bit;
            if ((traits & ~trait::floor) == 0) continue;
            if ((traits & trait::hidden) != 0) hidden |= bit;
            if ((traits & (trait::ladder | trait::spring)) != 0) holds |= bit;
            if ((traits & trait::spikes) != 0) spikes |= bit;
        }
        Band& made = bands_[static_cast<std::size_t>(column + 1) * bands_per_column_ + index];
        made.open = ~(solid | spikes);
        made.hollow = made.open & made.open >> 1U & ~(floors >> 1U);
        made.unsure = made.open & hidden >> 1U;
        made.places = made.footholds = (made.open & (floors >> 1U | holds)) | made.unsure;
        for (const int row : goal_rows) {
            if (row >= top && row < top + 64) made.places |= std::uint64_t{1} << (row - top);
        }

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
    return bands_[static_cast<std::size_t>(cell.x + 1) * bands_per_column_ + band_index(cell.y)];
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

int TileGraph::place_near(Point feet) const {
    const Point cell = cell_of(feet);
    const int toward = feet.x % tile < tile / 2 ? -1 : 1;
    int best = 0;
    int best_score = std::numeric_limits<int>::max();
    // A place level with the hero is best, then one below, and one above is worst.
    for (int step = 0; step < best_score && step <= 2 * terrain_.width(); ++step) {
        const int column = cell.x + (step % 2 == 1 ? toward : -toward) * ((step + 1) / 2);
        if (column < 0 || column >= terrain_.width()) continue;
        for (auto [place, last] = places_in(column); place < last; ++place) {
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
    const Traits here = terrain_.at(from.x, from.y);
    const Traits below = terrain_.at(from.x, from.y + 1);
    const auto climb_ticks = static_cast<std::int16_t>(tile / classic_hero().climb_speed);
    const auto [first, last] = places_in(from.x);

    if ((here & trait::ladder) != 0 && place > first && places_[place - 1].y == from.y - 1) {
        moves.push_back({place - 1, climb_ticks, MoveKind::Climb});
    }
    if (place + 1 < last && (below & trait::ladder) != 0) {
        moves.push_back({place + 1, climb_ticks, MoveKind::Climb});
    } else if (place + 1 < last && (below & trait::one_way) != 0) {
        moves.push_back({place + 1, static_cast<std::int16_t>(2 * climb_ticks), MoveKind::Drop});
    }
    const Arcs& arcs = plain_jumps_ ? plain_arcs : running_arcs;
    const Arc& bounce = prey_[place] == Prey::High ? arcs.high_bounce : arcs.low_bounce;
    for (const int direction : {1, -1}) {
        sweep(from, direction, MoveKind::Leap, arcs.jump, moves);
        if ((here & trait::spring) != 0)
            sweep(from, direction, MoveKind::Spring, arcs.spring, moves);
        if (prey_[place] != Prey::None) sweep(from, direction, MoveKind::Bounce, bounce, moves);
    }
}

/// Follows every row that a leap can be in, column by column, and lists the places that it meets.
void TileGraph::sweep(Point from, int direction, MoveKind kind, const Arc& arc,
                      std::vector<Move>& moves) const {
    const int origin = from.y - band_top(from.y);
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
            int cost = std::max(air_ticks, offset * ticks_per_column_) + leap_overhead + extra_cost;
            if (offset > 0 && rise > arc.easy[peak][offset]) cost += tight_leap_cost;
            if ((to.unsure >> bit & 1U) != 0) cost += hidden_block_cost;
            if (kind == MoveKind::Bounce) cost += bounce_cost;
            moves.push_back({to.place_at(bit), static_cast<std::int16_t>(cost), kind});
        }
    };

    for (int offset = 0; offset <= arc.columns; ++offset, column += direction * bands_per_column_) {
        if (offset > 0) rows &= column->open & no_higher_than(arc.limit[peak][offset]);
        if (rows == 0) return;
        if (offset < arc.rising_columns && peak < arc.rows) {
            const std::uint64_t room = column->open & no_higher_than(arc.rows);
            for (int row = 0; row < arc.rows; ++row) rows |= rows >> 1U & room;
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
        landings = rows & column->footholds & ~column->hollow;
        if (offset == 0) rows_at_home = rows;
        if (offset != 1 || kind != MoveKind::Leap) continue;

        if (walking) {
            moves.push_back(
                {column->place_at(origin), static_cast<std::int16_t>(ticks_per_column_)});
        }
        // Round the end of a floor and back.
        add_leaps(home, home.fallen(rows & home.open) & ~rows_at_home, 0, tight_leap_cost);
        // A fall that leaves the band ends on the next place down.
        if (rows >> 63U != 0) {
            const int next = column->first_place + std::popcount(column->places);
            if (next < places_in(from.x + direction).last) {
                moves.push_back({next, static_cast<std::int16_t>(arc.fall_ticks.back()), kind});
            }
        }
    }
}

} // namespace burrowbound::platformer::piloting
