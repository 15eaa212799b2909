#include "trial/routes.hpp"

#include <burrowbound/rng.hpp>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace burrowbound::trial {
namespace {

using platformer::Body;
using platformer::cell_of;
using platformer::feet_in;
using platformer::Stance;
using platformer::to_cell;
using platformer::World;
namespace trait = platformer::trait;

constexpr int cell_span = platformer::tile;
constexpr int longest_flight_ticks = 200;

Input pushing(int direction) {
    if (direction == 0) return {};
    return direction < 0 ? Button::Left : Button::Right;
}

World without_enemies(GameLevel level, const Hero& hero) {
    level.entities.clear();
    return World{std::make_shared<const GameLevel>(std::move(level)), {}, hero};
}

} // namespace

World with_hero(World world, const Body& hero) {
    World::State state = world.state();
    state.play.hero = hero;
    state.play.timers = {};
    world.restore(state);
    return world;
}

bool Routes::holds(Ledge ledge, Point feet) const {
    const int half = world_.hero_spec().size.x / 2;
    return feet.y == (ledge.row + 1) * cell_span && feet.x + half > ledge.first * cell_span &&
           feet.x - half < (ledge.last + 1) * cell_span;
}

Routes::Routes(GameLevel level, const Hero& hero, int window)
    : world_{without_enemies(std::move(level), hero)}, window_{window},
      farthest_columns_{hero.widest_gap(false) / cell_span + 2} {
    const auto& terrain = world_.terrain();
    for (int row = -1; row < terrain.height() - 1; ++row) {
        bool open = false;
        for (int x = 0; x < terrain.width(); ++x) {
            const bool extends = open;
            open = can_stand({x, row});
            if (open && !extends) ledges_.push_back({row, x, x});
            if (open) ledges_.back().last = x;
        }
    }
}

bool Routes::can_stand(Point cell) const {
    const auto around = world_.surroundings();
    return (around.at(cell.x, cell.y + 1) & trait::floor) != 0 &&
           (around.at(cell.x, cell.y) & trait::spikes) == 0 && around.has_room(feet_in(cell));
}

World Routes::world_at(Point cell) const {
    return with_hero(world_, hero_at(feet_in(cell), world_.surroundings()));
}

std::optional<Fault> Routes::fault() {
    const auto& objects = world_.level().objects;
    std::size_t home = 0;
    for (const int end : {world_.terrain().flag(), world_.terrain().start()}) {
        const Point goal = objects[end].cell;
        const auto holds_goal = [&](Ledge ledge) { return holds(ledge, feet_in(goal)); };
        home = std::ranges::find_if(ledges_, holds_goal) - ledges_.begin();
        if (home == ledges_.size()) return Fault{goal, "the hero cannot stand here"};
        const std::vector<bool> reaches = connected(home, true);
        // Of the places that are cut off, the one nearest the goal is beside what is in the way.
        std::optional<Point> stuck;
        for (std::size_t index = 0; index < ledges_.size(); ++index) {
            const Ledge ledge = ledges_[index];
            const Point edge{std::clamp(goal.x, ledge.first, ledge.last), ledge.row};
            if (reaches[index]) continue;
            if (!stuck || std::abs(edge.x - goal.x) < std::abs(stuck->x - goal.x)) stuck = edge;
        }
        if (!stuck) continue;
        return Fault{*stuck, std::string{"no plain jump leads from here "} +
                                 (end == world_.terrain().flag() ? "on to the finish"
                                                                 : "back to the start")};
    }
    for (const LevelObject object : objects) {
        const bool key = object.type == ObjectType::Key;
        if ((key || object.type == ObjectType::Lock) && !can_touch(object, home)) {
            return Fault{object.cell, key ? "the key is out of reach" : "the lock is out of reach"};
        }
    }
    return std::nullopt;
}

std::vector<bool> Routes::connected(std::size_t ledge, bool toward) {
    std::vector<bool> reached(ledges_.size());
    reached[ledge] = true;
    for (std::vector<std::size_t> open{ledge}; !open.empty();) {
        const std::size_t here = open.back();
        open.pop_back();
        for (std::size_t other = 0; other < ledges_.size(); ++other) {
            if (reached[other] || !(toward ? leads(other, here) : leads(here, other))) continue;
            reached[other] = true;
            open.push_back(other);
        }
    }
    return reached;
}

bool Routes::can_touch(LevelObject object, std::size_t start) {
    const Event event = object.type == ObjectType::Key ? Event::KeyTaken : Event::LockRefused;
    const auto is_near = [&](Ledge ledge) {
        return ledge.first - 2 <= object.cell.x && object.cell.x <= ledge.last + 2;
    };
    const std::vector<bool> reached = connected(start, false);
    for (std::size_t from = 0; from < ledges_.size(); ++from) {
        if (!reached[from] || !is_near(ledges_[from])) continue;
        for (const Ledge to : ledges_) {
            if (is_near(to) && works({ledges_[from], to, 1, event})) return true;
        }
    }
    return false;
}

bool Routes::leads(std::size_t from, std::size_t to) {
    const Ledge here = ledges_[from];
    const Ledge there = ledges_[to];
    if (there.first > here.last + farthest_columns_ ||
        there.last < here.first - farthest_columns_) {
        return false;
    }
    const auto [entry, is_new] = known_.try_emplace({from, to});
    if (is_new) entry->second = works({here, there, there.last > here.last ? 1 : -1});
    return entry->second;
}

bool Routes::works(Move move) const {
    if (!move.errand && climbs(move)) return true;
    const bool overlap = move.to.first <= move.from.last && move.from.first <= move.to.last;
    for (int turn = 0; turn < (overlap ? 2 : 1); ++turn, move.direction *= -1) {
        if ((move.from.row - move.to.row) * cell_span <= world_.hero_spec().jump_height() &&
            (leaps(move, Steering::ToTarget, 0) || leaps(move, Steering::Onward, 0))) {
            return true;
        }
        for (int x = move.from.first; x <= move.from.last; ++x) {
            const bool spring = (world_.terrain().at(x, move.from.row) & trait::spring) != 0;
            if (spring && leaps(move, Steering::ViaSpring, feet_in({x, 0}).x)) return true;
        }
    }
    return false;
}

bool Routes::climbs(const Move& move) const {
    const bool up = move.to.row < move.from.row;
    const int last = std::min(move.from.last, move.to.last);
    for (int x = std::max(move.from.first, move.to.first); x <= last; ++x) {
        if (world_.level().tiles.at({x, move.from.row + (up ? 0 : 1)}) != Tile::Ladder) continue;
        World world = world_at({x, move.from.row});
        int ticks = 0;
        do {
            world.step(up ? Button::Up : Button::Down);
        } while (world.hero().stance == Stance::Ladder && ++ticks < longest_flight_ticks);
        if (!world.is_dying() && holds(move.to, world.hero().position)) return true;
    }
    return false;
}

/// Walks toward the target from a standing start, and tries a jump at every tick of the walk. A
/// hero who meets a wall waits there, so a jump from against it has all the time it needs.
bool Routes::leaps(const Move& move, Steering steering, int spring_x) const {
    const int run_up = move.direction > 0 ? move.to.first - farthest_columns_ + 1
                                          : move.to.last + farthest_columns_ - 1;
    const int column =
        steering == Steering::ViaSpring ? to_cell(spring_x) - move.direction : run_up;
    const bool hops_down = move.to.row > move.from.row;
    World world = world_at({std::clamp(column, move.from.first, move.from.last), move.from.row});
    bool errand_done = false;
    for (int successes = 0, waited = 0; world.status() == Status::Playing && !world.is_dying();) {
        const Body& hero = world.hero();
        if (hero.stance != Stance::Ground) return lands(world, move, steering, spring_x, false);
        if (errand_done && holds(move.to, hero.position)) return true;
        const int ahead = move.direction > 0 ? move.to.last - to_cell(hero.position.x)
                                             : to_cell(hero.position.x) - move.to.first;
        if (ahead < -1 && !hops_down) return false;
        successes = lands(world, move, steering, spring_x, true) ? successes + 1 : 0;
        if (successes == window_) return true;
        const int before = hero.position.x;
        const Events events = world.step(pushing(move.direction));
        errand_done = errand_done || (move.errand && events.has(*move.errand));
        if (hero.position.x == before && (++waited > window_ || successes == 0)) return false;
    }
    return false;
}

bool Routes::lands(World world, const Move& move, Steering steering, int spring_x,
                   bool jump) const {
    const Body& hero = world.hero();
    const int half = world_.hero_spec().size.x / 2;
    const int left = move.to.first * cell_span + half;
    const int right = (move.to.last + 1) * cell_span - half;
    const std::array pushes{pushing(-1), pushing(0), pushing(1)};
    const unsigned held = jump ? Input{Button::Jump}.bits : 0U;
    bool errand_done = !move.errand;
    bool to_spring = steering == Steering::ViaSpring;
    for (int tick = 0; tick < longest_flight_ticks && !world.is_dying(); ++tick) {
        const int x = hero.position.x;
        int direction = move.direction;
        if (to_spring) {
            direction = int{x < spring_x - half} - int{x > spring_x + half};
        } else if (steering != Steering::Onward) {
            direction = int{x < left} - int{x > right};
        }
        const Events events = world.step(Input::from_bits(pushes[direction + 1].bits | held));
        if (to_spring) to_spring = !events.has(Event::Sprung);
        if (!errand_done) errand_done = events.has(*move.errand);
        if (hero.stance == Stance::Ground) {
            return errand_done && !world.is_dying() && holds(move.to, hero.position);
        }
    }
    return false;
}

std::vector<Point> prizes_out_of_reach(GameLevel level, const Hero& hero) {
    constexpr int most_tries = 100'000;
    constexpr int ticks_a_try = 90;
    std::vector<int> missing;
    for (int index = 0; index < std::ssize(level.objects); ++index) {
        const ObjectType type = level.objects[index].type;
        if (type == ObjectType::Coin || type == ObjectType::Block ||
            type == ObjectType::HiddenBlock) {
            missing.push_back(index);
        }
    }
    std::vector<World> footholds{without_enemies(std::move(level), hero)};
    std::set<std::pair<int, int>> known;
    Rng rng;
    for (int tries = 0; tries < most_tries && !missing.empty(); ++tries) {
        World world = footholds[rng.below(static_cast<int>(footholds.size()))];
        Input input;
        for (int tick = 0; tick < ticks_a_try && !world.is_dying(); ++tick) {
            if (tick == 0 || rng.below(20) == 0)
                input = Input::from_bits(rng.below(1 << button_count));
            world.step(input);
            if (world.hero().stance == Stance::Air || world.is_dying()) continue;
            // Only what a hero takes and lives to keep counts.
            std::erase_if(missing, [&](int index) { return world.is_used(index); });
            const Point cell = cell_of(world.hero().position);
            if (known.emplace(cell.x, cell.y).second) footholds.push_back(world);
        }
    }
    std::vector<Point> cells;
    cells.reserve(missing.size());
    for (const int index : missing) cells.push_back(footholds[0].level().objects[index].cell);
    return cells;
}

std::optional<Point> unsafe_place(const World& world) {
    const auto& objects = world.level().objects;
    for (int index = 0; index < std::ssize(objects); ++index) {
        const ObjectType type = objects[index].type;
        if (type != ObjectType::Start && type != ObjectType::Checkpoint) continue;
        World::State state = world.state();
        state.play.safe_point = index;
        World waiting = world;
        waiting.restore(state);
        waiting = waiting.at_safe_point();
        waiting = with_hero(waiting, waiting.hero());
        for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
            waiting.step({});
            if (waiting.is_dying()) return objects[index].cell;
        }
    }
    return std::nullopt;
}

} // namespace burrowbound::trial
