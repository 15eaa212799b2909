#pragma once

#include "view/sheet.hpp"
#include "view/ui/glyph_set.hpp"

#include <emscripten/val.h>

namespace burrowbound::web {

/// From the PNG files that are linked into the program.
Sheet built_in_sheet(const SheetSpec& spec);
/// Has the page fetch a glyph file that is not there yet.
FontReader page_font_reader(const emscripten::val& page);

/// Between our 0xAARRGGBB and the bytes R, G, B, A.
constexpr Colour red_for_blue(Colour colour) {
    return (colour & 0xff00ff00U) | (colour >> 16U & 0xffU) | (colour & 0xffU) << 16U;
}

} // namespace burrowbound::web
