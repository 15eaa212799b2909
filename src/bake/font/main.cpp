// Writes one size of a bitmap font as the two files that view/ui/glyph_set.hpp reads.

#include "base/text.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <bit>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using Face = std::unique_ptr<FT_FaceRec, decltype(&FT_Done_Face)>;

constexpr const char* notice =
    "# Glyphs of WenQuanYi Bitmap Song, (C) 2004-2010 The WenQuanYi Project Board of Trustees and\n"
    "# Qianqian Fang, under the GPL version 2 with a font embedding exception: see LICENSE.txt.\n"
    "# Changed for Burrowbound: narrower punctuation, and thicker strokes for headings.\n"
    "# A line is a code point, a width and the rows of pixels, all in hexadecimal.\n";

struct Bitmap {
    int width = 0;
    /// The leftmost pixel is the highest of `width` bits.
    std::vector<std::uint32_t> rows;
};

/// The first face in the file that has bitmaps of this size.
Face open_face(FT_Library library, const std::string& file, int pixels) {
    FT_Face opened = nullptr;
    for (int index = 0; FT_New_Face(library, file.c_str(), index, &opened) == 0; ++index) {
        Face face{opened, FT_Done_Face};
        if (FT_Set_Pixel_Sizes(opened, 0, pixels) == 0 &&
            FT_Load_Char(opened, U'国', FT_LOAD_SBITS_ONLY) == 0 &&
            opened->glyph->format == FT_GLYPH_FORMAT_BITMAP)
            return face;
    }
    throw std::runtime_error{file + " has no Chinese bitmaps of " + std::to_string(pixels) + " px"};
}

/// `top` is how far the first row lies above the baseline.
Bitmap bitmap_of(const FT_GlyphSlotRec& slot, int top, int height) {
    const int left = std::max(0, slot.bitmap_left);
    const int columns = static_cast<int>(slot.bitmap.width);
    const int rows = static_cast<int>(slot.bitmap.rows);
    Bitmap glyph{std::max({1, static_cast<int>(slot.advance.x / 64) - 1, left + columns}),
                 std::vector<std::uint32_t>(height)};
    for (int y = 0; y < rows; ++y) {
        const int row = top - slot.bitmap_top + y;
        for (int x = 0; x < columns && row >= 0 && row < height; ++x) {
            if ((slot.bitmap.buffer[y * slot.bitmap.pitch + x / 8] << x % 8 & 0x80) != 0)
                glyph.rows[row] |= 1U << (glyph.width - 1 - left - x);
        }
    }
    while (!glyph.rows.empty() && glyph.rows.back() == 0) glyph.rows.pop_back();
    return glyph;
}

/// A mark takes a whole square in the font, which a screen of 26 squares cannot spare.
void trim_margins(Bitmap& glyph) {
    std::uint32_t ink = 0;
    for (const std::uint32_t row : glyph.rows) ink |= row;
    if (ink == 0) return;
    const int right = std::max(0, std::countr_zero(ink) - 3);
    for (std::uint32_t& row : glyph.rows) row >>= right;
    glyph.width = std::min(glyph.width, 32 - std::countl_zero(ink) + 1) - right;
}

/// Widens each stroke to the right, unless that would join it to the next.
void embolden(Bitmap& glyph) {
    ++glyph.width;
    for (std::uint32_t& row : glyph.rows) row = row << 1U | (row & ~(row << 2U));
}

void write_glyph(std::ostream& out, FT_ULong character, const Bitmap& glyph) {
    out << std::hex << std::setfill('0') << character << ' ' << glyph.width << ' ';
    for (const std::uint32_t row : glyph.rows) out << std::setw((glyph.width + 3) / 4) << row;
    out << '\n';
}

std::set<char32_t> characters_in(std::span<const std::string> files) {
    std::set<char32_t> characters;
    for (const std::string& file : files) {
        std::ifstream in{file};
        if (!in) throw std::runtime_error{"cannot read " + file};
        for (std::string line; std::getline(in, line);) {
            for (std::string_view rest = line; !rest.empty();)
                characters.insert(burrowbound::take_character(rest));
        }
    }
    return characters;
}

void bake(std::span<const std::string> arguments) {
    if (arguments.size() < 6)
        throw std::runtime_error{"expected FONT PIXELS plain|bold USED_FILE REST_FILE TEXT..."};
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::runtime_error{"cannot start FreeType"};
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner{library,
                                                                             FT_Done_FreeType};
    const int pixels = std::stoi(arguments[1]);
    const Face face = open_face(library, arguments[0], pixels);
    const int top = face->glyph->bitmap_top;
    const std::set<char32_t> wanted = characters_in(arguments.subspan(5));

    std::ofstream used{arguments[3], std::ios::binary};
    std::ofstream rest{arguments[4], std::ios::binary};
    used << notice;
    rest << notice;
    FT_UInt index = 0;
    for (FT_ULong code = FT_Get_Next_Char(face.get(), 0x9f, &index); index != 0;
         code = FT_Get_Next_Char(face.get(), code, &index)) {
        if (FT_Load_Glyph(face.get(), index, FT_LOAD_SBITS_ONLY) != 0 ||
            face->glyph->bitmap.pixel_mode != FT_PIXEL_MODE_MONO)
            continue;
        Bitmap glyph = bitmap_of(*face->glyph, top, pixels + 1);
        if (code < U'ぁ' || code >= U'！') trim_margins(glyph);
        if (arguments[2] == "bold") embolden(glyph);
        write_glyph(wanted.contains(static_cast<char32_t>(code)) ? used : rest, code, glyph);
    }
    if (!used.flush() || !rest.flush()) throw std::runtime_error{"cannot write " + arguments[3]};
}

} // namespace

int main(int argc, char** argv) try {
    bake(std::vector<std::string>{argv + 1, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::cerr << "bake-font: " << error.what() << '\n';
    return 2;
}
