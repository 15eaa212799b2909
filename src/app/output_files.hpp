#pragma once

#include "launch/launch.hpp"
#include "sheets/image.hpp"

namespace burrowbound {

/// Throws InputError, before any work is done, if an output cannot be written or would destroy
/// something.
void check_outputs(const Launch& launch);
/// As a PNG. The path "-" is standard output.
void write_picture(const std::filesystem::path& path, const Image& picture);

} // namespace burrowbound
