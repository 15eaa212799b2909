#pragma once

#include "view/adventure/art.hpp"
#include "view/scene_options.hpp"
#include "view/ui/font.hpp"
#include "view/ui/words.hpp"

#include <span>

namespace burrowbound {

enum class Panel : std::uint8_t {
    /// A framed window. Keep its contents UiArt::panel_margin inside.
    Dark,
    /// The chosen row or button of a menu, 11 px high or more.
    Highlight,
    /// A row or button that is not chosen.
    Button,
    /// A sunken well, for a text field or a map.
    Inset,
};

enum class Icon : std::uint8_t {
    Play,
    Sword,
    Flag,
    Flask,
    Gear,
    Exit,
    Seed,
    Calendar,
    Trophy,
    Clock,
    Heart,
    Gem,
    Skull,
    Star,
    Music,
    Speaker,
    Screen,
    Gamepad,
    Book,
    Bot,
    Again,
    Unticked,
    Ticked,
    Rabbit,
};

enum class Vignette : std::uint8_t { DungeonEnding, PlatformerEnding, Defeat };

struct Prompt {
    Keycap keycap;
    std::string label;
};

/// The words, the fonts and the furniture of every screen.
class UiArt {
public:
    static constexpr int panel_margin = 6;
    static constexpr int icon_size = 12;
    static constexpr int pip_width = 5;

    explicit UiArt(const SheetLoader& load, const FontReader& read_font = {});

    /// Changes the language, and the fonts' heights with it.
    void speak(Words language);

    Words words;
    /// 7 px high on a 10 px line, or 11 on 13 in Chinese. Its sheet has ← ↑ → ↓ ◀ ▶ × · … ✓ too.
    Font font;
    /// 11 px high on a 15 px line, or 13 on 16 in Chinese. Lower case is drawn as capitals.
    Font heading;
    /// 7 px high in every language and without Chinese, for figures that must fit a tile.
    Font small;
    /// Marks for the generator lab.
    Sheet lab;
    AdventureArt adventure;

    /// Of a menu's row, a button or a plate with one line of text in it.
    int row_height() const { return font.line_height() + 3; }
    int keycap_height() const { return font.line_height() + 2; }
    /// The gap between lines. Chinese has less, and so do the gaps round it, since room is short.
    int leading() const { return font.line_height() - font.cap_height(); }

    void draw_panel(Canvas canvas, Rect area, Panel panel = Panel::Dark) const;

    /// The text font, or else the one with the symbols of pads and the letters of other keyboards.
    const Font& keycap_font(std::string_view label) const;
    /// Whether a cap has room for these letters in every language.
    bool has_legend(std::string_view label) const;
    int keycap_width(const Keycap& keycap) const;
    /// Returns the width. Text beside it lines up 2 px below `corner`.
    int draw_keycap(Canvas canvas, const Keycap& keycap, Point corner) const;
    int prompts_width(std::span<const Prompt> prompts) const;
    /// A row of key caps, each followed by its label. `at.y` is the top of the caps.
    void draw_prompts(Canvas canvas, std::span<const Prompt> prompts, Point at,
                      TextStyle style = {}) const;

    /// The menu's carrot, which nudges to the right as `tick` advances and reaches `tip` at most.
    /// It is 16 px long and 9 px high.
    void draw_cursor(Canvas canvas, Point tip, int tick) const;
    /// A slider as `count` pips, of which `filled` are lit. It is as high as a capital.
    void draw_pips(Canvas canvas, Point corner, int filled, int count) const;

    Sprite icon(Icon icon) const;
    /// 224×56.
    Sprite logo() const;
    /// 96×56.
    Sprite vignette(Vignette vignette) const;
    /// 32×32.
    Image app_icon() const { return app_icon_.whole().copy(); }

private:
    Sheet panels_;
    Sheet icons_;
    Sheet logo_;
    Sheet vignettes_;
    Sheet app_icon_;
    Font legends_;
};

/// The row along the bottom of the screen.
Rect prompts_area(const UiArt& ui);
void draw_bottom_prompts(const Canvas& canvas, const UiArt& ui, std::span<const Prompt> prompts);

/// Fills the area with a picture that keeps its outer 4 pixels and repeats its middle.
void draw_frame(Canvas canvas, Sprite frame, Rect area);

/// Along the longer side of the track. The thumb stands for `shown` of `all`, from `first`. Nothing
/// is drawn if all are shown.
void draw_scroll_bar(const Canvas& canvas, Rect track, int first, int shown, int all);

inline constexpr int half_wipe = 10;
/// Sweeps darkness across the screen. Progress runs from 0 (clear) through half_wipe (all dark) to
/// twice that (clear again).
void draw_wipe(Canvas canvas, int progress);

} // namespace burrowbound
