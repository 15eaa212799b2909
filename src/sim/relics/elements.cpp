// What relics let loose, and what fire, frost and shock do to an enemy.
#include "sim/relics/magic.hpp"

#include <algorithm>
#include <array>

namespace burrowbound::relics {
namespace {

constexpr int burning_ticks = 120;
constexpr int ticks_between_burns = 50;
constexpr int frozen_ticks = 100;
constexpr int stunned_ticks = 45;
/// After a thaw or a stun, for how long an enemy is safe from another.
constexpr int numb_ticks = 60;

/// How far off a spark that seeks an enemy finds one.
constexpr int seeking_reach = 96;
constexpr int seeking_speed = 4;
constexpr int twister_speed = 2;
constexpr int ticks_between_twists = 30;
constexpr int crash_damage = 3;
constexpr int bowled_ticks = 40;

/// Larger than any level, and small enough to add to.
constexpr int farthest = 1 << 27;
constexpr int fastest_spark = 8;

constexpr std::array<SparkRule, index_of(Spark::Kind::Bolt) + 1> spark_rules{{
    {16, 40, 1, Element::Earth},  // Quake
    {16, 11, 0, Element::Earth},  // Crack
    {12, 26, 1},                  // Pop
    {22, 48, 1, Element::Fire},   // Flare
    {36, 96, 4, Element::Fire},   // Rebirth
    {16, 46, 3, Element::Fire},   // Blast
    {14, 22, 0, Element::Frost},  // Chill
    {36, 320, 0, Element::Frost}, // Blizzard
    {24, 30, 6},                  // Steam
    {180, 10, 1},                 // Twister
    {90, 6, 0, Element::Fire},    // Flame
    {30, 8, 2, Element::Earth},   // Tremor
    {30, 5, 0, Element::Fire},    // Ember
    {24, 7, 1, Element::None, 7}, // Gust
    {18, 4, 2},                   // Shard
    {50, 5, 2},                   // Bolt
}};

constexpr std::optional<Event> event_of(Spark::Kind kind) {
    switch (kind) {
    case Spark::Kind::Quake: return Event::Quaked;
    case Spark::Kind::Flare:
    case Spark::Kind::Pop:
    case Spark::Kind::Blast: return Event::Flared;
    case Spark::Kind::Blizzard: return Event::Chilled;
    case Spark::Kind::Steam: return Event::Steamed;
    default: return std::nullopt;
    }
}

bool acts_now(const Spark& spark) {
    if (spark.kind == Spark::Kind::Twister) return spark.age % ticks_between_twists == 0;
    const int armed = rule_of(spark.kind).armed;
    return is_ring(spark.kind) ? spark.age == armed : spark.age >= armed;
}

bool is_within(Point point, int limit) {
    return in_range(point.x, -limit, limit) && in_range(point.y, -limit, limit);
}

} // namespace

const SparkRule& rule_of(Spark::Kind kind) { return spark_rules[index_of(kind)]; }

bool Magic::is_sound() const {
    const auto fits = [](const Spark& spark) {
        return spark.kind <= Spark::Kind::Bolt && is_within(spark.at, farthest) &&
               is_within(spark.velocity, fastest_spark) &&
               in_range(spark.age, 0, rule_of(spark.kind).life);
    };
    const auto is_count = [](int count) { return in_range(count, 0, highest_count); };
    return sparks.size() <= most_sparks && std::ranges::all_of(sparks, fits) &&
           is_within(curl, fastest_spark) && in_range(tailwind, 0, tailwind_ticks) &&
           in_range(temper, 0, temper_ticks) && in_range(simmer, 0, blows_to_a_boil - 1) &&
           std::ranges::all_of(std::array{burrowed, surfaced, dug, truffles}, is_count);
}

void Rules::loose(Spark::Kind kind, Point at, Point velocity) {
    if (magic_.sparks.size() == Magic::most_sparks) return;
    magic_.sparks.push_back({kind, at, velocity});
    if (const auto event = event_of(kind)) events_.add(*event, at);
}

/// From all sides, so that no shield helps.
void Rules::batter(int number, int damage) {
    const std::optional<Foe> foe = arena_.foe(number);
    if (foe && !foe->armoured) arena_.wound(number, damage, std::nullopt);
}

void Rules::move_sparks() {
    // By index, since one spark may make others. Those wait for the next tick.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t index = 0, count = magic_.sparks.size(); index < count; ++index) {
        Spark spark = magic_.sparks[index];
        const SparkRule& rule = rule_of(spark.kind);
        ++spark.age;
        if (spark.kind == Spark::Kind::Twister) steer_twister(spark);
        spark.at += spark.velocity;
        const bool touched = acts_now(spark) && touch_foes(spark);
        if (is_missile(spark.kind) && (touched || !arena_.is_open(spark.at))) {
            spark.age = rule.life;
        }
        magic_.sparks[index] = spark;
    }
    std::erase_if(magic_.sparks,
                  [](const Spark& spark) { return spark.age >= rule_of(spark.kind).life; });
}

void Rules::steer_twister(Spark& twister) const {
    const Point goal = nearest_foe(twister.at).value_or(twister.at);
    twister.velocity = step_toward(twister.at, goal, twister_speed);
}

bool Rules::touch_foes(const Spark& spark) {
    const SparkRule& rule = rule_of(spark.kind);
    if (!arena_.has_foe_near(spark.at, rule.radius)) return false;
    for (int number = 0; number < arena_.foe_count(); ++number) {
        const std::optional<Foe> foe = arena_.foe(number);
        if (!foe || distance(foe->at, spark.at) > foe->radius + rule.radius) continue;
        if (spark.kind == Spark::Kind::Ember && foe->ailments->burning > 0) continue;
        if (spark.kind == Spark::Kind::Blizzard) foe->ailments->numb = 0;
        afflict(number, rule.element);
        if (is_missile(spark.kind)) {
            if (rule.damage > 0) arena_.wound(number, rule.damage, spark.at - spark.velocity * 4);
            return true;
        }
        if (spark.kind == Spark::Kind::Twister) events_.add(Event::Drilled, foe->at);
        if (rule.damage > 0) batter(number, rule.damage);
    }
    return false;
}

void Rules::afflict(int number, Element element) {
    const std::optional<Foe> foe = arena_.foe(number);
    if (!foe) return;
    Ailments& ailments = *foe->ailments;
    const auto hold = [&](int ticks) {
        ailments.numb = static_cast<std::uint8_t>(ticks + numb_ticks);
        if (!foe->mighty) arena_.hold(number, ticks);
    };
    if (element == Element::Fire && ailments.burning == 0) {
        ailments.burning = burning_ticks;
        events_.add(Event::Ignited, foe->at);
    } else if (element == Element::Frost && ailments.numb == 0) {
        ailments.frozen = frozen_ticks;
        hold(frozen_ticks);
        events_.add(Event::Frozen, foe->at);
    } else if (element == Element::Earth && ailments.numb == 0 && !foe->mighty && !foe->stunned) {
        hold(stunned_ticks);
        events_.add(Event::EnemyStunned, foe->at);
    }
    if (ailments.burning > 0 && ailments.frozen > 0 && has(Relic::SteamKettle)) {
        ailments.burning = ailments.frozen = ailments.sliding = 0;
        loose(Spark::Kind::Steam, foe->at);
    }
}

void Rules::age_ailments() {
    for (int number = 0; number < arena_.foe_count(); ++number) {
        const std::optional<Foe> foe = arena_.foe(number);
        if (!foe) continue;
        Ailments& ailments = *foe->ailments;
        for (std::uint8_t* ticks : {&ailments.numb, &ailments.passed}) {
            if (*ticks > 0) --*ticks;
        }
        if (ailments.sliding > 0) {
            slide(number, *foe);
        } else if (ailments.frozen > 0) {
            --ailments.frozen;
        }
        if (const std::optional<Foe> still = arena_.foe(number);
            still && still->ailments->burning > 0) {
            burn(number, *still);
        }
    }
}

/// Three times in all, or once for a boss. It is still alight as the last one lands, so that it can
/// burst.
void Rules::burn(int number, const Foe& foe) {
    if (--foe.ailments->burning % ticks_between_burns != 1) return;
    if (foe.mighty && foe.ailments->burning > 1) return;
    events_.add(Event::Scorched, foe.at);
    arena_.wound(number, 1, std::nullopt);
    const std::optional<Foe> survivor = arena_.foe(number);
    if (!has(Relic::Wildfire) || !survivor) return;
    send(Spark::Kind::Ember, foe.at);
    if (survivor->ailments->burning == 1) survivor->ailments->burning += 3 * ticks_between_burns;
}

std::optional<Point> Rules::nearest_foe(Point from, bool unlit) const {
    std::optional<Point> nearest;
    for (int number = 0; number < arena_.foe_count(); ++number) {
        const std::optional<Foe> foe = arena_.foe(number);
        if (!foe || (unlit && foe->ailments->burning > 0)) continue;
        if (distance(from, foe->at) < (nearest ? distance(from, *nearest) : seeking_reach))
            nearest = foe->at;
    }
    return nearest;
}

/// At the nearest enemy, or for an ember the nearest that is not yet alight.
void Rules::send(Spark::Kind kind, Point from) {
    if (const std::optional<Point> mark = nearest_foe(from, kind == Spark::Kind::Ember))
        loose(kind, from, step_toward(from, *mark, seeking_speed));
}

void Rules::slide(int number, const Foe& foe) {
    arena_.hold(number, foe.ailments->frozen);
    if (--foe.ailments->sliding == 0 || !arena_.shove(number, magic_.curl)) {
        foe.ailments->sliding = 0;
        events_.add(Event::Bowled, foe.at);
        return batter(number, crash_damage);
    }
    for (int other = 0; other < arena_.foe_count(); ++other) {
        const std::optional<Foe> pin = arena_.foe(other);
        if (!pin || other == number || pin->ailments->passed > 0) continue;
        if (distance(pin->at, foe.at) > pin->radius + foe.radius) continue;
        pin->ailments->passed = bowled_ticks;
        events_.add(Event::Bowled, pin->at);
        if (!pin->mighty) arena_.hold(other, bowled_ticks);
        batter(other, crash_damage);
    }
}

} // namespace burrowbound::relics
