#include "sim/platformer/world.hpp"

namespace burrowbound::platformer {

World::World(std::shared_ptr<const GameLevel> level, Inventory inventory, const Hero& hero)
    : terrain_{std::make_shared<const Terrain>(std::move(level), hero)} {
    play_.inventory = inventory;
    play_.safe_point = terrain_->start();
    arrive();
}

Events World::step(Input input) {
    Events events;
    if (play_.status != Status::Playing) return events;
    ++play_.ticks;
    Body& hero = play_.hero;
    if (is_dying()) {
        if (--play_.timers.dying == 0) {
            arrive();
            // A button held all through the fall is not a new press.
            hero.jump_held = input.holds(Button::Jump);
            events.add(Event::Respawned, to_pixels(hero.position));
        }
        return events;
    }

    count_down(input, events);
    const Point before = hero.position;
    if (const auto struck = move_hero(hero, input, surroundings(), events)) strike(*struck, events);
    if (to_cell(before.x) != to_cell(hero.position.x)) {
        play_.crowd.follow(hero.position, *terrain_, defeated_);
    }
    play_.crowd.step(hero.position, *terrain_, events);

    touch_cells(events);
    if (!play_.pickups.empty()) touch_pickups(events);
    touch_enemies(input, before.y, events);
    if (is_dying()) return events;
    if (terrain_->finish().contains(cell_of(hero.position)) && is_flag_raised()) {
        play_.status = Status::Won;
        award(tuning.flag_score);
        events.add(Event::StageWon, to_pixels(hero.position));
    } else if (hero_box().y >= terrain_->height() * tile) {
        die(events);
    }
    return events;
}

void World::arrive() {
    play_.hero = hero_at(terrain_->arrival_at(play_.safe_point), surroundings());
    play_.timers = {.arrival = tuning.arrival_ticks};
    play_.touching_lock = false;
    defeated_ = {};

    // Waking spreads both ways from the hero's column.
    const auto& entities = level().entities;
    const auto ahead = std::ranges::partition_point(entities, [&](const Entity& entity) {
        return entity.cell.x < to_cell(play_.hero.position.x);
    });
    Crowd& crowd = play_.crowd = {};
    crowd.first = crowd.last = static_cast<int>(ahead - entities.begin());
    crowd.follow(play_.hero.position, *terrain_, defeated_);
}

void World::count_down(Input input, Events& events) {
    Timers& timers = play_.timers;
    if ((timers.arrival | timers.mercy | timers.star | timers.stomp_grace) == 0) return;
    if (input.direction() != Point{} || input.holds(Button::Jump)) timers.arrival = 0;
    if (timers.star == tuning.star_warning_ticks + 1) {
        events.add(Event::StarFading, to_pixels(play_.hero.position));
    }
    for (int* timer : {&timers.arrival, &timers.mercy, &timers.star, &timers.stomp_grace}) {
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
