#include "bot/platformer/model_player.hpp"

#include "bot/platformer/scouting/wayfarer.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>

namespace burrowbound::bot {
namespace {

namespace scouting = platformer::scouting;
using LevelPlayer = ModelPlayer<platformer::World>;

/// Gives up on a level in which it has got no nearer for too long.
class Morale {
public:
    explicit Morale(int seconds) : limit_{seconds * ticks_per_second} {}

    bool holds_at(int distance) {
        fruitless_ = distance < nearest_ ? 0 : fruitless_ + 1;
        nearest_ = std::min(nearest_, distance);
        return fruitless_ < limit_;
    }

private:
    int limit_;
    int nearest_ = scouting::Field::far;
    int fruitless_ = 0;
};

/// The bot, with a person's eyes and hands. A level has no luck in it, so what it saw a while ago
/// and the buttons that it has pressed since give the present exactly. What the lag hides is its
/// own slips: it goes on as planned until it sees one.
class SlippingPlayer final : public LevelPlayer {
public:
    SlippingPlayer(const platformer::World& world, Reflexes reflexes, Rng rng)
        : reflexes_{reflexes}, rng_{rng}, wayfarer_{world, patience} {}

    std::optional<Input> choose(const platformer::World& world) override {
        const scouting::Traveller now{world, wayfarer_.itinerary(), held_};
        if (!morale_.holds_at(now.distance())) return std::nullopt;
        if (world.is_dying()) {
            forget_plan();
            return held_ = {};
        }
        if (sees_slip(world.ticks()) && !is_on_course(now)) forget_plan();
        if (cursor_ == std::ssize(plan_)) {
            if (now.is_busy() || (!now.has_footing() && !slips_.empty())) return held_;
            if (!make_plan(world)) return std::nullopt;
        }
        mistime_next_press(world.ticks());
        return held_ = plan_[cursor_++];
    }

private:
    static constexpr std::int64_t patience = 400'000;
    static constexpr int most_failures = 3;

    void forget_plan() {
        plan_.clear();
        presses_.clear();
        slips_.clear();
        cursor_ = 0;
    }

    bool make_plan(const platformer::World& world) {
        forget_plan();
        wayfarer_.set_out(world, held_);
        for (std::int64_t work = patience; !wayfarer_.run(work);) work = patience;
        scouting::RouteSearch& stretch = wayfarer_.stretch();
        plan_ = stretch.inputs();
        if (!stretch.has_arrived() && ++failures_ == most_failures) return false;
        // With nothing to be done, it lets what is coming come.
        if (plan_.empty()) plan_.resize(ticks_per_second / 2);
        held_before_plan_ = held_;
        const auto found = scouting::presses_in(plan_, 0, held_, world.hero_spec());
        presses_.assign(found.begin(), found.end());
        const scouting::Traveller& end = stretch.end();
        expected_ = scouting::Traveller{end.world, wayfarer_.itinerary()}.distance();
        harms_expected_ = end.harms;
        earliest_press_ = 0;
        return true;
    }

    void mistime_next_press(std::int64_t ticks) {
        while (!presses_.empty() && presses_.front() - reflexes_.jitter <= cursor_) {
            const int press = presses_.front();
            const int slip = std::max(rng_.between(-reflexes_.jitter, reflexes_.jitter),
                                      std::max(cursor_, earliest_press_) - press);
            presses_.pop_front();
            earliest_press_ = press + slip + 1;
            if (slip == 0) continue;
            scouting::move_press(plan_, press, slip, held_before_plan_);
            for (int& later : presses_) later += slip;
            slips_.push_back(ticks + press + std::min(slip, 0) - cursor_ + reflexes_.lag);
        }
    }

    bool sees_slip(std::int64_t ticks) {
        return std::erase_if(slips_, [&](std::int64_t seen_at) { return seen_at <= ticks; }) > 0;
    }

    bool is_on_course(scouting::Traveller traveller) const {
        traveller.play(std::span{plan_}.subspan(cursor_));
        for (int tick = 0; tick < ticks_per_second && traveller.is_playing(); ++tick) {
            if (traveller.has_footing()) break;
            traveller.step(traveller.held);
        }
        if (traveller.harms > harms_expected_) return false;
        return traveller.has_won() ||
               (traveller.distance() <= expected_ + 2 * scouting::stride && traveller.can_rest());
    }

    Reflexes reflexes_;
    Rng rng_;
    scouting::Wayfarer wayfarer_;
    Morale morale_{120};
    std::vector<Input> plan_;
    int cursor_ = 0;
    /// Those that have yet to be mistimed.
    std::deque<int> presses_;
    int earliest_press_ = 0;
    /// The ticks of the world at which it will see them.
    std::vector<std::int64_t> slips_;
    Input held_;
    Input held_before_plan_;
    /// The distance at the end of the plan.
    int expected_ = 0;
    int harms_expected_ = 0;
    int failures_ = 0;
};

class LevelMasher final : public LevelPlayer {
public:
    explicit LevelMasher(const platformer::World& world) : itinerary_{world} {}

    std::optional<Input> choose(const platformer::World& world) override {
        const platformer::Body& body = world.hero();
        leg_ = itinerary_.leg_after(leg_, world);
        if (!morale_.holds_at(itinerary_.distance(leg_, body.position))) return std::nullopt;
        const Point cell = platformer::cell_of(body.position);
        const Point heading = itinerary_.field(leg_).heading(cell);
        const bool grounded = body.stance != platformer::Stance::Air;
        if (grounded && heading.x != 0) way_ = heading.x;
        if (grounded) way_ = way_to_enemy(world).value_or(way_);

        const bool at_ladder = world.level().tiles.at(cell) == Tile::Ladder && heading.y < 0;
        const bool straight_up = heading == Point{0, -1};
        Input input = scouting::pushing({at_ladder || straight_up ? 0 : way_, at_ladder ? -1 : 0});
        const bool takes_off =
            !at_ladder && !body.jump_held && (straight_up || is_at_wall_or_edge(world));
        if (grounded ? takes_off : body.jump_held) input = input | Button::Jump;
        return world.ticks() % (2 * scouting::tap_ticks) < scouting::tap_ticks
                   ? input | Button::Sword
                   : input;
    }

private:
    static std::optional<int> way_to_enemy(const platformer::World& world) {
        std::optional<int> way;
        int nearest = 3 * platformer::tile;
        for (const platformer::Enemy& enemy : world.enemies()) {
            const Point apart = enemy.position - world.hero().position;
            if (!enemy.is_dangerous() || std::abs(apart.y) > platformer::tile) continue;
            if (std::abs(apart.x) >= nearest) continue;
            nearest = std::abs(apart.x);
            way = apart.x < 0 ? -1 : 1;
        }
        return way;
    }

    bool is_at_wall_or_edge(const platformer::World& world) const {
        const auto around = world.surroundings();
        const Point feet = world.hero().position;
        const Point ahead = feet + Point{way_ * platformer::tile / 4, 0};
        const Point under = platformer::to_cell(ahead);
        return !around.has_room(ahead, platformer::trait::solid | platformer::trait::spikes) ||
               (around.at(under.x, under.y) & platformer::trait::floor) == 0;
    }

    scouting::Itinerary itinerary_;
    Morale morale_{30};
    int leg_ = 0;
    int way_ = 1;
};

} // namespace

std::unique_ptr<LevelPlayer> model_player(const platformer::World& world, Player player, Rng rng) {
    if (player == Player::Masher) return std::make_unique<LevelMasher>(world);
    return std::make_unique<SlippingPlayer>(world, reflexes_of(player), rng);
}

} // namespace burrowbound::bot
