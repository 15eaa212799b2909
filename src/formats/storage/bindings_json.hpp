#pragma once

#include "formats/json_field.hpp"
#include "host/bindings.hpp"

namespace burrowbound {

/// Reads an object of bindings by name. An action that is missing takes those of its defaults that
/// the player has not put elsewhere, and failing that something free. Throws InputError.
Bindings read_bindings(JsonField json);

} // namespace burrowbound
