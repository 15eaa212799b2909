#pragma once

#include "sim/dungeon/drawn_room.hpp"
#include "support/burrower_play.hpp"

#include <map>
#include <variant>

namespace burrowbound::testing {

enum class Half : std::uint8_t { Above, Below };

using dungeon::scene::Hold;

/// What has ever been seen of one enemy. Lengths are in pixels.
struct Fate {
    int damage = 0;
    /// To the right of where it began, at the most and the least.
    int pushed = 0;
    int pulled = 0;
    bool burned = false;
    bool froze = false;
    bool stunned = false;
};

/// The same little fight in either world. In the row, `@` is the hero, who faces right, and each
/// `e` is an enemy with 3 health that keeps still until it is struck.
class Bout {
public:
    static constexpr int foe_health = 3;

    Bout(Half half, const std::string& row, const Inventory& inventory)
        : world_{half == Half::Above ? AnyWorld{level_of(row, inventory)}
                                     : AnyWorld{room_of(row, inventory)}},
          start_{hero_x()} {
        for (const Seen& foe : foes()) homes_[foe.name] = foe.x;
        fates_.resize(homes_.size());
    }

    Bout& play(const std::vector<Hold>& holds) {
        for (const auto [input, ticks] : holds) {
            for (int tick = 0; tick < ticks; ++tick) step(input);
        }
        return *this;
    }

    /// Walks right into an enemy, and then waits.
    Bout& get_hit() {
        if (auto* const room = std::get_if<dungeon::World>(&world_)) {
            dungeon::scene::arrange(*room, [](dungeon::Live& live) {
                live.shots.push_back(
                    {.position = live.hero.position, .velocity = {-1, 0}, .duration = 9});
            });
            step({});
        } else {
            for (int tick = 0; tick < 60 && above().timers().mercy == 0; ++tick)
                step(Button::Right);
        }
        return play({{{}, 4}});
    }

    /// From left to right.
    const Fate& foe(std::size_t number) const { return fates_.at(number); }
    int count(Event event) const { return log_.count(event); }
    int travelled() const { return hero_x() - start_; }
    Inventory inventory() const {
        return std::visit([](const auto& world) { return world.inventory(); }, world_);
    }
    const platformer::World& above() const { return std::get<platformer::World>(world_); }
    dungeon::World& below() { return std::get<dungeon::World>(world_); }

    static dungeon::World room_of(const std::vector<std::string>& rows,
                                  const Inventory& inventory) {
        const auto drawn = dungeon::scene::world_from(rows, dungeon::Puzzle::InTheOpen, inventory);
        dungeon::World world{std::make_shared<const Dungeon>(drawn.dungeon()), inventory,
                             burrower()};
        world.restore(drawn.state());
        return world;
    }

private:
    using AnyWorld = std::variant<platformer::World, dungeon::World>;

    struct Seen {
        int name;
        int x;
        int health;
        bool stunned;
        relics::Ailments ailments;
    };

    static platformer::World level_of(std::string row, const Inventory& inventory) {
        std::ranges::replace(row, '@', 'M');
        std::ranges::replace(row, 'e', 'Y');
        row.resize(24, '.');
        row.back() = 'F';
        std::vector<std::string> rows(7, std::string(row.size(), '.'));
        rows.push_back(row);
        rows.emplace_back(row.size(), '#');
        platformer::World world = burrower_in(rows, inventory);
        auto state = world.state();
        for (platformer::Enemy& enemy : state.play.crowd.enemies) enemy.timer = 1000;
        world.restore(state);
        return world;
    }

    static dungeon::World room_of(std::string row, const Inventory& inventory) {
        std::ranges::replace(row, 'e', 'k');
        dungeon::World world = room_of({"", "", row}, inventory);
        dungeon::scene::arrange(world, [](dungeon::Live& live) {
            for (dungeon::Enemy& enemy : live.room.enemies) {
                enemy.duration = 400;
                enemy.coins = 2;
            }
        });
        return world;
    }

    int hero_x() const {
        if (world_.index() == 0) return platformer::to_pixels(above().hero().position.x);
        return dungeon::to_pixels(std::get<dungeon::World>(world_).hero().position).x;
    }

    std::vector<Seen> foes() const {
        std::vector<Seen> seen;
        if (const auto* const room = std::get_if<dungeon::World>(&world_)) {
            for (const dungeon::Enemy& enemy : room->live().room.enemies) {
                seen.push_back({enemy.post.x, dungeon::to_pixels(enemy.position).x, enemy.health,
                                enemy.mode == dungeon::Mode::Stunned, enemy.ailments});
            }
            return seen;
        }
        for (const platformer::Enemy& enemy : above().enemies()) {
            if (enemy.mode == platformer::EnemyMode::Defeated) continue;
            seen.push_back({enemy.id, platformer::to_pixels(enemy.position.x),
                            foe_health - enemy.wounds, enemy.daze > 0, enemy.ailments});
        }
        return seen;
    }

    void step(Input input) {
        log_.add(std::visit([&](auto& world) { return world.step(input); }, world_));
        const std::vector<Seen> alive = foes();
        auto fate = fates_.begin();
        for (const auto& [name, home] : homes_) {
            const auto seen = std::ranges::find(alive, name, &Seen::name);
            fate->damage = foe_health - (seen == alive.end() ? 0 : seen->health);
            if (seen != alive.end()) {
                fate->pushed = std::max(fate->pushed, seen->x - home);
                fate->pulled = std::max(fate->pulled, home - seen->x);
                fate->burned |= seen->ailments.burning > 0;
                fate->froze |= seen->ailments.frozen > 0;
                fate->stunned |= seen->stunned;
            }
            ++fate;
        }
    }

    AnyWorld world_;
    int start_;
    std::map<int, int> homes_;
    std::vector<Fate> fates_;
    dungeon::scene::Log log_;
};

} // namespace burrowbound::testing
