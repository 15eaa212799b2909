#pragma once

#include <burrowbound/error.hpp>

#include <string>

namespace burrowbound {

inline void require_within(const char* what, int value, int low, int high) {
    if (value >= low && value <= high) return;
    throw InputError{std::string{what} + " must be from " + std::to_string(low) + " to " +
                     std::to_string(high) + ", not " + std::to_string(value)};
}

} // namespace burrowbound
