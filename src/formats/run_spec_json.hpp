#pragma once

#include "formats/json_field.hpp"
#include "sim/run_spec.hpp"

/// The readers throw InputError, also for options that cannot be met.
namespace burrowbound {

/// How a pack from a folder is named. A replay may be passed on, so it leaves out the path. A save
/// stays on its machine, and goes on watching the folder.
enum class PackName : std::uint8_t { Bare, WithPath };

/// Appends one object, with no line break.
void write_source_json(std::string& out, const RunSpec::Source& source,
                       PackName naming = PackName::Bare);
RunSpec::Source read_source_json(JsonField json, const Pack& pack = {});

/// The members "run" and "hero" of a replay or a save.
void write_run_spec_json(std::string& out, const RunSpec& spec, PackName naming);
RunSpec read_run_spec_json(JsonField json);

} // namespace burrowbound
