#include "bot/dungeon/prover.hpp"

#include "bot/dungeon/navigator.hpp"
#include "bot/dungeon/pilot.hpp"

namespace burrowbound::bot {
namespace {

/// The pilot has stalled if it stays in one room for this long.
constexpr int most_ticks_in_a_room = 5 * 60 * ticks_per_second;
constexpr int attempts_per_room = 12;

/// A proof that the floor cannot be won, if no order of fetching keys leads to a boss. It grants
/// every key in any room that can be reached, so it never gives up on a floor that could be won.
std::optional<Proof> dead_end(const dungeon::World& world) {
    const std::vector<Room>& rooms = world.dungeon().rooms;
    std::uint64_t keys = world.live().keys | world.live().opened_locks;
    std::vector<bool> seen(rooms.size());
    std::vector<int> open{world.room_index()};
    struct Barred {
        int from;
        int to;
    };
    std::array<std::vector<Barred>, max_locks + 1> barred_by_lock;

    while (!open.empty()) {
        const int index = open.back();
        open.pop_back();
        if (seen[index]) continue;
        seen[index] = true;
        const Room& room = rooms[index];
        if (room.boss) return std::nullopt;
        keys |= dungeon::key_bit(room.key);
        for (const Barred& door : barred_by_lock[room.key]) open.push_back(door.to);
        barred_by_lock[room.key].clear();
        for (const Doorway& door : room.doors) {
            if (dungeon::piloting::passable(door, keys)) {
                open.push_back(door.leads_to);
            } else if (door) {
                barred_by_lock[door.lock].push_back({index, door.leads_to});
            }
        }
    }

    Proof proof{.verdict = Verdict::Unbeatable, .stuck_at = rooms[world.room_index()].cell};
    if (std::ranges::none_of(rooms, &Room::boss)) {
        proof.reason = "no room has a boss";
        return proof;
    }
    proof.reason = "no doors lead to the boss";
    for (int lock = max_locks; lock > 0; --lock) {
        for (const Barred& door : barred_by_lock[lock]) {
            if (seen[door.to]) continue;
            proof.stuck_at = rooms[door.from].cell;
            proof.reason = "the key to lock " + std::to_string(lock) + " cannot be reached";
        }
    }
    return proof;
}

/// Lets the pilot play until the hero is in another room or the floor is won. Waiting first
/// changes how everything after falls out. False if the hero dies or stalls.
bool play_room(dungeon::World& world, DungeonPilot& pilot, int wait, Proof& proof) {
    const int room = world.room_index();
    for (int tick = 0; tick < most_ticks_in_a_room; ++tick) {
        const Input input = tick < wait ? Input{} : pilot.choose(world);
        proof.inputs.push_back(input);
        world.step(input);
        ++proof.steps;
        if (world.status() != Status::Playing) return world.status() == Status::Won;
        if (world.room_index() != room) return true;
    }
    return false;
}

} // namespace

Proof prove(const dungeon::World& world) {
    const auto cell_of = [](const dungeon::World& at) {
        return at.dungeon().rooms[at.room_index()].cell;
    };
    if (world.carry().health == 0) {
        return {.verdict = Verdict::Unbeatable,
                .stuck_at = cell_of(world),
                .reason = "the hero has fallen"};
    }
    if (std::optional<Proof> impossible = dead_end(world)) return *std::move(impossible);

    Proof proof;
    DungeonPilot pilot;
    dungeon::World played = world;
    for (int attempt = 0; played.status() == Status::Playing && attempt < attempts_per_room;) {
        const dungeon::World at_entrance = played;
        const std::size_t inputs_so_far = proof.inputs.size();
        // The first ticks of a wait pass during the scroll, where they change nothing.
        const int wait = attempt == 0 ? 0 : played.live().scrolling + 5 * attempt;
        if (play_room(played, pilot, wait, proof)) {
            attempt = 0;
        } else if (++attempt < attempts_per_room) {
            played = at_entrance;
            proof.inputs.resize(inputs_so_far);
        }
    }
    proof.steps += pilot.steps();

    if (played.status() == Status::Won && replays_to_win(world, proof.inputs)) {
        proof.verdict = Verdict::Proven;
    } else {
        proof.stuck_at = cell_of(played);
        proof.reason = played.status() == Status::Lost ? "the bot did not survive this room"
                                                       : "the bot found no way on from this room";
    }
    return proof;
}

} // namespace burrowbound::bot
