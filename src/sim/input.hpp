#pragma once

#include <burrowbound/grid.hpp>

#include <cstdint>

namespace burrowbound {

inline constexpr int ticks_per_second = 60;

/// In the classic dungeon Jump swings the sword, Run throws the boomerang, and Use lifts, throws
/// and opens. The adventure has the last four in place of Run and Use, and there Jump does Use's
/// work. Replays and saves store a button by its place here, so a new one goes just before Count.
enum class Button : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Jump,
    Run,
    Use,
    Sword,
    Burrow,
    Tool,
    Swap,
    Count
};
inline constexpr int button_count = static_cast<int>(Button::Count);

constexpr Button button_toward(Side side) { return static_cast<Button>(side); }

/// The buttons held during one tick. Their bits are stored in replays.
struct Input {
    /// No button has this bit: it is the no-damage assist, and the eighth button is 256.
    static constexpr std::uint32_t assist_bit = 128;
    /// Nor this one: it is the other assist, a return to the last safe point.
    static constexpr std::uint32_t safe_point_bit = 1U << 30U;
    /// The bits of every button, and the assists'.
    static constexpr std::uint32_t all_bits = ((2U << button_count) - 1) | safe_point_bit;

    std::uint32_t bits = 0;

    constexpr Input() = default;
    constexpr Input(Button button) : bits{1U << index_of(button)} {
        if (bits >= assist_bit) bits *= 2;
    }
    static constexpr Input from_bits(std::uint32_t value) {
        Input input;
        input.bits = value;
        return input;
    }

    constexpr bool holds(Button button) const { return (bits & Input{button}.bits) != 0; }
    /// The buttons held now that were not held in `before`.
    constexpr Input pressed_since(Input before) const { return from_bits(bits & ~before.bits); }
    /// -1, 0 or 1 on each axis. Opposite buttons cancel.
    constexpr Point direction() const {
        return {int{holds(Button::Right)} - int{holds(Button::Left)},
                int{holds(Button::Down)} - int{holds(Button::Up)}};
    }

    friend constexpr bool operator==(Input, Input) = default;
};

constexpr Input operator|(Input a, Input b) { return Input::from_bits(a.bits | b.bits); }
constexpr Input operator|(Button a, Button b) { return Input{a} | Input{b}; }

} // namespace burrowbound
