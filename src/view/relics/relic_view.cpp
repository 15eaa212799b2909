#include "view/relics/relic_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace burrowbound::relics {
namespace {

/// The first cell of each animation.
namespace effect_cell {
constexpr int flame = 0, last_flame = 4, ember = 6, earth = 8, flake = 12, steam = 16, gust = 20;
constexpr int gilding = 24, shard = 28, bolt = 30, ice = 32, clod = 34, glint = 36, wisp = 40,
              star = 42;
} // namespace effect_cell

constexpr int widest_ring_drawn = 170;
constexpr int thawing_ticks = 24;

void put(const RelicView& view, int cell, Point middle, DrawStyle style = {}) {
    draw_centred(view.canvas, view.sheet.cell(cell), middle, style);
}

/// `part` of `parts` of the way round an ellipse.
Point on_ring(Point radii, int part, int parts) {
    const double angle = 2 * std::numbers::pi * part / parts;
    return {static_cast<int>(std::lround(radii.x * std::cos(angle))),
            static_cast<int>(std::lround(radii.y * std::sin(angle)))};
}

/// For a pair of cells that face right, followed by a pair that face down.
void put_facing(const RelicView& view, int cell, Point middle, Point way) {
    put(view, cell + (way.x == 0 ? 2 : 0), middle, {way.x < 0, way.y < 0});
}

int ring_cell(Spark::Kind kind, int stage, int flicker) {
    using namespace effect_cell;
    switch (kind) {
    case Spark::Kind::Quake:
    case Spark::Kind::Crack: return earth + stage;
    case Spark::Kind::Chill:
    case Spark::Kind::Blizzard: return flake + stage;
    case Spark::Kind::Steam: return steam + stage;
    default: return stage == 3 ? last_flame + flicker % 2 : flame + flicker % 4;
    }
}

/// It springs out, and slows as it nears its full size.
void draw_ring(const RelicView& view, const Spark& spark) {
    const SparkRule& rule = rule_of(spark.kind);
    const int full = std::min(rule.radius, widest_ring_drawn);
    const int left = rule.life - spark.age;
    const int radius =
        full - full * 3 / 4 * left * left * left / (rule.life * rule.life * rule.life);
    const int count = std::clamp(full / 3, 6, 28);
    const int stage = std::min((spark.age * 7 / rule.life + 1) / 2, 3);
    const Point radii{radius, view.from_above ? radius * 7 / 8 : radius};
    for (int part = 0; part < count; ++part) {
        const int cell = ring_cell(spark.kind, stage, view.clock / 3 + part);
        put(view, cell, spark.at + on_ring(radii, part, count), {.mirror = part % 2 == 0});
        if (rule.damage > 1 && part % 3 == 0)
            put(view, cell, spark.at + on_ring(radii / 2, 2 * part + 1, 2 * count));
    }
}

/// Turns of wind that widen toward the top. It dwindles at the end.
void draw_twister(const RelicView& view, Point foot, int left) {
    for (int turn = 0; turn < std::min(left / 4 + 1, 4); ++turn) {
        for (const int side : {0, 8}) {
            const Point round = on_ring({2 + 2 * turn, 1}, view.clock + 3 * turn + side, 16);
            put(view, effect_cell::wisp + int{round.y < 0}, foot + round + Point{0, 4 - 5 * turn},
                {.mirror = round.y > 0});
        }
    }
}

void draw_spark(const RelicView& view, const Spark& spark) {
    using namespace effect_cell;
    const int left = rule_of(spark.kind).life - spark.age;
    const int flicker = spark.age / 3 % 2;
    const auto streak = [&](int cell) {
        put(view, cell, spark.at - spark.velocity * 2, {.opacity = 90});
        put(view, cell + flicker, spark.at);
    };
    switch (spark.kind) {
    case Spark::Kind::Flame:
        return put(view,
                   left < 20 || spark.age < 3 ? last_flame + int{left < 8}
                                              : flame + spark.age / 4 % 4,
                   spark.at);
    case Spark::Kind::Twister: return draw_twister(view, spark.at, left);
    case Spark::Kind::Tremor:
        for (int back = std::min(spark.age / 2, 3); back >= 0; --back)
            put(view, earth + back, spark.at - spark.velocity * (2 * back));
        return;
    case Spark::Kind::Ember: return streak(ember);
    case Spark::Kind::Shard: return streak(shard);
    case Spark::Kind::Bolt: return streak(bolt);
    case Spark::Kind::Gust:
        if (spark.age > 3) put_facing(view, gust + flicker, spark.at, spark.velocity);
        return;
    default: draw_ring(view, spark);
    }
}

/// At the tip of a sword that has grown.
void draw_gilding(const RelicView& view, Bearer hero, int growth, const Sword& sword) {
    if (growth == 0 || !sword.swinging() || sword.timer > stroke_of(sword.swing).blade_ticks + 2)
        return;
    const int reach = (sword.swing >= Swing::Third ? 29 : 21) + growth;
    for (const Point way : side_offsets) {
        if (way != hero.aim && sword.swing != Swing::Spin) continue;
        put_facing(view, effect_cell::gilding + int{!sword.blade_out()}, hero.at + way * reach,
                   way);
    }
}

} // namespace

void RelicView::draw_sparks(const Magic& magic) const {
    for (const Spark& spark : magic.sparks) draw_spark(*this, spark);
}

void RelicView::draw_ailments(Point at, int radius, const Ailments& ailments) const {
    using namespace effect_cell;
    constexpr int largest_in_a_block = 10;
    if (ailments.frozen > 0 && radius <= largest_in_a_block) {
        const bool thaws = ailments.frozen < thawing_ticks && ailments.sliding == 0;
        put(*this, ice + int{thaws}, at + Point{thaws ? clock / 2 % 2 : 0, -2});
    } else if (ailments.frozen > 0) {
        for (int part = 0; part < 3; ++part) {
            put(*this, flake + (clock / 6 + part) % 4,
                at + on_ring({radius, radius / 2}, 32 * part + clock, 96));
        }
    }
    if (ailments.burning == 0) return;
    put(*this, flame + clock / 4 % 4, at + Point{radius / 3, -radius});
    put(*this, last_flame + clock / 5 % 2, at + Point{-radius * 2 / 3, -radius / 2},
        {.mirror = true});
}

void RelicView::draw_stars(Point over) const {
    for (const int part : {0, 16}) {
        const Point round = on_ring({7, 2}, clock + part, 32);
        put(*this, effect_cell::star + int{round.y < 0}, over + round);
    }
}

void RelicView::draw_charms(Bearer hero, const Magic& magic, const Inventory& inventory,
                            const Sword& sword) const {
    using namespace effect_cell;
    const auto circle = [&](int cell, int count, Point radii, int turn) {
        for (int part = 0; part < count; ++part) {
            const Point round = on_ring(radii, clock * count + part * turn, turn * count);
            put(*this, cell + int{round.y < 0}, hero.at + round, {.mirror = round.y > 0});
        }
    };
    if (inventory.has("clay") && !hero.digging) circle(clod, 4, {12, 4}, 72);
    if (magic.temper > 0 && !hero.digging) circle(ember, 1 + magic.temper / 100, {13, 9}, 20);
    if (magic.simmer >= Magic::blows_to_a_boil - 2 && !hero.digging) {
        const int rise = clock / 4 % 4;
        put(*this, steam + rise, hero.at - Point{0, 16 + 2 * rise});
    }
    if (magic.tailwind > 0 && !hero.burrowing) circle(wisp, 3, {14, 8}, 24);
    if (inventory.has(Relic::Whirligig) && sword.swing == Swing::Spin && sword.blade_out()) {
        const int radius = 64 - 3 * sword.timer;
        circle(wisp, 12, {radius, radius}, 48);
        circle(wisp, 8, {radius * 2 / 3, radius * 2 / 3}, 32);
    }
    draw_gilding(*this, hero, sword_growth(inventory), sword);
}

void RelicView::draw_glint(Point at) const {
    const int moment = (clock / 5 + at.x / tile_size * 5 + at.y / tile_size * 3) % 8;
    if (moment < 4) put(*this, effect_cell::glint + moment, at);
}

} // namespace burrowbound::relics
