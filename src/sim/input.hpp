#pragma once

#include <burrowbound/grid.hpp>

#include <cstdint>

namespace burrowbound {

inline constexpr int ticks_per_second = 60;

/// Jump also swings the sword, and Run also throws the boomerang. Use lifts, throws and opens.
enum class Button : std::uint8_t { Up, Down, Left, Right, Jump, Run, Use };
inline constexpr int button_count = 7;

constexpr Button button_toward(Side side) { return static_cast<Button>(side); }

/// The buttons held during one tick. Their bits are stored in replays.
struct Input {
    std::uint8_t bits = 0;

    constexpr Input() = default;
    constexpr Input(Button button) : bits{static_cast<std::uint8_t>(1U << index_of(button))} {}
    static constexpr Input from_bits(unsigned value) {
        Input input;
        input.bits = static_cast<std::uint8_t>(value);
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
