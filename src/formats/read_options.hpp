#pragma once

#include "formats/level_legend.hpp"

#include <burrowbound/pack.hpp>

#include <filesystem>
#include <functional>

namespace burrowbound {

/// What a file is read with.
struct ReadOptions {
    ReadOptions(Pack from = {}, Legend by = {}) : pack{std::move(from)}, legend{std::move(by)} {}

    /// Gives a level its hero, and a dungeon whatever its file leaves out.
    Pack pack;
    Legend legend;
    /// Gives the bytes of a file that another names, such as a map's tileset. Unset, that is
    /// refused.
    std::function<std::string(const std::filesystem::path&)> read_other;
    /// Is told of what the file holds that was left out.
    std::function<void(const std::string&)> note = [](const std::string& /*unheard*/) {};
};

} // namespace burrowbound
