#include "sim/hero_design.hpp"

#include "sim/platformer/units.hpp"

#include <burrowbound/error.hpp>

#include <functional>
#include <optional>
#include <vector>

namespace burrowbound {
namespace {

constexpr std::int64_t thousand = 1000;

int rounded_ratio(std::int64_t above, std::int64_t below) {
    return static_cast<int>((above + below / 2) / below);
}

int as_length(std::int64_t pixels) { return rounded_ratio(pixels * platformer::pixel, thousand); }
int as_ticks(std::int64_t seconds) { return rounded_ratio(seconds * ticks_per_second, thousand); }
int as_speed(std::int64_t rate) {
    return rounded_ratio(rate * platformer::pixel, thousand * ticks_per_second);
}
int as_acceleration(std::int64_t rate) {
    return rounded_ratio(rate * platformer::pixel * Hero::acceleration_parts,
                         thousand * ticks_per_second * ticks_per_second);
}

/// The height is met exactly, and the time in the air to the nearest tick.
Gravity gravity_for(int height, int ticks, std::int64_t fall_multiplier) {
    // The rise takes longer than the fall by the square root of the multiplier.
    std::int64_t root = 0;
    while (root * root < fall_multiplier * thousand) ++root;
    const int rise = rounded_ratio(ticks * root, thousand + root);
    return {.height = height, .rise_ticks = rise, .fall_ticks = ticks - rise};
}

} // namespace

Hero HeroDesign::hero() const {
    const auto given = [&](std::string_view key, auto convert) -> std::optional<int> {
        const auto found = figures.find(key);
        return found == figures.end() ? std::nullopt : std::optional{convert(found->second)};
    };
    Hero made{.name = name};
    made.size = {as_length(figures.at("width")) / 2 * 2, as_length(figures.at("height"))};
    made.walk_speed = as_speed(figures.at("speed"));
    made.run_speed = given("run_speed", as_speed).value_or(made.walk_speed);
    if (made.run_speed < made.walk_speed) throw InputError{"run_speed must be at least speed"};
    const int usual = given("acceleration", as_acceleration).value_or(Hero::at_once);
    made.ground_acceleration = usual;
    made.air_acceleration = given("air_acceleration", as_acceleration).value_or(usual);
    made.run_acceleration = given("run_acceleration", as_acceleration).value_or(usual);
    made.skid_deceleration = given("skid_deceleration", as_acceleration).value_or(usual);

    Gravity& gravity = made.gravity;
    gravity =
        gravity_for(as_length(figures.at("jump_height")), as_ticks(figures.at("jump_seconds")),
                    given("fall_multiplier", std::identity{}).value_or(thousand));
    const int landing = gravity.fall_ticks * Gravity::per_tick;
    const auto as_fall = [&](int rate) {
        const int speed = rounded_ratio(std::int64_t{as_speed(rate)} * landing * gravity.fall_ticks,
                                        2 * gravity.height);
        return std::clamp(speed, 1, Hero::fastest_ratio * landing);
    };
    gravity.max_fall_speed = given("max_fall_speed", as_fall).value_or(3 * landing);
    const auto as_launch = [&](int pixels) { return gravity.speed_to_rise(as_length(pixels)); };
    made.run_jump_speed =
        std::max(given("run_jump_height", as_launch).value_or(0), made.jump_speed());
    if (given("run_jump_height", as_length).value_or(gravity.height) < gravity.height) {
        throw InputError{"run_jump_height must be at least jump_height"};
    }
    made.released_jump_speed = std::min(
        given("short_hop_height", as_launch).value_or(made.run_jump_speed), made.run_jump_speed);
    made.ledge_grace = given("ledge_grace", as_ticks).value_or(0);
    made.jump_buffer = given("jump_buffer", as_ticks).value_or(0);
    made.corner_nudge = given("corner_nudge", as_length).value_or(0);
    made.bounce_jump = given("bounce_jump", std::identity{}).value_or(0) != 0;
    made.drop_through = given("drop_through", std::identity{}).value_or(0) != 0;
    made.burrow_ticks = given("burrow_seconds", as_ticks).value_or(0);
    if (made.burrow_ticks > 0) {
        made.burrow_speed = given("burrow_speed", as_speed).value_or(as_speed(240 * thousand));
        made.burst_speed = given("burst_height", as_launch).value_or(made.jump_speed());
    }
    made.wall_kick_speed = given("wall_kick_height", as_launch).value_or(0);
    made.sword = given("sword", std::identity{}).value_or(0) != 0;
    made.hearts = given("hearts", std::identity{}).value_or(0) != 0;

    // Ladders, springs and enemies belong to the level, so they work for any hero.
    made.climb_speed = given("climb_speed", as_speed).value_or(as_speed(60 * thousand));
    made.spring_speed = given("spring_height", as_launch).value_or(as_launch(112 * thousand));
    made.bounce_speed =
        given("bounce_height", as_launch).value_or(gravity.speed_to_rise(gravity.height * 2 / 5));
    made.validate();
    return made;
}

std::span<const HeroDesign> built_in_heroes() {
    static const std::vector<HeroDesign> designs{
#include "heroes.inc"
    };
    return designs;
}

const HeroDesign* built_in_hero(std::string_view name) {
    const auto all = built_in_heroes();
    const auto found = std::ranges::find(all, name, &HeroDesign::name);
    return found == all.end() ? nullptr : &*found;
}

const Hero& classic_hero() {
    static const Hero rabbit = built_in_hero("rabbit")->hero();
    return rabbit;
}

} // namespace burrowbound
