#pragma once

#include "support/catalogue_lines.hpp"
#include "support/shipped_sheets.hpp"
#include "view/ui/ui_art.hpp"

#include <cctype>

/// A stand-in for Chinese: glyphs of 12 px, no spaces, and not one Latin letter.
namespace burrowbound::testing {

/// An ideograph for every three letters of a word, and two at least but for the shortest words.
inline std::string widened(std::string_view line) {
    std::string wide;
    for (std::size_t at = 0; at < line.size();) {
        std::size_t end = at;
        while (end < line.size() && std::isalpha(static_cast<unsigned char>(line[end])) != 0) ++end;
        if (const std::size_t letters = end - at; letters > 0) {
            for (std::size_t count = letters < 4 ? 1 : std::max<std::size_t>(2, (letters + 1) / 3);
                 count > 0; --count)
                wide += std::array{"口", "日", "田"}[line[at + count - 1] % 3];
        } else {
            end = line[at] == '{' ? line.find_first_of("|}", at) : at + (line[at] == '\\' ? 2 : 1);
            if (line[at] != ' ') wide += line.substr(at, end - at);
        }
        at = end;
    }
    return wide;
}

inline Words wide_words() {
    std::string file;
    for (const auto& [key, line] : english_lines()) {
        // Keys and buttons are known by what is printed on them.
        const bool legend = key.starts_with("key.") || key.starts_with("pad.");
        file += key + " = " + (legend ? line : widened(line)) + '\n';
    }
    return Words{file};
}

/// Our letters stretched to 12 px and spaced as half an ideograph, and three ideographs.
inline Font wide_font(int line_height, bool embossed) {
    static const std::u32string characters = std::u32string{text_font.characters} + U"口日田";
    const FontSpec spec{.sheet = {"", 12, 12, static_cast<int>(characters.size()), 1},
                        .characters = characters,
                        .cap_height = 12,
                        .line_height = line_height,
                        .space_width = 3,
                        .embossed = embossed};
    const Sheet small = load_shipped_sheet(text_font.sheet);
    Image image{spec.sheet.width(), spec.sheet.height()};
    for (int number = 0; number < spec.sheet.columns; ++number) {
        const int ideograph = number - static_cast<int>(text_font.characters.size());
        const Point corner = spec.sheet.cell(number, 0).corner();
        for (int y = 0; y < 12; ++y) {
            for (int x = 0; x < (ideograph < 0 ? 8 : 11); ++x) {
                const bool stroke = (x % 10 == 0 || y % 11 == 0 || (ideograph > 0 && y == 6) ||
                                     (ideograph > 1 && x == 5));
                image.at(corner + Point{x, y}) =
                    ideograph < 0
                        ? small.image().at(small.cell(number).area.corner() + Point{x, y * 9 / 12})
                    : stroke ? palette::white
                             : 0;
            }
        }
        // A pixel too faint to see makes each letter as wide as a digit.
        image.at(corner + Point{4, 0}) |= 0x01000000U;
    }
    return {spec, [&](const SheetSpec&) { return Sheet{spec.sheet, [image] { return image; }}; }};
}

inline void use_wide_language(UiArt& ui) {
    ui.words = wide_words();
    ui.font = wide_font(14, false);
    ui.heading = wide_font(16, true);
}

} // namespace burrowbound::testing
