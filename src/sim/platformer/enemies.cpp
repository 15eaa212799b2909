#include "sim/platformer/enemies.hpp"

#include "sim/platformer/turn.hpp"

#include <cstdlib>

namespace burrowbound::platformer {
namespace {

void wake(int id, Crowd& crowd, const Terrain& terrain, const Marks& defeated) {
    const Haunt& haunt = terrain.haunt(id);
    const Entity entity = terrain.level().entities[id];
    const EnemyKind& kind = kind_of(entity.type);
    if (haunt.buried || (defeated.has(id) && !kind.flies)) return;
    Enemy enemy{.id = id, .position = feet_in(entity.cell), .type = entity.type};
    if (kind.lurks) {
        enemy.position = {(haunt.left + haunt.right) / 2, haunt.floor + kind.size.y};
    }
    Events none;
    const Pace calm;
    Turn turn{enemy, terrain, {}, crowd.shots, none, calm};
    turn.settle();
    if (enemy.position.y < haunt.floor && !kind.flies) turn.enter(EnemyMode::Falling);
    crowd.enemies.push_back(enemy);
}

/// It slows as it goes, and never leaves its haunt.
void reel(Enemy& enemy, const Haunt& haunt) {
    if (enemy.daze > 0) --enemy.daze;
    if (enemy.flinch == 0) return;
    const int slid = enemy.knock * enemy.flinch-- * pixel / 8;
    enemy.position.x = std::clamp(enemy.position.x + slid, haunt.left, haunt.right);
}

/// Never onto the hero.
void come_back(Turn& turn) {
    if (!turn.time_is_up()) return;
    if (turn.is(EnemyMode::Defeated))
        return turn.leave(tuning.return_ticks - tuning.defeated_ticks);
    const Point feet = turn.enemy.position + turn.to_hero;
    if (box_at(feet, turn.terrain.hero().size).overlaps(turn.enemy.box().grown(tile / 4))) return;
    turn.settle();
    turn.report_if_near(Event::EnemyReturned);
}

} // namespace

bool Enemy::is_dangerous() const {
    const EnemyKind& kind = kind_of(type);
    if (kind.lurks) return mode == EnemyMode::Attacking || mode == EnemyMode::Retreating;
    if (kind.tunnels) return mode == EnemyMode::Attacking;
    return !kind.shoots && mode != EnemyMode::Falling && mode < EnemyMode::Defeated;
}

bool Enemy::can_be_stomped() const {
    const EnemyKind& kind = kind_of(type);
    return kind.can_be_stomped && !(kind.bristles && mode == EnemyMode::Attacking);
}

bool Enemy::turns_a_blow_from(Point hero) const {
    const Hide hide = kind_of(type).hide;
    if (hide != Hide::HardInFront) return hide == Hide::Hard;
    const bool from_above = hero.y <= box().centre().y;
    return !from_above && daze == 0 && mode != EnemyMode::Resting &&
           (hero.x - position.x) * facing > 0;
}

void Crowd::follow(Point hero, const Terrain& terrain, const Marks& defeated) {
    // At the ends of a level the screen stops, and the hero walks on.
    const int middle =
        std::max(std::min(to_cell(hero.x), terrain.width() - tuning.half_screen_columns),
                 tuning.half_screen_columns);
    const auto within = [&](int columns) {
        return terrain.entities_in(middle - columns, middle + columns);
    };
    const IndexRange kept = within(tuning.wake_columns + tuning.leash_columns);
    const IndexRange near = within(tuning.wake_columns);

    first = std::clamp(first, kept.first, kept.last);
    last = std::clamp(last, kept.first, kept.last);
    std::erase_if(enemies,
                  [&](const Enemy& enemy) { return enemy.id < first || enemy.id >= last; });
    while (!by_rows && (last < near.last || first > near.first)) {
        if (terrain.level().old_limits && enemies.size() >= tuning.crowd_limit) return;
        wake(last < near.last ? last++ : --first, *this, terrain, defeated);
        by_rows = enemies.size() > tuning.crowd_limit;
    }
    if (!by_rows) return;
    first = std::min(first, near.first);
    last = std::max(last, near.last);
    follow_rows(to_cell(hero.y), terrain, defeated);
}

void Crowd::follow_rows(int row, const Terrain& terrain, const Marks& defeated) {
    std::erase_if(enemies, [&](const Enemy& enemy) {
        const int rows_off = std::abs(to_cell(terrain.haunt(enemy.id).floor) - row);
        return rows_off > tuning.wake_rows + tuning.leash_columns;
    });
    std::ranges::sort(enemies, {}, &Enemy::id);
    const auto awake = std::ssize(enemies);
    for (int floor = row - tuning.wake_rows; floor <= row + tuning.wake_rows; ++floor) {
        for (const int id : terrain.entities_on(floor, {first, last})) {
            if (std::ranges::binary_search(enemies.begin(), enemies.begin() + awake, id, {},
                                           &Enemy::id))
                continue;
            wake(id, *this, terrain, defeated);
        }
    }
}

void Crowd::step(Point hero, const Terrain& terrain, const Pace& pace, Events& events) {
    const auto is_gone = [bottom = terrain.height() * tile](const Enemy& enemy) {
        return (enemy.mode == EnemyMode::Defeated && enemy.timer == 0) ||
               enemy.position.y > bottom + tile;
    };
    bool any_gone = false;
    for (Enemy& enemy : enemies) {
        if (enemy.is_reeling()) {
            reel(enemy, terrain.haunt(enemy.id));
            continue;
        }
        if (enemy.timer > 0) --enemy.timer;
        Turn turn{enemy, terrain, hero - enemy.position, shots, events, pace};
        if (enemy.mode == EnemyMode::Falling) {
            turn.fall();
        } else if (enemy.mode < EnemyMode::Defeated) {
            kind_of(enemy.type).act(turn);
        } else if (kind_of(enemy.type).flies) {
            come_back(turn);
        }
        any_gone |= is_gone(enemy);
    }
    if (any_gone) std::erase_if(enemies, is_gone);

    if (shots.empty()) return;
    for (Shot& shot : shots)
        shot.position.x +=
            shot.facing * tuning.shot_speed * (shot.parried ? tuning.parried_speedup : 1);
    std::erase_if(shots, [&](const Shot& shot) {
        const Haunt& haunt = terrain.haunt(shot.cannon);
        const bool spent = shot.position.x < haunt.left || shot.position.x > haunt.right;
        if (spent) events.add(Event::ShotBurst, to_pixels(shot.box().centre()));
        return spent;
    });
}

} // namespace burrowbound::platformer
