#include "sim/platformer/world.hpp"

#include <cstdlib>

namespace burrowbound::platformer {
namespace {

/// Pickups are put aside in square regions, each larger than the screen.
constexpr int region_size = 32 * tile;
constexpr int regions_per_column = TileMap::max_height * tile / region_size + 2;

Point region_of(Point feet) { return feet / region_size; }
int index_of_region(Point region) { return region.x * regions_per_column + region.y; }

Sweep sweep_of(Point before, Point after, Point size) {
    const Rect box = box_at(after, size);
    const int step = std::abs(after.y - before.y);
    if (step <= size.y) return {box, box};
    return {box, box_at({before.x, std::max(before.y, after.y)}, size + Point{0, step})};
}

} // namespace

World::World(std::shared_ptr<const GameLevel> level, Inventory inventory, const Hero& hero)
    : terrain_{std::make_shared<const Terrain>(std::move(level), hero)} {
    play_.inventory = inventory;
    play_.safe_point = terrain_->start();
    arrive();
}

// The usual tick is one flat function, and what seldom happens is kept out of it.
[[gnu::flatten]] Events World::step(Input input) {
    Events events;
    if (play_.status != Status::Playing) return events;
    ++play_.ticks;
    if (is_dying()) {
        if (--play_.timers.dying == 0) come_back(input, events);
        return events;
    }

    const Body& hero = play_.hero;
    const Point before = hero.position;
    count_down(input, events);
    move_all(input, events);
    use_gear(input, events);
    const bool strides = hero_spec().hearts && to_cell(before) != to_cell(hero.position);
    if (strides && hero.stance == Stance::Ground) note_footing();
    if (!play_.loot.empty()) gather_loot(events);

    const Sweep sweep = sweep_of(before, hero.position, hero_spec().size);
    touch_cells(sweep, events);
    if (strides && !is_dying()) touch_checkpoints(events);
    if (!play_.pickups.empty()) touch_pickups(sweep, events);
    if (!is_dying() && may_touch_enemies(sweep)) touch_enemies(sweep, input, before.y, events);
    if (!is_dying()) end_tick(events);
    return events;
}

/// The hero, then the enemies, then the land.
void World::move_all(Input input, Events& events) {
    Body& hero = play_.hero;
    const Point before = hero.position;
    const Knacks knacks{play_.inventory.has(Relic::Dandelion),
                        play_.inventory.has(Relic::TwinTunnel)};
    if (const auto struck = move_hero(hero, input, surroundings(), events, knacks))
        strike(*struck, events);
    if (to_cell(before) != to_cell(hero.position)) follow_hero(before);
    const Pace pace{play_.ticks, play_.inventory.has(Hardship::Restless)};
    play_.crowd.step(hero.position, *terrain_, pace, events);
    if (terrain_->is_lively()) {
        play_.land.step(hero.position, hero.stance == Stance::Ground, *terrain_, play_.ticks,
                        events);
    }
}

void World::use_gear(Input input, Events& events) {
    if (hero_spec().burrow_ticks > 0 && events.has(Event::Surfaced))
        play_.timers.burst = tuning.burst_ticks;
    if (hero_spec().sword) {
        wield_sword(input, events);
        if (input.holds(Button::Tool) || input.holds(Button::Swap) || !play_.belt.is_idle())
            wield_tool(input, events);
    }
    if (has_relics()) step_relics(events);
}

void World::end_tick(Events& events) {
    const Point feet = play_.hero.position;
    if (has_relics()) answer_relics(events);
    if (terrain_->feet_reaching(terrain_->finish()).contains(feet) && is_flag_raised()) {
        play_.status = Status::Won;
        award(tuning.flag_score);
        events.add(Event::StageWon, to_pixels(feet));
    } else if (is_below_level() || play_.land.buries(feet, *terrain_)) {
        hero_spec().hearts ? take_fall(events) : die(events);
    }
}

[[gnu::noinline]] void World::follow_hero(Point before) {
    if (to_cell(before.x) != to_cell(play_.hero.position.x) || play_.crowd.by_rows) {
        play_.crowd.follow(play_.hero.position, *terrain_, defeated_);
    }
    if (region_of(before) != region_of(play_.hero.position)) sort_out_pickups();
}

void World::leave_behind(const Pickup& pickup) {
    const int region = index_of_region(region_of(pickup.position));
    const auto* const others = left_behind_.find(region);
    std::vector<Pickup> all = others ? *others : std::vector<Pickup>{};
    all.push_back(pickup);
    left_behind_.set(region, all);
}

/// Keeps at hand those in the hero's region and the eight round it.
void World::sort_out_pickups() {
    if (prizes_fade()) return;
    const Point middle = region_of(play_.hero.position);
    const Rect near = Rect{middle.x, middle.y, 1, 1}.grown(1);
    std::erase_if(play_.pickups, [&](const Pickup& pickup) {
        const bool far = !near.contains(region_of(pickup.position));
        if (far) leave_behind(pickup);
        return far;
    });
    for (int x = std::max(near.x, 0); x < near.right(); ++x) {
        for (int y = std::max(near.y, 0); y < std::min(near.bottom(), regions_per_column); ++y) {
            const auto* const left = left_behind_.find(index_of_region({x, y}));
            if (!left || left->empty()) continue;
            play_.pickups.insert(play_.pickups.end(), left->begin(), left->end());
            left_behind_.set(index_of_region({x, y}), {});
        }
    }
}

[[gnu::noinline]] void World::come_back(Input input, Events& events) {
    if (hero_spec().hearts) {
        appear_at(play_.footing);
        play_.timers.mercy = tuning.mercy_ticks * 2 / 3;
    } else {
        arrive();
    }
    // A button held all through the fall is not a new press.
    play_.hero.jump_held = input.holds(Button::Jump);
    play_.hero.dig.held = input.holds(Button::Burrow) && hero_spec().burrow_ticks > 0;
    play_.fencing.held = input.holds(Button::Sword) && hero_spec().sword;
    events.add(Event::Respawned, to_pixels(play_.hero.position));
}

[[gnu::noinline]] void World::arrive() {
    defeated_ = {};
    play_.loot.clear();
    appear_at(terrain_->arrival_at(play_.safe_point));
}

void World::appear_at(Point feet) {
    play_.footing = feet;
    play_.fencing = {};
    play_.belt = {};
    play_.magic.leave_behind();
    play_.land = {};
    play_.hero = hero_at(feet, surroundings());
    play_.land = Land::at_arrival(play_.hero.position, *terrain_);
    play_.timers = {.arrival = tuning.arrival_ticks};
    play_.touching_lock = false;

    sort_out_pickups();

    // Waking spreads both ways from the hero's column.
    Crowd& crowd = play_.crowd = {};
    crowd.first = crowd.last = terrain_->entities_in(0, to_cell(play_.hero.position.x) - 1).last;
    crowd.follow(play_.hero.position, *terrain_, defeated_);
}

void World::count_down(Input input, Events& events) {
    Timers& timers = play_.timers;
    if ((timers.arrival | timers.mercy | timers.star | timers.stomp_grace | timers.burst) == 0)
        return;
    if (input.direction() != Point{} || input.holds(Button::Jump) || play_.hero.is_dashing())
        timers.arrival = 0;
    if (timers.star == tuning.star_warning_ticks + 1) {
        events.add(Event::StarFading, to_pixels(play_.hero.position));
    }
    for (int* timer :
         {&timers.arrival, &timers.mercy, &timers.star, &timers.stomp_grace, &timers.burst}) {
        if (*timer > 0) --*timer;
    }
}

World World::at_safe_point() const {
    World world = *this;
    world.play_.status = Status::Playing;
    world.arrive();
    return world;
}

bool World::is_used(int object) const {
    return level().objects[object].type == ObjectType::Lock ? play_.unlocked : used_.has(object);
}

Goal World::goal() const {
    const auto& objects = level().objects;
    if (is_flag_raised()) return {GoalKind::Flag, objects[terrain_->flag()].cell};
    if (!play_.has_key && terrain_->key()) return {GoalKind::Key, objects[*terrain_->key()].cell};
    return {GoalKind::Lock, objects[*terrain_->lock()].cell};
}

std::uint64_t World::hash() const {
    return hash_fields(std::array{used_.hash(), defeated_.hash(), scored_.hash()},
                       hash_fields(play_));
}

} // namespace burrowbound::platformer
