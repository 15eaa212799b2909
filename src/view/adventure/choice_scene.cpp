#include "view/adventure/choice_scene.hpp"

#include "view/adventure/scenery.hpp"
#include "view/rabbit.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::adventure {
namespace {

constexpr int flight_ticks = 16;
constexpr int rejoicing_ticks = 40;
constexpr int signpost_x = 298;

/// A step that is long while the way is, and never overshoots.
int step_toward(int from, int to, int slowest) {
    const int gap = to - from;
    return gap / 6 + std::clamp(gap - gap / 6, -slowest, slowest);
}

} // namespace

ChoiceScene::ChoiceScene(const PlatformerArt& art, const UiArt& ui, const Run& run, Siblings home)
    : art_{&art}, ui_{&ui}, run_{std::make_shared<const Run>(run)}, home_{home},
      choice_{*run.choice()}, inventory_{run.inventory()}, vitals_{inventory_},
      effects_{art.effects}, coins_shown_{inventory_.count("coin")} {
    home_.add(run.journey().freed);
    if (choice_.age > 0 || choice_.kind == Choice::Kind::Fork) rabbit_x_ = rabbit_goal();
}

void ChoiceScene::update(const Run& run, const Events& events) {
    animate();
    inventory_ = run.inventory();
    const bool taken = events.has(Event::ChoiceMade) || events.has(Event::RelicTaken) ||
                       events.has(Event::WareBought);
    const Choice* const open = run.choice();
    closed_ = !open || open->kind != choice_.kind || (taken && open->kind != Choice::Kind::Shop);
    if (!closed_) choice_ = *open;
    if (events.has(Event::ChoiceMoved)) answer_ = Answer::None;
    if (events.has(Event::ChoiceRefused)) answer(Answer::Refused);
    if (taken || closed_) answer(Answer::Taken);
}

void ChoiceScene::answer(Answer answer) {
    answer_ = answer;
    answered_at_ = tick_;
    const Ware::Kind kind = choice_.chosen().kind;
    if (answer == Answer::Refused || kind == Ware::Kind::Leave || kind == Ware::Kind::Road) return;
    choice_.wares[choice_.cursor].sold = true;
    Events sparks;
    sparks.add(Event::ChestOpened, place_of(choice_.cursor));
    effects_.add(sparks);
}

void ChoiceScene::animate() {
    ++tick_;
    effects_.update();
    vitals_.update(inventory_);
    const int goal = rabbit_goal();
    const bool leaving = closed_ && !choice_.chosen().sold;
    rabbit_step_ = leaving ? std::clamp(goal - rabbit_x_, -3, 3) : step_toward(rabbit_x_, goal, 2);
    rabbit_x_ += rabbit_step_;
    if (rabbit_step_ != 0) faces_left_ = rabbit_step_ < 0;
    coins_shown_ += step_toward(coins_shown_, inventory_.count("coin"), 1);
    const int swing = closed_ ? screen.width / 2 + 2 : 0;
    border_ +=
        step_toward(border_, screen.width / 2 + (choice_.cursor % 2 == 0 ? swing : -swing), 2);
    if (choice_.chosen().sold && answer_ == Answer::Taken && tick_ - answered_at_ == flight_ticks) {
        Events sparks;
        sparks.add(Event::GemTaken, {rabbit_x_, ground - 36});
        effects_.add(sparks);
    }
}

Theme ChoiceScene::theme() const {
    const auto& roads = run_->journey().roads;
    return Theme::of(roads.empty() ? Biome::Meadow : roads.back().biome);
}

Point ChoiceScene::place_of(int index) const {
    const int from_middle = 2 * index - (count() - 2);
    if (choice_.wares[index].kind == Ware::Kind::Leave) return {signpost_x, ground - 14};
    switch (choice_.kind) {
    case Choice::Kind::Fork: return {screen.width / 2 + (index % 2 == 0 ? -72 : 72), 68};
    case Choice::Kind::Shop: return {120 + from_middle * std::min(15, 105 / count() + 2), 83};
    case Choice::Kind::Shrine: return {160 + 30 * from_middle, 38 + 12 * std::abs(from_middle)};
    case Choice::Kind::Offer: break;
    }
    const Rect row = offer_rows()[index].second;
    return {row.x + 14, row.centre().y};
}

std::optional<int> ChoiceScene::ware_at(Point pointer) const {
    for (int index = 0; index < count(); ++index) {
        Rect area = Rect{-15, -32, 30, 64}.moved(place_of(index));
        if (choice_.kind == Choice::Kind::Offer) area = offer_rows()[index].second;
        if (choice_.kind == Choice::Kind::Fork) area = area.grown(50);
        if (area.contains(pointer)) return index;
    }
    return std::nullopt;
}

int ChoiceScene::rabbit_goal() const {
    const Ware::Kind kind = choice_.chosen().kind;
    const int way = choice_.cursor % 2 == 0 ? -1 : 1;
    if (kind == Ware::Kind::Road) return screen.width / 2 + way * (closed_ ? screen.width : 36);
    if (kind == Ware::Kind::Leave) return closed_ ? 2 * screen.width : signpost_x - 20;
    return choice_.kind == Choice::Kind::Offer ? 26 : place_of(choice_.cursor).x;
}

Sprite ChoiceScene::picture_of(const Ware& ware) const {
    const AdventureArt& sheets = ui_->adventure;
    switch (ware.kind) {
    case Ware::Kind::Relic: return sheets.icon(ware.relic);
    case Ware::Kind::Road: return sheets.icon(ware.road.family);
    case Ware::Kind::Meal: return sheets.icon(Token::Meal);
    case Ware::Kind::HeartContainer: return sheets.icon(Token::HeartContainer);
    case Ware::Kind::Map: return sheets.icon(Token::Map);
    case Ware::Kind::FreshOffer: return sheets.icon(Token::FreshOffer);
    case Ware::Kind::Coins: return sheets.icon(Token::Coin);
    case Ware::Kind::Leave: break;
    }
    return ui_->icon(Icon::Exit);
}

Sprite ChoiceScene::picture_of(Currency currency) const {
    if (currency == Currency::GoldenCarrots) return golden_carrot(*art_);
    return ui_->adventure.icon(currency == Currency::Coins ? Token::Coin : Token::HeartContainer);
}

void ChoiceScene::draw_rabbit(const Canvas& canvas) const {
    const bool rejoices = just(Answer::Taken, rejoicing_ticks) && choice_.chosen().sold;
    const RabbitPose pose = rabbit_step_ != 0 ? RabbitPose::Run
                            : rejoices        ? RabbitPose::Win
                                              : RabbitPose::Idle;
    const bool mirror = choice_.kind == Choice::Kind::Fork ? choice_.cursor % 2 == 0 : faces_left_;
    platformer::stand(canvas, rabbit_frame(art_->rabbit, pose, tick_), {rabbit_x_, ground},
                      {.mirror = mirror});
    if (!rejoices) return;
    draw_centred(canvas, picture_of(choice_.chosen()),
                 along_arc(place_of(choice_.cursor), {rabbit_x_, ground - 36}, 20,
                           tick_ - answered_at_, flight_ticks));
}

void ChoiceScene::draw_ware(const Canvas& canvas, int index) const {
    const Ware& ware = choice_.wares[index];
    Point at = place_of(index);
    if (ware.kind == Ware::Kind::Leave) {
        platformer::stand(canvas, ui_->adventure.furniture(Furniture::Signpost), {at.x, ground});
        return;
    }
    if (ware.sold) return;
    if (index == choice_.cursor) {
        at.y -= 1 + platformer::hover(tick_);
        if (just(Answer::Refused, 12)) at.x += tick_ / 2 % 2 * 2 - 1;
        draw_glow(canvas, at, 13, palette::fire[4], tick_);
    }
    const Colour dimmed = with_alpha(palette::ink[1], 110);
    draw_centred(canvas, picture_of(ware), at,
                 {.tint = ware.can_be_taken(inventory_) ? 0 : dimmed});
}

void ChoiceScene::draw_heading(const Canvas& canvas, const std::string& text) const {
    ui_->heading.draw(canvas, text, {screen.centre().x, 4},
                      {palette::fire[4], Align::Centre, Edge::Outline});
}

/// The hearts in one corner, and what can be spent in the other.
void ChoiceScene::draw_means(const Canvas& canvas) const {
    vitals_.draw_hearts(canvas, art_->small_props, {4, -1});
    int right = screen.width - 2;
    const auto plate = [&](Currency currency, int amount) {
        const std::string text = std::to_string(amount);
        const int width = ui_->font.width(text) + 20;
        const Rect area{right - width, 2, width, ui_->font.line_height() + 6};
        draw_plate(canvas, area);
        draw_centred(canvas, picture_of(currency), {area.x + 7, area.centre().y});
        ui_->font.draw(canvas, text, {area.x + 16, area.y + 4});
        right = area.x - 1;
    };
    plate(Currency::Coins, coins_shown_);
    if (choice_.kind == Choice::Kind::Shop)
        plate(Currency::GoldenCarrots, inventory_.count("golden_carrot"));
}

void ChoiceScene::draw_prompts(const Canvas& canvas, const SceneOptions& options) const {
    const auto cap = [&](Button button) { return options.keycap(button); };
    const Words& words = ui_->words;
    const bool rows = choice_.kind == Choice::Kind::Offer;
    std::vector<Prompt> prompts{
        {cap(rows ? Button::Up : Button::Left), ""},
        {cap(rows ? Button::Down : Button::Right), words.say("choice.look")}};
    constexpr std::array verbs{"choice.go", "choice.take", "choice.buy", "choice.trade"};
    const bool leaving = choice_.chosen().kind == Ware::Kind::Leave;
    if (choice_.chosen().can_be_taken(inventory_)) {
        prompts.push_back(
            {cap(Button::Jump), words.say(leaving ? "ware.leave" : verbs[index_of(choice_.kind)])});
    }
    if (choice_.wares.back().kind == Ware::Kind::Leave && !leaving)
        prompts.push_back({cap(Button::Burrow), words.say("choice.way_out")});
    draw_bottom_prompts(canvas, *ui_, prompts);
}

void ChoiceScene::draw_chosen_card(const Canvas& canvas) const {
    const Ware& ware = choice_.chosen();
    Card card = card_of(ui_->words, ware, inventory_);
    if (ware.sold && just(Answer::Taken, 3 * rejoicing_ticks)) {
        card.note = ui_->words.say("ware.yours");
        card.note_colour = palette::leaf[3];
    }
    draw_wide_card(canvas, *ui_, card, picture_of(ware));
}

void ChoiceScene::draw(const Canvas& canvas, const SceneOptions& options) const {
    switch (choice_.kind) {
    case Choice::Kind::Fork: draw_fork(canvas, options.hud); break;
    case Choice::Kind::Offer: draw_offer(canvas, options.hud); break;
    case Choice::Kind::Shop: draw_shop(canvas, options.hud); break;
    case Choice::Kind::Shrine: draw_shrine(canvas, options.hud); break;
    }
    draw_rabbit(canvas);
    effects_.draw(canvas, {});
    if (!options.hud) return;
    if (choice_.kind == Choice::Kind::Fork) draw_road_card(canvas);
    if (choice_.kind >= Choice::Kind::Shop) draw_chosen_card(canvas);
    draw_means(canvas);
    if (!closed_) draw_prompts(canvas, options);
}

} // namespace burrowbound::adventure
