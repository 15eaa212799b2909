#include "view/ui/ui_art.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace burrowbound {
namespace {

constexpr int key_frame_cell = 4;
constexpr int pad_frame_cell = 5;
constexpr int cursor_cell = 6;
constexpr int pips_cell = 7;
constexpr int keycap_label_gap = 2;
constexpr int prompt_gap = 7;

/// A run of pixels along one axis of a frame, and where it goes.
struct FrameSlice {
    int from;
    int to;
    int length;
};

/// The two borders, and as many copies of the middle as lie between them.
std::vector<FrameSlice> frame_slices(int source, int target) {
    const int border = std::min(4, target / 2);
    const int middle = source - 2 * border;
    std::vector<FrameSlice> slices{{0, 0, border}, {source - border, target - border, border}};
    for (int at = border; at < target - border; at += middle) {
        slices.push_back({border, at, std::min(middle, target - border - at)});
    }
    return slices;
}

constexpr FontSpec legend_font{
    .sheet = {"legends.png", 8, 9, 12, 9},
    .characters = U"�✕○□△−«º½ıİğşșțăąęłćńśźżčěňřšžůýőűđðþə"
                  U"абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѕαβγδεζηθικλμνξοπρςστυφχψω",
    .cap_height = 7,
};

} // namespace

void draw_frame(Canvas canvas, Sprite frame, Rect area) {
    const auto columns = frame_slices(frame.area.width, area.width);
    for (const auto& row : frame_slices(frame.area.height, area.height)) {
        for (const auto& column : columns) {
            canvas.draw(frame.part({column.from, row.from, column.length, row.length}),
                        area.corner() + Point{column.to, row.to});
        }
    }
}

UiArt::UiArt(const SheetLoader& load, const FontReader& read_font)
    : font{text_font, load, read_font}, heading{heading_font, load, read_font},
      small{text_font, load}, lab{load({"lab.png", 24, 24, 6, 8})}, adventure{load},
      panels_{load({"panels.png", 16, 16, 4, 2})},
      icons_{load({"menu_icons.png", icon_size, icon_size, 8, 3})},
      logo_{load({"logo.png", 224, 56})}, vignettes_{load({"vignettes.png", 96, 56, 1, 3})},
      app_icon_{load({"icon.png", 32, 32})}, legends_{legend_font, load} {}

void UiArt::speak(Words language) {
    words = std::move(language);
    const bool tall = !small.can_spell(words.say("language.name"));
    font.set_tall(tall);
    heading.set_tall(tall);
}

const Font& UiArt::keycap_font(std::string_view label) const {
    return legends_.can_spell(label) ? legends_ : font;
}

bool UiArt::has_legend(std::string_view label) const {
    return small.can_spell(label) || legends_.can_spell(label);
}

void UiArt::draw_panel(Canvas canvas, Rect area, Panel panel) const {
    draw_frame(canvas, panels_.cell(static_cast<int>(panel)), area);
}

int UiArt::keycap_width(const Keycap& keycap) const {
    return std::max(11, keycap_font(keycap.label).width(keycap.label) + (keycap.pad ? 8 : 6));
}

int UiArt::draw_keycap(Canvas canvas, const Keycap& keycap, Point corner) const {
    const int width = keycap_width(keycap);
    const Font& face = keycap_font(keycap.label);
    draw_frame(canvas, panels_.cell(keycap.pad ? pad_frame_cell : key_frame_cell),
               {corner.x, corner.y, width, keycap_height()});
    face.draw(canvas, keycap.label,
              corner + Point{(width - face.width(keycap.label)) / 2,
                             2 + (font.cap_height() - face.cap_height()) / 2},
              {.colour = keycap.ink, .edge = Edge::None});
    return width;
}

int UiArt::prompts_width(std::span<const Prompt> prompts) const {
    int width = 0;
    for (const auto& [keycap, label] : prompts) {
        width += keycap_width(keycap) + keycap_label_gap + font.width(label) + prompt_gap;
    }
    return std::max(0, width - prompt_gap);
}

void UiArt::draw_prompts(Canvas canvas, std::span<const Prompt> prompts, Point at,
                         TextStyle style) const {
    at.x -= prompts_width(prompts) * static_cast<int>(style.align) / 2;
    style.align = Align::Left;
    for (const auto& [keycap, label] : prompts) {
        at.x += draw_keycap(canvas, keycap, at) + keycap_label_gap;
        at.x += font.draw(canvas, label, at + Point{0, 2}, style) + prompt_gap;
    }
}

void UiArt::draw_cursor(Canvas canvas, Point tip, int tick) const {
    constexpr std::array lag{0, 0, 1, 2, 2, 1};
    canvas.draw(panels_.cell(cursor_cell), tip - Point{16 + lag[tick / 6 % lag.size()], 4});
}

void UiArt::draw_pips(Canvas canvas, Point corner, int filled, int count) const {
    for (int pip = 0; pip < count; ++pip) {
        canvas.draw(panels_.cell(pips_cell).part({pip < filled ? 0 : pip_width, 0, pip_width, 7}),
                    corner + Point{pip * pip_width, 0});
    }
}

Sprite UiArt::icon(Icon icon) const { return icons_.cell(static_cast<int>(icon)); }

Sprite UiArt::logo() const { return logo_.whole(); }

Sprite UiArt::vignette(Vignette vignette) const {
    return vignettes_.cell(static_cast<int>(vignette));
}

Rect prompts_area(const UiArt& ui) {
    return {0, screen.height - ui.keycap_height() - ui.leading() + 1, screen.width,
            ui.keycap_height()};
}

void draw_bottom_prompts(const Canvas& canvas, const UiArt& ui, std::span<const Prompt> prompts) {
    ui.draw_prompts(canvas, prompts, {screen.centre().x, prompts_area(ui).y},
                    {palette::white, Align::Centre, Edge::Outline});
}

void draw_scroll_bar(const Canvas& canvas, Rect track, int first, int shown, int all) {
    if (shown == all) return;
    canvas.fill(track, palette::black);
    const int length = std::max(track.width, track.height);
    const int start = length * first / all;
    const int thumb = length * shown / all + 1;
    canvas.fill(length == track.height ? Rect{track.x, track.y + start, track.width, thumb}
                                       : Rect{track.x + start, track.y, thumb, track.height},
                palette::earth[4]);
}

void draw_wipe(Canvas canvas, int progress) {
    if (progress <= 0 || progress >= 2 * half_wipe) return;
    // A diamond grows in each cell of a grid, later the further right it is, then shrinks.
    constexpr int cell = 20;
    constexpr int columns = screen.width / cell;
    constexpr int delay = 2;
    constexpr int span = cell + delay * columns;
    const bool closing = progress <= half_wipe;
    const int front = (closing ? progress : progress - half_wipe) * span / half_wipe;
    for (int column = 0; column < columns; ++column) {
        const int grown = front - delay * column;
        const int radius = closing ? grown : cell - grown;
        for (int y = 0; y < screen.height; ++y) {
            const int half = std::min(cell / 2, radius - std::abs(y % cell - cell / 2));
            canvas.fill({column * cell + cell / 2 - half, y, 2 * half, 1}, palette::black);
        }
    }
}

} // namespace burrowbound
