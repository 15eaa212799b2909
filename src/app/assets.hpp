#pragma once

#include "platform/audio.hpp"
#include "view/dungeon/scene.hpp"
#include "view/platformer/art.hpp"
#include "view/ui/ui_art.hpp"

#include <deque>

namespace burrowbound {

/// Finds each asset in someone's own folder if it is there, and otherwise among ours.
AssetFinder asset_finder(std::filesystem::path ours,
                         std::optional<std::filesystem::path> theirs = {});

/// Reads the glyph files of a folder. Throws InputError at once if one is missing.
FontReader font_reader(const std::filesystem::path& folder);

/// A line for each file or folder in `theirs` that replaces nothing, with the likely reason.
std::vector<std::string> unused_assets(const std::filesystem::path& ours,
                                       const std::filesystem::path& theirs);

/// Every sheet. Throws InputError naming one that is missing, and when it is read, one that is
/// broken or of the wrong size.
class Art {
    std::deque<Sheet> unread_;

public:
    Art(const AssetFinder& find, const FontReader& read_font);
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;

    /// Reads one sheet before it is needed. False once there is none left.
    bool read_ahead();

    SheetLoader load;
    UiArt ui;
    DungeonArt dungeon{load};
    PlatformerArt platformer{load};
};

} // namespace burrowbound
