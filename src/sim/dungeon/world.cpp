#include "sim/dungeon/world.hpp"

#include "sim/dungeon/errands.hpp"
#include "sim/dungeon/tick.hpp"
#include "sim/dungeon/validity.hpp"

#include <utility>

namespace burrowbound::dungeon {
namespace {

/// Returns the buttons that have just gone down.
Input note_presses(const Tick& tick, Input input) {
    Live& live = tick.live;
    const Input pressed = input.pressed_since(std::exchange(live.held, input));
    // The adventure's sword keeps its own presses.
    const Input actions = tick.hero_spec.sword ? Button::Jump | Button::Burrow | Button::Tool
                                               : Button::Jump | Button::Run | Button::Use;
    if ((pressed.bits & actions.bits) != 0) {
        live.buffered = Input::from_bits(pressed.bits & actions.bits);
        live.buffer_ticks = tuning.press_buffer;
    }
    if (pressed.holds(Button::Swap) && tick.hero_spec.sword && swap_tool(live.inventory)) {
        tick.emit(Event::ToolSwapped, tick.hero.position);
    }
    const bool digs = input.holds(Button::Burrow) && input.direction() == Point{};
    live.digging = digs ? std::min(live.digging + 1, gear_tuning.tunnelling_hold + 1) : 0;
    return pressed;
}

void remove_slain(RoomState& room) {
    room.enemies.erase_if([](const Enemy& enemy) { return enemy.slain(); });
}

/// The door whose far end the hero has reached.
std::optional<Side> door_passed(Point hero) {
    if (hero_range.contains(hero)) return std::nullopt;
    if (hero.x < hero_range.x) return Side::Left;
    if (hero.x >= hero_range.right()) return Side::Right;
    return hero.y < hero_range.y ? Side::Up : Side::Down;
}

void walk_in(const Tick& tick) {
    Live& live = tick.live;
    tick.hero.position += (entrance_position(live.entrance) - tick.hero.position) / live.scrolling;
    ++tick.hero.timer;
    if (--live.scrolling > 0) return;
    const Point door = door_position(live.entrance);
    if (!tick.room.solved && shuts_in(tick.terrain.interior.puzzle))
        tick.emit(Event::DoorsClosed, door);
    const bool was_open = std::exchange(tick.room.opened[index_of(live.entrance)], true);
    if (!was_open && tick.plan().door(live.entrance).kind == DoorKind::Barred) {
        tick.emit(Event::ShortcutOpened, door);
    }
}

/// Makes the next second harmless for a hero at the entrance.
void calm_room(Live& live) {
    live.shots.clear();
    live.hazards.clear();
    live.magic.leave_behind();
    for (Enemy& enemy : live.room.enemies) enemy.ailments = {};
    live.room_clock = live.leaning = live.buffer_ticks = 0;
    live.hero.facing = opposite(live.entrance);
    live.hero.knockback = live.glide = {};
    live.hero.wading = false;
    live.hero.gear.sword.cut_short();
    live.hero.gear = {.sword = live.hero.gear.sword};
    wake_enemies(live);
}

} // namespace

RoomState first_state(const Interior& interior, int room_index) {
    const bool switch_shows = interior.puzzle == Puzzle::InTheOpen ||
                              interior.puzzle == Puzzle::PushBlock ||
                              needs_thought(interior.puzzle);
    RoomState room{
        .index = room_index,
        .solved = interior.puzzle == Puzzle::Open,
        .floor_switch = switch_shows ? SwitchState::Up : SwitchState::Hidden,
        .block = {.tile = interior.block_tile.value_or(room_floor.corner())},
        .pots = interior.pots,
        .second_block = {.tile = interior.second_block_tile.value_or(room_floor.corner())}};
    for (const Post& post : interior.enemies) room.enemies.push_back(enemy_at(post));
    for (const Pickup& pickup : interior.pickups) room.pickups.push_back(pickup);
    return room;
}

World::World(std::shared_ptr<const Dungeon> dungeon, Inventory inventory, const Hero& hero)
    : dungeon_{std::move(dungeon)}, hero_spec_{std::make_shared<const Hero>(hero)}, live_{} {
    validate_start(*dungeon_, inventory);
    rules_ = std::make_shared<const FloorRules>(rules_of(*dungeon_));
    if (rules_->tool != nullptr)
        dealt_ =
            std::make_shared<std::vector<std::shared_ptr<const Terrain>>>(dungeon_->rooms.size());
    live_.inventory = inventory;
    live_.luck = Rng::stream(dungeon_->seed.value(), Stream::Behaviour, dungeon_->stage);
    live_.hero.position = entrance_position(live_.entrance);
    load_room(0);
    set_doors(std::nullopt);
    calm_room(live_);
    obstacles_ = obstacles_in(*terrain_, live_.room);
}

Events World::step(Input input) {
    Events events;
    if (live_.status != Status::Playing) return events;
    const Tick tick{live_, *terrain_, obstacles_, *dungeon_, *rules_, events, *hero_spec_};
    ++live_.ticks;
    const Input pressed = note_presses(tick, input);
    if (live_.scrolling > 0) {
        walk_in(tick);
        // Underground, the rooms go by twice as fast.
        if (burrowed(hero()) && live_.scrolling > 0) walk_in(tick);
        if (burrowed(hero()) && live_.scrolling == 0) tunnel_on(events);
        return events;
    }
    if (live_.digging == gear_tuning.tunnelling_hold && can_tunnel_on(*this)) {
        tunnel_on(events);
        return events;
    }

    play_hero(tick, input, pressed);
    // The room holds its breath while the hero shows off a find, dies or leaves.
    if (const Pose pose = hero().pose; pose == Pose::Cheer || pose >= Pose::Dead) return events;
    if (const auto door = door_passed(hero().position)) {
        go_through(*door, events);
        return events;
    }
    if (tick.has_relics()) step_relics(tick);
    play_enemies(tick);
    if (!live_.shots.empty()) fly_shots(tick);
    remove_slain(live_.room);
    play_room(tick);
    collect_pickups(tick);
    if (tick.has_relics()) answer_relics(tick);
    return events;
}

std::shared_ptr<const Terrain> World::terrain_of(int index) const {
    if (dealt_ && (*dealt_)[index]) return (*dealt_)[index];
    auto terrain = std::make_shared<const Terrain>(interior_of(*dungeon_, index));
    if (dealt_) (*dealt_)[index] = terrain;
    return terrain;
}

void World::load_room(int index) {
    terrain_ = terrain_of(index);
    const RoomState* const left = rooms_.find(index);
    live_.room = left ? *left : first_state(terrain_->interior, index);
    if (!left) muster(live_, *hero_spec_);
    reset_puzzle(*terrain_, live_.room);
}

void World::set_doors(std::optional<Side> entrance) {
    const Room& plan = dungeon().rooms[room_index()];
    const Puzzle puzzle = terrain_->interior.puzzle;
    const bool shut = shuts_in(puzzle) && !live_.room.solved;
    for (const Side side : all_sides) {
        const bool open = side == entrance || (!shut && door_released(live_, puzzle, plan, side));
        live_.room.doors[index_of(side)] = open ? door_ticks : 0;
    }
}

void World::go_through(Side door, Events& events) {
    remove_slain(live_.room);
    rooms_.store(live_.room);
    live_.previous_room = room_index();
    previous_terrain_ = terrain_;
    load_room(dungeon().rooms[room_index()].door(door).leads_to);

    live_.entrance = opposite(door);
    set_doors(live_.entrance);
    live_.scrolling = tuning.scroll_ticks;
    live_.hero.position += {-offset(door).x * room_span.x, -offset(door).y * room_span.y};
    if (hero().pose != Pose::Walk) strike_pose(live_.hero, Pose::Walk);
    calm_room(live_);
    obstacles_ = obstacles_in(*terrain_, live_.room);
    events.clear();
    events.add(Event::RoomEntered, to_pixels(door_position(live_.entrance)));
}

void World::tunnel_on(Events& events) {
    Body& body = live_.hero;
    const std::optional<Side> door = way_to_errand(*this);
    if (door) {
        body.position = door_position(*door);
        go_through(*door, events);
    }
    strike_pose(body, door ? Pose::Dive : Pose::Stand, door ? tuning.scroll_ticks : 0);
    body.gear.dive = {.heading = offset(body.facing), .rest = door ? 0 : gear_tuning.dive_rest};
    events.add(door ? Event::Dived : Event::Surfaced, to_pixels(body.position));
}

std::uint64_t World::hash() const { return hash_fields(live_, rooms_.hash()); }

DoorKind World::door_kind(int index, Side side) const {
    const DoorKind kind = dungeon().rooms[index].door(side).kind;
    const RoomState* const state = room_state(index);
    const bool open =
        state && (state->opened[index_of(side)] || (kind == DoorKind::Sealed && state->solved));
    return open ? DoorKind::Plain : kind;
}

RoomView World::view_of(const Terrain& terrain, const RoomState& state, Spikes spikes) const {
    const Room& plan = dungeon().rooms[state.index];
    RoomView view{terrain.interior, state, {}, spikes, plan.boss && state.solved};
    for (const Side side : all_sides) {
        const Doorway& door = plan.door(side);
        if (!door) continue;
        const int open = state.doors[index_of(side)];
        const DoorKind kind = open > 0 ? DoorKind::Plain : door_kind(state.index, side);
        // A lock shows once the seal over it is gone.
        const bool locked = !passable(door, live_.opened_locks) && kind != DoorKind::Sealed;
        view.doors[index_of(side)] = {true, locked ? door.lock : KeyNumber{}, open,
                                      dungeon().rooms[door.leads_to].boss, kind};
    }
    return view;
}

RoomView World::room() const {
    RoomView view = view_of(*terrain_, live_.room, spikes_at(live_.room_clock));
    const PushBlock& block = live_.room.block;
    const Point beyond = block.tile + offset(hero().facing);
    if (hero().pose == Pose::Push && block.sliding == 0 && terrain_->spikes.has(beyond))
        view.snag = beyond;
    return view;
}

std::optional<Scroll> World::scroll() const {
    if (live_.scrolling == 0) return std::nullopt;
    return Scroll{opposite(live_.entrance), tuning.scroll_ticks - live_.scrolling,
                  tuning.scroll_ticks,
                  view_of(*previous_terrain_, *rooms_.find(live_.previous_room), Spikes::Down)};
}

Interaction World::interaction() const {
    return live_.scrolling > 0 ? Interaction::None : usable(live_, *terrain_).interaction;
}

std::optional<BossHealth> World::boss() const {
    for (const Enemy& enemy : live_.room.enemies) {
        if (enemy.kind->boss()) {
            return BossHealth{enemy.kind, enemy.health, full_health(enemy)};
        }
    }
    return std::nullopt;
}

World World::at_safe_point() const {
    World safe = *this;
    Live& live = safe.live_;
    live.status = Status::Playing;
    if (live.inventory.health == 0 && hero_spec_->hearts) restart_fight(live, terrain_->interior);
    if (live.inventory.health == 0) live.inventory.health = live.inventory.max_health;
    live.hero = {.position = entrance_position(live.entrance)};
    live.scrolling = 0;
    live.held = {};
    if (const auto home = terrain_->interior.block_tile; home && !live.room.solved) {
        live.room.block = {.tile = *home};
    }
    reset_puzzle(*terrain_, live.room);
    calm_room(live);
    safe.obstacles_ = obstacles_in(*terrain_, live.room);
    return safe;
}

World World::with_luck(Rng luck) const {
    World copy = *this;
    copy.live_.luck = luck;
    return copy;
}

void World::restore(const State& state) {
    validate_state(state, dungeon());
    RoomStore rooms;
    for (const RoomState& room : state.rooms) rooms.store(room);
    rooms_ = std::move(rooms);
    live_ = state.live;
    terrain_ = terrain_of(room_index());
    previous_terrain_ = live_.previous_room == no_room ? nullptr : terrain_of(live_.previous_room);
    obstacles_ = obstacles_in(*terrain_, live_.room);
}

} // namespace burrowbound::dungeon
