#pragma once

#include "sim/hero.hpp"

#include <array>
#include <map>
#include <span>
#include <string_view>

namespace burrowbound {

/// A key of a hero file, and its limits in thousandths.
struct HeroFigure {
    enum Kind : std::uint8_t { Needed, Optional, Switch };

    std::string_view key;
    int least = 0;
    int most = 0;
    Kind kind = Optional;
};

inline constexpr auto hero_figures = std::to_array<HeroFigure>({
    {"width", 4'000, 64'000, HeroFigure::Needed},
    {"height", 4'000, 64'000, HeroFigure::Needed},
    {"speed", 15'000, 900'000, HeroFigure::Needed},
    {"jump_height", 4'000, 320'000, HeroFigure::Needed},
    {"jump_seconds", 200, 4'000, HeroFigure::Needed},
    {"fall_multiplier", 250, 4'000},
    {"max_fall_speed", 30'000, 6'000'000},
    {"acceleration", 30'000, 100'000'000},
    {"air_acceleration", 30'000, 100'000'000},
    {"run_speed", 15'000, 900'000},
    {"run_acceleration", 30'000, 100'000'000},
    {"skid_deceleration", 30'000, 100'000'000},
    {"run_jump_height", 4'000, 320'000},
    {"short_hop_height", 0, 320'000},
    {"ledge_grace", 0, 500},
    {"jump_buffer", 0, 500},
    {"corner_nudge", 0, 8'000},
    {"climb_speed", 0, 480'000},
    {"spring_height", 4'000, 320'000},
    {"bounce_height", 0, 320'000},
    {"bounce_jump", 0, 1'000, HeroFigure::Switch},
    {"drop_through", 0, 1'000, HeroFigure::Switch},
    {"wall_kick_height", 0, 320'000},
    {"burrow_seconds", 0, 500},
    {"burrow_speed", 60'000, 480'000},
    {"burst_height", 0, 320'000},
    {"sword", 0, 1'000, HeroFigure::Switch},
    {"hearts", 0, 1'000, HeroFigure::Switch},
});

/// A hero as a designer gives it: in pixels and seconds.
struct HeroDesign {
    std::string name;
    /// In thousandths, by the keys of hero_figures and within their limits.
    std::map<std::string_view, int> figures;

    /// Throws InputError for figures that contradict each other.
    Hero hero() const;
};

/// The files in assets/heroes.
std::span<const HeroDesign> built_in_heroes();
/// Null if none has that name.
const HeroDesign* built_in_hero(std::string_view name);

} // namespace burrowbound
