#include "bot/dungeon/prover.hpp"

#include "bot/dungeon/dead_end.hpp"
#include "bot/dungeon/pilot.hpp"

namespace burrowbound::bot {
namespace {

/// The pilot has stalled if it stays in one room for this long.
constexpr int most_ticks_in_a_room = 5 * 60 * ticks_per_second;
constexpr int attempts_per_room = 16;
/// Where two ways to an enemy are equally long, its smallest step can turn the pilot from one to
/// the other for ever. So in its last attempts it now and then keeps to its course for a while.
constexpr int first_dogged_attempt = 12;
constexpr int ticks_between_dogged_runs = 200;
constexpr int ticks_of_a_dogged_run = 24;
constexpr std::int64_t most_doors_per_room = 2 * max_locks + 2;
/// What a tick of a floor costs, in ticks of a level.
constexpr int work_per_tick = 2;
/// The same for choosing its buttons, looking ahead aside.
constexpr int work_per_choice = 3;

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
            if (std::optional<Proof> impossible = dead_end(played_, Scrutiny::DoorsOnly))
                return impossible;
        }
        while (played_.status() == Status::Playing && attempt_ < attempts_per_room) {
            if (work <= 0) return std::nullopt;
            const std::int64_t looked_ahead = pilot_.steps();
            play_tick();
            work -= work_per_choice + work_per_tick * (1 + pilot_.steps() - looked_ahead);
        }
        if (played_.status() != Status::Won) {
            if (auto impossible = dead_end(replayed_, Scrutiny::InsideRooms)) return impossible;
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
        const bool dogged = attempt_ >= first_dogged_attempt && tick >= ticks_between_dogged_runs &&
                            tick % ticks_between_dogged_runs < ticks_of_a_dogged_run;
        const Input chosen = tick < wait ? Input{} : pilot_.choose(played_);
        proof_.inputs.push_back(dogged ? proof_.inputs.back() : chosen);
        played_.step(proof_.inputs.back());
        ++proof_.steps;

        const bool playing = played_.status() == Status::Playing;
        if (playing && played_.room_index() != at_entrance_.room_index()) {
            // A pilot that only goes to and fro is given up on.
            const bool wanders = ++doors_passed_ > most_doors_per_room * played_.rooms_entered();
            attempt_ = wanders ? attempts_per_room : 0;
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
    std::int64_t doors_passed_ = 0;
};

} // namespace

std::unique_ptr<Prover> prover_for(const dungeon::World& world) {
    return std::make_unique<FloorProver>(world);
}

} // namespace burrowbound::bot
