#pragma once

#include "host/speaker.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace burrowbound {

/// Where an asset such as "sounds/jumped.wav" or "music/title.ogg" is on disk.
using AssetFinder = std::function<std::filesystem::path(std::string_view relative)>;

/// Gradually, a file is read when it is first needed or on a spare tick, and fails only then.
enum class Reading : std::uint8_t { AtOnce, Gradually };

/// Starts SDL's audio, and stops it when the speaker goes: one at a time, gone before SDL_Quit.
/// Gives a SilentSpeaker if there is no sound device. Throws InputError naming a bad asset.
std::unique_ptr<Speaker> open_speaker(const AssetFinder& find, Reading reading = Reading::AtOnce);

} // namespace burrowbound
