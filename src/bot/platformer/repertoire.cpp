#include "bot/platformer/repertoire.hpp"

namespace burrowbound::platformer::piloting {
namespace {

/// Longer than any flight, so that Jump is still held if the hero comes down on an enemy.
constexpr int hold_throughout = 200;

} // namespace

Manoeuvre Repertoire::choose(const World& world, const Guide& guide, int place, int attempt) {
    const Move best = guide.best_move(place);
    const Body& hero = world.hero();
    if (attempt == 0) {
        Manoeuvre manoeuvre = follow(guide, place, best);
        const Point floor = manoeuvre.target + Point{0, 1};
        if ((world.surroundings().at(floor.x, floor.y) & trait::hidden) != 0) {
            // It has to be struck from below before it can be stood on.
            manoeuvre = {.kind = MoveKind::Leap, .target = floor, .run = !plain_jumps_};
            manoeuvre.take_off = feet_in(floor).x;
            manoeuvre.hold = hold_throughout;
        }
        return manoeuvre;
    }
    if (attempt == 1 && (best.kind == MoveKind::Walk || best.kind == MoveKind::Climb)) {
        Manoeuvre hop = skip_ahead(guide, place, plain_jumps_ ? 3 : 4);
        hop.take_off = hero.position.x;
        return hop;
    }
    if (attempt == 1) {
        Manoeuvre full = follow(guide, place, best);
        full.hold = hold_throughout;
        return full;
    }
    return improvise(world, guide, place);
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
    const auto draw = [&] { return moves_[rng_.below(static_cast<int>(moves_.size()))]; };
    Move picked = draw();
    for (int more = rng_.below(5); more > 0; --more) {
        const Move other = draw();
        if (guide.distance(other.to) + other.cost < guide.distance(picked.to) + picked.cost) {
            picked = other;
        }
    }
    return picked;
}

Manoeuvre Repertoire::improvise(const World& world, const Guide& guide, int place) {
    const Body& hero = world.hero();
    const Point here = cell_of(hero.position);
    const int choice = rng_.below(16);
    if (choice < 2 && hero.stance != Stance::Air) {
        return {.target = here, .wait = rng_.between(8, 60)};
    }
    Manoeuvre manoeuvre;
    if (choice < 6) {
        manoeuvre = follow(guide, place, guide.best_move(place));
    } else if (choice < 10) {
        manoeuvre = skip_ahead(guide, place, rng_.between(1, 6));
    } else if (choice == 15 && nearest_prey(world)) {
        manoeuvre = skip_ahead(guide, place, rng_.between(1, 6));
        manoeuvre.kind = MoveKind::Bounce;
    } else if (choice < 14) {
        manoeuvre = follow(guide, place, pick_move(guide, place));
    } else {
        const int range = plain_jumps_ ? 3 : 7;
        const int column = here.x + rng_.between(-range, range);
        manoeuvre = {.kind = MoveKind::Leap, .target = {column, here.y}, .run = !plain_jumps_};
    }
    vary(manoeuvre, hero);
    return manoeuvre;
}

void Repertoire::vary(Manoeuvre& manoeuvre, const Body& hero) {
    if (one_in(6)) manoeuvre.run = false;
    if (one_in(2)) manoeuvre.overshoot = rng_.between(-3 * tile / 4, 3 * tile / 4);
    if (hero.stance != Stance::Air) {
        if (one_in(6)) manoeuvre.wait = rng_.between(4, 40);
        if (one_in(6)) manoeuvre.back_off = rng_.between(6, 30);
    }
    const int columns = manoeuvre.target.x - cell_of(hero.position).x;
    const int direction = columns == 0 ? 2 * rng_.below(2) - 1 : std::clamp(columns, -1, 1);
    // A target straight above or below may have to be reached round the end of a floor.
    if (one_in(columns == 0 ? 2 : 5)) {
        manoeuvre.detour = columns == 0 ? direction : rng_.between(-1, 1);
        manoeuvre.detour_ticks = rng_.between(2, 24);
    }
    if (one_in(2)) manoeuvre.hold = one_in(2) ? hold_throughout : rng_.between(1, 16);
    if (manoeuvre.kind != MoveKind::Leap || one_in(4)) return;

    if (!plain_jumps_ && one_in(4)) {
        manoeuvre.take_off = hero.position.x + direction * 3 * tile;
        manoeuvre.late = rng_.between(1, classic_hero().ledge_grace);
    } else {
        manoeuvre.take_off = hero.position.x + direction * rng_.between(-tile / 2, 3 * tile / 2);
    }
}

} // namespace burrowbound::platformer::piloting
