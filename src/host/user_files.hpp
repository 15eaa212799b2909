#pragma once

#include <burrowbound/pack.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace burrowbound {

/// The files that a player names: to play, to edit during play, or to record to. A path is only a
/// name, which the host gives a meaning. Whatever fails throws InputError naming the file.
class UserFiles {
public:
    using Path = std::filesystem::path;

    virtual ~UserFiles() = default;

    virtual std::string read(const Path& file) = 0;
    /// For a file that another names: that must not be a pipe or a device, which might never end.
    virtual std::string read_ordinary(const Path& file) { return read(file); }
    virtual Pack read_pack(const Path& folder) = 0;
    /// Afterwards the file holds all of the new bytes or all of the old ones.
    virtual void replace(const Path& file, std::string_view bytes) = 0;
    /// Fails as replace() would, and changes nothing.
    virtual void check_writable(const Path& file) = 0;
    struct Stamp {
        /// Changes when the file does, or when a file of the pack in the folder is saved, added or
        /// removed.
        std::uint64_t digest = 0;
        /// How many had to be looked at.
        std::size_t files = 1;
    };
    /// Nothing if there is no such file or folder. Never fails.
    virtual std::optional<Stamp> stamp(const Path& path) = 0;
};

} // namespace burrowbound
