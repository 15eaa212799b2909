// What happens when the hero touches something.
#include "sim/adventure/fortune.hpp"
#include "sim/platformer/mechanic.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::platformer {
namespace {

/// A hero with hearts lights a lantern from this many cells away.
constexpr int lantern_reach = 3;

} // namespace

void World::award(int points) { play_.inventory.add_score(points); }

[[gnu::noinline]] void World::strike(Point cell, Events& events) {
    const auto block = terrain_->block_at(cell);
    if (!block || used_.has(*block)) return events.add(Event::HeadBumped, middle_pixel(cell));
    used_.add(*block);
    events.add(Event::BlockOpened, middle_pixel(cell));

    const Prize prize = level().objects[*block].prize;
    if (hero_spec().hearts && drop_from_block(cell, prize)) return;
    if (prize == Prize::None) return;
    if (prizes_fade() && play_.pickups.size() >= tuning.prize_limit) {
        const Point oldest = play_.pickups[0].position;
        std::erase_if(play_.pickups,
                      [&](const Pickup& pickup) { return pickup.position == oldest; });
    }
    // With no room on top, the prize comes out underneath.
    const bool covered = (surroundings().at(cell.x, cell.y - 1) & trait::solid) != 0;
    const int speed = (covered ? tile : -tile) / tuning.emerge_ticks;
    play_.pickups.push_back({prize, feet_in(cell), tuning.emerge_ticks, speed});
}

void World::touch_cells(const Sweep& hero, Events& events) {
    // Grown, because the hero can only ever be against something solid, never in it.
    const Rect reach = hero.box.grown(1);
    Traits touched = surroundings().under(reach);
    if ((touched & trait::lock) == 0) play_.touching_lock = false;
    if ((touched & trait::pole) != 0) touch_checkpoints(events);
    if (hero.passed != hero.box) touched |= surroundings().under(hero.passed);
    if ((touched & trait::reactive) != 0) touch_mechanics(hero, events);
}

[[gnu::noinline]] void World::touch_mechanics(const Sweep& hero, Events& events) {
    const Rect reach = hero.box.grown(1);
    Contact contact{play_, used_, events, hero};
    contact.has_purse = hero_spec().hearts;
    const auto touch = [&](const Mechanic& mechanic) {
        if (mechanic.touch) mechanic.touch(contact);
    };
    const auto touch_under = [&](Rect box, bool locks) {
        for (Point cell = to_cell(box.corner()); cell.x <= to_cell(box.right() - 1); ++cell.x) {
            for (cell.y = to_cell(box.y); cell.y <= to_cell(box.bottom() - 1); ++cell.y) {
                const Traits traits = terrain_->at(cell.x, cell.y);
                if ((traits & trait::reactive) == 0 || ((traits & trait::lock) != 0) != locks)
                    continue;
                contact.cell = cell;
                touch(mechanic_of(level().tiles.at(cell)));
                for (auto [index, last] = terrain_->objects_at(cell); index < last; ++index) {
                    contact.object = index;
                    touch(mechanic_of(level().objects[index].type));
                }
            }
        }
    };
    // Locks first: a key opens none in the tick in which it is taken.
    if (terrain_->lock() && !play_.unlocked) touch_under(reach, true);
    touch_under(reach, false);
    if (hero.passed != hero.box) touch_under(hero.passed, false);
    if (contact.harmful) hurt_by_ground(events);
}

[[gnu::noinline]] void World::touch_checkpoints(Events& events) {
    const int reach = hero_spec().hearts ? lantern_reach : 0;
    const Rect box = hero_box().grown(reach * tile);
    for (const auto [object, cells] :
         terrain_->poles_in(to_cell(box.x), to_cell(box.right() - 1))) {
        if (object == play_.safe_point) continue;
        const Rect near =
            terrain_->feet_reaching(cells).grown(used_.has(object) ? 0 : reach * tile);
        if (!near.contains(play_.hero.position)) continue;
        play_.safe_point = object;
        if (!used_.has(object)) {
            events.add(Event::CheckpointReached, middle_pixel(level().objects[object].cell));
            if (level().collapse != 0) play_.land.respite = Land::respite_ticks;
        }
        used_.add(object);
    }
}

[[gnu::noinline]] void World::touch_pickups(const Sweep& hero, Events& events) {
    for (Pickup& pickup : play_.pickups) {
        if (pickup.emerging == 0) continue;
        --pickup.emerging;
        pickup.position.y += pickup.speed;
    }
    std::erase_if(play_.pickups, [&](const Pickup& pickup) {
        if (pickup.emerging > 0 || !hero.touches(pickup.box())) return false;
        const Point at = to_pixels(pickup.box().centre());
        award(pickup.prize == Prize::Gem ? tuning.gem_score : tuning.power_up_score);
        if (pickup.prize == Prize::Gem) {
            hero_spec().hearts ? earn(play_.inventory, coins_per_gem, events, at)
                               : play_.inventory.add("gem");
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

bool World::may_touch_enemies(const Sweep& hero) const {
    for (const Enemy& enemy : play_.crowd.enemies) {
        if (hero.touches(box_at(enemy.position, {largest_enemy, largest_enemy}))) return true;
    }
    return !play_.crowd.shots.empty();
}

[[gnu::noinline]] void World::touch_enemies(const Sweep& hero, Input input, int feet_before,
                                            Events& events) {
    Body& body = play_.hero;
    const bool tunnels = body.stance == Stance::Tunnel;
    bool stomped = false;
    std::optional<Point> harm;
    // Returns whether the hero destroys it.
    const auto meet = [&](Rect box, bool soft, bool harmless) {
        if (tunnels) return false;
        const bool from_above = feet_before <= box.y + box.height / 2;
        if (soft && from_above && body.position.y > feet_before) return stomped = true;
        if (play_.timers.star > 0) return true;
        if (harmless) return false;
        if (!soft || (!from_above && play_.timers.stomp_grace == 0)) harm = box.centre();
        return false;
    };

    for (Enemy& enemy : play_.crowd.enemies) {
        const Rect box = enemy.box();
        if (!hero.touches(box) || !is_exposed(enemy)) continue;
        const EnemyKind& kind = kind_of(enemy.type);
        if (kind.hide == Hide::Vapour && body.is_burrowing()) {
            body.refresh();
            defeat(enemy, events);
        } else if (play_.timers.burst > 0 && kind.hide <= Hide::HardInFront) {
            if (enemy.flinch == 0) wound(enemy, tuning.burst_damage, body.position, events);
        } else if (meet(box, enemy.can_be_stomped(), enemy.is_reeling())) {
            defeat(enemy, events);
        }
    }
    std::erase_if(play_.crowd.shots, [&](const Shot& shot) {
        if (shot.parried || !hero.touches(shot.box()) || !meet(shot.box(), true, false))
            return false;
        events.add(Event::ShotBurst, to_pixels(shot.box().centre()));
        return true;
    });

    if (stomped) {
        bounce(body, hero_spec(), input);
        play_.timers.stomp_grace = tuning.stomp_grace;
        events.add(Event::Stomped, to_pixels(body.position));
    }
    if (harm) hurt(*harm, events);
}

void World::defeat(Enemy& enemy, Events& events) {
    enemy.mode = EnemyMode::Defeated;
    enemy.timer = tuning.defeated_ticks;
    if (has_relics()) relics_kill(enemy, events);
    enemy.flinch = enemy.wounds = enemy.daze = 0;
    enemy.ailments = {};
    defeated_.add(enemy.id);
    if (!scored_.has(enemy.id)) {
        award(tuning.enemy_score);
        if (hero_spec().hearts) drop_from(enemy);
    }
    scored_.add(enemy.id);
    events.add(Event::EnemyKilled, to_pixels(enemy.box().centre()));
}

/// With hearts, spikes are a fall: they cannot be run across on the mercy of one hit.
void World::hurt_by_ground(Events& events) {
    if (play_.hero.stance == Stance::Tunnel) return;
    if (!hero_spec().hearts) return hurt(play_.hero.position, events);
    const Timers& timers = play_.timers;
    if (!play_.invulnerable && (timers.arrival | timers.star) == 0) take_fall(events);
}

void World::hurt(Point from, Events& events) {
    Timers& timers = play_.timers;
    if (play_.invulnerable || (timers.dying | timers.arrival | timers.mercy | timers.star) != 0) {
        return;
    }
    if (!play_.inventory.has("shield"))
        return hero_spec().hearts ? take_blow(from, events) : die(events);
    play_.inventory.add("shield", -1);
    timers.mercy = tuning.mercy_ticks;
    events.add(Event::ShieldLost, hero_pixel());
}

void World::die(Events& events) { go_down(tuning.dying_ticks, Event::HeroDied, events); }

void World::go_down(int ticks, Event event, Events& events) {
    play_.timers = {.dying = ticks};
    play_.deaths = std::min(play_.deaths + 1, highest_count);
    events.add(event, hero_pixel());
}

} // namespace burrowbound::platformer
