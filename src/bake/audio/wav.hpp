#pragma once

#include "bake/audio/render.hpp"

namespace burrowbound::bake {

/// The bytes of a 16-bit WAV file.
std::string wav_bytes(const Recording& recording);

/// Whether a file holds these bytes, give or take the rounding in which compilers differ.
bool holds_same_wav(const std::filesystem::path& file, const std::string& bytes);

} // namespace burrowbound::bake
