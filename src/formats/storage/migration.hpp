#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>

namespace burrowbound {

/// Of saves, settings and records.
inline constexpr int stored_version = 2;

/// Brings the data of a save, or of settings or records, from an older version up to this one. No
/// other code knows an old format. Throws InputError or a JSON exception for damaged data.
void migrate(nlohmann::json& data, std::int64_t version);

} // namespace burrowbound
