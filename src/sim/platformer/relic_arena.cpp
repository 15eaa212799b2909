// A level as relics see it.
#include "sim/platformer/world.hpp"

#include <algorithm>

namespace burrowbound::platformer {

class World::RelicArena final : public relics::Arena {
public:
    RelicArena(World& world, Events& events) : world_{world}, events_{events} {}

    relics::Rules rules() {
        Play& play = world_.play_;
        return {play.magic, play.inventory, play.fencing.sword, world_.bearer(), *this, events_};
    }

    int foe_count() const override { return static_cast<int>(world_.enemies().size()); }

    std::optional<relics::Foe> foe(int number) const override {
        Enemy& enemy = enemy_at(number);
        const EnemyKind& kind = kind_of(enemy.type);
        if (!world_.is_fair_game(enemy)) return std::nullopt;
        return relics::Foe{to_pixels(enemy.box().centre()),
                           to_pixels(kind.size.x + kind.size.y) / 4, &enemy.ailments,
                           enemy.daze > 0};
    }

    bool has_foe_near(Point at, int reach) const override {
        const Rect near = Rect{}.grown((reach + 1) * pixel + largest_enemy).moved(at * pixel);
        return std::ranges::any_of(
            world_.enemies(), [&](const Enemy& enemy) { return near.contains(enemy.position); });
    }

    bool has_ailing_foe() const override {
        return std::ranges::any_of(world_.enemies(),
                                   [](const Enemy& enemy) { return enemy.ailments.any(); });
    }

    void wound(int number, int damage, std::optional<Point> from) override {
        if (!foe(number)) return;
        Enemy& enemy = enemy_at(number);
        if (!from) return world_.wound(enemy, damage, std::nullopt, events_);
        const Point source{from->x * pixel, enemy.position.y};
        if (enemy.turns_a_blow_from(source)) return events_.add(Event::ShotBurst, *from);
        world_.wound(enemy, damage, source, events_);
    }

    void hold(int number, int ticks) override {
        std::uint8_t& daze = enemy_at(number).daze;
        daze = std::max(daze, static_cast<std::uint8_t>(ticks));
    }

    bool shove(int number, Point by) override {
        Enemy& enemy = enemy_at(number);
        const Haunt& haunt = world_.terrain().haunt(enemy.id);
        const int wanted = enemy.position.x + by.x * pixel;
        if (by.x == 0 || kind_of(enemy.type).is_rooted()) return false;
        enemy.position.x = std::clamp(wanted, haunt.left, haunt.right);
        return enemy.position.x == wanted;
    }

    bool is_open(Point at) const override {
        const Point cell = to_cell(at * pixel);
        return in_range(cell.x, 0, world_.terrain().width() - 1) &&
               (world_.surroundings().at(cell.x, cell.y) & trait::solid) == 0;
    }

    void restore_burrow() override {
        world_.play_.hero.can_burrow = true;
        world_.play_.hero.dig.rest = 0;
    }

private:
    Enemy& enemy_at(int number) const { return world_.play_.crowd.enemies[number]; }

    World& world_;
    Events& events_;
};

relics::Bearer World::bearer() const {
    const Body& hero = play_.hero;
    const Point aim = play_.fencing.plunge > 0 ? Point{0, 1} : offset(play_.fencing.aim);
    return {hero_pixel(), aim, hero.is_burrowing(), hero.stance == Stance::Tunnel};
}

[[gnu::noinline]] void World::step_relics(Events& events) {
    RelicArena{*this, events}.rules().step();
    if (play_.inventory.has(Relic::Lodestone))
        draw_coins_in(hero_box().centre(), relics::lodestone_reach * pixel);
}

[[gnu::noinline]] void World::answer_relics(Events& events) {
    RelicArena{*this, events}.rules().answer_events();
}

int World::relics_strike(const Enemy& enemy, Events& events) {
    const auto number = static_cast<int>(&enemy - enemies().data());
    return RelicArena{*this, events}.rules().struck(number, play_.fencing.damage(),
                                                    play_.fencing.plunge > 0);
}

[[gnu::noinline]] void World::relics_kill(const Enemy& enemy, Events& events) {
    RelicArena{*this, events}.rules().killed(to_pixels(enemy.box().centre()), enemy.ailments);
}

} // namespace burrowbound::platformer
