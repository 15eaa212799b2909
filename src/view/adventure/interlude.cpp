#include "view/adventure/interlude.hpp"

#include "base/overloaded.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::adventure {
namespace {

constexpr int farewell_ticks = 40;
constexpr int news_life = 170;
constexpr int slide_ticks = 8;
constexpr int boss_bar_room = 14;
constexpr std::size_t most_news = 3;

struct RelicNews {
    Event event;
    Relic relic;
    std::string_view line;
};

constexpr auto relic_news = std::to_array<RelicNews>({
    {Event::ClayBroke, Relic::ClayCoat, "news.clay"},
    {Event::TollPaid, Relic::TollCharm, "news.toll"},
    {Event::SweetEaten, Relic::SweetTooth, "news.sweet"},
    {Event::Reborn, Relic::PhoenixFeather, "news.reborn"},
});

} // namespace

Interlude::Interlude(const PlatformerArt& art, const UiArt& ui, const Run& run, Siblings home)
    : art_{&art}, ui_{&ui}, home_{home}, freed_{run.journey().freed},
      coins_{run.inventory().count("coin")}, fallen_{run.status() == Status::Lost} {
    open(run);
}

void Interlude::open(const Run& run) {
    if (!run.choice()) return scene_.reset();
    scene_.emplace(*art_, *ui_, run, home_);
}

void Interlude::update(const Run& run, const Events& events) {
    opening_ticks_ = std::max(0, opening_ticks_ - 1);
    gather_news(run, events);
    if (scene_ && scene_->ticks_since_closed() == 0) return scene_->update(run, events);
    if (events.has(Event::ShrineUsed) && run.choice()) opening_ticks_ = half_wipe;
    open(run);
    // News waits for the world, and is cut short by more news.
    if (scene_ || news_.empty()) return;
    if (++news_ticks_ >= (news_.size() > 1 ? news_life / 2 : news_life)) {
        news_.pop_front();
        news_ticks_ = 0;
    }
}

bool Interlude::lingers(const Run& run) {
    if (!scene_ || scene_->ticks_since_closed() == 0) return false;
    scene_->animate();
    if (scene_->ticks_since_closed() >= farewell_ticks) {
        open(run);
        opening_ticks_ = half_wipe;
    }
    return true;
}

void Interlude::tell(News news) {
    // Fresh news of the same subject makes the old untrue.
    const auto stale = std::ranges::find(news_, news.subject, &News::subject);
    if (stale != news_.end()) {
        if (stale == news_.begin()) news_ticks_ = std::min(news_ticks_, slide_ticks);
        *stale = std::move(news);
    } else if (news_.size() < most_news) {
        news_.push_back(std::move(news));
    }
}

/// Each golden carrot, and the flag, recall who is waiting for them.
void Interlude::tell_of_captive(const Run& run, const Events& events) {
    const bool won = events.has(Event::StageWon);
    const auto* const level = std::get_if<SharedLevel>(&run.stage());
    if (!level || !(*level)->biome || (!won && !events.has(Event::GoldenCarrotTaken))) return;
    const auto captive = sibling_in(*(*level)->biome);
    if (!captive || home_.has(*captive) || run.journey().freed.has(*captive)) return;
    const Words& words = ui_->words;
    const int found =
        run.inventory().count("golden_carrot") - run.tally().brought.count("golden_carrot");
    tell({words.say(won ? "news.still_held" : "news.carrot",
                    {{"count", found}, {"name", words.name("sibling", name(*captive))}}),
          *captive, won ? SiblingPose::Cry : SiblingPose::Idle});
}

/// Who is caged on a floor, who is with the Mole King, and why to climb once he has fallen.
void Interlude::tell_the_story(const Run& run, const Events& events) {
    constexpr int arrival_tick = 40;
    const Words& words = ui_->words;
    const Siblings freed = run.journey().freed;
    const auto tell_of = [&](std::string_view line, Sibling who, SiblingPose pose) {
        tell({words.say(line, {{"name", words.name("sibling", name(who))}}), who, pose});
    };
    const std::optional<Sibling> kept = kings_captive(home_, freed);
    if (events.has(Event::CollapseBegan)) {
        News news{words.say("news.collapse"), Token::Hardship, SiblingPose::Run};
        if (kept) news.subject = *kept;
        tell(std::move(news));
    }
    const auto* const floor = std::get_if<dungeon::World>(&run.world());
    if (!floor) return;
    const std::vector<Room>& rooms = floor->dungeon().rooms;
    if (floor->ticks() == arrival_tick &&
        std::ranges::count(rooms, RoomRole::Secret, &Room::role) > 0) {
        const Sibling caged = sibling_in(floor->dungeon());
        // One who is not found there first will turn out to be in the sack.
        if (!home_.has(caged) && !freed.has(caged) && !(floor->rules().last && caged == kept))
            tell_of("news.caged", caged, SiblingPose::Cry);
    }
    if (kept && events.has(Event::BossDefeated) && floor->rules().last &&
        rooms[floor->room_index()].boss)
        tell_of("news.out_of_the_sack", *kept, SiblingPose::Cheer);
}

void Interlude::gather_news(const Run& run, const Events& events) {
    const Words& words = ui_->words;
    const int coins = run.inventory().count("coin");
    const int change = std::abs(coins - coins_);
    for (const Sibling sibling : run.journey().freed.members()) {
        if (freed_.has(sibling)) continue;
        tell({words.say(home_.has(sibling) ? "news.freed_again" : "news.freed",
                        {{"name", words.name("sibling", name(sibling))}}),
              sibling});
    }
    tell_of_captive(run, events);
    tell_the_story(run, events);
    for (const auto& [event, relic, line] : relic_news) {
        if (events.has(event)) tell({words.say(line), relic});
    }
    if (events.has(Event::InterestPaid))
        tell({words.say("news.interest", {{"count", change}}), Relic::PiggyBank});
    if (fallen_ && run.status() == Status::Playing) {
        // Play waits for a press after a fall, so this has no ticks in which to slide in.
        news_ = {{words.say("news.fall", {{"count", change}}), Token::Coin}};
        news_ticks_ = slide_ticks;
    }
    const auto* const floor = std::get_if<dungeon::World>(&run.world());
    news_bottom_ = screen.height - 1 - (floor && floor->boss() ? boss_bar_room : 0);
    freed_ = run.journey().freed;
    coins_ = coins;
    fallen_ = run.status() == Status::Lost;
}

void Interlude::draw_news(const Canvas& canvas) const {
    constexpr int picture_room = 26;
    const News& news = news_.front();
    const int away =
        std::max({slide_ticks - news_ticks_, news_ticks_ + slide_ticks - news_life, 0});
    const Rect plate =
        draw_label(canvas, *ui_, news.text, {screen.centre().x, news_bottom_ + 4 * away},
                   {.picture_room = picture_room});
    const AdventureArt& sheets = ui_->adventure;
    const Sprite picture = std::visit(
        Overloaded{[&](Sibling who) { return sheets.sibling(who, news.pose, news_ticks_); },
                   [&](auto thing) { return sheets.icon(thing); }},
        news.subject);
    platformer::stand(canvas, picture, {plate.x + picture_room / 2, plate.bottom() - 1});
}

void Interlude::draw(const Canvas& canvas, const SceneOptions& options) const {
    if (scene_) {
        scene_->draw(canvas, options);
        draw_wipe(canvas, scene_->ticks_since_closed() + half_wipe - farewell_ticks);
    } else if (!news_.empty() && options.hud && !options.legend) {
        draw_news(canvas);
    }
    if (options.hud) draw_wipe(canvas, 2 * half_wipe - opening_ticks_);
}

} // namespace burrowbound::adventure
