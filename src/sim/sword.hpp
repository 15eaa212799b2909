#pragma once

#include "base/limits.hpp"
#include "sim/events.hpp"
#include "sim/fields.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace burrowbound {

enum class Swing : std::uint8_t { None, First, Second, Third, Spin };

/// Times are in ticks. The blade is out from the tick of the press.
struct Stroke {
    int ticks = 0;
    int blade_ticks = 0;
    int damage = 0;
    Event event = Event::SwordSwung;
};

inline constexpr std::array<Stroke, 5> strokes{{{},
                                                {12, 6, 1, Event::SwordSwung},
                                                {12, 6, 1, Event::SwordSwungBack},
                                                {22, 8, 2, Event::SwordSwungHard},
                                                {24, 16, 3, Event::SwordSpun}}};

constexpr Stroke stroke_of(Swing swing) { return strokes[index_of(swing)]; }

/// The adventure's sword, seen from the side or from above: three swings that follow on, and a spin
/// for letting go of the button after holding it. Each world decides what the blade reaches.
struct Sword {
    /// A press made this early still counts.
    static constexpr int buffer_ticks = 12;
    /// After a swing, the time in which a press carries the combo on.
    static constexpr int link_ticks = 16;
    /// How long the button is held for a spin.
    static constexpr int charge_ticks = 44;

    struct Grip {
        bool pressed = false;
        bool held = false;
        /// False while the hero is busy. A press or a spin then waits, and the charge still grows.
        bool free = true;
        /// Above 1, the spin is ready that many times sooner.
        int charge_rate = 1;
    };

    Swing swing = Swing::None;
    /// Ticks since the swing began.
    int timer = 0;
    /// What a press would start. It falls back to First when `link` runs out.
    Swing next = Swing::First;
    int link = 0;
    int buffered = 0;
    int charge = 0;
    /// The next swing is a spin, however late it comes.
    bool primed = false;

    constexpr bool swinging() const { return swing != Swing::None; }
    constexpr bool just_began() const { return swinging() && timer == 0; }
    constexpr bool blade_out() const { return timer < stroke_of(swing).blade_ticks; }
    constexpr int damage() const { return stroke_of(swing).damage; }
    constexpr bool spin_ready() const { return charge == charge_ticks; }

    /// Plays one tick. Returns the event of the swing that began, or SpinReady.
    constexpr std::optional<Event> step(Grip grip) {
        if (link == 1) next = Swing::First;
        if (link > 0) --link;
        if (swinging() && ++timer == stroke_of(swing).ticks) finish();
        buffered = grip.pressed ? buffer_ticks : std::max(buffered - 1, 0);

        const bool was_ready = spin_ready();
        if (grip.held) {
            charge = std::min(charge + grip.charge_rate, charge_ticks);
        } else if (!was_ready) {
            charge = 0;
        }
        if (grip.free && !swinging()) {
            if (was_ready && (!grip.held || buffered > 0)) return begin(Swing::Spin);
            if (buffered > 0) return begin(std::exchange(primed, false) ? Swing::Spin : next);
        }
        return spin_ready() && !was_ready ? std::optional{Event::SpinReady} : std::nullopt;
    }

    /// For Burrow. The combo and the charge go on, so that a dive can be part of either.
    constexpr void cut_short() {
        buffered = 0;
        if (swinging()) finish();
    }

    /// The blade has met a shield: the rest of the swing hits nothing.
    constexpr void glance_off() { timer = std::max(timer, stroke_of(swing).blade_ticks); }

    /// For a hit or a fall, which costs the combo and the charge.
    constexpr void fumble() { *this = {.primed = primed}; }

    /// For one that came from a file.
    constexpr bool is_sound() const {
        return swing <= Swing::Spin && next >= Swing::First && next <= Swing::Third &&
               in_range(timer, 0, std::max(stroke_of(swing).ticks - 1, 0)) &&
               in_range(link, 0, link_ticks) && in_range(buffered, 0, buffer_ticks) &&
               in_range(charge, 0, charge_ticks);
    }

    BURROWBOUND_FIELDS(swing, timer, next, link, buffered, charge, primed)
    friend bool operator==(const Sword&, const Sword&) = default;

private:
    constexpr void finish() {
        swing = Swing::None;
        timer = 0;
        link = link_ticks;
    }

    constexpr Event begin(Swing begun) {
        swing = begun;
        next = begun == Swing::First    ? Swing::Second
               : begun == Swing::Second ? Swing::Third
                                        : Swing::First;
        timer = link = 0;
        buffered = 0;
        if (begun == Swing::Spin) charge = 0;
        return stroke_of(begun).event;
    }
};

} // namespace burrowbound
