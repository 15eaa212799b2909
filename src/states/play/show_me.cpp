#include "states/play/show_me.hpp"

#include "states/menus/dialog.hpp"
#include "states/play/autoplay.hpp"

namespace burrowbound {
namespace {

class ShowMe final : public State {
public:
    ShowMe(Context& context, Session& session)
        : context_{context}, session_{session}, live_{context, session.run()} {
        step(back_to_safe_point);
    }

    Transition update(const Frame& frame) override {
        const Run& run = live_.run();
        const bool pressed = frame.any_press() || frame.pressed(Command::Back);
        if (run.status() != Status::Playing) {
            live_.idle();
            if (++ticks_since_end_ < ticks_per_second && !pressed) return {};
            return run.status() == Status::Won ? ask("show_me.won", {}) : pop_all();
        }
        if (pressed) return ask("show_me.stopped", {}, true);
        for (int due = hurried_ ? ticks_in_a_hurry : 1; due > 0; --due) {
            if (run.status() != Status::Playing || live_.frozen()) continue;
            if (!bot_->ready(run)) break;
            const std::optional<Input> input = bot_->next(run);
            if (!input) return ask("show_me.stopped", bot_->closing_words(context_.ui.words));
            step(*input);
        }
        return {};
    }

    void draw(const Canvas& canvas) const override {
        SceneOptions options = context_.scene_options();
        options.stage_title = false;
        live_.draw(canvas, options);
        canvas.outline(screen, palette::fire[4]);
        live_.draw_prompt(canvas,
                          {context_.keycap(Command::Back), context_.say("show_me.take_over")});
    }

    void draw_covered(const Canvas& canvas) const override { live_.draw_without_hud(canvas); }

private:
    static constexpr int ticks_in_a_hurry = 4;

    void step(Input input) {
        inputs_.push_back(input);
        const Events events = live_.step(input);
        if (!hurried_) context_.sound(events);
        session_.look_around(live_.run());
    }

    std::function<Transition()> watch_on(bool hurried) {
        return [this, hurried] {
            hurried_ = hurried;
            return pop();
        };
    }

    Transition ask(std::string_view title, std::string text, bool bot_can_go_on = false) {
        const auto take_over = [this] {
            session_.adopt(live_, inputs_);
            return pop_all();
        };
        std::vector<MenuItem> items{{context_.say("show_me.go_back"), Icon::Again, pop_all,
                                     context_.say("show_me.go_back.hint")},
                                    {context_.say("show_me.from_here"), Icon::Play, take_over,
                                     context_.say("show_me.from_here.hint")}};
        if (bot_can_go_on) {
            // The player has asked to take over, so that comes first.
            std::swap(items[0], items[1]);
            items.push_back({context_.say("show_me.watch_on"), Icon::Bot, watch_on(false)});
            items.push_back({context_.say("show_me.hurry"), Icon::Bot, watch_on(true)});
        }
        return push<Dialog>(context_, DialogSpec{.title = context_.say(title),
                                                 .items = std::move(items),
                                                 .text = std::move(text),
                                                 .dismissible = bot_can_go_on});
    }

    Context& context_;
    Session& session_;
    LiveRun live_;
    std::unique_ptr<Autoplay> bot_ = bot_autoplay();
    std::vector<Input> inputs_;
    bool hurried_ = false;
    int ticks_since_end_ = 0;
};

} // namespace

Transition show_me(Context& context, Session& session) { return push<ShowMe>(context, session); }

} // namespace burrowbound
