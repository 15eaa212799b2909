#include "sim/dungeon/hero_moves.hpp"

#include <algorithm>
#include <cstdint>

namespace burrowbound::dungeon {
namespace {

/// Less than the hero's own size, so that what looks like a near miss is one.
constexpr int hazard_graze = px(2);
constexpr int hazard_edge = px(3);
/// Enough for a sapper.
constexpr int enemy_bomb_damage = 5;
constexpr int batted_distance = px(64);

bool near_line(Point at, Point from, Point to, int reach) {
    const Point way = to - from;
    const std::int64_t whole = std::max(dot(way, way), 1);
    const std::int64_t along = std::clamp<std::int64_t>(dot(at - from, way), 0, whole);
    const Point nearest{from.x + static_cast<int>(way.x * along / whole),
                        from.y + static_cast<int>(way.y * along / whole)};
    return length(at - nearest) < reach;
}

bool catches(const Tick& tick, const Hazard& hazard) {
    const Point hero = tick.hero.position;
    const Point way = hero - hazard.position();
    if (hazard.is_line())
        return near_line(hero, hazard.from, hazard.to, hazard.reach + hazard_graze);
    switch (hazard.kind) {
    case HazardKind::ReturnedBomb: return false;
    case HazardKind::Ring:
        return magnitude(length(way) - hazard.radius()) < hazard_edge + hazard_graze;
    case HazardKind::Gust: return magnitude(way.x) < hazard_edge + hazard_graze;
    case HazardKind::Ground: {
        const Arena* const arena = arena_of(tick.room);
        return arena != nullptr && arena->hurting(hazard).has(tile_of(hero));
    }
    default: return length(way) < hazard.reach + hazard_graze;
    }
}

/// The place that the hero is knocked away from.
Point source_of(const Hazard& hazard, const Body& hero) {
    switch (hazard.kind) {
    case HazardKind::Lash: return hero.position * 2 - hazard.from;
    case HazardKind::Gust: return {hazard.from.x, hero.position.y};
    case HazardKind::Ground: return centre_of(tile_of(hero.position));
    default: return hazard.is_line() ? hazard.from : hazard.position();
    }
}

void blow_up(const Tick& tick, const Hazard& bomb) {
    tick.emit(Event::BombBurst, bomb.to);
    for (Enemy& enemy : tick.room.enemies) {
        const bool spared = bomb.kind == HazardKind::Bomb && enemy.kind->boss();
        if (!spared && can_be_hit(enemy) &&
            length(enemy.position - bomb.to) < bomb.reach + enemy.kind->radius)
            strike(tick, enemy, Blow::Bomb, enemy_bomb_damage, bomb.to);
    }
}

void set_off(const Tick& tick, const Hazard& hazard) {
    using enum HazardKind;
    switch (hazard.kind) {
    case Rock: return tick.emit(Event::RockFell, hazard.to);
    case Thorn:
    case Hand:
    case Quake: return tick.emit(Event::RootsRose, hazard.to);
    case Boulder: return tick.emit(Event::RockFell, hazard.from);
    case Goo: return tick.emit(Event::Splashed, hazard.to);
    case Fire: return;
    case Bomb:
    case ReturnedBomb: return blow_up(tick, hazard);
    case Ring:
    case Gust: return tick.emit(Event::WaveSent, hazard.position());
    case Boomerang: return tick.emit(Event::BoomerangThrown, hazard.from);
    case Beam:
    case Web:
    case Lash: return tick.emit(Event::BeamFired, hazard.from);
    case Ground: return tick.emit(Event::ArenaChanged, room_span / 2);
    }
}

/// It flies at the nearest enemy, so that the answer to a bomb takes nerve but no aim.
void return_bomb(const Tick& tick, Hazard& bomb) {
    const Body& hero = tick.hero;
    const Point at = bomb.position();
    if (bomb.hurts() || 2 * bomb.timer < Hazard::lob_ticks || !hero.gear.sword.blade_out() ||
        !blade_reaches(hero, at, px(5)))
        return;
    Point to = within_walls(at + offset(hero.facing) * batted_distance, 0);
    int nearest = room_span.x;
    for (const Enemy& enemy : tick.room.enemies) {
        if (!tangible(enemy) || length(enemy.position - at) >= nearest) continue;
        nearest = length(enemy.position - at);
        to = enemy.position;
    }
    bomb = {HazardKind::ReturnedBomb, at, to, bomb.reach, Hazard::lob_ticks, bomb.duration};
    tick.emit(Event::Deflected, at);
}

void play_hazard(const Tick& tick, Hazard& hazard) {
    if (hazard.kind == HazardKind::Bomb) return_bomb(tick, hazard);
    if (++hazard.timer == hazard.warning) set_off(tick, hazard);
    if (hazard.kind == HazardKind::Ground && hazard.age() == hazard.duration)
        hazard.timer = hazard.warning;
    if (!hazard.hurts() || !catches(tick, hazard)) return;
    Body& hero = tick.hero;
    if (hazard.kind == HazardKind::Quake && burrowed(hero) && hero.blink == 0 &&
        !hero.gear.dive.under_fence) {
        strike_pose(hero, Pose::Stand);
    }
    const bool heavy = hazard.kind == HazardKind::Bomb || hazard.kind == HazardKind::Beam;
    const int usual =
        hazard.kind == HazardKind::Ground ? tuning.hazard_damage : sting_in(tick.room);
    hurt_hero(tick, heavy ? tuning.rock_damage : usual, source_of(hazard, hero));
}

} // namespace

const Arena* arena_of(const RoomState& room) {
    for (const Enemy& enemy : room.enemies) {
        if (enemy.enraged && enemy.health > 0) return enemy.kind->arena;
    }
    return nullptr;
}

TileSet marked_ground(const Live& live) {
    const auto clock = std::ranges::find(live.hazards, HazardKind::Ground, &Hazard::kind);
    const Arena* const arena = clock == live.hazards.end() ? nullptr : arena_of(live.room);
    return arena == nullptr ? TileSet{} : arena->marked(*clock);
}

void add_hazard(const Tick& tick, Hazard hazard) {
    Hazards& hazards = tick.live.hazards;
    if (hazards.size() == most_hazards) return;
    if (!hazard.is_line()) hazard.to = within_walls(hazard.to, 0);
    hazard.warning = std::max(hazard.warning, 1);
    hazards.push_back(hazard);
    if (hazard.warning > 1) tick.emit(Event::HazardMarked, hazard.position());
}

void play_hazards(const Tick& tick) {
    Hazards& hazards = tick.live.hazards;
    // Nothing spoils a victory.
    if (std::ranges::none_of(tick.room.enemies,
                             [](const Enemy& enemy) { return enemy.health > 0; }))
        return hazards.clear();
    // NOLINTNEXTLINE(modernize-loop-convert): an enemy that a bomb kills may add a hazard
    for (std::size_t index = 0, count = hazards.size(); index < count; ++index) {
        Hazard hazard = hazards[index];
        play_hazard(tick, hazard);
        hazards[index] = hazard;
    }
    std::erase_if(hazards, [](const Hazard& hazard) { return hazard.age() >= hazard.duration; });
}

} // namespace burrowbound::dungeon
