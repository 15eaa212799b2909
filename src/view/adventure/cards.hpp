#pragma once

#include "sim/adventure/choice.hpp"
#include "view/ui/ui_art.hpp"

/// What the adventure's screens say of a thing, and the box that they say it in.
namespace burrowbound::adventure {

struct Card {
    std::string title;
    std::string text;
    /// Of the title, and of the frame when it is lit.
    Colour colour = palette::fire[4];
    std::string note;
    Colour note_colour = palette::leaf[3];
    std::optional<Family> family;
};

Colour colour_of(Family family);
/// The catalogue's line `group.member.text`.
std::string text_of(const Words& words, std::string_view group, std::string_view member);
/// By name, as in "Icicle and Cold Feet". Beyond `most`, the last ones are only counted.
std::string list_of(const Words& words, Relics relics, int most = 2);
/// Those of `held` with which the relic works.
Relics partners_among(Relic relic, Relics held);

/// The name and the sentence that the catalogue has for it.
Card card_of(const Words& words, std::string_view group, std::string_view member);
Card card_of(const Words& words, Relic relic, Relics held);
/// Its note says what stands in the way of taking it, if anything does.
Card card_of(const Words& words, const Ware& ware, const Inventory& inventory);
/// What the sibling brings home, as a sentence.
std::string gift_text(const Words& words, Sibling sibling);
/// Where the sibling is held, as a sentence.
std::string whereabouts_text(const Words& words, Sibling sibling);

/// A dark box with rounded corners.
void draw_plate(const Canvas& canvas, Rect area, Colour frame = palette::ink[2]);

struct LabelStyle {
    Align align = Align::Centre;
    Colour frame = palette::fire[4];
    /// What is left for a picture, before the text.
    int picture_room = 0;
};

int label_height(const UiArt& ui);
/// One line on a plate of its own size, which is returned. `foot` is on its bottom edge.
Rect draw_label(const Canvas& canvas, const UiArt& ui, std::string_view text, Point foot,
                LabelStyle style = {});

/// `indent` is the room that is left for a picture.
int card_height(const UiArt& ui, const Card& card, int width, int indent);
void draw_card(const Canvas& canvas, const UiArt& ui, const Card& card, Rect area, int indent,
               bool lit = true);
/// Across the top of the screen, or across the bottom just above the prompts.
void draw_wide_card(const Canvas& canvas, const UiArt& ui, const Card& card, Sprite picture,
                    Side edge = Side::Down);

/// Without the clear rows above and below its drawing.
Sprite trimmed(Sprite sprite);

} // namespace burrowbound::adventure
