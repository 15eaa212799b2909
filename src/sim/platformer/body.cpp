#include "sim/platformer/hero_move.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int approach(int value, int target, int step) {
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

bool stands_on(Rect deck, Point feet, const Hero& hero) {
    return feet.y == deck.y && deck.overlaps(box_at(feet + Point{0, 1}, hero.size));
}

bool has_floor(Point feet, const Surroundings& around) {
    const Hero& hero = around.terrain.hero();
    const Rect soles = box_at(feet + Point{0, 1}, {hero.size.x, 1});
    if (feet.y % tile == 0 && (around.under(soles) & trait::floor) != 0) return true;
    return !around.decks.empty() && std::ranges::any_of(around.decks, [&](Deck deck) {
        return stands_on(deck.box, feet, hero);
    });
}

} // namespace

std::optional<Point> HeroMove::run() {
    const Stance before = body_.stance;
    if (before == Stance::Ground) ride();
    read_jump_button();
    if (around_.terrain.is_lively()) {
        move_through_land();
    } else {
        move();
    }
    if (before == Stance::Air && body_.stance == Stance::Ground) report(Event::Landed);
    return struck_;
}

/// True if it was Burrow that moved the hero.
bool HeroMove::move() {
    if (!hero_.has_adventure_moves()) {
        walk();
        return false;
    }
    const bool burrowed = burrow();
    if (!burrowed) walk();
    if (!body_.is_burrowing() && body_.stance != Stance::Air) body_.refresh();
    return burrowed;
}

void HeroMove::walk() {
    if (body_.kick_ticks > 0) push_.x = body_.facing;
    if (push_.x != 0) body_.facing = push_.x;
    if (push_.y != 0 && body_.stance != Stance::Ladder) grab_ladder();
    if (body_.jump_buffer > 0) jump();
    if (body_.stance == Stance::Ladder) return climb();
    const bool lively = around_.terrain.is_lively();
    if (body_.kick_ticks == 0 && !(lively && slide_on_ice())) steer();
    // Down before across: the other order would carry a plain jump over three columns.
    if (!(lively && wade_or_float()) && body_.stance == Stance::Air) fly();
    const bool stopped = !move_across(body_.velocity.x);
    if (stopped) body_.velocity.x = 0;
    find_footing();
    if (hero_.wall_kick_speed > 0) cling(stopped);
}

bool HeroMove::ladder_at(Point feet) const {
    const Point cell = cell_of(feet);
    return (around_.at(cell.x, cell.y) & trait::ladder) != 0;
}

void HeroMove::ride() {
    for (const auto [box, moved] : around_.decks) {
        if (!stands_on(box.moved(moved * -1), body_.position, hero_)) continue;
        moved.y < 0 ? rise(-moved.y) : descend(moved.y, trait::floor);
        move_across(moved.x);
        return;
    }
}

void HeroMove::read_jump_button() {
    const bool held = input_.holds(Button::Jump);
    if (body_.jump_buffer > 0) --body_.jump_buffer;
    if (held && !body_.jump_held)
        body_.jump_buffer = static_cast<std::uint8_t>(hero_.jump_buffer + 1);
    body_.jump_held = held;
    if (body_.jumping && !held) {
        body_.velocity.y = std::max(body_.velocity.y, -hero_.released_jump_speed);
        body_.jumping = false;
    }
}

void HeroMove::grab_ladder() {
    // Not while rising, or a jump with Up held would never leave the ladder.
    if (body_.velocity.y < 0 || hero_.climb_speed == 0) return;
    const bool going_down = push_.y > 0;
    if (going_down && body_.stance != Stance::Ground) return;
    if (!ladder_at(body_.position + Point{0, going_down ? 1 : 0})) return;
    if (going_down && (across(body_.position.x, to_cell(body_.position.y)) & trait::solid) != 0) {
        // Only partly over the shaft: line up with it, so as to fit.
        line_up(tile);
    }
    body_.stance = Stance::Ladder;
    body_.velocity = {};
    body_.jumping = body_.skidding = false;
    body_.ledge_grace = 0;
}

/// A jump pressed just before landing, or just after leaving a ledge, still counts.
void HeroMove::jump() {
    if (body_.stance == Stance::Air && body_.ledge_grace == 0) return jump_in_the_air();
    body_.jump_buffer = 0;
    if (push_.y > 0 && drop()) return;
    launch(body_, hero_.jump_speed(input_.holds(Button::Run)), true);
    report(Event::Jumped);
}

/// Down and Jump let go of a ladder, or drop through a platform.
bool HeroMove::drop() {
    if (body_.stance == Stance::Air) return false;
    if (body_.stance == Stance::Ground || body_.position.y % tile == 0) {
        const Traits below = across(body_.position.x, to_cell(body_.position.y));
        if ((below & trait::solid) != 0) return false;
        if (!hero_.drop_through && (below & trait::floor) != 0) return false;
        body_.position.y += tuning.drop_depth;
    }
    launch(body_, 0, false);
    return true;
}

void HeroMove::steer() {
    const int speed = body_.velocity.x;
    const int top = hero_.top_speed(input_.holds(Button::Run));
    const bool grounded = body_.stance == Stance::Ground;
    const bool fast = std::abs(speed) > hero_.walk_speed;
    const bool turning = push_.x * speed < 0;

    const bool skidding = grounded && turning && (fast || body_.skidding);
    if (skidding && !body_.skidding) report(Event::Skidded);
    body_.skidding = skidding;

    if (push_.x * speed >= hero_.walk_speed) {
        accelerate(push_.x * top, hero_.run_acceleration);
    } else {
        const int rate = !grounded ? hero_.air_acceleration
                         : fast    ? hero_.skid_deceleration
                                   : hero_.ground_acceleration;
        accelerate(push_.x * hero_.walk_speed, rate);
    }
}

void HeroMove::accelerate(int target, int rate) {
    const int parts = body_.gathered + rate;
    body_.velocity.x = approach(body_.velocity.x, target, parts / Hero::acceleration_parts);
    const int left_over = body_.velocity.x == target ? 0 : parts % Hero::acceleration_parts;
    body_.gathered = static_cast<std::uint8_t>(left_over);
}

void HeroMove::fly() {
    if (body_.ledge_grace > 0) --body_.ledge_grace;
    const int distance = hero_.gravity.step(body_.velocity.y);
    if (distance < 0) {
        rise(-distance);
    } else {
        body_.jumping = false;
        fall(distance);
    }
}

void HeroMove::rise(int distance) {
    const int head = body_.position.y - hero_.size.y;
    for (int row = to_cell(head) - 1; row >= to_cell(head - distance); --row) {
        if ((across(body_.position.x, row) & trait::ceiling) == 0) continue;
        body_.position.y = (row + 1) * tile + hero_.size.y;
        if (nudge_past(row)) continue;
        body_.velocity.y = 0;
        // Of the cells overhead, the one nearest to the hero's middle takes the blow.
        const int middle = to_cell(body_.position.x);
        const int nearer = body_.position.x % tile < tile / 2 ? -1 : 1;
        int offset = 0;
        while ((around_.at(middle + offset, row) & trait::ceiling) == 0) {
            offset = offset * nearer > 0 ? -offset : nearer - offset;
        }
        struck_ = Point{middle + offset, row};
        return;
    }
    body_.position.y = head - distance + hero_.size.y;
}

/// Slips round the corner of a ceiling, but never against the way the hero is going.
bool HeroMove::nudge_past(int row) {
    const int left = to_cell(body_.position.x - half_width_);
    const int right = to_cell(body_.position.x + half_width_ - 1);
    for (const int x : {(left + 1) * tile + half_width_, right * tile - half_width_}) {
        const int shift = x - body_.position.x;
        if (std::abs(shift) > hero_.corner_nudge || shift * body_.velocity.x < 0) continue;
        if ((across(x, row) & trait::ceiling) != 0) continue;
        if (!around_.has_room({x, body_.position.y})) continue;
        body_.position.x = x;
        return true;
    }
    return false;
}

/// A row at a time, so that no speed carries the hero through a spring or a floor.
void HeroMove::fall(int distance) {
    for (const auto [box, moved] : around_.decks) {
        const bool was_above = body_.position.y <= box.y - moved.y;
        if (was_above && stands_on(box, {body_.position.x, box.y}, hero_)) {
            distance = std::min(distance, box.y - body_.position.y);
        }
    }
    if (distance < 0) return rise(-distance);
    do {
        const int row_end = (to_cell(body_.position.y) + 1) * tile;
        const int part = std::min(distance, row_end - body_.position.y);
        if (meet_spring(part)) return;
        descend(part, trait::floor);
        distance -= part;
    } while (distance > 0 && body_.stance == Stance::Air);
}

bool HeroMove::meet_spring(int distance) {
    const int row = to_cell(body_.position.y);
    const int pad = (row + 1) * tile - tuning.spring_height;
    if (body_.position.y > pad || body_.position.y + distance <= pad) return false;
    if ((across(body_.position.x, row) & trait::spring) == 0) return false;
    body_.position.y = pad;
    launch(body_, hero_.spring_speed, false);
    body_.refresh();
    report(Event::Sprung);
    return true;
}

void HeroMove::descend(int distance, Traits floor) {
    const int row = to_cell(body_.position.y + distance);
    if (row * tile >= body_.position.y && (across(body_.position.x, row) & floor) != 0) {
        body_.position.y = row * tile;
        body_.velocity.y = 0;
        body_.stance = Stance::Ground;
    } else {
        body_.position.y += distance;
    }
}

/// By less than a tile. False when a wall stops the hero.
bool HeroMove::move_across(int distance) {
    const int side = body_.position.x + (distance > 0 ? half_width_ - 1 : -half_width_);
    const int column = to_cell(side + distance);
    body_.position.x += distance;
    if (column == to_cell(side)) return true;
    const Rect ahead{column * tile, body_.position.y - hero_.size.y, 1, hero_.size.y};
    if ((around_.under(ahead) & trait::solid) == 0) return true;
    body_.position.x =
        distance > 0 ? column * tile - half_width_ : (column + 1) * tile + half_width_;
    return false;
}

void HeroMove::find_footing() {
    if (body_.velocity.y >= 0 && has_floor(body_.position, around_)) {
        body_.stance = Stance::Ground;
        body_.velocity.y = 0;
    } else if (body_.stance == Stance::Ground) {
        body_.stance = Stance::Air;
        body_.skidding = false;
        body_.ledge_grace = static_cast<std::uint8_t>(hero_.ledge_grace);
    }
}

void HeroMove::climb() {
    const Point from = body_.position;
    if (push_.y == 0) {
        move_across(push_.x * hero_.climb_speed);
    } else {
        line_up(hero_.climb_speed);
        if (push_.y < 0) {
            climb_up();
        } else {
            const bool more_ladder = ladder_at(body_.position + Point{0, hero_.climb_speed});
            descend(hero_.climb_speed, more_ladder ? trait::solid : trait::floor);
        }
        if (to_cell(2 * from.y) != to_cell(2 * body_.position.y)) report(Event::Climbed);
    }
    if (body_.stance == Stance::Ladder && !ladder_at(body_.position)) {
        body_.stance = has_floor(body_.position, around_) ? Stance::Ground : Stance::Air;
    }
}

/// Toward the middle of the column that the hero is in.
void HeroMove::line_up(int step) {
    const int x = body_.position.x;
    move_across(approach(x, feet_in(cell_of(body_.position)).x, step) - x);
}

void HeroMove::climb_up() {
    int y = body_.position.y - hero_.climb_speed;
    const int head_row = to_cell(y - hero_.size.y);
    if ((across(body_.position.x, head_row) & trait::solid) != 0) {
        y = (head_row + 1) * tile + hero_.size.y;
    }
    // Past the last rung, the hero stands exactly on top of it.
    if (!ladder_at({body_.position.x, y})) y = cell_of(body_.position).y * tile;
    body_.position.y = y;
}

void launch(Body& body, int speed, bool can_be_cut) {
    body.velocity.y = -speed;
    body.stance = Stance::Air;
    body.jumping = can_be_cut;
    body.skidding = false;
    body.ledge_grace = 0;
    body.dig.dash = 0;
    body.plunging = false;
}

Body hero_at(Point feet, const Surroundings& around) {
    return {.position = feet, .stance = has_floor(feet, around) ? Stance::Ground : Stance::Air};
}

[[gnu::flatten]] std::optional<Point> move_hero(Body& body, Input input, const Surroundings& around,
                                                Events& events, Knacks knacks) {
    if (around.terrain.has_movers_near(to_cell(body.position.x)))
        return move_hero_among_movers(body, input, around, events, knacks);
    return HeroMove{body, input, around, events, knacks}.run();
}

void bounce(Body& body, const Hero& hero, Input input) {
    const bool jumps = body.jump_held && hero.bounce_jump;
    launch(body, jumps ? hero.jump_speed(input.holds(Button::Run)) : hero.bounce_speed, jumps);
    body.refresh();
}

} // namespace burrowbound::platformer
