#include "bot/dungeon/tactics.hpp"

/// Plays the solver's moves, and searches a room for what it hides.
namespace burrowbound::dungeon::piloting {
namespace {

bool has_blocks(const Position& position, Point first, std::optional<Point> second) {
    return std::ranges::count(position.blocks, first) > 0 &&
           (!second || std::ranges::count(position.blocks, *second) > 0);
}

/// The rest of a push that the plan makes from `before`, if it has been begun or is due.
std::optional<PuzzleMove> rest_of_push(const Position& before, PuzzleMove push,
                                       const Position& now) {
    const Point way = offset(push.heading);
    std::optional<Point> other;
    for (const Point block : before.blocks) {
        if (block != push.from + way) other = block;
    }
    for (; push.from + way != push.to; push.from += way) {
        if (has_blocks(now, push.from + way, other)) return push;
    }
    return std::nullopt;
}

/// The next move of a plan that this position is part of.
std::optional<PuzzleMove> move_in(std::span<const Visit> plan, const Position& now,
                                  const TileSet& region) {
    for (std::size_t next = plan.size(); next-- > 1;) {
        const Position& before = plan[next - 1].position;
        std::optional move = plan[next].move;
        if (move->kind == PuzzleMove::Kind::Push) move = rest_of_push(before, *move, now);
        if (move && before.swapped == now.swapped && before.lit == now.lit &&
            (move->kind == PuzzleMove::Kind::Light || region.has(move->from))) {
            return move;
        }
    }
    return std::nullopt;
}

} // namespace

void Tactics::think_about(const World& world, Point hero) {
    const RoomState& room = world.live().room;
    const Kit kit = kit_of(world.inventory(), world.hero_spec());
    const Riddle riddle{room.index, world.obstacles().walkers, room.changed, room.swapped, kit};
    if (riddle == riddle_ && region_.has(hero)) return;
    if (riddle.room != riddle_.room) plan_.clear();
    riddle_ = riddle;

    const Board board{world.terrain(), room, kit};
    const Position now = board.position_of(hero);
    // A pull leads one way, so only tiles that are walked to share an answer.
    const TileSet region = board.region(now);
    region_ = region & reachable_from(hero, world.obstacles().walkers);
    const auto goal = world.terrain().interior.switch_tile;
    switch_in_reach_ = goal && region.has(*goal);
    move_ = switch_in_reach_ ? std::nullopt : move_in(plan_, now, region);
    if (move_ || switch_in_reach_) return;
    plan_ = board.solve(now).value_or(std::vector<Visit>{});
    move_ = move_in(plan_, now, region);
}

Tactics::Choice Tactics::ponder(const World& world) {
    const Live& live = world.live();
    const Interior& interior = world.terrain().interior;
    const Point hero = live.hero.position;
    Choice wait;
    if (live.glide != Point{}) wait = Input{};
    for_each_block(interior, live.room, [&](const PushBlock& block, Point home) {
        if (block.wedged && gap(hero, centre_of(home)) <= tile_span) {
            // It cannot come home while the hero stands there.
            wait = walker_.toward(world, entrance_position(live.entrance)).value_or(Input{});
        } else if (!wait && (block.wedged || block.sliding > 0)) {
            wait = Input{};
        }
    });
    if (wait) return wait;
    think_about(world, tile_of(within_walls(hero, 1)));
    if (switch_in_reach_) return walker_.toward(world, centre_of(*interior.switch_tile));
    return move_ ? make_move(world, *move_) : std::nullopt;
}

Tactics::Choice Tactics::make_move(const World& world, const PuzzleMove& move) {
    using Kind = PuzzleMove::Kind;
    if (move.kind == Kind::Light) return handle(world, move.to, Button::Sword);
    const Point hero = world.hero().position;
    const Input aim = button_toward(move.heading);
    if (tile_of(hero) != move.from) return walker_.toward(world, centre_of(move.from));
    if (world.terrain().ice.has(move.from)) return aim;
    if (move.kind != Kind::Strike) return line_up(world, move.heading, px(3)).value_or(aim);

    const bool beside = move.from + offset(move.heading) == move.to;
    // Squarely on its tile, the hero is clear of any wall that is to rise.
    if (const Input shift = steer(centre_of(move.from) - hero, px(2)); shift != Input{})
        return shift;
    if (world.live().room.fuse > 0) return Input{};
    if (!beside) return wield(world, Tool::Boomerang, aim);
    return world.live().held.holds(Button::Sword) ? Input{} : aim | Button::Sword;
}

Tactics::Choice Tactics::rummage(const World& world) {
    const RoomState& room = world.live().room;
    const TileSet& blocked = world.obstacles().walkers;
    const Point hero = world.hero().position;
    const TileSet earth = world.terrain().earth - room.changed - blocked;
    if (earth.has(tile_of(hero))) {
        // Toward the middle of the room, and so away from any door.
        const Input shift = steer(centre_of(tile_of(hero)) - hero, px(2));
        return shift != Input{} ? shift
                                : dive(world, button_toward(side_toward(room_span / 2 - hero)));
    }
    const Choice walk = earth.empty() ? std::nullopt : walker_.toward(world, earth, blocked);
    return walk ? walk : lift_any_pot(world);
}

} // namespace burrowbound::dungeon::piloting
