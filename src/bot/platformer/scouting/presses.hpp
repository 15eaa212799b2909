#pragma once

#include "bot/platformer/scouting/itinerary.hpp"

#include <array>

namespace burrowbound::platformer::scouting {

/// Burrow and Sword are held for this long, and with them any direction that only aims them.
inline constexpr int tap_ticks = 4;

/// One thing that the hands can do. They then keep still, until the next.
struct Press {
    enum class Kind : std::uint8_t { Steer, Jump, LetGo, Burrow, Swing, Thrust, Drop };

    Kind kind = Kind::Steer;
    Point way;
};

inline constexpr auto presses = [] {
    using enum Press::Kind;
    return std::to_array<Press>({
        {Steer, {-1, 0}},  {Steer, {0, 0}},    {Steer, {1, 0}},   {Steer, {0, -1}},
        {Steer, {0, 1}},   {Jump, {-1, 0}},    {Jump, {0, 0}},    {Jump, {1, 0}},
        {LetGo, {}},       {Burrow, {-1, -1}}, {Burrow, {0, -1}}, {Burrow, {1, -1}},
        {Burrow, {-1, 0}}, {Burrow, {1, 0}},   {Burrow, {-1, 1}}, {Burrow, {0, 1}},
        {Burrow, {1, 1}},  {Swing, {-1, 0}},   {Swing, {1, 0}},   {Thrust, {}},
        {Drop, {}},
    });
}();

Input pushing(Point way);

/// The buttons of a press, tick by tick.
class Fingering {
public:
    Fingering(Press press, const Traveller& from);

    Input at(int tick) const {
        return tick < lead_ ? before_ : tick < lead_ + tap_ticks ? tapped_ : kept_;
    }
    /// The ticks before the press itself: Jump must come up before it can go down again.
    int lead() const { return lead_; }
    /// Whether it is more than keeping the buttons as they were.
    bool changes_anything() const { return changes_; }

private:
    int lead_ = 0;
    Input before_;
    Input tapped_;
    Input kept_;
    bool changes_ = false;
};

/// For each press, how much less promising it is than the obvious one, as a distance.
using Doubts = std::array<std::uint8_t, presses.size()>;
inline constexpr std::uint8_t pointless = 255;

Doubts doubts_about(const Traveller& traveller);
/// Whether the same press may turn out differently a moment later.
bool is_timing_a_factor(const Traveller& traveller);

} // namespace burrowbound::platformer::scouting
