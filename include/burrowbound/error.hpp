#pragma once

#include <stdexcept>

namespace burrowbound {

/// A request or a file that cannot be used. The message is one line that names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace burrowbound
