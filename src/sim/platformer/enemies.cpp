#include "sim/platformer/enemies.hpp"

#include <cstdlib>

namespace burrowbound::platformer {
namespace {

void enter(Enemy& enemy, EnemyMode mode, int ticks = 0) {
    enemy.mode = mode;
    enemy.timer = static_cast<std::int16_t>(ticks);
}

/// Up to half as long again, so that neighbours do not move in step.
int staggered(int ticks, const Enemy& enemy) {
    return ticks + Rng{}.branch(enemy.id).branch(enemy.position.x).below(ticks / 2);
}

void settle(Enemy& enemy) {
    const auto rest = [&](int ticks) { enter(enemy, EnemyMode::Resting, staggered(ticks, enemy)); };
    enemy.fall_speed = 0;
    switch (enemy.type) {
    case EntityType::Snail: return rest(tuning.snail_rest_ticks);
    case EntityType::Spiky: return enter(enemy, EnemyMode::Patrolling);
    case EntityType::Hopper:
    case EntityType::SpikyHopper: return rest(tuning.hopper_rest_ticks);
    case EntityType::Plant: return rest(tuning.plant_rest_ticks);
    case EntityType::Cannon: return rest(tuning.cannon_rest_ticks);
    }
}

/// One enemy's turn.
class EnemyMove {
public:
    EnemyMove(Enemy& enemy, const Haunt& haunt, Point hero, Events& events)
        : enemy_{enemy}, haunt_{haunt}, to_hero_{hero - enemy.position}, events_{events} {}

    void run(Crowd& crowd) {
        if (enemy_.timer > 0) --enemy_.timer;
        if (enemy_.mode == EnemyMode::Defeated) return;
        if (enemy_.mode == EnemyMode::Falling) return fall();
        switch (enemy_.type) {
        case EntityType::Snail: return snail();
        case EntityType::Spiky: return patrol(tuning.spiky_speed);
        case EntityType::Hopper:
        case EntityType::SpikyHopper: return hopper();
        case EntityType::Plant: return plant();
        case EntityType::Cannon: return cannon(crowd);
        }
    }

private:
    bool time_is_up() const { return enemy_.timer == 0; }
    bool hero_within(Point range) const {
        return std::abs(to_hero_.x) <= range.x && std::abs(to_hero_.y) <= range.y;
    }
    void report(Event event) { events_.add(event, to_pixels(enemy_.position)); }
    void face_hero() { enemy_.facing = to_hero_.x < 0 ? -1 : 1; }
    void turn() { enemy_.facing = enemy_.facing < 0 ? 1 : -1; }

    /// False when the end of its haunt stops it.
    bool advance(int speed) {
        const int wanted = enemy_.position.x + enemy_.facing * speed;
        enemy_.position.x = std::clamp(wanted, haunt_.left, haunt_.right);
        return enemy_.position.x == wanted;
    }

    void patrol(int speed) {
        if (!advance(speed)) turn();
    }

    void fall() {
        int speed = enemy_.fall_speed;
        enemy_.position.y = std::min(enemy_.position.y + tuning.gravity.step(speed), haunt_.floor);
        enemy_.fall_speed = static_cast<std::int16_t>(speed);
        if (enemy_.position.y == haunt_.floor) settle(enemy_);
    }

    /// Not over the edge of its floor, or it would lie in wait at the top of every ladder.
    bool snail_sees(Point range) const { return hero_within(range) && to_hero_.y < tile / 2; }

    void snail() {
        if (enemy_.mode == EnemyMode::WindingUp) {
            if (time_is_up()) enter(enemy_, EnemyMode::Attacking);
        } else if (enemy_.mode == EnemyMode::Attacking) {
            if (!snail_sees(tuning.snail_pursuit)) return settle(enemy_);
            if (std::abs(to_hero_.x) > tuning.snail_overshoot) face_hero();
            if (!advance(tuning.snail_chase_speed)) face_hero();
        } else if (snail_sees(tuning.snail_sight)) {
            face_hero();
            enter(enemy_, EnemyMode::WindingUp, tuning.snail_alert_ticks);
            report(Event::SnailAlerted);
        } else if (enemy_.mode == EnemyMode::Patrolling) {
            patrol(tuning.snail_speed);
            if (time_is_up()) settle(enemy_);
        } else if (time_is_up()) {
            enter(enemy_, EnemyMode::Patrolling, staggered(tuning.snail_patrol_ticks, enemy_));
        }
    }

    void hopper() {
        if (enemy_.mode == EnemyMode::Attacking) {
            advance(tuning.hopper_speed);
            return fall();
        }
        if (!time_is_up()) return;
        if (enemy_.mode == EnemyMode::Resting) {
            if (enemy_.position.x == (enemy_.facing < 0 ? haunt_.left : haunt_.right)) turn();
            return enter(enemy_, EnemyMode::WindingUp, tuning.hopper_crouch_ticks);
        }
        enter(enemy_, EnemyMode::Attacking);
        enemy_.fall_speed = static_cast<std::int16_t>(-haunt_.hop_speed);
        report(Event::EnemyHopped);
    }

    void plant() {
        int& y = enemy_.position.y;
        const int reach = (haunt_.right - haunt_.left) / 2 + tuning.plant_shyness;
        if (enemy_.mode == EnemyMode::Attacking) {
            y = std::max(y - tuning.plant_speed, haunt_.floor);
            if (time_is_up()) enter(enemy_, EnemyMode::Retreating);
        } else if (enemy_.mode == EnemyMode::Retreating) {
            const int inside = haunt_.floor + tuning.plant_size.y;
            y = std::min(y + tuning.plant_speed, inside);
            if (y == inside) settle(enemy_);
        } else if (std::abs(to_hero_.x) <= reach) {
            if (enemy_.mode == EnemyMode::WindingUp) settle(enemy_);
        } else if (time_is_up() && enemy_.mode == EnemyMode::Resting) {
            face_hero();
            enter(enemy_, EnemyMode::WindingUp, tuning.plant_warning_ticks);
        } else if (time_is_up()) {
            enter(enemy_, EnemyMode::Attacking, tuning.plant_bite_ticks);
            events_.add(Event::PlantBit, to_pixels(Point{enemy_.position.x, haunt_.floor}));
        }
    }

    void cannon(Crowd& crowd) {
        if (!time_is_up()) return;
        const bool too_near = std::abs(to_hero_.x) < tuning.cannon_shyness;
        if (enemy_.mode == EnemyMode::Resting) {
            // Only from where the hero can see the warning.
            const int sight = tuning.half_screen_columns * tile;
            if (too_near || !hero_within({sight, sight})) return;
            face_hero();
            const int end = enemy_.facing < 0 ? haunt_.left : haunt_.right;
            if (std::abs(end - enemy_.position.x) < tile) return;
            return enter(enemy_, EnemyMode::WindingUp, tuning.cannon_warning_ticks);
        }
        if (!too_near && !crowd.shots.full()) {
            const Point muzzle =
                enemy_.position + Point{enemy_.facing * tile / 2, -tuning.shot_lift};
            crowd.shots.push_back({enemy_.id, muzzle, enemy_.facing});
            events_.add(Event::CannonFired, to_pixels(muzzle));
        }
        settle(enemy_);
    }

    Enemy& enemy_;
    const Haunt& haunt_;
    Point to_hero_;
    Events& events_;
};

} // namespace

bool Enemy::is_dangerous() const {
    if (type == EntityType::Plant) {
        return mode == EnemyMode::Attacking || mode == EnemyMode::Retreating;
    }
    return type != EntityType::Cannon && mode != EnemyMode::Falling && mode != EnemyMode::Defeated;
}

Enemy enemy_at_home(const Terrain& terrain, int id) {
    const Entity entity = terrain.level().entities[id];
    const Haunt& haunt = terrain.haunt(id);
    Enemy enemy{.id = id, .position = feet_in(entity.cell), .type = entity.type};
    if (entity.type == EntityType::Plant) {
        enemy.position = {(haunt.left + haunt.right) / 2, haunt.floor + tuning.plant_size.y};
    }
    settle(enemy);
    if (enemy.position.y < haunt.floor) enter(enemy, EnemyMode::Falling);
    return enemy;
}

void Crowd::follow(Point hero, const Terrain& terrain, const Marks& defeated) {
    const auto& entities = terrain.level().entities;
    const int count = static_cast<int>(entities.size());
    // At the ends of a level the screen stops, and the hero walks on.
    const int middle =
        std::max(std::min(to_cell(hero.x), terrain.width() - tuning.half_screen_columns),
                 tuning.half_screen_columns);
    const auto columns_to = [&](int id) { return entities[id].cell.x - middle; };
    const int far = tuning.wake_columns + tuning.leash_columns;

    while (first < count && columns_to(first) < -far) ++first;
    last = std::max(last, first);
    while (last > 0 && columns_to(last - 1) > far) --last;
    first = std::min(first, last);
    enemies.erase_if([&](const Enemy& enemy) { return enemy.id < first || enemy.id >= last; });

    const auto wake = [&](int id) {
        if (terrain.haunt(id).buried || defeated.has(id)) return;
        enemies.push_back(enemy_at_home(terrain, id));
    };
    while (last < count && columns_to(last) <= tuning.wake_columns && !enemies.full()) wake(last++);
    while (first > 0 && columns_to(first - 1) >= -tuning.wake_columns && !enemies.full()) {
        wake(--first);
    }
}

void Crowd::step(Point hero, const Terrain& terrain, Events& events) {
    const auto is_gone = [bottom = terrain.height() * tile](const Enemy& enemy) {
        return (enemy.mode == EnemyMode::Defeated && enemy.timer == 0) ||
               enemy.position.y > bottom + tile;
    };
    bool any_gone = false;
    for (Enemy& enemy : enemies) {
        EnemyMove{enemy, terrain.haunt(enemy.id), hero, events}.run(*this);
        any_gone |= is_gone(enemy);
    }
    if (any_gone) enemies.erase_if(is_gone);

    if (shots.empty()) return;
    for (Shot& shot : shots) shot.position.x += shot.facing * tuning.shot_speed;
    shots.erase_if([&](const Shot& shot) {
        const Haunt& haunt = terrain.haunt(shot.cannon);
        const bool spent = shot.position.x < haunt.left || shot.position.x > haunt.right;
        if (spent) events.add(Event::ShotBurst, to_pixels(shot.box().centre()));
        return spent;
    });
}

} // namespace burrowbound::platformer
