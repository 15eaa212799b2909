#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>

namespace burrowbound {

struct Replay;

/// Of saves, settings and records.
inline constexpr int stored_version = 2;

/// Brings the data of a save, or of settings or records, from an older version up to this one. No
/// other code knows an old format. Throws InputError or a JSON exception for damaged data.
void migrate(nlohmann::json& data, std::int64_t version);
/// The same for a replay that has been read from a file of that version.
void migrate(Replay& replay, int version);

/// The checksum that the first saves have: of the data with its members in order of name.
std::string first_checksum_of(const nlohmann::json& data);

} // namespace burrowbound
