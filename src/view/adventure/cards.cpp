#include "view/adventure/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::adventure {
namespace {

constexpr int card_padding = 4;

int text_width(int card_width, int indent) { return card_width - indent - 2 * card_padding - 1; }

Card plain_card(const Words& words, const Ware& ware) {
    using enum Ware::Kind;
    const auto card = [&](std::string_view member) { return card_of(words, "ware", member); };
    switch (ware.kind) {
    case Road: return card_of(words, "road", name(ware.road.biome));
    case Meal: return card("meal");
    case HeartContainer: return card("heart_container");
    case Map: return card("map");
    case FreshOffer: return card("fresh_offer");
    case Coins: return {words.say("ware.coins", {{"count", Ware::coins_for_passing}})};
    default: return card("leave");
    }
}

std::string obstacle_text(const Words& words, const Ware& ware, const Inventory& inventory) {
    if (ware.sold) return words.say("ware.sold");
    if (ware.is_affordable(inventory)) return words.say("ware.not_needed");
    if (ware.currency == Currency::HeartContainers) return words.say("ware.last_heart");
    if (ware.currency == Currency::Coins)
        return words.say("ware.more_coins", {{"count", ware.price - inventory.count("coin")}});
    return words.say("ware.more_carrots",
                     {{"count", ware.price - inventory.count("golden_carrot")}});
}

} // namespace

Colour colour_of(Family family) {
    return std::array{palette::earth[4], palette::fire[3], palette::water[3], palette::leaf[3],
                      palette::candy[3]}[index_of(family)];
}

std::string text_of(const Words& words, std::string_view group, std::string_view member) {
    return words.say(fmt::format("{}.{}", group, member) + ".text");
}

std::string list_of(const Words& words, Relics relics, int most) {
    std::vector<std::string> names;
    for (const Relic relic : relics.members()) names.push_back(words.name("relic", name(relic)));
    if (relics.size() > most) {
        names.resize(most);
        names.back() = words.say("card.others", {{"count", relics.size() - most + 1}});
    }
    if (names.size() > 2)
        names = {words.join("join.list", std::span{names}.first(names.size() - 1)), names.back()};
    return words.join("join.and", names);
}

Relics partners_among(Relic relic, Relics held) { return held.shared_with(partners_of(relic)); }

Card card_of(const Words& words, std::string_view group, std::string_view member) {
    return {words.name(group, member), text_of(words, group, member)};
}

Card card_of(const Words& words, Relic relic, Relics held) {
    Card card{.title = words.name("relic", name(relic)),
              .text = text_of(words, "relic", name(relic)),
              .colour = colour_of(family_of(relic)),
              .family = family_of(relic)};
    if (const Relics partners = partners_among(relic, held); !partners.empty())
        card.note = words.say("card.works_with", {{"relics", list_of(words, partners)}});
    return card;
}

Card card_of(const Words& words, const Ware& ware, const Inventory& inventory) {
    Card card = ware.kind == Ware::Kind::Relic ? card_of(words, ware.relic, inventory.relics)
                                               : plain_card(words, ware);
    if (!ware.can_be_taken(inventory)) {
        card.note = obstacle_text(words, ware, inventory);
        card.note_colour = palette::fire[2];
    }
    return card;
}

std::string gift_text(const Words& words, Sibling sibling) {
    const Gift gift = gift_of(sibling);
    if (!gift.kit) return words.say("card.brings", {{"relics", list_of(words, gift.relics)}});
    return words.say("card.brings_kit", {{"relic", list_of(words, {starter_of(*gift.kit)})}});
}

std::string whereabouts_text(const Words& words, Sibling sibling) {
    const int number = static_cast<int>(sibling);
    if (number < siblings_above_ground)
        return words.say("card.held_above", {{"place", words.name("road", biome_names[number])}});
    return words.say("card.held_below", {{"act", 1 + (number - siblings_above_ground) / 2}});
}

Sprite trimmed(Sprite sprite) {
    const auto is_clear = [&](int y) {
        for (int x = 0; x < sprite.area.width; ++x) {
            if (sprite.at({x, y}) >> 24U != 0) return false;
        }
        return true;
    };
    for (; sprite.area.height > 1 && is_clear(0); ++sprite.area.y) --sprite.area.height;
    while (sprite.area.height > 1 && is_clear(sprite.area.height - 1)) --sprite.area.height;
    return sprite;
}

void draw_plate(const Canvas& canvas, Rect area, Colour frame) {
    canvas.fill_rounded(area, palette::black);
    canvas.fill(area.grown(-1), frame);
    canvas.fill(area.grown(-2), palette::ink[1]);
}

int label_height(const UiArt& ui) { return ui.font.line_height() + 7; }

Rect draw_label(const Canvas& canvas, const UiArt& ui, std::string_view text, Point foot,
                LabelStyle style) {
    constexpr int margin = 6;
    const int indent = std::max(margin, style.picture_room);
    const int width = indent + ui.font.width(text) + margin;
    const Rect plate{(2 * foot.x - width * static_cast<int>(style.align)) / 2,
                     foot.y - label_height(ui), width, label_height(ui)};
    draw_plate(canvas, plate, style.frame);
    ui.font.draw(canvas, text, plate.corner() + Point{indent, card_padding});
    return plate;
}

int card_height(const UiArt& ui, const Card& card, int width, int indent) {
    std::size_t lines = 1;
    for (const std::string* text : {&card.text, &card.note}) {
        if (!text->empty()) lines += ui.font.wrap(*text, text_width(width, indent)).size();
    }
    return static_cast<int>(lines) * ui.font.line_height() + 2 * card_padding - 1;
}

void draw_card(const Canvas& canvas, const UiArt& ui, const Card& card, Rect area, int indent,
               bool lit) {
    draw_plate(canvas, area, lit ? card.colour : palette::ink[2]);
    Rect rest{area.x + indent + card_padding, area.y + card_padding, text_width(area.width, indent),
              area.height};
    rest.y += (area.height - card_height(ui, card, area.width, indent)) / 2;
    ui.font.draw(canvas, card.title, rest.corner(), {card.colour});
    if (card.family) {
        const int width = ui.font.draw(canvas, ui.words.name("family", name(*card.family)),
                                       {rest.right(), rest.y}, {palette::ink[4], Align::Right});
        draw_centred(canvas, ui.adventure.icon(*card.family),
                     {rest.right() - width - 6, rest.y + ui.font.cap_height() / 2 + 1});
    }
    rest.y += ui.font.line_height();
    if (!card.text.empty()) {
        rest.y +=
            ui.font.draw_wrapped(canvas, card.text, rest, {lit ? palette::white : palette::ink[4]});
    }
    if (!card.note.empty()) ui.font.draw_wrapped(canvas, card.note, rest, {card.note_colour});
}

void draw_wide_card(const Canvas& canvas, const UiArt& ui, const Card& card, Sprite picture,
                    Side edge) {
    constexpr int margin = 8;
    const int indent = std::max(28, picture.area.width + 8);
    constexpr int least_height = 37;
    constexpr int width = screen.width - 2 * margin;
    const int height = std::max(least_height, card_height(ui, card, width, indent));
    const int top = edge == Side::Up ? 3 : screen.height - ui.keycap_height() - 3 - height;
    const Rect area{margin, top, width, height};
    draw_card(canvas, ui, card, area, indent);
    draw_centred(canvas, picture, {area.x + indent / 2 + 3, area.centre().y});
}

} // namespace burrowbound::adventure
