#pragma once

#include "formats/json_field.hpp"
#include "sim/run.hpp"

namespace burrowbound {

/// Appends one object, with no line break.
void write_run_spec_json(std::string& out, const RunSpec& spec);
/// Throws InputError, also for options that cannot be met.
RunSpec read_run_spec_json(JsonField json);

} // namespace burrowbound
