#pragma once

#include "formats/json_field.hpp"
#include "sim/run_spec.hpp"

/// The readers throw InputError, also for options that cannot be met.
namespace burrowbound {

/// Appends one object, with no line break.
void write_source_json(std::string& out, const RunSpec::Source& source);
RunSpec::Source read_source_json(JsonField json, const Pack& pack = {});

/// The members "run" and "hero" of a replay or a save.
void write_run_spec_json(std::string& out, const RunSpec& spec);
RunSpec read_run_spec_json(JsonField json);

} // namespace burrowbound
