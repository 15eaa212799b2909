#pragma once

#include "formats/json_field.hpp"
#include "sim/run.hpp"

namespace burrowbound {

/// Appends one object, with no line break.
void write_run_spec_json(std::string& out, const RunSpec& spec);
/// Throws InputError, also for options that cannot be met.
RunSpec read_run_spec_json(JsonField json);

/// The same, for a spec that is part of a larger tree.
nlohmann::json run_spec_to_json(const RunSpec& spec);
inline RunSpec run_spec_from_json(const nlohmann::json& json) {
    return read_run_spec_json(JsonField{json});
}

} // namespace burrowbound
