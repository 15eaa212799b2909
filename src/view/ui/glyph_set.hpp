#pragma once

#include "sheets/image.hpp"

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace burrowbound {

/// Reads a file that the build's `font` target wrote. Nothing means that it has not arrived yet,
/// and it is asked for again when next needed.
using FontReader = std::function<std::optional<std::string>(std::string_view file)>;

/// One character's picture.
struct Glyph {
    explicit Glyph(Image ink);

    Image face;
    /// The face grown by a pixel on every side.
    Image halo;
};

/// One size of the Chinese font. NAME.txt has the characters of the built-in languages, and the far
/// larger NAME-rest.txt all others. Neither is read until a character is wanted from it.
class GlyphSet {
public:
    GlyphSet(FontReader read, std::string_view name);

    /// Null if there is none. The glyph lasts as long as the set.
    const Glyph* find(char32_t character);

private:
    struct File {
        std::string name;
        std::optional<std::string> text;
    };

    FontReader read_;
    std::array<File, 2> files_;
    std::map<char32_t, std::optional<Glyph>> known_;
};

} // namespace burrowbound
