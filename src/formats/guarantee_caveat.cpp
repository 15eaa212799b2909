#include "formats/guarantee_caveat.hpp"

#include "sim/hero_design.hpp"
#include "sim/platformer/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace burrowbound {

/// More is not always better: a higher jump meets ceilings, and a faster one overshoots. So only
/// the plain jump for which the levels are built is covered, with at least as much control.
std::optional<std::string> guarantee_caveat(const RunSpec& spec) {
    const auto* const levels = spec.as<LevelOptions>();
    if (levels ? levels->raw : !spec.as<AdventureOptions>()) return std::nullopt;
    // A pack is drawn for its own hero, and `pack check` holds it to that.
    const Hero own = hero_of(spec.pack());
    if (own.burrow_ticks > 0 && spec.hero == own) return std::nullopt;
    if (own.burrow_ticks > 0) {
        return fmt::format("this pack's levels are built for the hero '{}', and its guarantee does "
                           "not cover another",
                           own.name);
    }
    const Hero& hero = spec.hero;
    const Hero plain = built_in_hero("classroom")->hero();
    const auto rise = [](const Hero& of, int speed) { return of.gravity.rise_from(speed); };
    const std::initializer_list<std::pair<bool, std::string_view>> faults{
        {hero.jump_height() < plain.jump_height(), "it jumps less high"},
        {hero.widest_gap(false) < plain.widest_gap(false), "it jumps less far"},
        {hero.size.y > platformer::tile, "it is taller than a passage of one row"},
        {hero.size.x > platformer::tile, "it is wider than a shaft of one column"},
        {hero.stopping_distance(hero.walk_speed) > plain.stopping_distance(plain.walk_speed),
         "it takes longer to stop on a landing"},
        {hero.ground_acceleration < plain.ground_acceleration, "it needs a longer run-up"},
        {hero.climb_speed == 0, "it cannot climb ladders"},
        {rise(hero, hero.spring_speed) < rise(plain, plain.spring_speed) - platformer::pixel,
         "springs throw it less high"},
        {hero.size != plain.size || hero.walk_speed != plain.walk_speed ||
             hero.air_acceleration < plain.air_acceleration ||
             hero.spring_speed != plain.spring_speed ||
             hero.gravity.max_fall_speed < plain.gravity.max_fall_speed ||
             Gravity{hero.gravity.height, hero.gravity.rise_ticks, hero.gravity.fall_ticks,
                     plain.gravity.max_fall_speed} != plain.gravity,
         "it moves otherwise, and may meet a ceiling or overshoot a landing"}};
    const auto fault = std::ranges::find(faults, true, &std::pair<bool, std::string_view>::first);
    if (fault == faults.end()) return std::nullopt;
    return fmt::format("the generator's guarantee is for the classroom's plain jump, and does not "
                       "cover the hero '{}': {}",
                       hero.name, fault->second);
}

} // namespace burrowbound
