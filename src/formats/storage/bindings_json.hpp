#pragma once

#include "formats/json_field.hpp"
#include "host/bindings.hpp"

#include <string>
#include <vector>

namespace burrowbound {

/// Reads an object of bindings by name. An action that is missing or unsound takes those of its
/// defaults that the player has not put elsewhere, and failing that something free. What was
/// unsound is added to `faults`.
Bindings read_bindings(JsonField json, std::vector<std::string>& faults);

} // namespace burrowbound
