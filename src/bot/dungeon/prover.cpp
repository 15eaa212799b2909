#include "bot/dungeon/prover.hpp"

#include "bot/dungeon/navigator.hpp"
#include "bot/dungeon/pilot.hpp"

namespace burrowbound::bot {
namespace {

/// The pilot has stalled if it stays in one room for this long.
constexpr int most_ticks_in_a_room = 5 * 60 * ticks_per_second;
constexpr int attempts_per_room = 12;
/// What a tick of a floor costs, in ticks of a level.
constexpr int work_per_tick = 4;
/// The same for choosing its buttons, looking ahead aside.
constexpr int work_per_choice = 8;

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
        proof.reason = {Reason::Code::NoBoss};
        return proof;
    }
    proof.reason = {Reason::Code::NoDoorsToBoss};
    for (int lock = max_locks; lock > 0; --lock) {
        for (const Barred& door : barred_by_lock[lock]) {
            if (seen[door.to]) continue;
            proof.stuck_at = rooms[door.from].cell;
            proof.reason = {.code = Reason::Code::KeyOutOfReach, .lock = lock};
        }
    }
    return proof;
}

/// Lets the pilot play room after room. Where the hero dies or stalls, it goes back to the room's
/// entrance and waits a little, which changes how everything after falls out.
class FloorProver final : public Prover {
public:
    explicit FloorProver(const dungeon::World& world)
        : replayed_{world}, played_{world}, at_entrance_{world} {}

    std::optional<Proof> advance(std::int64_t work) override {
        if (proof_.steps == 0) {
            if (played_.inventory().health == 0) {
                return conclude(Verdict::Unbeatable, Reason::Code::HeroFallen);
            }
            if (std::optional<Proof> impossible = dead_end(played_)) return impossible;
        }
        while (played_.status() == Status::Playing && attempt_ < attempts_per_room) {
            if (work <= 0) return std::nullopt;
            const std::int64_t looked_ahead = pilot_.steps();
            play_tick();
            work -= work_per_choice + work_per_tick * (1 + pilot_.steps() - looked_ahead);
        }
        if (played_.status() == Status::Lost) {
            return conclude(Verdict::Unknown, Reason::Code::RoomNotSurvived);
        }
        while (played_.status() == Status::Won && ticks_replayed_ < proof_.inputs.size()) {
            if (work <= 0) return std::nullopt;
            replayed_.step(proof_.inputs[ticks_replayed_++]);
            work -= work_per_tick;
        }
        if (replayed_.status() == Status::Won) return conclude(Verdict::Proven, Reason::Code::None);
        return conclude(Verdict::Unknown, Reason::Code::NoWayFromRoom);
    }

private:
    void play_tick() {
        // The first ticks of a wait pass during the scroll, where they change nothing.
        const int wait = attempt_ == 0 ? 0 : at_entrance_.live().scrolling + 5 * attempt_;
        const std::int64_t tick = std::ssize(proof_.inputs) - ticks_to_entrance_;
        proof_.inputs.push_back(tick < wait ? Input{} : pilot_.choose(played_));
        played_.step(proof_.inputs.back());
        ++proof_.steps;

        const bool playing = played_.status() == Status::Playing;
        if (playing && played_.room_index() != at_entrance_.room_index()) {
            attempt_ = 0;
            at_entrance_ = played_;
            ticks_to_entrance_ = std::ssize(proof_.inputs);
            return;
        }
        const bool failed =
            playing ? tick + 1 == most_ticks_in_a_room : played_.status() == Status::Lost;
        if (failed && ++attempt_ < attempts_per_room) {
            played_ = at_entrance_;
            proof_.inputs.resize(ticks_to_entrance_);
        }
    }

    Proof conclude(Verdict verdict, Reason::Code code) {
        proof_.verdict = verdict;
        proof_.reason = {code};
        proof_.stuck_at = played_.dungeon().rooms[played_.room_index()].cell;
        proof_.steps += pilot_.steps();
        return std::move(proof_);
    }

    dungeon::World replayed_;
    dungeon::World played_;
    dungeon::World at_entrance_;
    DungeonPilot pilot_;
    Proof proof_;
    std::int64_t ticks_to_entrance_ = 0;
    std::size_t ticks_replayed_ = 0;
    int attempt_ = 0;
};

} // namespace

std::unique_ptr<Prover> prover_for(const dungeon::World& world) {
    return std::make_unique<FloorProver>(world);
}

} // namespace burrowbound::bot
