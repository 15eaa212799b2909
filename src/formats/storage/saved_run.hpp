#pragma once

#include "formats/json_field.hpp"
#include "sim/run.hpp"

#include <string>

namespace burrowbound {

/// The stage in play is stored whole, so that a save outlives a change to its pack.
std::string run_to_json(const Run& run);
/// Throws InputError for data that makes no sense.
Run run_from_json(JsonField json);

} // namespace burrowbound
