// The four places in which a choice is made.
#include "view/adventure/choice_scene.hpp"
#include "view/adventure/scenery.hpp"

#include <algorithm>

namespace burrowbound::adventure {
namespace {

constexpr int offer_indent = 24;
constexpr Rect stall{6, 24, 272, 92};
constexpr int pedlar_x = 250;

int act_in(const Run& run) { return act_of(run.spec().pack()->stages()[run.tally().stage - 1]); }

} // namespace

void ChoiceScene::draw_fork(const Canvas& canvas, bool with_words) const {
    // Of more than two roads, the pair that the cursor is in.
    const int left = choice_.cursor / 2 * 2;
    const int right = std::min(left + 1, count() - 1);
    for (const int index : {left, right}) {
        const Canvas half = canvas.clipped(index == left ? Rect{0, 0, border_, screen.height}
                                                         : screen.moved({border_, 0}));
        draw_countryside(half, *art_, Theme::of(choice_.wares[index].road.biome), ground, tick_);
        if (index != choice_.cursor) half.fill(screen, with_alpha(palette::black, 110));
    }
    canvas.fill({border_ - 1, 0, 2, screen.height}, palette::black);
    draw_tiled(canvas, ui_->adventure.furniture(Furniture::Post),
               {screen.width / 2 - 3, 46, 6, ground - 46});
    if (!with_words) return;
    for (int index = left; index <= right; ++index) draw_sign(canvas, index);

    draw_heading(canvas, ui_->words.say("choice.act", {{"number", act_in(*run_)}}));
    const Rect road{72, 21, 176, 19};
    draw_plate(canvas, road);
    draw_road(canvas, *art_, *ui_, *run_, road.grown(-3));
}

void ChoiceScene::draw_sign(const Canvas& canvas, int index) const {
    const Road road = choice_.wares[index].road;
    const Font& font = ui_->font;
    const std::string place = card_of(ui_->words, choice_.wares[index], inventory_).title;
    const std::string favour = ui_->words.say(
        "choice.favours", {{"family", ui_->words.name("family", name(road.family))}});
    const bool leftward = index % 2 == 0;
    const bool chosen = index == choice_.cursor;
    const int width = std::max({font.width(place), font.width(favour) + 12, 76}) + 16;
    const int height = 2 * font.line_height() + 8;
    const int reach = 1 + (chosen ? platformer::hover(tick_) : 0);
    const Rect board{screen.width / 2 + (leftward ? -reach - width : reach),
                     place_of(index).y - height / 2 - 2, width, height};
    const Sprite point = ui_->adventure.furniture(Furniture::BoardPoint);
    const Colour shade = chosen ? 0 : with_alpha(palette::earth[0], 100);
    draw_frame(canvas, ui_->adventure.furniture(Furniture::Board), board);
    canvas.fill(board.grown(-1), shade);
    canvas.draw(point,
                {leftward ? board.x + 5 - point.area.width : board.right() - 5,
                 board.centre().y - point.area.height / 2},
                {.mirror = leftward, .tint = shade});

    const TextStyle ink{palette::earth[0], Align::Centre, Edge::None};
    const Point second{board.centre().x + 6, board.y + 5 + font.line_height()};
    font.draw(canvas, place, {board.centre().x, board.y + 4}, ink);
    const int taken = font.draw(canvas, favour, second, ink);
    draw_centred(canvas, ui_->adventure.icon(road.family), second + Point{-taken / 2 - 7, 4});
}

void ChoiceScene::draw_road_card(const Canvas& canvas) const {
    const Road road = choice_.chosen().road;
    const Words& words = ui_->words;
    Card card = card_of(words, choice_.chosen(), inventory_);
    card.title = words.name("favour", name(road.family));
    card.colour = colour_of(road.family);
    Sprite picture = ui_->adventure.icon(starter_of(road.family));
    if (const auto captive = sibling_in(road.biome); captive && !home_.has(*captive)) {
        card.note = words.say("choice.captive", {{"name", words.name("sibling", name(*captive))}});
        card.note_colour = palette::fire[4];
        picture = ui_->adventure.sibling(*captive, SiblingPose::Cry, tick_);
    }
    draw_wide_card(canvas, *ui_, card, picture);
}

std::vector<std::pair<Card, Rect>> ChoiceScene::offer_rows() const {
    constexpr int left = 82;
    constexpr int width = screen.width - left - 4;
    constexpr int top = 20;
    const int room = screen.height - ui_->keycap_height() - 3 - top;
    std::vector<std::pair<Card, Rect>> rows;
    int bottom = 0;
    // In a large font only the chosen row has room for its sentence.
    for (const bool brief : {false, true}) {
        rows.clear();
        bottom = 0;
        for (Ware ware : choice_.wares) {
            ware.sold = false;
            Card card = card_of(ui_->words, ware, inventory_);
            const bool chosen = std::ssize(rows) == choice_.cursor;
            if (!chosen && brief) card.text.clear();
            if (!chosen) card.note.clear();
            const int least = ware.kind == Ware::Kind::Relic && !brief ? 37 : 0;
            const int height = std::max(least, card_height(*ui_, card, width, offer_indent));
            rows.emplace_back(std::move(card),
                              Rect{left - (chosen ? 3 : 0), bottom, width, height});
            bottom += height + 1;
        }
        if (bottom <= room) break;
    }
    for (auto& [card, row] : rows) row.y += top + std::max(0, room - bottom) / 2;
    return rows;
}

void ChoiceScene::draw_offer(const Canvas& canvas, bool with_words) const {
    draw_countryside(canvas, *art_, theme(), ground, tick_);
    canvas.fill(screen, with_alpha(palette::black, 90));
    draw_glow(canvas, {54, ground - 10}, 22, palette::fire[4], tick_);
    platformer::stand(canvas, ui_->adventure.furniture(Furniture::Sack), {54, ground + 1});
    if (!with_words) return;
    draw_heading(canvas, ui_->words.say("choice.offer"));
    const Ware& chosen = choice_.chosen();
    const Relics held = run_->inventory().relics;
    const bool is_relic = chosen.kind == Ware::Kind::Relic;
    draw_relics(canvas, *ui_, held, {5, 22, 68, 51},
                is_relic ? partners_among(chosen.relic, held) : Relics{}, tick_);
    int index = 0;
    for (const auto& [card, row] : offer_rows()) {
        // They are dealt in from the right, and those that were passed over go back there.
        const bool lit = index == choice_.cursor;
        const int away = closed_ ? (lit ? 0 : ticks_since_closed()) : 12 + 3 * index - choice_.age;
        const int slid = away > 0 ? away * away : 0;
        const Canvas moved = canvas.shifted({slid, 0});
        if (row.x + slid < screen.width) draw_card(moved, *ui_, card, row, offer_indent, lit);
        draw_ware(moved, index);
        const Ware& ware = choice_.wares[index++];
        if (ware.kind == Ware::Kind::Relic && !partners_among(ware.relic, held).empty())
            draw_centred(moved, ui_->icon(Icon::Star), row.corner() + Point{3, 5});
    }
}

void ChoiceScene::draw_stall(const Canvas& canvas) const {
    const AdventureArt& sheets = ui_->adventure;
    const int counter = ground - sheets.furniture(Furniture::Counter).area.height;
    const Rect back{stall.x + 6, stall.y, stall.width - 12, stall.height};
    draw_tiled(canvas, sheets.furniture(Furniture::Wall), back);
    canvas.fill(back, with_alpha(palette::black, 90));
    canvas.fill({back.x, back.y, back.width, 23}, with_alpha(palette::black, 90));
    for (const int x : {stall.x + 2, stall.right() - 8})
        draw_tiled(canvas, sheets.furniture(Furniture::Post), {x, stall.y, 6, stall.height});
    draw_glow(canvas.clipped(back), {pedlar_x, 66}, 30, palette::fire[4], tick_);

    PedlarPose pose = tick_ / 8 % 24 == 0 ? PedlarPose::Blink : PedlarPose::Rest;
    if (just(Answer::Taken, 70)) pose = PedlarPose::Delight;
    if (just(Answer::Refused, 70)) pose = PedlarPose::Regret;
    const int sway = tick_ / (pose == PedlarPose::Delight ? 6 : 30) % 2;
    platformer::stand(canvas, sheets.pedlar(pose), {pedlar_x, counter + 1 + sway});
    draw_tiled(canvas, sheets.furniture(Furniture::Counter),
               {stall.x + 1, counter, stall.width - 2, ground - counter});
    draw_tiled(canvas, sheets.furniture(Furniture::Awning), {stall.x, stall.y, stall.width, 19});
    platformer::stand(canvas, sheets.furniture(Furniture::Barrel), {pedlar_x + 4, ground + 1});
}

/// A tag that hangs from the awning.
void ChoiceScene::draw_price(const Canvas& canvas, int index) const {
    const Ware& ware = choice_.wares[index];
    if (ware.kind == Ware::Kind::Leave) return;
    const int x = place_of(index).x;
    const int height = ui_->font.line_height() + 5;
    const Rect tag{x - 14, 71 - height, 28, height};
    canvas.fill({x, stall.y + 19, 1, tag.y - stall.y - 19}, palette::earth[3]);
    draw_plate(canvas, tag, index == choice_.cursor ? palette::fire[4] : palette::ink[2]);
    if (ware.sold) return draw_centred(canvas, ui_->icon(Icon::Ticked), tag.centre());
    draw_centred(canvas, picture_of(ware.currency), {x, tag.y - 5});
    ui_->font.draw(
        canvas, std::to_string(ware.price), {x, tag.y + 4},
        {ware.is_affordable(inventory_) ? palette::white : palette::fire[2], Align::Centre});
}

void ChoiceScene::draw_patter(const Canvas& canvas) const {
    std::string line;
    if (choice_.age < 240) line = std::to_string(std::clamp(act_in(*run_), 1, 3));
    if (just(Answer::Taken, 120)) line = choice_.chosen().sold ? "thanks" : "farewell";
    if (just(Answer::Refused, 120)) line = "sorry";
    if (line.empty()) return;
    const Rect bubble = draw_label(canvas, *ui_, ui_->words.name("pedlar", line),
                                   {stall.right() + 12, 41}, {Align::Right, palette::white});
    for (int row = 0; row < 6; ++row) {
        canvas.fill({pedlar_x - 1, bubble.bottom() - 1 + row, 8 - row, 1}, palette::black);
        canvas.fill({pedlar_x, bubble.bottom() - 1 + row, 5 - row, 1}, palette::white);
    }
}

void ChoiceScene::draw_shop(const Canvas& canvas, bool with_words) const {
    draw_countryside(canvas, *art_, theme(), ground, tick_);
    draw_stall(canvas);
    for (int index = 0; index < count(); ++index) draw_ware(canvas, index);
    if (!with_words) return;
    for (int index = 0; index < count(); ++index) draw_price(canvas, index);
    draw_heading(canvas, ui_->words.say("choice.shop"));
    draw_patter(canvas);
}

void ChoiceScene::draw_shrine(const Canvas& canvas, bool with_words) const {
    const AdventureArt& sheets = ui_->adventure;
    const int middle = screen.width / 2;
    draw_cavern(canvas, *art_, *ui_, ground);
    draw_glow(canvas.clipped({0, 0, screen.width, ground}), {middle, 84}, 72, palette::candy[2],
              tick_);
    platformer::stand(canvas, sheets.statue(), {middle, ground + 1});
    for (const int x : {-104, -92, -44, -33, 34, 47, 88}) {
        const bool gutters = (tick_ / 9 + x) % 3 == 0;
        draw_glow(canvas, {middle + x, ground - 9}, 11, palette::fire[3], tick_ + 200 + x);
        platformer::stand(
            canvas, sheets.furniture(gutters ? Furniture::GutteringCandle : Furniture::Candle),
            {middle + x, ground + (x & 1)});
    }
    for (int index = 0; index < count(); ++index) draw_ware(canvas, index);
    if (!with_words) return;
    draw_heading(canvas, ui_->words.say("choice.shrine"));
    ui_->font.draw(canvas, ui_->words.say("choice.shrine_price"), {middle, 19},
                   {palette::candy[4], Align::Centre, Edge::Outline});
}

} // namespace burrowbound::adventure
