#pragma once

#include "bot/platformer/scouting/going.hpp"

#include <memory>
#include <span>

namespace burrowbound::platformer::scouting {

/// What is to be done, in order: any errands, and then the level's key, lock and flag.
class Itinerary {
public:
    explicit Itinerary(const World& world);
    /// With the same level and fields, and one errand more before all else: to take what lies in a
    /// cell or, if nothing does, to be in it. The way there is looked for within `area`.
    Itinerary by_way_of(const World& world, Point cell, std::optional<Rect> area = {}) const;

    const Going& going() const { return *going_; }
    int errands() const { return errands_; }
    const Field& field(int leg) const { return *legs_[leg].field; }
    /// Whether rock lies all the way between this place and the flag, so that no move could help.
    bool is_walled_off(Point feet) const {
        return legs_.back().field->distance(feet) == Field::far;
    }
    /// The leg that a hero is on, who was on this one a tick ago.
    int leg_after(int leg, const World& world) const {
        while (legs_[leg].kind != Leg::Kind::Flag && legs_[leg].is_done(world)) ++leg;
        return leg;
    }
    /// To the flag, by way of all that is left to do.
    int distance(int leg, Point feet) const {
        return legs_[leg].field->distance(feet) + legs_[leg].beyond;
    }

private:
    struct Leg {
        enum class Kind : std::uint8_t { Visit, Take, Key, Lock, Flag };

        Kind kind = Kind::Flag;
        Point cell;
        int object = 0;
        std::shared_ptr<const Field> field;
        /// The distance from its end to the flag.
        int beyond = 0;

        bool is_done(const World& world) const;
    };

    void put_first(Leg leg, Rect area);

    std::shared_ptr<const Going> going_;
    std::vector<Leg> legs_;
    int errands_ = 0;
};

/// A world on its way through an itinerary, which must outlive it.
struct Traveller {
    Traveller(World start, const Itinerary& plan, Input held_now = {})
        : world{std::move(start)}, itinerary{&plan}, leg{plan.leg_after(0, world)}, held{held_now} {
    }

    World world;
    const Itinerary* itinerary;
    int leg;
    /// In the last tick.
    Input held;
    /// Hits and falls so far.
    int harms = 0;
    /// The times that something has caught the hero in flight and sent it on, such as a wall, a
    /// mushroom or soil.
    struct Catches {
        int count = 0;
        /// Of the last.
        std::int64_t tick = 0;
        Point feet;
    } catches;

    void step(Input input);
    void play(std::span<const Input> inputs) {
        for (const Input input : inputs) step(input);
    }
    const Body& body() const { return world.hero(); }
    bool has_won() const { return world.status() == Status::Won; }
    bool is_playing() const { return world.status() == Status::Playing; }
    /// Carried along by a move or a fall, so that the buttons do little.
    bool is_busy() const { return body().is_burrowing() || world.is_dying(); }
    bool has_footing() const { return body().stance != Stance::Air && !is_busy(); }
    int distance() const { return has_won() ? 0 : itinerary->distance(leg, body().position); }
    /// Whether the hero can take a moment to let go of the buttons, and then stand, unharmed.
    bool can_rest() const;
};

} // namespace burrowbound::platformer::scouting
