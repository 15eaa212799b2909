#pragma once

#include <burrowbound/error.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace burrowbound {

/// What stands for `{name}` in a line of the catalogue.
struct Argument {
    Argument(std::string_view argument_name, std::string_view value)
        : name{argument_name}, text{value} {}
    Argument(std::string_view argument_name, std::int64_t value)
        : name{argument_name}, text{std::to_string(value)} {}

    std::string_view name;
    std::string text;
};
using Arguments = std::vector<Argument>;

/// An error that a player can cause at a screen, which says it by its key in the player's language.
struct Refusal : InputError {
    Refusal(const std::string& message, std::string_view line, Arguments values = {})
        : InputError{message}, key{line}, arguments{std::move(values)} {}

    std::string_view key;
    Arguments arguments;
};

} // namespace burrowbound
