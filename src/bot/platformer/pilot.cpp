#include "bot/platformer/pilot.hpp"

#include "bot/platformer/aids.hpp"

#include <cstdlib>
#include <utility>

namespace burrowbound::platformer::piloting {
namespace {

/// No manoeuvre that is going to plan takes this long on the ground, the hero's slowness aside.
constexpr int longest_approach = 72;
constexpr int longest_manoeuvre = 10'000;
constexpr int most_finds = 3;

constexpr int sign_of(int value) { return int{value > 0} - int{value < 0}; }

constexpr Input push_toward(int direction) {
    return direction == 0 ? Input{} : Input{direction > 0 ? Button::Right : Button::Left};
}

/// Chooses each tick's buttons by looking at where the hero is, as a player would. It sees the hero
/// and the level as Fit has them.
class Pilot {
public:
    Pilot(const Manoeuvre& plan, const World& world)
        : plan_{plan}, world_{world}, spec_{world.hero_spec()}, fit_{spec_}, hero_{world.hero()},
          feet_{fit_.feet(hero_.position)}, target_{feet_in(plan.target)},
          direction_{sign_of(plan.target.x - cell_of(feet_).x)},
          aim_{target_.x + direction_ * plan.overshoot}, top_speed_{spec_.top_speed(plan.run)},
          held_{plan.run ? Input{Button::Run} : Input{}}, launched_{hero_.stance == Stance::Air},
          clear_y_{target_.y}, whim_{plan.whim} {
        if (plan.kind != MoveKind::Walk) survey();
    }

    Input next() {
        ++ticks_;
        if (plan_.kind == MoveKind::Whim) return follow_whim();
        if (hero_.stance == Stance::Air && (launched_ || plan_.late == 0)) return fly();
        if (ticks_ <= plan_.wait) return {};
        if (ticks_ <= plan_.wait + plan_.back_off) {
            const int away = direction_ == 0 ? -hero_.facing : -direction_;
            return held_ | push_toward(floor_ends(away, braking_room()) ? 0 : away);
        }
        switch (plan_.kind) {
        case MoveKind::Walk: return held_ | push_toward(sign_of(aim_ - feet_.x));
        case MoveKind::Leap: return run_up();
        case MoveKind::Spring: return hop_onto_spring();
        case MoveKind::Bounce: return stalk();
        case MoveKind::Climb: return climb();
        case MoveKind::Drop: return drop();
        case MoveKind::Whim: break;
        }
        return {};
    }

    /// Takes in what the tick has done.
    bool is_done() {
        feet_ = fit_.feet(hero_.position);
        if (hero_.stance == Stance::Air) return ticks_ > longest_manoeuvre;
        if (plan_.kind == MoveKind::Whim) return ticks_ >= plan_.wait;
        if (launched_ || ticks_ > deadline_) return true;
        if (ticks_ < plan_.wait) return false;
        if (plan_.kind == MoveKind::Climb) {
            const bool to_floor = (at(plan_.target.x, plan_.target.y + 1) & trait::floor) != 0;
            return cell_of(feet_) == plan_.target && (!to_floor || feet_.y == target_.y);
        }
        return plan_.kind == MoveKind::Walk && to_cell(feet_.x) == plan_.target.x;
    }

private:
    Traits at(int column, int row) const {
        column = std::clamp(column, -1, world_.terrain().width());
        const Traits traits = world_.terrain().at(column, row);
        if (fit_.extra == Point{} && (traits & trait::changeable) == 0) return traits;
        return fit_.at(world_.surroundings(), column, row);
    }

    int braking_room() const {
        const int speed = hero_.velocity.x;
        const int slide = speed * speed / 2 * Hero::acceleration_parts / spec_.ground_acceleration;
        return std::clamp(slide + std::abs(speed), 6 * pixel, 16 * tile);
    }

    /// Holds random buttons for random lengths of time.
    Input follow_whim() {
        if (--whim_ticks_ > 0) return held_;
        whim_ticks_ = whim_.below(2) == 0 ? 6 : 2 * spec_.gravity.rise_ticks;
        whim_ticks_ = whim_.between(1, whim_ticks_);
        const bool turns = ticks_ == 1 || whim_.below(2) == 0;
        held_ = push_toward(turns ? whim_.between(-2, 2) : held_.direction().x);
        if (whim_.below(2) == 0) held_ = held_ | Button::Jump;
        if (plan_.run && whim_.below(4) > 0) held_ = held_ | Button::Run;
        if (whim_.below(6) == 0) held_ = held_ | (whim_.below(2) == 0 ? Button::Up : Button::Down);
        return held_;
    }

    /// Finds how high the way is, and whether the target's floor could be struck from below.
    void survey() {
        const Point from = cell_of(feet_);
        const int row = std::min(from.y, plan_.target.y);
        const int highest = row - to_cell(spec_.jump_height(true)) - 1;
        const int columns = std::min(std::abs(plan_.target.x - from.x), Arc::most_columns);
        for (int column = from.x; column != from.x + direction_ * columns;) {
            column += direction_;
            int free = column == plan_.target.x ? plan_.target.y : row;
            while (free > highest && (at(column, free) & (trait::solid | trait::spikes)) != 0)
                --free;
            if (free < from.y) clear_y_ = std::min(clear_y_, (free + 1) * tile);
            const bool overhangs = free + 1 < from.y &&
                                   (at(column, free + 1) & trait::solid) != 0 &&
                                   (at(column, from.y) & at(column, free + 2) & trait::solid) == 0;
            if (overhangs && !overhung_) {
                const int edge = feet_in({column, 0}).x - direction_ * (tile + fit_.size.x) / 2;
                overhung_ = true;
                overhang_ = {edge, (free + 2) * tile + fit_.size.y};
            }
        }
    }

    bool has_passed(int x) const { return (feet_.x - x) * direction_ >= 0; }

    bool floor_ends(int direction, int within) const {
        const int heel = feet_.x + direction * (within - fit_.size.x / 2 + 1);
        const int row = to_cell(feet_.y);
        const int toe = heel + direction * (fit_.size.x - 2);
        return ((at(to_cell(heel), row) | at(to_cell(toe), row)) & trait::floor) == 0;
    }

    /// Pushes toward `x`, and lets go in time to stop there.
    Input steer_to(int x) const {
        const int gap = x - feet_.x;
        const int speed = hero_.velocity.x * sign_of(gap);
        const int stopping = speed <= 0 ? pixel : spec_.stopping_distance(speed);
        return push_toward(std::abs(gap) > stopping ? sign_of(gap) : 0);
    }

    /// A hero who needs more than a tile to stop cannot hover over the aim, and would lose the
    /// speed for the next leap in trying. It brakes only as much as it takes to come down there.
    Input steer_to_aim() const {
        const int speed = hero_.velocity.x * direction_;
        if (speed <= 0 || spec_.stopping_distance(speed) <= tile) return steer_to(aim_);
        int vertical = hero_.velocity.y;
        const int cut = std::max(vertical, -spec_.released_jump_speed);
        const bool may_be_cut = hero_.jumping && !plan_.hold;
        if (may_be_cut && feet_.y - spec_.gravity.rise_from(cut) <= clear_y_) vertical = cut;
        const int ticks = (aim_ - feet_.x) * direction_ / speed;
        return push_toward(ticks < 0 || stays_above_target(vertical, ticks - 1) ? 0 : direction_);
    }

    /// Whether a flight from here, at this vertical speed, is not yet down after so many ticks.
    bool stays_above_target(int speed, std::int64_t ticks) const {
        const Gravity& gravity = spec_.gravity;
        const int peak = feet_.y - gravity.rise_from(speed);
        const std::int64_t falling = std::max<std::int64_t>(
            std::min<std::int64_t>(ticks, 10'000) + speed / Gravity::per_tick, 0);
        return falling * falling * gravity.height <=
               std::int64_t{target_.y - peak} * gravity.fall_ticks * gravity.fall_ticks;
    }

    /// Whether a flight from here, at this vertical speed, is high and long enough.
    bool carries_to_target(int speed) const {
        const int peak = feet_.y - spec_.gravity.rise_from(speed);
        if (speed < 0 && peak > clear_y_ - 3 * pixel) return false;
        const int lag = top_speed_ - hero_.velocity.x * direction_;
        const std::int64_t distance = std::int64_t{target_.x - feet_.x} * direction_ +
                                      2 * std::int64_t{spec_.stopping_distance(lag)};
        return stays_above_target(speed, distance / top_speed_);
    }

    Input press_jump(Input steering) {
        // The button has to be let go before it can be pressed again.
        if (hero_.jump_held) return held_ | steering;
        launched_ = true;
        return held_ | steering | Button::Jump;
    }

    Input run_up() {
        if (hero_.stance == Stance::Air) {
            const Input onward = push_toward(direction_);
            return ++late_ticks_ >= plan_.late ? press_jump(onward) : held_ | onward;
        }
        if (direction_ == 0) {
            const int x = plan_.take_off.value_or(target_.x);
            const bool there = std::abs(x - feet_.x) <= 4 * pixel;
            return there || hero_.stance == Stance::Ladder ? press_jump(steer_to(aim_))
                                                           : held_ | steer_to(x);
        }
        const Input onward = push_toward(direction_);
        if (hero_.stance == Stance::Ladder) return press_jump(onward);
        const int gain = spec_.ground_acceleration / Hero::acceleration_parts;
        const int step = std::min(std::abs(hero_.velocity.x) + std::max(gain, 1), spec_.run_speed);
        const bool at_ledge = floor_ends(direction_, step);
        const bool at_wall = ticks_ > plan_.wait + plan_.back_off + 1 && hero_.velocity.x == 0 &&
                             feet_.x == std::exchange(stalled_at_, feet_.x);
        if (plan_.take_off) {
            const bool due =
                has_passed(*plan_.take_off) || at_wall || (at_ledge && plan_.late == 0);
            return due ? press_jump(onward) : held_ | onward;
        }
        if (target_.y > feet_.y && clear_y_ >= feet_.y &&
            floor_ends(direction_, tile + fit_.size.x)) {
            // Stepping off may do, which can only be told at the edge.
            if (!at_ledge || carries_to_target(0))
                return at_wall ? press_jump(onward) : held_ | onward;
        }
        if (overhung_ && has_passed(overhang_.x + direction_)) return push_toward(-direction_);
        const int jump = spec_.jump_speed(plan_.run);
        const bool high = feet_.y - spec_.gravity.rise_from(jump) > clear_y_ - 3 * pixel;
        const bool due =
            at_ledge || at_wall || carries_to_target(-jump) ||
            (high && (target_.x - feet_.x) * direction_ <= spec_.gravity.rise_ticks * top_speed_);
        return due ? press_jump(air_steering()) : held_ | onward;
    }

    Input air_steering() const {
        const bool underneath = overhung_ && feet_.y >= overhang_.y && hero_.velocity.y <= 0;
        if (!underneath) return steer_to_aim();
        // Going straight on is fine if the hero will be past its underside on getting there.
        const int ticks = std::abs(overhang_.x - feet_.x) / top_speed_;
        const int speed = hero_.velocity.y == 0 ? -spec_.jump_speed() : hero_.velocity.y;
        const int rising = std::min(ticks, -speed / Gravity::per_tick);
        const int y = feet_.y - spec_.gravity.rise_from(speed) +
                      spec_.gravity.rise_from(speed + rising * Gravity::per_tick);
        return y < overhang_.y ? steer_to_aim() : steer_to(overhang_.x - direction_ * pixel);
    }

    Input fly() {
        launched_ = true;
        ++air_ticks_;
        if (hopping_ && plan_.kind == MoveKind::Spring) return steer_to(origin_x_);
        if (hopping_) return pounce();
        Input input =
            held_ | (air_ticks_ > plan_.detour_ticks ? air_steering() : push_toward(plan_.detour));
        const bool hold =
            plan_.hold ? air_ticks_ < *plan_.hold
                       : hero_.velocity.y < 0 && (hero_.velocity.y > -spec_.released_jump_speed ||
                                                  !carries_to_target(-spec_.released_jump_speed));
        if (hold && hero_.jump_held) input = input | Button::Jump;
        const Point cell = cell_of(feet_);
        if (cell.x == plan_.target.x && cell.y >= plan_.target.y &&
            (at(cell.x, plan_.target.y) & trait::ladder) != 0) {
            input = input | Button::Up;
        }
        return input;
    }

    Input hop_onto_spring() {
        hopping_ = true;
        return press_jump(steer_to(origin_x_));
    }

    /// Lets the prey come near, or goes to it, and jumps.
    Input stalk() {
        const std::optional<Point> prey = nearest_prey(world_);
        if (!prey) return {};
        const int gap = prey->x - hero_.position.x;
        if (std::abs(gap) > 2 * tile) {
            return floor_ends(sign_of(gap), braking_room()) ? Input{} : push_toward(sign_of(gap));
        }
        hopping_ = true;
        return press_jump({});
    }

    /// Comes down on the side of the prey that faces the target, with Jump held for a high bounce.
    Input pounce() const {
        const int x =
            fit_.feet(nearest_prey(world_).value_or(hero_.position)).x + direction_ * 5 * pixel;
        const bool hold = hero_.velocity.y >= 0 || !plan_.hold || air_ticks_ < *plan_.hold;
        return held_ | steer_to(x) | (hold ? Input{Button::Jump} : Input{});
    }

    Input climb() const {
        if (to_cell(feet_.x) != plan_.target.x) return steer_to(target_.x);
        // The middle of a cell is between two columns for some wide heroes.
        const Point middle = cell_of(hero_.position);
        if ((world_.terrain().at(middle.x, std::max(middle.y, plan_.target.y)) & trait::ladder) ==
            0) {
            return push_toward(feet_.x < target_.x ? 1 : -1);
        }
        return target_.y < feet_.y ? Button::Up : Button::Down;
    }

    Input drop() {
        if (std::abs(target_.x - feet_.x) > (tile - fit_.size.x) / 2) {
            return steer_to(target_.x);
        }
        return press_jump(Button::Down);
    }

    const Manoeuvre& plan_;
    const World& world_;
    const Hero& spec_;
    Fit fit_;
    const Body& hero_;
    Point feet_;
    Point target_;
    int direction_;
    int aim_;
    int top_speed_;
    Input held_;
    bool launched_;
    /// The feet must get at least this high.
    int clear_y_;
    Rng whim_;
    int whim_ticks_ = 0;
    int deadline_ =
        plan_.wait + 3 * plan_.back_off + longest_approach + 3 * tile / spec_.walk_speed;
    /// The hero keeps to the near side of x until the feet are above y.
    Point overhang_;
    bool overhung_ = false;
    /// The middle of the cell in which the manoeuvre began.
    int origin_x_ = feet_in(cell_of(feet_)).x;
    bool hopping_ = false;
    int ticks_ = 0;
    int air_ticks_ = 0;
    int late_ticks_ = 0;
    int stalled_at_ = -1;
};

} // namespace

std::optional<Point> nearest_prey(const World& world) {
    std::optional<Point> nearest;
    int least = 8 * tile;
    const auto consider = [&](Point feet) {
        const Point gap = feet - world.hero().position;
        const int distance = std::abs(gap.x) + (gap.y < 0 ? -gap.y : gap.y / 2);
        if (distance >= least) return;
        least = distance;
        nearest = feet;
    };
    for (const Enemy& enemy : world.enemies()) {
        if (kind_of(enemy.type).can_be_stomped && enemy.is_dangerous()) consider(enemy.position);
    }
    for (const Shot& shot : world.shots()) consider(shot.position);
    return nearest;
}

bool perform(const Manoeuvre& manoeuvre, bool plain_jumps, World& world, std::vector<Input>& inputs,
             Finds& finds) {
    Pilot pilot{manoeuvre, world};
    const int too_low = world.terrain().height() * tile;
    do {
        const bool airborne = world.hero().stance == Stance::Air;
        inputs.push_back(pilot.next());
        bool turning_point = false;
        for (const PlacedEvent& placed : world.step(inputs.back())) {
            switch (placed.event) {
            case Event::ShieldLost:
                if (!manoeuvre.may_spend_shield) return false;
                break;
            case Event::BlockOpened: {
                const auto block = world.terrain().block_at(to_cell(placed.at() * pixel));
                if (block && may_open_a_way(world.level().objects[*block])) {
                    finds = {std::min(finds.count + 1, most_finds), *block};
                }
                break;
            }
            case Event::Jumped:
                if (plain_jumps && airborne) return false;
                break;
            case Event::Stomped:
            case Event::Sprung:
            case Event::KeyTaken:
            case Event::LockOpened:
            case Event::StageWon: turning_point = true; break;
            default: break;
            }
        }
        if (world.is_dying()) return false;
        if (turning_point) return true;
        const Body& hero = world.hero();
        if (hero.position.y > too_low && hero.velocity.y >= 0 && hero.ledge_grace == 0)
            return false;
    } while (!pilot.is_done());
    return true;
}

} // namespace burrowbound::platformer::piloting
