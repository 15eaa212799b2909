#pragma once

#include <cstdint>
#include <string>

namespace burrowbound {

/// Something about a stored file that the player should know.
struct Trouble {
    enum class Kind : std::uint8_t {
        /// After these four, the file is as it was and nothing was written.
        Unwritable,
        Unreadable,
        Newer,
        NoFreeSlot,
        /// The file is now `kept_as`.
        Damaged,
        /// Only its faulty values were dropped, and the original is now `kept_as`.
        Mended,
        /// Another copy of the game had saved there, so the run went to `kept_as`.
        Conflict,
    };

    Kind kind = Kind::Unwritable;
    std::string file;
    std::string cause;
    std::string kept_as;

    friend bool operator==(const Trouble&, const Trouble&) = default;
};

} // namespace burrowbound
