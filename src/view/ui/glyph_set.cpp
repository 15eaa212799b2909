#include "view/ui/glyph_set.hpp"

#include "base/lines.hpp"
#include "sheets/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace burrowbound {
namespace {

/// 0 if there is none.
unsigned leading_hex(std::string_view text) {
    unsigned value = 0;
    const char* const end = text.data() + text.size();
    std::from_chars(end - text.size(), end, value, 16);
    return value;
}

/// From "WIDTH ROWS". A damaged line gives nothing.
std::optional<Glyph> read_glyph(std::string_view line) {
    constexpr unsigned largest = 32;
    const unsigned width = leading_hex(line);
    const std::size_t space = line.find(' ');
    if (width == 0 || width > largest || space == std::string_view::npos) return std::nullopt;
    const std::string_view rows = line.substr(space + 1);
    const std::size_t digits = (width + 3) / 4;
    if (rows.size() / digits > largest) return std::nullopt;
    Image face{static_cast<int>(width), static_cast<int>(rows.size() / digits)};
    for (int y = 0; y < face.height; ++y) {
        const unsigned row = leading_hex(rows.substr(y * digits, digits));
        for (int x = 0; x < face.width; ++x) {
            if ((row >> (face.width - 1 - x) & 1U) != 0) face.at({x, y}) = palette::white;
        }
    }
    return Glyph{std::move(face)};
}

} // namespace

Glyph::Glyph(Image ink) : face{std::move(ink)}, halo{face.width + 2, face.height + 2} {
    for (int y = 0; y < face.height; ++y) {
        for (int x = 0; x < face.width; ++x) {
            if (face.at({x, y}) >> 24U == 0) continue;
            for (int row = 0; row < 3; ++row)
                std::fill_n(&halo.at({x, y + row}), 3, palette::black);
        }
    }
}

GlyphSet::GlyphSet(FontReader read, std::string_view name)
    : read_{std::move(read)},
      files_{{{fmt::format("{}.txt", name)}, {fmt::format("{}-rest.txt", name)}}} {}

const Glyph* GlyphSet::find(char32_t character) {
    auto known = known_.find(character);
    if (known == known_.end()) {
        const std::string start = fmt::format("\n{:x} ", static_cast<unsigned>(character));
        std::string_view found;
        for (auto& [name, text] : files_) {
            if (!text && read_) text = read_(name);
            if (!text) return nullptr;
            const std::size_t at = text->find(start);
            if (at == std::string::npos) continue;
            found = std::string_view{*text}.substr(at + start.size());
            break;
        }
        known = known_.emplace(character, read_glyph(take_line(found))).first;
    }
    const std::optional<Glyph>& glyph = known->second;
    return glyph ? &*glyph : nullptr;
}

} // namespace burrowbound
