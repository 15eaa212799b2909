// When each relic acts.
#include "sim/relics/magic.hpp"

#include "sim/adventure/fortune.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace burrowbound::relics {
namespace {

constexpr int ticks_between_flames = 3;
constexpr int passing_reach = 12;
constexpr int drill_damage = 2;
/// Longer than any Burrow takes to pass.
constexpr int drilled_ticks = 24;
constexpr int ticks_to_a_truffle = 28;
constexpr int coins_per_truffle = 2;
constexpr int cracks_in_a_fault = 3;
constexpr int crack_spacing = 20;
/// Nothing depends on a longer time in a Burrow or out of one.
constexpr int longest_count = 600;

constexpr int icicle_reach = 20;
constexpr int whirl_reach = 60;
constexpr int whirl_eye = 12;
constexpr int whirl_pull = 3;
constexpr int missile_speed = 4;
constexpr int curling_ticks = 40;

constexpr int coins_to_a_pixel = 10;
constexpr int most_growth = 12;

} // namespace

int charge_rate(const Inventory& inventory) { return inventory.has(Relic::Whirligig) ? 2 : 1; }

int sword_growth(const Inventory& inventory) {
    if (!inventory.has(Relic::GildedEdge)) return 0;
    return std::min(inventory.count("coin") / coins_to_a_pixel, most_growth);
}

void Rules::step() {
    if (hero_.burrowing) {
        burrow();
    } else {
        if (magic_.burrowed > 0) surface();
        magic_.surfaced = std::min(magic_.surfaced + 1, longest_count);
        if (std::exchange(magic_.claw_ready, false)) arena_.restore_burrow();
    }
    if (sword_.just_began()) swing();
    if (magic_.temper > 0) --magic_.temper;
    if (has(Relic::Tailwind)) {
        magic_.tailwind =
            hero_.burrowing ? Magic::tailwind_ticks : std::max(magic_.tailwind - 1, 0);
        sword_.primed = magic_.tailwind > 0;
    }
    if (has(Relic::Whirligig) && sword_.swing == Swing::Spin && sword_.blade_out()) draw_foes_in();
    if (!magic_.sparks.empty()) move_sparks();
    if (arena_.has_ailing_foe()) age_ailments();
}

void Rules::burrow() {
    if (has(Relic::ClayCoat) && !magic_.clay_spent && !inventory_.has("clay")) {
        magic_.clay_spent = true;
        inventory_.add("clay");
        events_.add(Event::ClayFormed, hero_.at);
    }
    if (has(Relic::CinderTail) && magic_.burrowed % ticks_between_flames == 0) {
        loose(Spark::Kind::Flame, hero_.at);
    }
    if (has(Relic::TwinTunnel) && magic_.burrowed == 0 &&
        std::ranges::count(magic_.sparks, Spark::Kind::Twister, &Spark::kind) == 0) {
        loose(Spark::Kind::Twister, hero_.at);
    }
    if (has(Relic::TruffleNose) && hero_.digging) dig();
    magic_.burrowed = magic_.burrowed % longest_count + 1;
    magic_.surfaced = 0;
    if (has(Relic::DrillCap) || has(Relic::ColdFeet)) pass_foes();
}

void Rules::dig() {
    if (++magic_.dug < ticks_to_a_truffle) return;
    magic_.dug = 0;
    if (!magic_.truffle_eaten && inventory_.heal(1)) {
        magic_.truffle_eaten = true;
        events_.add(Event::HeartTaken, hero_.at);
    } else if (magic_.truffles < Magic::most_truffles) {
        ++magic_.truffles;
        earn(inventory_, coins_per_truffle, events_, hero_.at);
        events_.add(Event::TruffleFound, hero_.at);
    }
}

void Rules::surface() {
    magic_.burrowed = 0;
    if (has(Relic::QuakeStone)) loose(Spark::Kind::Quake, hero_.at);
}

void Rules::pass_foes() {
    if (!arena_.has_foe_near(hero_.at, passing_reach)) return;
    for (int number = 0; number < arena_.foe_count(); ++number) {
        const std::optional<Foe> foe = arena_.foe(number);
        if (!foe || distance(foe->at, hero_.at) > foe->radius + passing_reach) continue;
        if (has(Relic::ColdFeet)) afflict(number, Element::Frost);
        if (!has(Relic::DrillCap) || foe->ailments->passed > 0) continue;
        foe->ailments->passed = drilled_ticks;
        events_.add(Event::Drilled, foe->at);
        batter(number, drill_damage);
        if (!foe->mighty && !foe->stunned && arena_.foe(number))
            arena_.hold(number, drilled_ticks / 2);
    }
}

void Rules::swing() {
    magic_.tailwind = 0;
    if (has(Relic::Icicle) && sword_.swing == Swing::Third) {
        loose(Spark::Kind::Chill, hero_.at + hero_.aim * icicle_reach);
    }
    if (has(Relic::FaultLine) && sword_.swing == Swing::Third) split_ground();
    if (has(Relic::GustBlade) && inventory_.health == inventory_.max_health) {
        loose(Spark::Kind::Gust, hero_.at, hero_.aim * missile_speed);
        events_.add(Event::GustThrown, hero_.at);
    }
}

void Rules::split_ground() {
    events_.add(Event::Quaked, hero_.at + hero_.aim * crack_spacing);
    for (int crack = 1; crack <= cracks_in_a_fault; ++crack) {
        const Point at = hero_.at + hero_.aim * (crack * crack_spacing);
        if (!arena_.is_open(at)) return;
        loose(Spark::Kind::Crack, at);
    }
}

void Rules::draw_foes_in() {
    for (int number = 0; number < arena_.foe_count(); ++number) {
        const std::optional<Foe> foe = arena_.foe(number);
        if (!foe || foe->mighty) continue;
        if (!in_range(distance(foe->at, hero_.at) - foe->radius, whirl_eye, whirl_reach)) continue;
        // Held, or the relic would pull them onto the hero.
        arena_.hold(number, Sword::link_ticks);
        arena_.shove(number, step_toward(foe->at, hero_.at, whirl_pull));
    }
}

/// Each adds to the plain blow, so that two doublings make three times and not four.
int Rules::extra_damage(const Foe& foe, int damage) const {
    const bool on_a_fault = has(Relic::FaultLine) && foe.stunned && foe.ailments->frozen == 0;
    const bool gilded = sword_growth(inventory_) == most_growth && sword_.swing >= Swing::Third;
    return damage * (int{on_a_fault} + int{magic_.temper > 0}) + int{gilded};
}

int Rules::struck(int number, int damage, bool bounces) {
    const std::optional<Foe> foe = arena_.foe(number);
    if (!foe) return damage;
    Ailments& ailments = *foe->ailments;
    if (ailments.sliding > 0) return 0;
    if (has(Relic::FlintEdge)) afflict(number, Element::Fire);
    if (has(Relic::CurlingStone) && ailments.frozen > 0 && !foe->mighty && !bounces) {
        const Point way = sword_.swing == Swing::Spin ? foe->at - hero_.at : hero_.aim;
        magic_.curl = step_toward({}, way * missile_speed, missile_speed);
        ailments.sliding = curling_ticks;
        events_.add(Event::Curled, foe->at);
        return 0;
    }
    damage += extra_damage(*foe, damage);
    if (has(Relic::SteamKettle) && ++magic_.simmer == Magic::blows_to_a_boil) {
        magic_.simmer = 0;
        loose(Spark::Kind::Steam, foe->at);
    }
    if (has(Relic::Icicle) && sword_.swing == Swing::Third) afflict(number, Element::Frost);
    return damage;
}

void Rules::killed(Point at, const Ailments& ailments) {
    if (has(Relic::MoleClaw)) {
        magic_.claw_ready = true;
        events_.add(Event::BurrowRestored, hero_.at);
        send(Spark::Kind::Tremor, at);
    }
    if (has(Relic::PowderSeed))
        loose(ailments.burning > 0 ? Spark::Kind::Blast : Spark::Kind::Pop, at);
    if (ailments.burning > 0 && has(Relic::Wildfire)) send(Spark::Kind::Ember, at);
    if (ailments.frozen > 0 && has(Relic::GlassHammer)) {
        events_.add(Event::Shattered, at);
        for (const Point side : side_offsets) {
            loose(Spark::Kind::Shard, at, side * missile_speed);
            loose(Spark::Kind::Shard, at, (side + Point{-side.y, side.x}) * (missile_speed - 1));
        }
    }
}

void Rules::answer_events() {
    bool hit = false;
    // By index, since answers are events too.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t index = 0, count = events_.size(); index < count; ++index) {
        const PlacedEvent placed = events_[index];
        switch (placed.event) {
        case Event::ClayBroke: loose(Spark::Kind::Quake, hero_.at); [[fallthrough]];
        case Event::HeroHurt:
        case Event::TollPaid: hit = true; break;
        case Event::Reborn: loose(Spark::Kind::Rebirth, hero_.at); break;
        case Event::Parried: split_shot(placed.at()); break;
        case Event::CheckpointReached:
        case Event::DoorsOpened:
            // A switch can be trodden on again and again.
            if (!events_.has(Event::SwitchPressed)) pay_interest(inventory_, events_, hero_.at);
            break;
        default: break;
        }
    }
    if (hit) flare_up();
}

void Rules::flare_up() {
    if (has(Relic::HotTemper)) {
        loose(Spark::Kind::Flare, hero_.at);
        magic_.temper = Magic::temper_ticks;
    }
    if (has(Relic::ColdSnap)) loose(Spark::Kind::Blizzard, hero_.at);
}

/// The shot itself is the middle one of the three.
void Rules::split_shot(Point at) {
    if (!has(Relic::ThreeWinds)) return;
    const Point aside{-hero_.aim.y, hero_.aim.x};
    for (const int side : {-1, 1}) {
        loose(Spark::Kind::Bolt, at, hero_.aim * missile_speed + aside * side);
    }
}

} // namespace burrowbound::relics
