#pragma once

#include "sheets/palette.hpp"
#include "view/canvas.hpp"
#include "view/ui/glyph_set.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace burrowbound {

enum class Align : std::uint8_t { Left, Centre, Right };

/// What sets text off from its background. Outline is for text over a scene.
enum class Edge : std::uint8_t { None, Shadow, Outline };

struct TextStyle {
    Colour colour = palette::white;
    Align align = Align::Left;
    Edge edge = Edge::Shadow;
};

struct FontSpec {
    SheetSpec sheet;
    /// The character in each cell. The first stands in for any character that is not listed.
    std::u32string_view characters;
    int cap_height = 0;
    int line_height = 0;
    int space_width = 0;
    /// With any edge, the letters are outlined and given a pixel of depth.
    bool embossed = false;
    /// The size of the Chinese font that has what the sheet lacks.
    struct Ideographs {
        std::string_view name;
        int height = 0;
        int line_height = 0;
    } ideographs;
};

extern const FontSpec text_font;
extern const FontSpec heading_font;

constexpr std::string_view arrow(Side side) {
    return std::array{"↑", "↓", "←", "→"}[index_of(side)];
}

/// A proportional font for UTF-8 text. Each glyph is as wide as its drawing. Copies share glyphs.
class Font {
public:
    /// Without `read` it has only the characters of its sheet.
    Font(const FontSpec& spec, const SheetLoader& load, FontReader read = {});

    /// A tall font's lines are made for ideographs, and the sheet's letters lie halfway down them.
    /// In a short one, an ideograph juts out above and below the capitals.
    void set_tall(bool tall) { tall_ = tall; }
    int cap_height() const { return tall_ ? spec_.ideographs.height : spec_.cap_height; }
    int line_height() const { return tall_ ? spec_.ideographs.line_height : spec_.line_height; }
    /// False if any character would be drawn as the stand-in.
    bool can_spell(std::string_view text) const;
    int width(std::string_view text) const;
    /// The text, cut short with an ellipsis if it is wider than `room`.
    std::string fit(std::string_view text, int room) const;
    /// Breaks at newlines, at spaces and between the characters of a script that has no spaces, and
    /// inside a word only if it is wider than `room`.
    std::vector<std::string_view> wrap(std::string_view text, int room) const;

    /// Draws one line and returns its width. `at.y` is the top of the capitals, and `at.x` the
    /// left, middle or right of the line as the style aligns it.
    int draw(Canvas canvas, std::string_view text, Point at, TextStyle style = {}) const;
    /// Draws one line, shortened to fit, halfway down the box. Returns its width.
    int draw_in(Canvas canvas, std::string_view text, Rect box, TextStyle style = {}) const;
    /// Wraps the text into `area`, ending with an ellipsis if it overflows. Returns the height
    /// used.
    int draw_wrapped(Canvas canvas, std::string_view text, Rect area, TextStyle style = {}) const;

    /// Told of each line, and the room that it takes, just before it is drawn.
    std::function<void(const Canvas&, std::string_view, Rect, TextStyle)> proofreader;

private:
    struct Placed {
        const Glyph* glyph;
        /// How far below the top of the line it begins.
        int drop;
    };

    /// For the text's first character, which is then removed from the text.
    Placed take_glyph(std::string_view& text) const;
    /// The number of bytes at the start of the text that fit in `room`.
    std::size_t fitting_bytes(std::string_view text, int room) const;

    FontSpec spec_;
    Glyph space_;
    std::shared_ptr<const std::vector<Glyph>> letters_;
    std::shared_ptr<GlyphSet> ideographs_;
    bool tall_ = false;
};

} // namespace burrowbound
