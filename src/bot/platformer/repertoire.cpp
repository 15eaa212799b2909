#include "bot/platformer/repertoire.hpp"

#include "bot/platformer/aids.hpp"

#include <algorithm>

namespace burrowbound::platformer::piloting {
namespace {

/// Longer than any flight, so that Jump is still held if the hero comes down on an enemy.
constexpr int hold_throughout = 10'000;
/// In cells.
constexpr int errand_range = 7;

Point small_feet(const World& world) { return Fit{world.hero_spec()}.feet(world.hero().position); }

} // namespace

Manoeuvre Repertoire::choose(const World& world, const Guide& guide, int place, int attempt) {
    const Move best = guide.best_move(place);
    if (attempt == 0) {
        Manoeuvre manoeuvre = follow(guide, place, best);
        const Point floor = manoeuvre.target + Point{0, 1};
        if ((world.surroundings().at(floor.x, floor.y) & trait::hidden) != 0) {
            // It has to be struck from below before it can be stood on.
            manoeuvre = leap_to(floor);
            manoeuvre.take_off = feet_in(floor).x;
            manoeuvre.hold = hold_throughout;
        }
        return manoeuvre;
    }
    if (attempt == 1 && (best.kind == MoveKind::Walk || best.kind == MoveKind::Climb)) {
        Manoeuvre hop = skip_ahead(guide, place, plain_jumps_ ? 3 : 4);
        hop.take_off = small_feet(world).x;
        return hop;
    }
    if (attempt == 1) {
        Manoeuvre full = follow(guide, place, best);
        full.hold = hold_throughout;
        return full;
    }
    return improvise(world, guide, place);
}

Manoeuvre Repertoire::stray(const World& world, const Guide& guide, int place) {
    std::optional<Manoeuvre> manoeuvre = one_in(3) ? errand(world) : std::nullopt;
    if (!manoeuvre && one_in(3)) {
        guide.graph().list_moves(place, moves_);
        if (!moves_.empty()) manoeuvre = follow(guide, place, draw_move());
    }
    if (manoeuvre) {
        if (one_in(2)) vary(*manoeuvre, world);
    } else {
        manoeuvre = {.kind = MoveKind::Whim, .run = !plain_jumps_, .wait = rng_.between(1, 40)};
        manoeuvre->whim = {rng_.next()};
    }
    return *manoeuvre;
}

/// A leap at a prize that lies near, or at a block that may open a way.
std::optional<Manoeuvre> Repertoire::errand(const World& world) {
    const Point here = cell_of(world.hero().position);
    const Rect near = Rect{here.x, here.y, 1, 1}.grown(errand_range);
    std::optional<Point> chosen;
    int offers = 0;
    const auto offer = [&](Point cell) {
        if (near.contains(cell) && one_in(++offers)) chosen = cell;
    };
    for (const Pickup& pickup : world.pickups()) {
        if (protects(pickup.prize)) offer(cell_of(pickup.position));
    }
    const auto [first, last] = world.terrain().objects_in(near.x, near.right() - 1);
    for (int tries = std::min(last - first, 32); tries > 0; --tries) {
        const int index = rng_.between(first, last - 1);
        const LevelObject object = world.level().objects[index];
        if (may_open_a_way(object) && !world.is_used(index)) offer(object.cell);
    }
    if (!chosen) return std::nullopt;
    chosen->x -= Fit{world.hero_spec()}.extra.x / 2;
    Manoeuvre leap = leap_to(*chosen);
    leap.hold = hold_throughout;
    return leap;
}

Manoeuvre Repertoire::follow(const Guide& guide, int place, Move move) const {
    const TileGraph& graph = guide.graph();
    Manoeuvre manoeuvre{.kind = move.kind, .target = graph.cell(move.to), .run = !plain_jumps_};
    // No braking in the air where the way goes straight on.
    const int direction = manoeuvre.target.x > graph.cell(place).x ? 1 : -1;
    for (int at = move.to; manoeuvre.overshoot < 3 * tile; manoeuvre.overshoot += tile) {
        const Move onward = guide.best_move(at);
        if ((graph.cell(onward.to).x - graph.cell(at).x) * direction <= 0) break;
        if (onward.kind != MoveKind::Walk) {
            manoeuvre.overshoot += tile / 4;
            break;
        }
        at = onward.to;
    }
    return manoeuvre;
}

/// A leap to where the guide would be after several moves.
Manoeuvre Repertoire::skip_ahead(const Guide& guide, int place, int moves) const {
    int to = place;
    while (moves-- > 0) to = guide.best_move(to).to;
    return follow(guide, place, {.to = to, .kind = MoveKind::Leap});
}

/// The most promising of a few moves drawn at random.
Move Repertoire::pick_move(const Guide& guide, int place) {
    guide.graph().list_moves(place, moves_);
    if (moves_.empty()) return guide.best_move(place);
    Move picked = draw_move();
    for (int more = rng_.below(5); more > 0; --more) {
        const Move other = draw_move();
        if (guide.distance(other.to) + other.cost < guide.distance(picked.to) + picked.cost) {
            picked = other;
        }
    }
    return picked;
}

Manoeuvre Repertoire::improvise(const World& world, const Guide& guide, int place) {
    const Point here = cell_of(small_feet(world));
    const int choice = rng_.below(16);
    if (choice < 2 && world.hero().stance != Stance::Air) {
        return {.target = here, .wait = rng_.between(8, 60)};
    }
    Manoeuvre manoeuvre;
    if (choice < 6) {
        manoeuvre = follow(guide, place, guide.best_move(place));
    } else if (choice < 10) {
        manoeuvre = skip_ahead(guide, place, rng_.between(1, 6));
    } else if (choice < 14) {
        manoeuvre = follow(guide, place, pick_move(guide, place));
    } else if (choice == 15 && nearest_prey(world)) {
        manoeuvre = skip_ahead(guide, place, rng_.between(1, 6));
        manoeuvre.kind = MoveKind::Bounce;
    } else {
        const int range = to_cell(world.hero_spec().widest_gap(!plain_jumps_)) + 1;
        const int column = here.x + rng_.between(-range, range);
        manoeuvre = leap_to({column, here.y});
    }
    vary(manoeuvre, world);
    return manoeuvre;
}

void Repertoire::vary(Manoeuvre& manoeuvre, const World& world) {
    const Hero& hero = world.hero_spec();
    const Point feet = small_feet(world);
    const int rise_ticks = hero.gravity.ticks_to_top(hero.jump_speed(!plain_jumps_));
    if (one_in(6)) manoeuvre.run = false;
    if (one_in(2)) manoeuvre.overshoot = rng_.between(-3 * tile / 4, 3 * tile / 4);
    if (world.hero().stance != Stance::Air) {
        if (one_in(6)) manoeuvre.wait = rng_.between(4, 40);
        const int speeding_up =
            hero.walk_speed * Hero::acceleration_parts / hero.ground_acceleration +
            (hero.run_speed - hero.walk_speed) * Hero::acceleration_parts / hero.run_acceleration;
        if (one_in(6)) manoeuvre.back_off = rng_.between(6, 10 + std::min(speeding_up, 600));
    }
    const int columns = manoeuvre.target.x - cell_of(feet).x;
    const int direction = columns == 0 ? 2 * rng_.below(2) - 1 : std::clamp(columns, -1, 1);
    // A target straight above or below may have to be reached round the end of a floor.
    if (one_in(columns == 0 ? 2 : 5)) {
        manoeuvre.detour = columns == 0 ? direction : rng_.between(-1, 1);
        manoeuvre.detour_ticks = rng_.between(2, rise_ticks + 4);
    }
    if (one_in(2)) manoeuvre.hold = one_in(2) ? hold_throughout : rng_.between(1, rise_ticks);
    if (manoeuvre.kind != MoveKind::Leap || one_in(4)) return;

    if (!plain_jumps_ && hero.ledge_grace > 0 && one_in(4)) {
        manoeuvre.take_off = feet.x + direction * 3 * tile;
        manoeuvre.late = rng_.between(1, hero.ledge_grace);
    } else {
        manoeuvre.take_off = feet.x + direction * rng_.between(-tile / 2, 3 * tile / 2);
    }
}

} // namespace burrowbound::platformer::piloting
