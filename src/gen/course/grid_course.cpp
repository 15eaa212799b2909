// A cave or a tower: DungeonGenerator grows a grid, and each cell on a way through it becomes a
// chunk. A tower grows upward as a dungeon does, and a cave is the same turned on its side.
#include "base/limits.hpp"
#include "gen/course/course.hpp"
#include "gen/course/stamp.hpp"

#include <burrowbound/dungeon_generator.hpp>

#include <algorithm>
#include <cstdlib>

namespace burrowbound {
namespace {

using Steps = std::vector<Side>;

constexpr int chunks_between_lanterns = 3;
constexpr int sideways_percent = 35;
constexpr int dullness_of_turning_back = 20;
constexpr int dullness_of_straying = 10;

/// For each room but the first, the step that led to it from a room that was built before it.
Steps last_steps(const Dungeon& dungeon, Rng& rng) {
    Steps steps(dungeon.rooms.size());
    for (int room = 1; room < std::ssize(dungeon.rooms); ++room) {
        int older = 0;
        for (const Side side : all_sides) {
            const Doorway door = dungeon.rooms[room].door(side);
            if (door && door.leads_to < room && rng.below(++older) == 0)
                steps[room] = opposite(side);
        }
    }
    return steps;
}

/// From the first room to this one. Empty unless that is `length` steps.
Steps way_to(const Dungeon& dungeon, const Steps& last, int room, int length) {
    Steps steps(length);
    for (; room != 0 && length > 0;
         room = dungeon.rooms[room].door(opposite(last[room])).leads_to) {
        steps[--length] = last[room];
    }
    return room == 0 && length == 0 ? steps : Steps{};
}

/// A good way never turns back, winds often, and never goes straight for long.
int dullness(const Steps& steps, int longest_sideways) {
    int against = 0;
    int sideways = 0;
    // It follows a step up, from the start or a lesson.
    int run = 1;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Side step = steps[index];
        run = step == (index > 0 ? steps[index - 1] : Side::Up) ? run + 1 : 1;
        if (step == Side::Down) against += dullness_of_turning_back;
        if (step != Side::Up) ++sideways;
        against += std::max(0, run - (step == Side::Up ? 2 : 1));
        if (step != Side::Up && run > longest_sideways) against += dullness_of_straying;
    }
    return against +
           2 * std::abs(sideways - static_cast<int>(steps.size()) * sideways_percent / 100);
}

/// Up, left and right. The grid is so high that its top row is at least `length` steps away, and
/// every room is built, so some room is exactly that far.
Steps grown_way(int length, int longest_sideways, Rng& rng, GrownWay& record) {
    const int side = length + 1;
    record.grid = {
        .seed = rng.next(), .rooms = side * side, .grid = side, .locks = 0, .skip = {1, 2}};
    const Dungeon dungeon = DungeonGenerator::generate(record.grid);
    const Steps last = last_steps(dungeon, rng);
    Steps best;
    int least = 0;
    record.parents = {no_room};
    for (int room = 1; room < std::ssize(dungeon.rooms); ++room) {
        record.parents.push_back(dungeon.rooms[room].door(opposite(last[room])).leads_to);
        Steps steps = way_to(dungeon, last, room, length);
        if (steps.empty()) continue;
        record.ends.push_back(room);
        const int against = dullness(steps, longest_sideways);
        if (!best.empty() && against >= least) continue;
        best = std::move(steps);
        least = against;
        record.end = room;
    }
    // A way that only goes on or aside can never meet itself.
    int run = 0;
    for (Side& step : best) {
        if (step == Side::Down || run == longest_sideways) step = Side::Up;
        run = step == Side::Up ? 0 : run + 1;
    }
    return best;
}

/// So that it goes down at least as often as up: a cave leads to the dungeon.
std::array<Side, 4> facing_in_cave(const Steps& steps) {
    const bool mostly_left =
        std::ranges::count(steps, Side::Left) > std::ranges::count(steps, Side::Right);
    const Side left = mostly_left ? Side::Down : Side::Up;
    return {Side::Right, Side::Left, left, opposite(left)};
}

class GridCourse {
public:
    GridCourse(Dealer& dealer, bool collapses, Rng rng, CourseRecord& record)
        : dealer_{dealer}, collapses_{collapses}, rng_{rng}, record_{record} {}

    Piece make(LevelShape shape) {
        const std::vector<ArcBeat> arc = dealer_.arc();
        lay_way(arc, shape);
        int forks_owed = 0;
        for (std::size_t index = 0; index < arc.size(); ++index) {
            ArcBeat beat = arc[index];
            if (beat.role == PatternRole::Fork) {
                ++forks_owed;
                beat.role = 2 * index < arc.size() ? PatternRole::Development : PatternRole::Twist;
            }
            if (forks_owed > 0 && deal_fork(index, beat)) {
                --forks_owed;
            } else {
                cells_[index].dealt = dealer_.deal(beat, cells_[index].way);
            }
        }
        Piece whole = joined();
        light_lanterns(whole, arc.size());
        stamping::put_in_order(whole);
        return whole;
    }

private:
    struct Cell {
        Point place;
        Way way;
        Dealt dealt;
        /// Its spare opening is a false wall.
        bool secret = false;
    };

    /// The start, the lessons, the flourish and the finish lie straight on.
    void lay_way(const std::vector<ArcBeat>& arc, LevelShape shape) {
        const auto lessons = std::ranges::count(arc, PatternRole::Lesson, &ArcBeat::role);
        const auto grown = static_cast<int>(std::ssize(arc) - lessons - 4);
        // A collapse would catch up in a chunk that gains no height.
        GrownWay& way = record_.way.emplace();
        Steps steps = grown_way(grown, collapses_ ? 1 : 2, rng_, way);
        steps.insert(steps.begin(), lessons + 1, Side::Up);
        steps.insert(steps.end(), 2, Side::Up);
        if (shape == LevelShape::Cave) way.facing = facing_in_cave(steps);
        for (Side& step : steps) step = way.facing[index_of(step)];
        cells_.emplace_back();
        for (const Side step : steps) {
            cells_.back().way.exit = step;
            cells_.push_back({cells_.back().place + offset(step), {opposite(step)}});
        }
    }

    /// A dead end beside the cell, or else a chunk with a second road in it.
    bool deal_fork(std::size_t index, const ArcBeat& beat) {
        if (beat.role == PatternRole::Finish) return false;
        const Side first = rng_.roll({1, 2}) ? Side::Left : Side::Right;
        for (const Side side : {first, opposite(first)}) {
            if (!collapses_ && deal_hoard(index, beat, side)) return true;
        }
        Cell& cell = cells_[index];
        cell.dealt = dealer_.deal({PatternRole::Fork}, cell.way);
        return static_cast<bool>(cell.dealt);
    }

    bool deal_hoard(std::size_t index, const ArcBeat& beat, Side side) {
        Cell& cell = cells_[index];
        const Point place = cell.place + offset(side);
        const Way way_in{opposite(side)};
        const Way way{cell.way.entry, cell.way.exit, side};
        if (std::ranges::count(cells_, place, &Cell::place) > 0 ||
            !dealer_.has(PatternRole::Hoard, way_in)) {
            return false;
        }
        cell.dealt = dealer_.deal(beat, way);
        if (!cell.dealt) return false;
        cell.way = way;
        cell.secret = rng_.roll({1, 2});
        cells_.push_back({place, way_in, dealer_.deal({PatternRole::Hoard}, way_in)});
        return true;
    }

    Point corner_of(const Cell& cell) const {
        const Point place = cell.place - least_;
        return {place.x * chunk::width, place.y * chunk::height};
    }

    Piece joined() {
        Point most;
        for (const Cell& cell : cells_) {
            least_ = {std::min(least_.x, cell.place.x), std::min(least_.y, cell.place.y)};
            most = {std::max(most.x, cell.place.x), std::max(most.y, cell.place.y)};
        }
        const Point size = corner_of({most + Point{1, 1}});
        Piece whole{.name = {"Chunks"}, .tiles = {size.x, size.y}};
        stamping::fill(whole.tiles, {0, 0, size.x, size.y}, Tile::Ground);
        for (const Cell& cell : cells_) {
            const Point corner = corner_of(cell);
            stamping::stamp(whole, cell.dealt.drawn(), corner);
            record_.placements.push_back({cell.dealt.pattern,
                                          cell.dealt.variant,
                                          cell.dealt.mirrored,
                                          {corner.x, corner.y, chunk::width, chunk::height},
                                          cell.way.entry,
                                          cell.way.exit,
                                          cell.way.spare,
                                          cell.secret});
            for (const Side side : {Side::Left, Side::Right}) {
                if (side == cell.way.entry || side == cell.way.exit) continue;
                if (side == cell.way.spare && !cell.secret) continue;
                stamping::fill(whole.tiles, chunk::opening(side).moved(corner),
                               side == cell.way.spare ? Tile::FalseWall : Tile::Ground);
            }
        }
        return whole;
    }

    /// In the opening by which a chunk is entered, unless that is a fall or an enemy is near. A
    /// lantern that is late, or the last before a fall, drives off the enemies that no way can
    /// need.
    void light_lanterns(Piece& whole, std::size_t cells_on_way) const {
        std::size_t due = chunks_between_lanterns - 1;
        for (std::size_t index = due; index + 1 < cells_on_way; ++index) {
            const Side entry = cells_[index].way.entry.value_or(Side::Up);
            const bool before_a_drop = cells_[index].way.exit == Side::Down;
            if (index + int{before_a_drop} < due || entry == Side::Up) continue;
            const Rect opening = chunk::opening(entry).moved(corner_of(cells_[index]));
            const Point place = entry == Side::Down ? opening.corner() + Point{1, -1}
                                                    : Point{opening.x, opening.bottom() - 1};
            const auto is_near = [&](Entity entity) {
                const Point apart = entity.cell - place;
                // A bee keeps its place, and an icicle its column.
                const bool stays = entity.type == EntityType::Bee ||
                                   (entity.type == EntityType::Icicle && std::abs(apart.x) > 2);
                return std::abs(apart.x) <= calm_columns && in_range(apart.y, stays ? -1 : -3, 1);
            };
            if (index > due || before_a_drop) {
                std::erase_if(whole.entities, [&](Entity entity) {
                    return is_near(entity) && !comes_back(entity.type);
                });
            }
            if (std::ranges::any_of(whole.entities, is_near) ||
                whole.tiles.at(place) != Tile::Sky ||
                std::ranges::count(whole.objects, place, &LevelObject::cell) > 0) {
                continue;
            }
            whole.objects.push_back({ObjectType::Checkpoint, Prize::None, place});
            due = index + chunks_between_lanterns;
        }
    }

    Dealer& dealer_;
    bool collapses_;
    Rng rng_;
    CourseRecord& record_;
    /// Those on the way in order, and then the dead ends.
    std::vector<Cell> cells_;
    Point least_;
};

} // namespace

Piece grid_course(Dealer& dealer, LevelShape shape, bool collapses, Rng rng, CourseRecord& record) {
    return GridCourse{dealer, collapses, rng, record}.make(shape);
}

} // namespace burrowbound
