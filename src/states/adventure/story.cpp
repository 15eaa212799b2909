#include "states/adventure/story.hpp"

#include "formats/storage/storage.hpp"
#include "states/adventure/stroll.hpp"
#include "states/adventure/warren_state.hpp"
#include "states/menus/dialog.hpp"
#include "view/adventure/cards.hpp"
#include "view/adventure/getaway.hpp"
#include "view/adventure/opening.hpp"
#include "view/adventure/parade.hpp"
#include "view/adventure/scenery.hpp"

#include <bit>
#include <utility>

namespace burrowbound {
namespace {

bool skips(const Frame& frame) {
    return frame.pressed(Command::Confirm) || frame.backs_out() || frame.clicked;
}

void draw_skip_prompt(const Canvas& canvas, const Context& context) {
    const std::array skip{Prompt{context.keycap(Command::Confirm), context.say("story.skip")}};
    context.ui.draw_prompts(canvas, skip, {4, prompts_area(context.ui).y},
                            {palette::white, Align::Left, Edge::Outline});
}

class OpeningState final : public State {
public:
    OpeningState(Context& context, std::function<Transition()> next)
        : context_{context}, next_{std::move(next)},
          opening_{context.platformer_art, context.dungeon_art, context.ui} {}

    Transition update(const Frame& frame) override {
        const Events events = opening_.update();
        context_.sound(events);
        if (events.has(Event::PotBroken) && tune_ != Tune::Boss) tune_ = Tune::Silence;
        if (events.has(Event::BossRoared)) tune_ = Tune::Boss;
        context_.speaker.play(tune_);
        if (!skips(frame) && !opening_.over()) return {};
        context_.storage.add_progress({.opening_seen = true});
        return next_();
    }
    void draw_covered(const Canvas& canvas) const override {
        opening_.draw(canvas, {.hud = false});
    }
    void draw(const Canvas& canvas) const override {
        opening_.draw(canvas, context_.scene_options());
        draw_skip_prompt(canvas, context_);
    }

private:
    Context& context_;
    std::function<Transition()> next_;
    adventure::Opening opening_;
    Tune tune_ = Tune::Title;
};

class GetawayState final : public State {
public:
    GetawayState(Context& context, Sibling captive, adventure::Getaway::Meeting meeting,
                 std::function<Transition()> next)
        : context_{context}, next_{std::move(next)},
          getaway_{context.platformer_art, context.dungeon_art, context.ui, captive, meeting} {}

    Transition update(const Frame& frame) override {
        const Events events = getaway_.update();
        context_.sound(events);
        if (events.has(Event::BossRoared)) tune_ = Tune::Boss;
        context_.speaker.play(tune_);
        // A press left over from the fight skips nothing.
        const bool skipped = ++ticks_ > half_wipe && skips(frame);
        if (closed_ > 0 || skipped || getaway_.over()) ++closed_;
        return closed_ > half_wipe ? next_() : Transition{};
    }
    void draw_covered(const Canvas& canvas) const override {
        getaway_.draw(canvas, {.hud = false});
    }
    void draw(const Canvas& canvas) const override {
        getaway_.draw(canvas, context_.scene_options());
        draw_skip_prompt(canvas, context_);
        draw_wipe(canvas, closed_ > 0 ? closed_ : half_wipe + ticks_);
    }

private:
    Context& context_;
    std::function<Transition()> next_;
    adventure::Getaway getaway_;
    Tune tune_ = Tune::Silence;
    int ticks_ = 0;
    /// How far the wipe at the end has come.
    int closed_ = 0;
};

class HomecomingState final : public State {
public:
    HomecomingState(Context& context, Siblings rescued, Siblings home,
                    std::function<Transition()> results)
        : context_{context}, results_{std::move(results)},
          stroll_{context, adventure::road_home_plan(), adventure::meadow_at_sunset},
          parade_{stroll_.world(), rescued, home},
          missing_{sibling_count - std::popcount(home.bits | rescued.bits)} {}

    Transition update(const Frame& frame) override {
        ++ticks_;
        context_.speaker.play(stroll_.reached_flag() ? Tune::Victory : Tune::Title);
        stroll_.step(frame.buttons);
        stroll_.announce(parade_.update(stroll_.world()));
        if (stroll_.reached_flag()) ++ticks_at_home_;
        const bool done = ticks_at_home_ > feast_ticks || frame.pressed(Command::Pause);
        return done ? results_() : Transition{};
    }
    void draw_covered(const Canvas& canvas) const override {
        stroll_.draw(canvas, [this](const Canvas& level) { parade_.draw(level, context_.ui); });
    }
    void draw(const Canvas& canvas) const override {
        draw_covered(canvas);
        if (stroll_.reached_flag()) {
            context_.ui.heading.draw(canvas, context_.say("story.home"), {screen.centre().x, 12},
                                     {palette::fire[4], Align::Centre, Edge::Outline});
            adventure::draw_label(canvas, context_.ui,
                                  context_.say("story.missing", {{"count", missing_}}),
                                  {screen.centre().x, screen.height - 8});
        } else {
            const std::array prompts{
                Prompt{context_.keycap(Button::Right), context_.say("story.run_home")},
                Prompt{context_.keycap(Button::Jump), context_.say("prompt.jump")},
                Prompt{context_.keycap(Command::Pause), context_.say("story.skip")}};
            draw_bottom_prompts(canvas, context_.ui, prompts);
        }
        draw_wipe(canvas, half_wipe + ticks_);
    }

private:
    static constexpr int feast_ticks = 4 * ticks_per_second;

    Context& context_;
    std::function<Transition()> results_;
    Stroll stroll_;
    adventure::Parade parade_;
    int missing_;
    int ticks_ = 0;
    int ticks_at_home_ = 0;
};

} // namespace

Transition to_adventure(Context& context) {
    if (context.storage.load_records().progress.opening_seen) return go_to<WarrenState>(context);
    return to_opening(context, [&context] {
        // A friend's seed may have been played first, and its run is not to be replaced unasked.
        if (context.storage.load_run(Slot{Game::Adventure})) return go_to<WarrenState>(context);
        return set_out(context, {});
    });
}

Transition to_opening(Context& context, std::function<Transition()> next) {
    return go_to<OpeningState>(context, std::move(next));
}

Transition play_getaway(Context& context, Sibling captive, const dungeon::World& floor,
                        std::function<Transition()> next) {
    using enum adventure::Getaway::Meeting;
    const auto meeting = floor.rules().last ? Last : floor.dungeon().stage > 1 ? Again : First;
    return push<GetawayState>(context, captive, meeting, std::move(next));
}

Transition play_homecoming(Context& context, Siblings rescued, Siblings home,
                           std::function<Transition()> results) {
    return push<HomecomingState>(context, rescued, home, std::move(results));
}

} // namespace burrowbound
