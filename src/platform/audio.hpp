#pragma once

#include "host/speaker.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace burrowbound {

/// Where an asset such as "sounds/jumped.wav" or "music/title.ogg" is on disk.
using AssetFinder = std::function<std::filesystem::path(std::string_view relative)>;

/// Gradually, a file is read when it is needed, fails only then, and is not kept for long.
enum class Reading : std::uint8_t { AtOnce, Gradually };

/// Silent until it is connected. One at a time, gone before SDL_Quit.
class DeviceSpeaker : public Speaker {
public:
    /// Starts SDL's audio, unless it has been started. False if there is no sound device.
    virtual bool connect() = 0;
};

/// Throws InputError naming a bad asset. Reading at once connects it too, as tunes need that.
std::unique_ptr<DeviceSpeaker> make_speaker(const AssetFinder& find, Reading reading);

} // namespace burrowbound
