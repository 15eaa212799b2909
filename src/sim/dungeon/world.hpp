#pragma once

#include "sim/dungeon/floor.hpp"
#include "sim/dungeon/room_store.hpp"
#include "sim/dungeon/terrain.hpp"
#include "sim/events.hpp"
#include "sim/hero.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace burrowbound::dungeon {

enum class Spikes : std::uint8_t { Down, Warning, Up };

/// All of a room's spikes keep time with Live::room_clock.
Spikes spikes_at(int room_clock);

struct DoorView {
    bool exists = false;
    /// 0 if it has no lock, or its lock has been opened.
    KeyNumber lock = 0;
    /// From 0, shut, to door_ticks.
    int open = 0;
    bool leads_to_boss = false;
    /// Plain once it has been opened.
    DoorKind kind = DoorKind::Plain;

    bool shows() const { return exists && kind != DoorKind::Hidden; }
};

/// A room as it is now. Valid until the world next changes.
struct RoomView {
    /// For tiles, and where the switch and chest are. Its pots, enemies and pickups are those that
    /// the room began with: `state` has the present ones.
    const Interior& interior;
    const RoomState& state;
    /// By side.
    std::array<DoorView, 4> doors;
    Spikes spikes;
    bool way_down;
    /// The spikes that the hero is pushing the block against, which stop it even while they are
    /// down.
    std::optional<Point> snag;
};

/// The hero already belongs to the new room, and walks in from its edge.
struct Scroll {
    /// The way the hero is going.
    Side toward;
    int timer;
    int duration;
    RoomView leaving;
};

struct BossHealth {
    const EnemyKind* kind;
    int health;
    int max_health;
};

inline Button lifting_button(const Hero& hero) { return hero.sword ? Button::Jump : Button::Use; }

/// What that button would do, for a prompt.
enum class Interaction : std::uint8_t { None, Lift, Throw, Open };

/// One floor of the dungeon. A tick and a copy cost the same at any number of rooms.
class World {
public:
    struct State {
        Live live;
        /// The rooms that the hero has left, in order of index.
        std::vector<RoomState> rooms;

        BURROWBOUND_FIELDS(live, rooms)
    };

    explicit World(std::shared_ptr<const Dungeon> dungeon, Inventory inventory = {},
                   const Hero& hero = classic_hero());

    /// Does nothing once the floor is won or lost.
    Events step(Input input);

    Status status() const { return live_.status; }
    std::uint64_t hash() const;
    const Inventory& inventory() const { return live_.inventory; }
    int score() const { return live_.inventory.score; }
    int ticks() const { return live_.ticks; }
    const Dungeon& dungeon() const { return *dungeon_; }
    const FloorRules& rules() const { return *rules_; }

    int room_index() const { return live_.room.index; }
    RoomView room() const;
    std::optional<Scroll> scroll() const;
    const Body& hero() const { return live_.hero; }
    const Hero& hero_spec() const { return *hero_spec_; }
    const Shots& shots() const { return live_.shots; }
    Interaction interaction() const;
    bool in_boss_fight() const { return boss().has_value(); }
    std::optional<BossHealth> boss() const;

    bool has_key(KeyNumber key) const { return (live_.keys & key_bit(key)) != 0; }
    bool lock_opened(KeyNumber lock) const { return (live_.opened_locks & key_bit(lock)) != 0; }
    /// Null for a room that has not been entered.
    const RoomState* room_state(int index) const {
        return index == room_index() ? &live_.room : rooms_.find(index);
    }
    bool entered(int index) const { return room_state(index) != nullptr; }
    /// Plain for a door that has been opened for good.
    DoorKind door_kind(int index, Side side) const;
    int rooms_entered() const { return rooms_.size() + int{rooms_.find(room_index()) == nullptr}; }

    const Live& live() const { return live_; }
    const Terrain& terrain() const { return *terrain_; }
    const Obstacles& obstacles() const { return obstacles_; }

    /// After a trade that was made outside the world.
    void set_inventory(const Inventory& inventory) { live_.inventory = inventory; }
    /// The "no damage" assist.
    void set_invulnerable(bool invulnerable) { live_.invulnerable = invulnerable; }
    /// A copy with the hero alive at this room's entrance, and a second of calm.
    World at_safe_point() const;
    /// A copy in which the enemies' choices from now on fall differently.
    World with_luck(Rng luck) const;

    State state() const { return {live_, rooms_.all()}; }
    /// Throws InputError, and changes nothing, if the state does not fit this dungeon.
    void restore(const State& state);

private:
    std::shared_ptr<const Terrain> terrain_of(int index) const;
    RoomView view_of(const Terrain& terrain, const RoomState& state, Spikes spikes) const;
    void load_room(int index);
    void set_doors(std::optional<Side> entrance);
    void go_through(Side door, Events& events);
    /// Under the next room on the way to an errand, or up at this one's entrance if there is none.
    void tunnel_on(Events& events);

    std::shared_ptr<const Dungeon> dungeon_;
    std::shared_ptr<const FloorRules> rules_;
    std::shared_ptr<const Hero> hero_spec_;
    Live live_;
    RoomStore rooms_;
    // These follow from the members above.
    /// On a floor with a tool, whose rooms are dear to deal: each that any copy has entered.
    std::shared_ptr<std::vector<std::shared_ptr<const Terrain>>> dealt_;
    std::shared_ptr<const Terrain> terrain_;
    std::shared_ptr<const Terrain> previous_terrain_;
    Obstacles obstacles_;
};

} // namespace burrowbound::dungeon
