#pragma once

#include <burrowbound/error.hpp>

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace burrowbound {

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
    throw InputError{fmt::format(message, std::forward<Args>(args)...)};
}

/// Runs `read`, and puts a place, such as a file's name, in front of any refusal.
template <class Read>
auto within(std::string_view place, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        refuse("{}: {}", place, error.what());
    }
}

} // namespace burrowbound
