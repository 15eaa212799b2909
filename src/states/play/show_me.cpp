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
        if (live_.frozen() || !bot_->ready(run)) return {};
        const std::optional<Input> input = bot_->next(run);
        if (!input) return ask("show_me.stopped", bot_->closing_words(context_.ui.words));
        step(*input);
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
    void step(Input input) {
        inputs_.push_back(input);
        context_.sound(live_.step(input));
        session_.look_around(live_.run());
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
            items.push_back({context_.say("show_me.watch_on"), Icon::Bot, pop});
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
    int ticks_since_end_ = 0;
};

} // namespace

Transition show_me(Context& context, Session& session) { return push<ShowMe>(context, session); }

} // namespace burrowbound
