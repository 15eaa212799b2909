// Burrow, seen from the side: the dash, the tunnel through soft soil, and the burst out of it.
#include "sim/platformer/hero_move.hpp"

#include <algorithm>

namespace burrowbound::platformer {
namespace {

/// For this long a dash can still be aimed, since two keys seldom go down in one tick.
constexpr int aiming_ticks = 3;
/// How far a straight dash or tunnel slips sideways to get round a corner.
constexpr int slip_reach = 7 * pixel;
/// One over the square root of two.
constexpr int slant_256ths = 181;

/// Whether only soil is in the way. Under the level is rock, so that no tunnel leads out of it.
bool can_tunnel(Point feet, const Surroundings& around) {
    const Terrain& terrain = around.terrain;
    const Rect box = box_at(feet, terrain.hero().size);
    if (box.x < 0 || box.right() > terrain.width() * tile || feet.y > terrain.height() * tile) {
        return false;
    }
    for (int column = to_cell(box.x); column <= to_cell(box.right() - 1); ++column) {
        for (int row = to_cell(box.y); row <= to_cell(box.bottom() - 1); ++row) {
            const Traits traits = around.at(column, row);
            if ((traits & (trait::solid | trait::soil)) == trait::solid) return false;
        }
    }
    return true;
}

bool is_in_soil(Point feet, const Surroundings& around) {
    return (around.under(box_at(feet, around.terrain.hero().size)) & trait::soil) != 0;
}

} // namespace

bool has_room(const Body& body, const Surroundings& around) {
    return body.stance == Stance::Tunnel ? can_tunnel(body.position, around)
                                         : around.has_room(body.position);
}

/// True if Burrow has moved the hero in this tick.
[[gnu::noinline]] bool HeroMove::burrow() {
    Dig& dig = body_.dig;
    const bool held = input_.holds(Button::Burrow) && hero_.burrow_ticks > 0;
    if (dig.buffer > 0) --dig.buffer;
    if (held && !dig.held) dig.buffer = static_cast<std::uint8_t>(hero_.jump_buffer + 1);
    dig.held = held;
    if (body_.stance == Stance::Tunnel) {
        tunnel();
        return true;
    }
    if (dig.rest > 0) --dig.rest;
    if (dig.buffer > 0 && body_.can_burrow && dig.dash == 0 && dig.rest == 0) begin_dash();
    if (dig.dash == 0) return false;
    // A jump out of a dash along the ground keeps some of its speed.
    if (body_.jump_buffer > 0 && body_.stance == Stance::Ground && dig.heading.y == 0) {
        end_dash();
        return false;
    }
    dash();
    return true;
}

void HeroMove::begin_dash() {
    Dig& dig = body_.dig;
    if (knacks_.spare_burrow && !dig.spare_used) {
        dig.spare_used = true;
    } else {
        body_.can_burrow = false;
    }
    dig.buffer = 0;
    dig.dash = static_cast<std::uint8_t>(hero_.burrow_ticks);
    dig.heading = {body_.facing, 0};
    body_.jumping = body_.skidding = body_.sliding = false;
    body_.kick_ticks = body_.ledge_grace = 0;
    if (body_.stance == Stance::Ladder) body_.stance = Stance::Air;
    report_ahead(Event::Dashed, 0);
}

/// The way that a tick of Burrow goes. It is as long on a slant as it is straight.
Point HeroMove::stride() const {
    const Point heading = body_.dig.heading;
    const bool slants = heading.x != 0 && heading.y != 0;
    return heading * (slants ? hero_.burrow_speed * slant_256ths / 256 : hero_.burrow_speed);
}

void HeroMove::dash() {
    Dig& dig = body_.dig;
    if (hero_.burrow_ticks - dig.dash < aiming_ticks && push_ != Point{}) dig.heading = push_;
    if (dig.heading.x != 0) body_.facing = dig.heading.x;
    const Point step = stride();
    body_.velocity = {step.x, 0};
    if (body_.ledge_grace > 0) --body_.ledge_grace;
    if (!can_tunnel(body_.position + step, around_)) slip_round_corner();
    if (enter_soil()) return;

    if (step.y < 0) {
        body_.stance = Stance::Air;
        body_.ledge_grace = 0;
        rise(-step.y);
    } else if (step.y > 0 && body_.stance == Stance::Air) {
        fall(step.y);
    }
    if (!move_across(step.x)) body_.velocity.x = 0;
    // A spring has ended it.
    if (dig.dash == 0) return;
    if (step.y >= 0) find_footing();
    if (--dig.dash == 0 || struck_) end_dash();
}

void HeroMove::end_dash() {
    Dig& dig = body_.dig;
    dig.dash = 0;
    dig.rest = Dig::rest_ticks;
    body_.velocity.x = body_.velocity.x * 5 / 8;
    if (body_.stance != Stance::Air || struck_) return;
    const int carried = dig.heading.y < 0 ? hero_.jump_speed() * 2 / 5 : hero_.jump_speed() * 3 / 5;
    body_.velocity.y = std::min(dig.heading.y * carried, hero_.gravity.max_fall_speed);
}

/// Lines a straight Burrow up with an opening that it would just miss.
bool HeroMove::slip_round_corner() {
    const Point heading = body_.dig.heading;
    if (heading.x != 0 && heading.y != 0) return false;
    const Rect box = box_at(body_.position, hero_.size);
    const bool level = heading.y == 0;
    const int back = (level ? box.bottom() : box.right()) & (tile - 1);
    const int forth = -(level ? box.y : box.x) & (tile - 1);
    for (const int shift : {-back, forth}) {
        if (shift == 0 || shift < -slip_reach || shift > slip_reach) continue;
        const Point slipped = body_.position + (level ? Point{0, shift} : Point{shift, 0});
        const bool fits = body_.stance == Stance::Tunnel ? can_tunnel(slipped, around_)
                                                         : around_.has_room(slipped);
        if (!fits || !can_tunnel(slipped + stride(), around_)) continue;
        // Straight down, it is the ledge that the player aims for, unless there is soil beside it.
        if (heading.y > 0 && !is_in_soil(slipped + stride(), around_)) continue;
        if (level && body_.stance == Stance::Ground) body_.stance = Stance::Air;
        body_.position = slipped;
        return true;
    }
    return false;
}

/// A slanting dash that slides along rock goes in by the half of its stride that is free.
bool HeroMove::enter_soil() {
    const Point step = stride();
    for (const Point part : {step, Point{0, step.y}, Point{step.x, 0}}) {
        const Point inside = body_.position + part;
        if (!can_tunnel(inside, around_) || part == Point{}) continue;
        if (!is_in_soil(inside, around_)) return false;
        Dig& dig = body_.dig;
        if (part.y == 0) dig.heading.y = 0;
        dig.mouth = body_.position;
        dig.dash = dig.turns = 0;
        body_.position = inside;
        body_.velocity = {};
        body_.stance = Stance::Tunnel;
        body_.ledge_grace = 0;
        report_ahead(Event::Dived, 1);
        return true;
    }
    return false;
}

void HeroMove::tunnel() {
    if (can_tunnel(body_.position + stride(), around_) || slip_round_corner()) {
        body_.position += stride();
    } else {
        meet_rock();
    }
    if (body_.dig.heading.x != 0) body_.facing = body_.dig.heading.x;
    if (!is_in_soil(body_.position, around_)) burst_out();
}

/// A slanting tunnel glances off floors and roofs, and slides along walls. At a dead end any tunnel
/// turns back. Between two such turns it never goes back on itself, so every tunnel ends.
void HeroMove::meet_rock() {
    Dig& dig = body_.dig;
    const Point step = stride();
    const auto is_free = [&](Point way) { return can_tunnel(body_.position + way, around_); };
    const bool slants = step.x != 0 && step.y != 0;
    if (slants && is_free({step.x, 0})) {
        const bool has_room_to_glance = is_free({step.x, -step.y});
        if (has_room_to_glance) report_ahead(Event::TunnelTurned, 1);
        dig.heading.y = has_room_to_glance ? -dig.heading.y : 0;
        body_.position.x += step.x;
    } else if (slants && is_free({0, step.y})) {
        body_.position.y += step.y;
    } else {
        report_ahead(Event::TunnelTurned, 1);
        dig.heading = dig.heading * -1;
        if (dig.turns + 1 < Dig::most_turns) {
            ++dig.turns;
        } else if (around_.has_room(dig.mouth)) {
            body_.position = dig.mouth;
        }
    }
}

void HeroMove::burst_out() {
    Dig& dig = body_.dig;
    const Point heading = dig.heading;
    report_ahead(Event::Surfaced, -1);
    // On a slant it rises seven tenths as high. Level, it gets a little lift and may still jump.
    const int lift = heading.y > 0    ? -std::min(hero_.jump_speed(), hero_.gravity.max_fall_speed)
                     : heading.y == 0 ? hero_.burst_speed * 2 / 5
                     : heading.x == 0 ? hero_.burst_speed
                                      : hero_.burst_speed * 27 / 32;
    launch(body_, lift, false);
    body_.velocity.x = stride().x;
    if (heading.y == 0) body_.ledge_grace = static_cast<std::uint8_t>(hero_.ledge_grace);
    dig.rest = dig.turns = 0;
    body_.refresh();
}

/// At the hero's nose, middle or tail, for a sign of 1, 0 or -1.
void HeroMove::report_ahead(Event event, int sign) {
    const Point heading = body_.dig.heading * sign;
    const Point out{heading.x * half_width_, heading.y * hero_.size.y / 2};
    events_.add(event, to_pixels(box_at(body_.position, hero_.size).centre() + out));
}

} // namespace burrowbound::platformer
