#include "bot/platformer/scouting/presses.hpp"

#include <algorithm>

namespace burrowbound::platformer::scouting {
namespace {

/// Where a foe is worth a thought, round the feet of a hero who faces right.
constexpr Rect swing_range{-tile / 2, -2 * tile, 3 * tile, 3 * tile};
constexpr Rect thrust_range{-3 * tile / 2, 0, 7 * tile / 2, 3 * tile};
constexpr Rect wary_range{-6 * tile, -5 * tile, 12 * tile, 10 * tile};
constexpr int wall_range = 4 * pixel;
constexpr int cells_a_burrow = 4;

bool has_foe_within(const World& world, Rect range, int facing) {
    const auto is_near = [&](const auto& foe) {
        const Point apart = foe.position - world.hero().position;
        return range.contains({apart.x * facing, apart.y});
    };
    return std::ranges::any_of(world.enemies(), is_near) ||
           std::ranges::any_of(world.shots(), is_near);
}

/// What a player takes in at a glance, and what each press looks like in that light.
class Glance {
public:
    explicit Glance(const Traveller& traveller)
        : traveller_{traveller}, world_{traveller.world}, body_{world_.hero()},
          hero_{world_.hero_spec()}, cell_{cell_of(body_.position)},
          heading_{traveller.itinerary->field(traveller.leg).heading(cell_)},
          aloft_{body_.stance == Stance::Air}, timed_{is_timing_a_factor(traveller)} {}

    int doubt_about(Press press) const {
        if (traveller_.is_busy()) {
            return press.kind == Press::Kind::Steer && press.way == Point{} ? 0 : pointless;
        }
        switch (press.kind) {
        case Press::Kind::Steer: return press.way.y == 0 ? steer(press.way.x) : climb(press.way.y);
        case Press::Kind::Jump: return jump(press.way.x);
        case Press::Kind::LetGo: return body_.jumping ? 22 : pointless;
        case Press::Kind::Burrow: return burrow(press.way);
        case Press::Kind::Swing: return swing(press.way.x);
        case Press::Kind::Thrust: return thrust();
        case Press::Kind::Drop: return drop();
        }
        return pointless;
    }

private:
    Traits traits_at(Point cell) const {
        return world_.surroundings().at(std::clamp(cell.x, -1, world_.terrain().width()), cell.y);
    }
    /// 0 for the way that the field leads, and the most for the opposite one.
    int astray(int x) const { return x == heading_.x ? 0 : x * heading_.x == 0 ? 12 : 26; }

    bool is_riding() const {
        const Rect soles = box_at(body_.position + Point{0, 1}, {hero_.size.x, 1});
        return body_.stance == Stance::Ground &&
               (world_.surroundings().under(soles) & trait::floor) == 0;
    }

    int steer(int x) const {
        if (aloft_) return 10 + astray(x) / 2;
        if (x != 0) return astray(x) + (is_riding() ? 10 : 0);
        return is_riding() ? 0 : timed_ ? 10 : 40;
    }

    int climb(int y) const {
        const Traits traits = traits_at(cell_ + Point{0, y > 0 && !aloft_ ? 1 : 0});
        if ((traits & trait::ladder) == 0 || hero_.climb_speed == 0) return pointless;
        return y == heading_.y ? 0 : 30;
    }

    int drop() const {
        const bool can =
            !aloft_ && hero_.drop_through && (traits_at(cell_ + Point{0, 1}) & trait::solid) == 0;
        return !can ? pointless : heading_.y > 0 ? 4 : 40;
    }

    int jump(int x) const {
        const bool sunk = world_.level().tiles.at(cell_) == Tile::Quicksand;
        if (!aloft_ || sunk || body_.ledge_grace > 0) {
            return (heading_.y < 0 ? 2 : 6) + astray(x) + (x == 0 ? 6 : 0);
        }
        if (x == 0 || hero_.wall_kick_speed == 0) return pointless;
        const auto has_wall = [&](int side) {
            return !world_.surroundings().has_room(body_.position + Point{side * wall_range, 0});
        };
        if (has_wall(-x)) return heading_.y < 0 ? 0 : 12;
        return has_wall(x) ? 20 : pointless;
    }

    bool is_lively(Point way) const {
        const Going& going = traveller_.itinerary->going();
        const Point middle = to_cell(world_.hero_box().centre());
        for (int step = 0; step <= cells_a_burrow; ++step) {
            if (going.rewards_burrow(middle + way * step)) return true;
        }
        return false;
    }

    int swing(int x) const {
        if (!hero_.sword || !timed_ || !has_foe_within(world_, swing_range, x)) return pointless;
        return (aloft_ ? 20 : 8) + astray(x);
    }

    int thrust() const {
        if (!hero_.sword || !aloft_) return pointless;
        const auto has_spikes = [&](int rows) {
            return ((traits_at(cell_ + Point{0, rows}) |
                     traits_at(cell_ + Point{body_.velocity.x == 0 ? 0 : body_.facing, rows})) &
                    trait::spikes) != 0;
        };
        const bool has_target = has_foe_within(world_, thrust_range, body_.facing) ||
                                is_lively({0, 1}) || has_spikes(1) || has_spikes(2);
        return !has_target ? pointless : body_.velocity.y < 0 ? 24 : 10;
    }

    int burrow(Point way) const {
        if (hero_.burrow_ticks == 0 || !body_.can_burrow) return pointless;
        const int against = int{way.x * heading_.x < 0} + int{way.y * heading_.y < 0};
        const int along = int{way.x * heading_.x > 0} + int{way.y * heading_.y > 0};
        if (is_lively(way)) return 10 + 14 * against - 4 * along;
        if (way.y > 0 && !aloft_) return pointless;
        const int doubt = 16 + 22 * against - 4 * along + (along == 0 ? 14 : 0);
        return doubt + (way.y > 0 ? 20 : 0) + (aloft_ ? 0 : 16);
    }

    const Traveller& traveller_;
    const World& world_;
    const Body& body_;
    const Hero& hero_;
    Point cell_;
    Point heading_;
    bool aloft_;
    bool timed_;
};

} // namespace

Input pushing(Point way) {
    Input input;
    if (way.x != 0) input = way.x < 0 ? Button::Left : Button::Right;
    if (way.y != 0) input = input | (way.y < 0 ? Button::Up : Button::Down);
    return input;
}

Fingering::Fingering(Press press, const Traveller& from) {
    const Hero& hero = from.world.hero_spec();
    const Input pace = hero.run_speed > hero.walk_speed ? Button::Run : Input{};
    const bool jump_held = from.held.holds(Button::Jump);
    const Input rising = jump_held && !from.has_footing() ? Button::Jump : Input{};
    const Input onward = pace | pushing({from.held.direction().x, 0});
    const Input toward = pace | pushing({press.way.x, 0});
    const auto tap = [&](Input kept, Input tapped) {
        kept_ = kept;
        tapped_ = kept | tapped;
    };
    switch (press.kind) {
    case Press::Kind::Steer: tap(pace | pushing(press.way) | rising, {}); break;
    case Press::Kind::Jump: tap(toward | Button::Jump, {}); break;
    case Press::Kind::LetGo: tap(onward, {}); break;
    case Press::Kind::Burrow: tap(toward, pushing(press.way) | Button::Burrow); break;
    case Press::Kind::Swing: tap(toward | rising, Button::Sword); break;
    case Press::Kind::Thrust: tap(onward | rising, Button::Down | Button::Sword); break;
    case Press::Kind::Drop: tap(pace, Button::Down | Button::Jump); break;
    }
    lead_ = int{jump_held && (press.kind == Press::Kind::Jump || press.kind == Press::Kind::Drop)};
    before_ = pace | pushing(from.held.direction());
    changes_ = press.kind != Press::Kind::Steer || press.way != from.held.direction();
}

Doubts doubts_about(const Traveller& traveller) {
    const Glance glance{traveller};
    Doubts doubts{};
    std::ranges::transform(presses, doubts.begin(), [&](Press press) {
        return static_cast<std::uint8_t>(glance.doubt_about(press));
    });
    return doubts;
}

bool is_timing_a_factor(const Traveller& traveller) {
    return traveller.itinerary->going().is_timed(cell_of(traveller.body().position)) ||
           has_foe_within(traveller.world, wary_range, 1);
}

} // namespace burrowbound::platformer::scouting
