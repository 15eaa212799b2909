#include "states/adventure/book.hpp"

#include "states/adventure/album.hpp"
#include "view/adventure/scenery.hpp"
#include "view/dungeon/art.hpp"

namespace burrowbound {
namespace {

using adventure::Card;
using adventure::card_of;

Album::Page relic_page(const Context& context, Relics met) {
    const Words& words = context.ui.words;
    Album::Page page{context.say("book.relics")};
    for (const Relic relic : all_relics.members()) {
        Card card = card_of(words, relic, {});
        if (const Relics partners = adventure::partners_among(relic, met); !partners.empty())
            card.note =
                words.say("book.works_with",
                          {{"relics", adventure::list_of(words, partners, relics_per_family)}});
        if (!met.has(relic)) {
            card = {.title = words.say("book.unknown"),
                    .text = words.say(is_rare(relic) ? "book.rare_relic" : "book.unknown_relic"),
                    .family = card.family};
        }
        page.entries.push_back({context.ui.adventure.icon(relic), std::move(card), met.has(relic)});
    }
    return page;
}

/// The bosses come last, act by act. Those of the classic game cannot be met, and are left out.
std::vector<const dungeon::EnemyKind*> enemies_below_ground() {
    std::vector<const dungeon::EnemyKind*> kinds;
    for (const dungeon::EnemyKind* kind : dungeon::enemy_kinds()) {
        if (!kind->boss()) kinds.push_back(kind);
    }
    for (const Encounter& encounter : adventure_pack().encounters()) {
        kinds.push_back(dungeon::EnemyKind::named(encounter.miniboss.text));
        for (const Excerpt& boss : encounter.bosses)
            kinds.push_back(dungeon::EnemyKind::named(boss.text));
    }
    std::erase(kinds, nullptr);
    return kinds;
}

Album::Page enemy_page(const Context& context, const Progress& progress) {
    const Words& words = context.ui.words;
    Album::Page page{context.say("book.enemies")};
    const auto add = [&](std::string_view enemy, Sprite picture, std::string_view whereabouts) {
        const bool met = progress.has_met(enemy);
        page.entries.push_back({picture,
                                met ? card_of(words, "enemy", enemy)
                                    : Card{words.say("book.unknown"), words.say(whereabouts)},
                                met});
    };
    for (int number = 0; number < platformer::enemy_rows; ++number) {
        const auto type = static_cast<EntityType>(number);
        add(enum_names<EntityType>()[number],
            context.platformer_art.sprite(platformer::entity_cell(type)), "book.above");
    }
    for (const dungeon::EnemyKind* kind : enemies_below_ground())
        add(kind->name, portrait(context.dungeon_art, *kind), "book.below");
    return page;
}

Album::Entry sibling_entry(const Context& context, Sibling sibling, bool found) {
    const Words& words = context.ui.words;
    return {
        context.ui.adventure.sibling(sibling, SiblingPose::Idle, 0),
        {words.name("sibling", name(sibling)), found ? adventure::gift_text(words, sibling)
                                                     : adventure::whereabouts_text(words, sibling)},
        found};
}

/// Tools, and whatever else is not a relic.
std::vector<Album::Entry> belongings_in(const Context& context, const Inventory& inventory) {
    const Words& words = context.ui.words;
    std::vector<Album::Entry> entries{
        {context.ui.adventure.icon(Token::Coin),
         {words.say("satchel.coins", {{"count", inventory.count("coin")}}),
          words.say("satchel.coins.text")}}};
    if (inventory.has("golden_carrot")) {
        entries.push_back(
            {adventure::golden_carrot(context.platformer_art),
             {words.say("satchel.carrots", {{"count", inventory.count("golden_carrot")}}),
              words.say("satchel.carrots.text")}});
    }
    if (inventory.has("map"))
        entries.push_back({context.ui.adventure.icon(Token::Map), card_of(words, "ware", "map")});
    for (const Possession& tool : possessions) {
        if (tool.sprites > 0 && inventory.has(Kept{tool.name}))
            entries.push_back(
                {context.dungeon_art.props.cell(tool.sprite), card_of(words, "tool", tool.name)});
    }
    return entries;
}

} // namespace

Transition open_book(Context& context, const Progress& progress) {
    Album::Page family{context.say("book.siblings")};
    for (const Sibling sibling : Siblings::first(sibling_count).members())
        family.entries.push_back(sibling_entry(context, sibling, progress.home.has(sibling)));
    return push<Album>(context, std::vector{relic_page(context, progress.relics_met),
                                            enemy_page(context, progress), std::move(family)});
}

Transition open_satchel(Context& context, const Run& run) {
    const UiArt& ui = context.ui;
    const Inventory& inventory = run.inventory();
    Album::Page page{context.say("satchel.title")};
    for (const Relic relic : inventory.relics.members()) {
        Card card = card_of(ui.words, relic, inventory.relics);
        if (relic == Relic::PhoenixFeather && inventory.has("ash")) {
            card.note = context.say("satchel.spent");
            card.note_colour = palette::fire[2];
        }
        page.entries.push_back({ui.adventure.icon(relic), std::move(card)});
    }
    for (Album::Entry& entry : belongings_in(context, inventory))
        page.entries.push_back(std::move(entry));
    for (const Sibling sibling : run.journey().freed.members())
        page.entries.push_back(sibling_entry(context, sibling, true));
    for (const Hardship hardship : inventory.hardships.members()) {
        page.entries.push_back(
            {ui.adventure.icon(Token::Hardship), card_of(ui.words, "hardship", name(hardship))});
    }
    return push<Album>(context, std::vector{std::move(page)});
}

} // namespace burrowbound
