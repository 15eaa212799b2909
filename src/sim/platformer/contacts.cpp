// What happens when the hero touches something.
#include "sim/platformer/world.hpp"

namespace burrowbound::platformer {
namespace {

Point middle_pixel(Point cell) { return to_pixels(box_of(cell).centre()); }

} // namespace

void World::award(int points) { play_.inventory.add_score(points); }

void World::strike(Point cell, Events& events) {
    const auto block = terrain_->block_at(cell);
    if (!block || used_.has(*block)) return events.add(Event::HeadBumped, middle_pixel(cell));
    used_.add(*block);
    events.add(Event::BlockOpened, middle_pixel(cell));

    const Prize prize = level().objects[*block].prize;
    if (prize == Prize::None) return;
    auto& pickups = play_.pickups;
    if (pickups.full()) {
        const Point oldest = pickups[0].position;
        pickups.erase_if([&](const Pickup& pickup) { return pickup.position == oldest; });
    }
    // With no room on top, the prize comes out underneath.
    const bool covered = (surroundings().at(cell.x, cell.y - 1) & trait::solid) != 0;
    const int speed = (covered ? tile : -tile) / tuning.emerge_ticks;
    pickups.push_back({prize, feet_in(cell), tuning.emerge_ticks, speed});
}

void World::touch_cells(Events& events) {
    // Grown, because the hero can only ever be against a lock, never in it.
    const Rect reach = hero_box().grown(1);
    const Traits touched = surroundings().under(reach);
    if ((touched & trait::lock) != 0) {
        touch_lock(events);
    } else {
        play_.touching_lock = false;
    }
    if ((touched & (trait::item | trait::spikes)) == 0) return;

    const Point first = to_cell(reach.corner());
    const Point last = to_cell(Point{reach.right() - 1, reach.bottom() - 1});
    const IndexRange near = terrain_->objects_in(first.x, last.x);
    for (int index = near.first; index < near.last; ++index) touch_object(index, events);
    for (const Point cell : {first, last, Point{first.x, last.y}, Point{last.x, first.y}}) {
        if ((terrain_->at(cell.x, cell.y) & trait::spikes) != 0 &&
            box_at(feet_in(cell), tuning.spikes_size).overlaps(hero_box())) {
            hurt(events);
        }
    }
}

void World::touch_object(int index, Events& events) {
    const auto [type, prize, cell] = level().objects[index];
    if (type == ObjectType::Checkpoint) {
        if (index == play_.safe_point) return;
        if (!terrain_->pole_at(cell).contains(cell_of(play_.hero.position))) return;
        play_.safe_point = index;
        if (!used_.has(index)) events.add(Event::CheckpointReached, middle_pixel(cell));
        return used_.add(index);
    }
    if (type != ObjectType::Coin && type != ObjectType::Key) return;
    if (!box_at(feet_in(cell), tuning.item_size).overlaps(hero_box())) return;
    if (used_.has(index)) return;
    used_.add(index);
    if (type == ObjectType::Coin) {
        play_.inventory.add("coin");
        award(tuning.coin_score);
        events.add(Event::CoinTaken, middle_pixel(cell));
    } else {
        play_.has_key = true;
        award(tuning.key_score);
        events.add(Event::KeyTaken, middle_pixel(cell));
    }
}

void World::touch_lock(Events& events) {
    const Rect reach = hero_box().grown(1);
    const IndexRange near = terrain_->objects_in(to_cell(reach.x), to_cell(reach.right() - 1));
    for (int index = near.first; index < near.last; ++index) {
        const auto [type, prize, cell] = level().objects[index];
        if (type != ObjectType::Lock || !box_of(cell).overlaps(reach)) continue;
        if (play_.has_key) {
            play_.unlocked = true;
            award(tuning.lock_score);
            events.add(Event::LockOpened, middle_pixel(cell));
        } else if (!play_.touching_lock) {
            events.add(Event::LockRefused, middle_pixel(cell));
        }
        play_.touching_lock = true;
        return;
    }
}

void World::touch_pickups(Events& events) {
    for (Pickup& pickup : play_.pickups) {
        if (pickup.emerging == 0) continue;
        --pickup.emerging;
        pickup.position.y += pickup.speed;
    }
    play_.pickups.erase_if([&](const Pickup& pickup) {
        if (pickup.emerging > 0 || !pickup.box().overlaps(hero_box())) return false;
        const Point at = to_pixels(pickup.box().centre());
        award(pickup.prize == Prize::Gem ? tuning.gem_score : tuning.power_up_score);
        if (pickup.prize == Prize::Gem) {
            play_.inventory.add("gem");
            events.add(Event::GemTaken, at);
        } else if (pickup.prize == Prize::Shield) {
            play_.inventory.add("shield");
            events.add(Event::ShieldTaken, at);
        } else {
            play_.timers.star = tuning.star_ticks;
            events.add(Event::StarTaken, at);
        }
        return true;
    });
}

void World::touch_enemies(Input input, int feet_before, Events& events) {
    if (is_dying()) return;
    Body& hero = play_.hero;
    const Rect body = hero_box();
    bool stomped = false;
    bool harmed = false;
    // Returns whether the hero destroys it.
    const auto meet = [&](Rect box, bool soft) {
        const bool from_above = feet_before <= box.y + box.height / 2;
        if (soft && from_above && hero.position.y > feet_before) return stomped = true;
        if (play_.timers.star > 0) return true;
        if (!soft || (!from_above && play_.timers.stomp_grace == 0)) harmed = true;
        return false;
    };

    for (Enemy& enemy : play_.crowd.enemies) {
        if (std::abs(enemy.position.x - hero.position.x) >= tile) continue;
        const Rect box = enemy.box();
        if (!box.overlaps(body) || !enemy.is_dangerous()) continue;
        // Only the part of a plant that is out of its pipe can bite.
        if (enemy.type == EntityType::Plant && box.y >= terrain_->haunt(enemy.id).floor) continue;
        if (meet(box, can_be_stomped(enemy.type))) defeat(enemy, events);
    }
    play_.crowd.shots.erase_if([&](const Shot& shot) {
        if (!shot.box().overlaps(body) || !meet(shot.box(), true)) return false;
        events.add(Event::ShotBurst, to_pixels(shot.box().centre()));
        return true;
    });

    if (stomped) {
        bounce(hero, hero_spec(), input);
        play_.timers.stomp_grace = tuning.stomp_grace;
        events.add(Event::Stomped, to_pixels(hero.position));
    }
    if (harmed) hurt(events);
}

void World::defeat(Enemy& enemy, Events& events) {
    enemy.mode = EnemyMode::Defeated;
    enemy.timer = tuning.defeated_ticks;
    defeated_.add(enemy.id);
    if (!scored_.has(enemy.id)) award(tuning.enemy_score);
    scored_.add(enemy.id);
    events.add(Event::EnemyKilled, to_pixels(enemy.box().centre()));
}

void World::hurt(Events& events) {
    Timers& timers = play_.timers;
    if (play_.invulnerable || (timers.dying | timers.arrival | timers.mercy | timers.star) != 0) {
        return;
    }
    if (!play_.inventory.has("shield")) return die(events);
    play_.inventory.add("shield", -1);
    timers.mercy = tuning.mercy_ticks;
    events.add(Event::ShieldLost, to_pixels(hero_box().centre()));
}

void World::die(Events& events) {
    play_.timers = {.dying = tuning.dying_ticks};
    play_.deaths = std::min(play_.deaths + 1, highest_count);
    events.add(Event::HeroDied, to_pixels(hero_box().centre()));
}

} // namespace burrowbound::platformer
