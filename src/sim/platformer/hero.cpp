#include "sim/platformer/hero.hpp"

#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int hero_half_width = tuning.hero_size.x / 2;

constexpr int approach(int value, int target, int step) {
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

/// The traits of the one or two cells of a row that a hero at `x` spans.
Traits across(const Surroundings& around, int x, int row) {
    return around.at(to_cell(x - hero_half_width), row) |
           around.at(to_cell(x + hero_half_width - 1), row);
}

bool has_floor(Point feet, const Surroundings& around) {
    return feet.y % tile == 0 && (across(around, feet.x, to_cell(feet.y)) & trait::floor) != 0;
}

int jump_speed_for(Input input) {
    return input.holds(Button::Run) ? tuning.run_jump_speed : tuning.jump_speed;
}

void launch(Hero& hero, int speed, bool can_be_cut) {
    hero.velocity.y = -speed;
    hero.stance = Stance::Air;
    hero.jumping = can_be_cut;
    hero.skidding = false;
    hero.ledge_grace = 0;
}

/// The rules of one tick, in the order in which they apply.
class HeroMove {
public:
    HeroMove(Hero& hero, Input input, const Surroundings& around, Events& events)
        : hero_{hero}, input_{input}, push_{input.direction()}, around_{around}, events_{events} {}

    std::optional<Point> run() {
        const Stance before = hero_.stance;
        read_jump_button();
        if (push_.x != 0) hero_.facing = push_.x;
        if (push_.y != 0 && hero_.stance != Stance::Ladder) grab_ladder();
        if (hero_.jump_buffer > 0) jump();
        if (hero_.stance == Stance::Ladder) {
            climb();
        } else {
            steer();
            // Down before across: the other order would carry a plain jump over three columns.
            if (hero_.stance == Stance::Air) fly();
            move_across();
            find_footing();
        }
        if (before == Stance::Air && hero_.stance == Stance::Ground) report(Event::Landed);
        return struck_;
    }

private:
    void report(Event event) { events_.add(event, to_pixels(hero_.position)); }

    bool ladder_at(Point feet) const {
        const Point cell = cell_of(feet);
        return (around_.at(cell.x, cell.y) & trait::ladder) != 0;
    }

    void read_jump_button() {
        const bool held = input_.holds(Button::Jump);
        if (hero_.jump_buffer > 0) --hero_.jump_buffer;
        if (held && !hero_.jump_held) hero_.jump_buffer = tuning.jump_buffer + 1;
        hero_.jump_held = held;
        if (hero_.jumping && !held) {
            hero_.velocity.y = std::max(hero_.velocity.y, -tuning.released_jump_speed);
            hero_.jumping = false;
        }
    }

    void grab_ladder() {
        // Not while rising, or a jump with Up held would never leave the ladder.
        if (hero_.velocity.y < 0) return;
        const bool going_down = push_.y > 0;
        if (going_down && hero_.stance != Stance::Ground) return;
        if (!ladder_at(hero_.position + Point{0, going_down ? 1 : 0})) return;
        if (going_down &&
            (across(around_, hero_.position.x, to_cell(hero_.position.y)) & trait::solid) != 0) {
            // Only partly over the shaft: line up with it, so as to fit.
            hero_.position.x = feet_in(cell_of(hero_.position)).x;
        }
        hero_.stance = Stance::Ladder;
        hero_.velocity = {};
        hero_.jumping = hero_.skidding = false;
        hero_.ledge_grace = 0;
    }

    /// A jump pressed just before landing, or just after leaving a ledge, still counts.
    void jump() {
        if (hero_.stance == Stance::Air && hero_.ledge_grace == 0) return;
        hero_.jump_buffer = 0;
        if (push_.y > 0 && drop()) return;
        launch(hero_, jump_speed_for(input_), true);
        report(Event::Jumped);
    }

    /// Down and Jump let go of a ladder, or drop through a platform.
    bool drop() {
        if (hero_.stance == Stance::Air) return false;
        if (hero_.stance == Stance::Ground || hero_.position.y % tile == 0) {
            const Traits below = across(around_, hero_.position.x, to_cell(hero_.position.y));
            if ((below & trait::solid) != 0) return false;
            hero_.position.y += tuning.drop_depth;
        }
        launch(hero_, 0, false);
        return true;
    }

    void steer() {
        int& speed = hero_.velocity.x;
        const int top = input_.holds(Button::Run) ? tuning.run_speed : tuning.walk_speed;
        const bool grounded = hero_.stance == Stance::Ground;
        const bool fast = std::abs(speed) > tuning.walk_speed;
        const bool turning = push_.x * speed < 0;

        const bool skidding = grounded && turning && (fast || hero_.skidding);
        if (skidding && !hero_.skidding) report(Event::Skidded);
        hero_.skidding = skidding;

        if (push_.x * speed >= tuning.walk_speed) {
            speed = approach(speed, push_.x * top, tuning.run_acceleration);
        } else {
            const int rate = !grounded ? tuning.air_acceleration
                             : fast    ? tuning.skid_deceleration
                                       : tuning.ground_acceleration;
            speed = approach(speed, push_.x * tuning.walk_speed, rate);
        }
    }

    void fly() {
        if (hero_.ledge_grace > 0) --hero_.ledge_grace;
        const int distance = fall_step(hero_.velocity.y);
        if (distance < 0) {
            rise(-distance);
        } else {
            hero_.jumping = false;
            if (!meet_spring(distance)) descend(distance, trait::floor);
        }
    }

    void rise(int distance) {
        const int head = hero_.position.y - tuning.hero_size.y;
        const int row = to_cell(head - distance);
        constexpr Traits ceiling = trait::solid | trait::hidden;
        if (row == to_cell(head) || (across(around_, hero_.position.x, row) & ceiling) == 0 ||
            nudge_past(row)) {
            hero_.position.y -= distance;
            return;
        }
        hero_.position.y = (row + 1) * tile + tuning.hero_size.y;
        hero_.velocity.y = 0;
        // Of two cells overhead, the one over the hero's middle takes the blow.
        int column = to_cell(hero_.position.x);
        if ((around_.at(column, row) & ceiling) == 0) {
            column += hero_.position.x % tile < tile / 2 ? -1 : 1;
        }
        struck_ = Point{column, row};
    }

    /// Slips round the corner of a ceiling, but never against the way the hero is going.
    bool nudge_past(int row) {
        const int left = to_cell(hero_.position.x - hero_half_width);
        const int right = to_cell(hero_.position.x + hero_half_width - 1);
        for (const int x : {right * tile + hero_half_width, (left + 1) * tile - hero_half_width}) {
            const int shift = x - hero_.position.x;
            if (std::abs(shift) > tuning.corner_nudge || shift * hero_.velocity.x < 0) continue;
            if ((across(around_, x, row) & (trait::solid | trait::hidden)) != 0) continue;
            hero_.position.x = x;
            return true;
        }
        return false;
    }

    bool meet_spring(int distance) {
        const int row = to_cell(hero_.position.y);
        const int pad = (row + 1) * tile - tuning.spring_height;
        if (hero_.position.y > pad || hero_.position.y + distance <= pad) return false;
        if ((across(around_, hero_.position.x, row) & trait::spring) == 0) return false;
        hero_.position.y = pad;
        launch(hero_, tuning.spring_speed, false);
        report(Event::Sprung);
        return true;
    }

    void descend(int distance, Traits floor) {
        const int row = to_cell(hero_.position.y + distance);
        if (row * tile >= hero_.position.y &&
            (across(around_, hero_.position.x, row) & floor) != 0) {
            hero_.position.y = row * tile;
            hero_.velocity.y = 0;
            hero_.stance = Stance::Ground;
        } else {
            hero_.position.y += distance;
        }
    }

    void move_across() {
        const int speed = hero_.velocity.x;
        const int side = hero_.position.x + (speed > 0 ? hero_half_width - 1 : -hero_half_width);
        const int column = to_cell(side + speed);
        hero_.position.x += speed;
        if (column == to_cell(side)) return;
        const Traits ahead = around_.at(column, to_cell(hero_.position.y - tuning.hero_size.y)) |
                             around_.at(column, to_cell(hero_.position.y - 1));
        if ((ahead & trait::solid) == 0) return;
        hero_.position.x =
            speed > 0 ? column * tile - hero_half_width : (column + 1) * tile + hero_half_width;
        hero_.velocity.x = 0;
    }

    void find_footing() {
        if (hero_.velocity.y >= 0 && has_floor(hero_.position, around_)) {
            hero_.stance = Stance::Ground;
            hero_.velocity.y = 0;
        } else if (hero_.stance == Stance::Ground) {
            hero_.stance = Stance::Air;
            hero_.skidding = false;
            hero_.ledge_grace = tuning.ledge_grace;
        }
    }

    void climb() {
        const Point from = hero_.position;
        if (push_.y == 0) {
            hero_.velocity.x = push_.x * tuning.climb_speed;
            move_across();
            hero_.velocity.x = 0;
        } else {
            // Toward the middle of a column that the hero is already in, so nothing is in the way.
            hero_.position.x = approach(from.x, feet_in(cell_of(from)).x, tuning.climb_speed);
            if (push_.y < 0) {
                climb_up();
            } else {
                const bool more_ladder = ladder_at(hero_.position + Point{0, tuning.climb_speed});
                descend(tuning.climb_speed, more_ladder ? trait::solid : trait::floor);
            }
            if (to_cell(2 * from.y) != to_cell(2 * hero_.position.y)) report(Event::Climbed);
        }
        if (hero_.stance == Stance::Ladder && !ladder_at(hero_.position)) {
            hero_.stance = has_floor(hero_.position, around_) ? Stance::Ground : Stance::Air;
        }
    }

    void climb_up() {
        int y = hero_.position.y - tuning.climb_speed;
        const int head_row = to_cell(y - tuning.hero_size.y);
        if ((across(around_, hero_.position.x, head_row) & trait::solid) != 0) {
            y = (head_row + 1) * tile + tuning.hero_size.y;
        }
        // Past the last rung, the hero stands exactly on top of it.
        if (!ladder_at({hero_.position.x, y})) y = cell_of(hero_.position).y * tile;
        hero_.position.y = y;
    }

    Hero& hero_;
    Input input_;
    Point push_;
    const Surroundings& around_;
    Events& events_;
    std::optional<Point> struck_;
};

} // namespace

Hero hero_at(Point feet, const Surroundings& around) {
    return {.position = feet, .stance = has_floor(feet, around) ? Stance::Ground : Stance::Air};
}

std::optional<Point> move_hero(Hero& hero, Input input, const Surroundings& around,
                               Events& events) {
    return HeroMove{hero, input, around, events}.run();
}

void bounce(Hero& hero, Input input) {
    launch(hero, hero.jump_held ? jump_speed_for(input) : tuning.bounce_speed, hero.jump_held);
}

} // namespace burrowbound::platformer
