#pragma once

#include "base/refusal.hpp"

#include <cstdint>
#include <string>

namespace burrowbound {

constexpr bool in_range(std::int64_t value, std::int64_t low, std::int64_t high) {
    return low <= value && value <= high;
}

inline void require_within(const char* what, std::int64_t value, std::int64_t low,
                           std::int64_t high) {
    if (in_range(value, low, high)) return;
    throw Refusal{std::string{what} + " must be from " + std::to_string(low) + " to " +
                      std::to_string(high) + ", not " + std::to_string(value),
                  "refusal.range",
                  {{"low", low}, {"high", high}, {"value", value}}};
}

} // namespace burrowbound
