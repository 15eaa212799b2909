// A room as relics see it.
#include "sim/dungeon/hero_moves.hpp"

#include <algorithm>

namespace burrowbound::dungeon {
namespace {

constexpr int longest_held_dive = 24;
/// So long above ground gives the twin tunnel back.
constexpr int twin_rest = gear_tuning.dive_rest + 8;
constexpr int lodestone_speed = px(4);

class RoomArena final : public relics::Arena {
public:
    explicit RoomArena(const Tick& tick) : tick_{tick} {}

    relics::Rules rules() {
        Live& live = tick_.live;
        return {live.magic,           live.inventory, live.hero.gear.sword,
                bearer_of(live.hero), *this,          tick_.events};
    }

    int foe_count() const override { return static_cast<int>(tick_.room.enemies.size()); }

    std::optional<relics::Foe> foe(int number) const override {
        Enemy& enemy = enemy_of(number);
        if (enemy.health == 0 || !tangible(enemy) || impervious(enemy)) return std::nullopt;
        return relics::Foe{
            to_pixels(enemy.position), enemy.kind->radius / subpixels,
            &enemy.ailments,           enemy.mode == Mode::Stunned && !enemy.kind->boss(),
            enemy.kind->boss(),        armour_is_up(enemy)};
    }

    bool has_foe_near(Point at, int reach) const override {
        return std::ranges::any_of(tick_.room.enemies, [&](const Enemy& enemy) {
            return gap(to_pixels(enemy.position), at) <= reach + enemy.kind->radius / subpixels;
        });
    }

    bool has_ailing_foe() const override {
        return std::ranges::any_of(tick_.room.enemies,
                                   [](const Enemy& enemy) { return enemy.ailments.any(); });
    }

    void wound(int number, int damage, std::optional<Point> from) override {
        if (!foe(number)) return;
        Enemy& enemy = enemy_of(number);
        const Point source = from ? *from * subpixels : tick_.hero.position;
        if (from && guards_against(enemy, source)) return tick_.emit(Event::ShotBurst, source);
        if (enemy.warded && answers_blow(tick_, enemy, Blow::Sword)) return;
        if (!from && damage < enemy.health) {
            enemy.health -= damage;
            return;
        }
        hit_enemy(tick_, enemy, damage, enemy.position - source);
        enemy.flash = std::min(enemy.flash, tuning.flash_ticks);
    }

    void hold(int number, int ticks) override {
        Enemy& enemy = enemy_of(number);
        if (enemy.mode != Mode::Stunned) {
            enemy.height = 0;
            enter_mode(enemy, Mode::Stunned, 1);
        }
        enemy.duration = std::max(enemy.duration, enemy.timer + ticks);
    }

    bool shove(int number, Point by) override {
        return walk(tick_, enemy_of(number), by * subpixels);
    }
    bool is_open(Point at) const override { return !stops_shots(tick_, at * subpixels); }
    void restore_burrow() override { tick_.hero.gear.dive.rest = 0; }

private:
    Enemy& enemy_of(int number) const {
        return tick_.room.enemies[static_cast<std::size_t>(number)];
    }

    const Tick& tick_;
};

void lengthen_dive(const Tick& tick) {
    Body& hero = tick.hero;
    if (!burrowed(hero) || !tick.live.held.holds(Button::Burrow)) return;
    if (hero.timer + 1 < hero.duration || hero.duration >= longest_held_dive) return;
    if (++hero.duration % 5 == 0) tick.emit(Event::AirHopped, hero.position);
}

void allow_second_dive(const Tick& tick) {
    relics::Magic& magic = tick.live.magic;
    if (magic.surfaced >= twin_rest) magic.twin_spent = false;
    if (magic.burrowed == 0 || burrowed(tick.hero) || magic.twin_spent) return;
    magic.twin_spent = true;
    tick.hero.gear.dive.rest = 0;
    tick.emit(Event::BurrowRestored, tick.hero.position);
}

/// A heart stays where it is until it is needed.
void draw_pickups_in(const Tick& tick) {
    const Inventory& inventory = tick.live.inventory;
    for (Pickup& pickup : tick.room.pickups) {
        const Point way = tick.hero.position - pickup.position;
        if (pickup.item->precious || pickup.bounce > 0 || length(way) > px(relics::lodestone_reach))
            continue;
        if (pickup.item == items::heart && inventory.health == inventory.max_health) continue;
        pickup.position += with_length(way, std::min(length(way), lodestone_speed));
    }
}

} // namespace

relics::Bearer bearer_of(const Body& hero) {
    return {to_pixels(hero.position), offset(hero.facing), burrowed(hero), burrowed(hero)};
}

void step_relics(const Tick& tick) {
    const Inventory& inventory = tick.live.inventory;
    if (inventory.has(Relic::Dandelion)) lengthen_dive(tick);
    if (inventory.has(Relic::TwinTunnel)) allow_second_dive(tick);
    if (inventory.has(Relic::Lodestone)) draw_pickups_in(tick);
    RoomArena{tick}.rules().step();
}

void answer_relics(const Tick& tick) { RoomArena{tick}.rules().answer_events(); }

int relics_strike(const Tick& tick, const Enemy& enemy, int damage) {
    const auto number = static_cast<int>(&enemy - tick.room.enemies.begin());
    return RoomArena{tick}.rules().struck(number, damage, false);
}

void relics_kill(const Tick& tick, const Enemy& enemy) {
    RoomArena{tick}.rules().killed(to_pixels(enemy.position), enemy.ailments);
}

} // namespace burrowbound::dungeon
