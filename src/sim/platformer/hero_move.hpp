#pragma once

#include "sim/platformer/body.hpp"

#include <optional>

namespace burrowbound::platformer {

/// The rules of one tick of movement, in the order in which they apply.
class HeroMove {
public:
    HeroMove(Body& body, Input input, const Surroundings& around, Events& events, Knacks knacks)
        : body_{body}, hero_{around.terrain.hero()}, half_width_{hero_.size.x / 2}, input_{input},
          push_{input.direction()}, around_{around}, events_{events}, knacks_{knacks} {}

    std::optional<Point> run();

private:
    void report(Event event) { events_.add(event, to_pixels(body_.position)); }
    /// The traits of the cells of a row that a hero at `x` spans.
    Traits across(int x, int row) const {
        return around_.under({x - half_width_, row * tile, hero_.size.x, 1});
    }

    // Running, jumping and climbing: body.cpp.
    bool move();
    void walk();
    bool ladder_at(Point feet) const;
    void ride();
    void read_jump_button();
    void grab_ladder();
    void jump();
    bool drop();
    void steer();
    void accelerate(int target, int rate);
    void fly();
    void rise(int distance);
    bool nudge_past(int row);
    void fall(int distance);
    bool meet_spring(int distance);
    void descend(int distance, Traits floor);
    bool move_across(int distance);
    void find_footing();
    void climb();
    void line_up(int step);
    void climb_up();

    // wall_kick.cpp.
    void jump_in_the_air();
    bool has_wall(int side, int reach) const;
    void kick_off(int side);
    void cling(bool stopped);

    // burrow.cpp.
    bool burrow();
    void begin_dash();
    void dash();
    void end_dash();
    Point stride() const;
    bool slip_round_corner();
    bool enter_soil();
    void tunnel();
    void meet_rock();
    void burst_out();
    void report_ahead(Event event, int sign);

    // land_forces.cpp.
    Tile tile_at(Point place) const;
    Point middle() const;
    bool stands_on_a(Traits kind) const;
    bool is_wading() const;
    void move_through_land();
    bool slide_on_ice();
    bool wade_or_float();
    void be_blown();
    void rebound();
    void bounce_off_mushroom(bool plunging);
    void spring_up(int speed, Event event);

    Body& body_;
    const Hero& hero_;
    int half_width_;
    Input input_;
    Point push_;
    const Surroundings& around_;
    Events& events_;
    Knacks knacks_;
    std::optional<Point> struck_;
};

/// move_hero() where a moving platform may be.
std::optional<Point> move_hero_among_movers(Body& body, Input input, Surroundings around,
                                            Events& events, Knacks knacks);

} // namespace burrowbound::platformer
