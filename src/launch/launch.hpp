#pragma once

#include "formats/level_legend.hpp"
#include "sim/run.hpp"
#include "view/ui/words.hpp"

#include <filesystem>
#include <functional>

namespace burrowbound {

/// What the command line asks for.
struct Launch {
    enum class Screen : std::uint8_t { Title, Play, Lab, File };

    Screen screen = Screen::Title;
    /// For Play and Lab.
    RunSpec spec;
    /// For Lab, from 1. It takes the place of the spec.
    std::optional<int> lesson;
    std::filesystem::path file;
    /// For File. The spec has it already.
    std::optional<Hero> hero;
    Pack pack;
    Legend legend;

    bool bot = false;
    bool fullscreen = false;
    bool mute = false;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::filesystem::path> poster;
    std::optional<std::filesystem::path> assets;
    std::int64_t ticks = 0;
    /// For this launch only.
    std::optional<Words> words;
};

/// Reads the command line and hands it to `start`. Returns the program's exit status.
int run_command_line(int argc, const char* const* argv,
                     const std::function<void(const Launch&)>& start);

} // namespace burrowbound
