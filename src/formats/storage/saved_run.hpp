#pragma once

#include "sim/run.hpp"

#include <nlohmann/json_fwd.hpp>

namespace burrowbound {

/// The stage in play is stored whole, so that a save outlives a change to its pack.
nlohmann::json run_to_json(const Run& run);
/// Throws InputError for data that makes no sense.
Run run_from_json(const nlohmann::json& data);

} // namespace burrowbound
