#pragma once

#include <cstdint>
#include <initializer_list>

namespace burrowbound {

/// The least of 1, 2, 5, 10, 20 and so on that covers the values in no more than so many steps.
constexpr std::int64_t round_step(std::int64_t least, std::int64_t most, std::int64_t most_steps) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t step : {power, 2 * power, 5 * power}) {
            if (most / step - least / step < most_steps) return step;
        }
    }
}

} // namespace burrowbound
