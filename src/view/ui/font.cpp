#include "view/ui/font.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {
namespace {

constexpr std::string_view ellipsis = "…";
constexpr int letter_gap = 1;

/// Chinese and Japanese break anywhere, but keep punctuation with the words that it belongs to.
bool may_break_between(char32_t before, char32_t after) {
    constexpr char32_t first_ideograph = U'\u2e80';
    constexpr std::u32string_view opening = U" ([“‘（《〈「『【";
    constexpr std::u32string_view closing = U".,:;!?%)]…”’。，、：；！？）》〉」』】ー·—～";
    return after == U' ' || (std::max(before, after) >= first_ideograph &&
                             opening.find(before) == std::u32string_view::npos &&
                             closing.find(after) == std::u32string_view::npos);
}

/// Where to end a line, if only `fitting` bytes of the text fit on it. It takes one character at
/// least.
std::size_t line_end(std::string_view text, std::size_t fitting) {
    std::string_view rest = text;
    char32_t before = take_character(rest);
    std::size_t end = std::max(fitting, text.size() - rest.size());
    for (std::size_t at = 0; !rest.empty() && (at = text.size() - rest.size()) <= fitting;) {
        const char32_t after = take_character(rest);
        if (may_break_between(std::exchange(before, after), after)) end = at;
    }
    return end;
}

/// A cell's picture, up to its last column of ink.
Image inked_part(Sprite cell) {
    int width = 1;
    for (int y = 0; y < cell.area.height; ++y) {
        for (int x = width; x < cell.area.width; ++x) {
            if (cell.at({x, y}) >> 24U != 0) width = x + 1;
        }
    }
    return cell.part({0, 0, width, cell.area.height}).copy();
}

} // namespace

constexpr FontSpec text_font{
    .sheet = {"font.png", 8, 9, 12, 13},
    .characters = U"�!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                  U"[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
                  U"←↑→↓◀▶×·…✓°²§´¨¡µ£€ßæøçíìîïÇÄÅÀÉÈÑÖÜÙàáâäãåèéêëòóôöõùúûüñ",
    .cap_height = 7,
    .line_height = 10,
    .space_width = 2,
    .ideographs = {"text", 11, 13},
};

constexpr FontSpec heading_font{
    .sheet = {"heading.png", 12, 13, 8, 7},
    .characters = U"�ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?.,:'-+/%×·…",
    .cap_height = 11,
    .line_height = 15,
    .space_width = 4,
    .embossed = true,
    .ideographs = {"heading", 13, 16},
};

Font::Font(const FontSpec& spec, const SheetLoader& load, FontReader read)
    : spec_{spec}, space_{Image{spec.space_width, 0}},
      ideographs_{std::make_shared<GlyphSet>(std::move(read), spec.ideographs.name)} {
    const Sheet sheet = load(spec.sheet);
    std::vector<Glyph> letters;
    letters.reserve(spec.characters.size());
    for (int number = 0; number < std::ssize(spec.characters); ++number)
        letters.emplace_back(inked_part(sheet.cell(number)));
    letters_ = std::make_shared<const std::vector<Glyph>>(std::move(letters));
}

Font::Placed Font::take_glyph(std::string_view& text) const {
    const char32_t character = take_character(text);
    if (character == U' ') return {&space_, 0};
    auto number = spec_.characters.find(character);
    if (number == std::u32string_view::npos && character >= U'a' && character <= U'z') {
        number = spec_.characters.find(character - U'a' + U'A');
    }
    if (number == std::u32string_view::npos) {
        if (const Glyph* const glyph = character < 0x80 ? nullptr : ideographs_->find(character))
            return {glyph, (cap_height() - spec_.ideographs.height) / 2};
        number = 0;
    }
    return {&(*letters_)[number], (cap_height() - spec_.cap_height) / 2};
}

bool Font::can_spell(std::string_view text) const {
    while (!text.empty()) {
        if (take_glyph(text).glyph == letters_->data()) return false;
    }
    return true;
}

int Font::width(std::string_view text) const {
    int total = 0;
    while (!text.empty()) total += take_glyph(text).glyph->face.width + letter_gap;
    return std::max(0, total - letter_gap);
}

std::size_t Font::fitting_bytes(std::string_view text, int room) const {
    std::size_t bytes = 0;
    for (std::string_view rest = text; !rest.empty(); room -= letter_gap) {
        room -= take_glyph(rest).glyph->face.width;
        if (room < 0) break;
        bytes = text.size() - rest.size();
    }
    return bytes;
}

std::string Font::fit(std::string_view text, int room) const {
    if (fitting_bytes(text, room) == text.size()) return std::string{text};
    if (width(ellipsis) > room) return {};
    std::string start{text.substr(0, fitting_bytes(text, room - width(ellipsis) - letter_gap))};
    while (start.ends_with(' ')) start.pop_back();
    return start.append(ellipsis);
}

std::vector<std::string_view> Font::wrap(std::string_view text, int room) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = fitting_bytes(text, room);
        if (const auto newline = text.substr(0, end + 1).find('\n'); newline <= end) {
            end = newline;
        } else if (end < text.size()) {
            end = line_end(text, end);
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

int Font::draw(Canvas canvas, std::string_view text, Point at, TextStyle style) const {
    const int total = width(text);
    at.x -= total * static_cast<int>(style.align) / 2;
    if (proofreader) proofreader(canvas, text, {at.x, at.y, total, cap_height()}, style);
    const auto each_glyph = [&](Point pen, const auto& paint) {
        for (std::string_view rest = text; !rest.empty();) {
            const auto [glyph, drop] = take_glyph(rest);
            if (glyph->face.height > 0) paint(*glyph, pen + Point{0, drop});
            pen.x += glyph->face.width + letter_gap;
        }
    };
    const auto draw_face = [&](Point start, Colour colour) {
        const DrawStyle ink{.tint = with_alpha(colour, 255),
                            .opacity = static_cast<std::uint8_t>(colour >> 24U)};
        each_glyph(start,
                   [&](const Glyph& glyph, Point pen) { canvas.draw(glyph.face, pen, ink); });
    };
    const auto draw_halo = [&](Point start) {
        each_glyph(start - Point{1, 1},
                   [&](const Glyph& glyph, Point pen) { canvas.draw(glyph.halo, pen); });
    };

    if (style.edge != Edge::None && spec_.embossed) {
        draw_halo(at);
        draw_halo(at + Point{0, 1});
        draw_face(at + Point{0, 1}, mix(style.colour, palette::fire[0], 150));
    } else if (style.edge == Edge::Outline) {
        draw_halo(at);
    } else if (style.edge == Edge::Shadow) {
        draw_face(at + Point{0, 1}, with_alpha(palette::black, style.colour >> 24U));
    }
    draw_face(at, style.colour);
    return total;
}

int Font::draw_in(Canvas canvas, std::string_view text, Rect box, TextStyle style) const {
    const Point inset{box.width * static_cast<int>(style.align), box.height - cap_height()};
    return draw(canvas, fit(text, box.width), box.corner() + inset / 2, style);
}

int Font::draw_wrapped(Canvas canvas, std::string_view text, Rect area, TextStyle style) const {
    const auto lines = wrap(text, area.width);
    const int room = (area.height + line_height() - cap_height()) / line_height();
    const int shown = std::min(room, static_cast<int>(lines.size()));
    Point at{area.x + area.width * static_cast<int>(style.align) / 2, area.y};
    for (int number = 0; number < shown; ++number, at.y += line_height()) {
        std::string line{lines[number]};
        if (number + 1 == shown && shown < std::ssize(lines)) {
            line = fit(line.append(ellipsis), area.width);
        }
        draw(canvas, line, at, style);
    }
    return at.y - area.y;
}

} // namespace burrowbound
