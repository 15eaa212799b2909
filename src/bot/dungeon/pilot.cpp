#include "bot/dungeon/pilot.hpp"

#include "bot/dungeon/navigator.hpp"
#include "bot/dungeon/tactics.hpp"

#include <deque>

namespace burrowbound::bot {
namespace {

/// How far ahead of the real world the plan is kept.
constexpr int foresight_ticks = 44;
/// A dodge counts as safe if nothing hurts until this long after the blow that it avoids.
constexpr int safety_ticks = 16;

/// A change of plan: from `lead` ticks before a blow, hold `input` for `ticks`.
struct Dodge {
    int lead;
    int ticks;
    Input input;

    /// Burrow is only tapped, and a spin that is being charged is not let go.
    Input during(int tick, const dungeon::World& world) const {
        const Input kept =
            is_charging(world.hero()) && !input.holds(Button::Sword) ? Button::Sword : Input{};
        return input.pressed_since(tick > 0 ? Button::Burrow : Input{}) | kept;
    }
};

/// The least disturbing come first.
constexpr auto dodges = [] {
    using enum Button;
    constexpr std::array<Input, 10> inputs{
        Input{}, Jump, Up, Down, Left, Right, Up | Left, Up | Right, Down | Left, Down | Right};
    constexpr std::array<std::array<int, 2>, 6> timings{
        {{8, 8}, {16, 14}, {26, 24}, {26, 10}, {foresight_ticks, 16}, {foresight_ticks, 44}}};
    std::array<Dodge, inputs.size() * timings.size()> all{};
    std::size_t count = 0;
    for (const auto [lead, ticks] : timings) {
        for (const Input input : inputs) all[count++] = {lead, ticks, input};
    }
    return all;
}();

using BurrowersDodges = FixedVector<Dodge, 96>;

/// For a hero with Burrow. A dive with the blow in its middle leaves the most slack, so it comes
/// first, and of its eight ways the one nearest to `onward`.
BurrowersDodges burrowers_dodges(Point onward) {
    std::array<Input, dungeon::compass.size()> ways;
    const auto ahead = std::ranges::max_element(
        dungeon::compass, {}, [&](Point way) { return dungeon::dot(way, onward); });
    for (int turn = 0; turn < std::ssize(ways); ++turn) {
        const std::ptrdiff_t place =
            ahead - dungeon::compass.begin() + 8 + (turn % 2 == 0 ? turn / 2 : -turn / 2 - 1);
        ways[turn] = dungeon::piloting::steer(dungeon::compass[place % 8], 0);
    }
    BurrowersDodges all;
    const auto add = [&](int lead, int ticks, Input with) {
        for (const Input way : ways) all.push_back({lead, ticks, way | with});
        if (with == Input{}) all.push_back({lead, ticks, {}});
    };
    add(7, 12, Button::Burrow);
    add(24, 28, {});
    add(10, 12, {});
    all.push_back({10, 4, Button::Sword});
    add(1, 12, Button::Burrow);
    add(13, 14, Button::Burrow);
    add(foresight_ticks, 20, {});
    add(foresight_ticks, 48, {});
    add(36, 36, Button::Burrow);
    return all;
}

/// To the nearest enemy, or the way that the plan was going.
Point onward(const dungeon::World& world, Input planned) {
    const dungeon::Enemies& enemies = world.live().room.enemies;
    const auto way_to = [&](const dungeon::Enemy& enemy) {
        return enemy.position - world.hero().position;
    };
    if (enemies.empty()) return planned.direction();
    return way_to(*std::ranges::min_element(
        enemies, {}, [&](const dungeon::Enemy& enemy) { return dungeon::length(way_to(enemy)); }));
}

} // namespace

/// Plays its tactics on a copy of the world that runs ahead of the real one. When the copy gets
/// hurt, it goes back and tries dodges until one gets by.
class DungeonPilot::Mind {
    /// Tells the world that was planned for from any other, for far less than a hash.
    struct Glimpse {
        const Dungeon* dungeon;
        int ticks;
        int room;
        Point hero;
        int health;
        Rng luck;

        explicit Glimpse(const dungeon::World& world)
            : dungeon{&world.dungeon()}, ticks{world.ticks()}, room{world.room_index()},
              hero{world.hero().position}, health{world.inventory().health},
              luck{world.live().luck} {}
        friend bool operator==(const Glimpse&, const Glimpse&) = default;
    };

    struct PlannedTick {
        Glimpse before;
        Input input;
    };

public:
    explicit Mind(Curiosity curiosity) : curiosity_{curiosity} {}

    Input choose(const dungeon::World& world) {
        if (world.status() != Status::Playing) return {};
        if (plan_.empty() || plan_.front().before != Glimpse{world}) start_from(world);
        navigator_.think(*ahead_);
        // One search for a dodge is as much as a frame can pay for.
        bool hurt = false;
        while (!hurt && std::ssize(plan_) < foresight_ticks &&
               ahead_->status() == Status::Playing) {
            hurt = extend(tactics_for(*ahead_));
        }
        if (hurt && world.hero_spec().sword) {
            evade(world, burrowers_dodges(onward(*ahead_, plan_.back().input)));
        } else if (hurt) {
            evade(world, dodges);
        }

        const Input input = plan_.front().input;
        plan_.pop_front();
        return input;
    }

    std::int64_t steps() const { return steps_; }

private:
    void start_from(const dungeon::World& world) {
        const bool new_floor = !ahead_ || &ahead_->dungeon() != &world.dungeon();
        if (new_floor) tactics_ = dungeon::piloting::Tactics{curiosity_};
        // The route may have been planned from a room that the hero has yet to see.
        if (new_floor || ahead_->room_index() != world.room_index()) {
            navigator_ = dungeon::piloting::Navigator{curiosity_};
        }
        plan_.clear();
        ahead_ = world;
    }

    Input tactics_for(const dungeon::World& world) {
        return tactics_.choose(world, navigator_.exit(world));
    }

    /// Whether the tick did the hero harm.
    bool advance(dungeon::World& world, Input input) {
        ++steps_;
        const Events events = world.step(input);
        return events.has(Event::HeroFell) || events.has(Event::HeroHurt);
    }

    bool extend(Input input) {
        plan_.push_back({Glimpse{*ahead_}, input});
        return advance(*ahead_, input);
    }

    Input input_during(const Dodge& dodge, int tick, const dungeon::World& world) {
        return tick < dodge.ticks ? dodge.during(tick, world) : tactics_for(world);
    }

    /// Ticks played unhurt, up to `limit`.
    int try_dodge(dungeon::World world, const Dodge& dodge, int limit) {
        const int room = world.room_index();
        for (int tick = 0; tick < limit; ++tick) {
            if (advance(world, input_during(dodge, tick, world))) return tick;
            // Fleeing by an open door would only bring the same blow round again.
            const bool fled = tick < dodge.ticks && world.room_index() != room;
            if (fled && world.rules().tool != nullptr) return 0;
        }
        return limit;
    }

    /// The last tick of the plan hurts. Takes the first safe dodge, or else whichever puts the blow
    /// off longest, which leaves time to look again.
    void evade(const dungeon::World& now, std::span<const Dodge> tried) {
        const int blow = static_cast<int>(plan_.size()) - 1;
        const auto start_of = [&](const Dodge& dodge) { return std::max(blow - dodge.lead, 0); };
        const auto world_at = [&](int tick) {
            dungeon::World world = now;
            for (int i = 0; i < tick; ++i) advance(world, plan_[i].input);
            return world;
        };

        const Dodge* best = nullptr;
        int best_end = blow;
        int start = start_of(tried.front());
        dungeon::World origin = world_at(start);
        for (const Dodge& dodge : tried) {
            if (start_of(dodge) != start) {
                start = start_of(dodge);
                origin = world_at(start);
            }
            const int limit = std::max(blow - start, dodge.ticks) + safety_ticks;
            const int survived = try_dodge(origin, dodge, limit);
            if (start + survived > best_end || survived == limit) {
                best = &dodge;
                best_end = start + survived;
            }
            if (survived == limit) break;
        }
        if (best == nullptr) return;

        start = start_of(*best);
        ahead_ = world_at(start);
        plan_.erase(plan_.begin() + start, plan_.end());
        for (int tick = 0; tick < best->ticks && start + tick < best_end; ++tick) {
            if (ahead_->status() == Status::Playing) extend(best->during(tick, *ahead_));
        }
    }

    Curiosity curiosity_;
    dungeon::piloting::Navigator navigator_;
    dungeon::piloting::Tactics tactics_;
    std::deque<PlannedTick> plan_;
    /// The world at the end of the plan.
    std::optional<dungeon::World> ahead_;
    std::int64_t steps_ = 0;
};

DungeonPilot::DungeonPilot(Curiosity curiosity) : mind_{std::make_unique<Mind>(curiosity)} {}
DungeonPilot::DungeonPilot(DungeonPilot&&) noexcept = default;
DungeonPilot& DungeonPilot::operator=(DungeonPilot&&) noexcept = default;
DungeonPilot::~DungeonPilot() = default;

Input DungeonPilot::choose(const dungeon::World& world) { return mind_->choose(world); }
std::int64_t DungeonPilot::steps() const { return mind_->steps(); }

} // namespace burrowbound::bot
