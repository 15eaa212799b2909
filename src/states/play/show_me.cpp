#include "states/play/show_me.hpp"

#include "bot/run_pilot.hpp"
#include "states/play/live_run.hpp"
#include "states/play/prompt_strip.hpp"

namespace burrowbound {
namespace {

class ShowMe final : public State {
public:
    ShowMe(Context& context, Run run) : context_{context}, live_{context, std::move(run)} {}

    Transition update(const Frame& frame) override {
        ++ticks_;
        if (frame.any_press() || frame.pressed(Command::Back)) return pop_all();
        if (live_.run().status() != Status::Playing) {
            live_.idle();
            return ++ticks_since_end_ < ticks_per_second ? Transition{} : pop_all();
        }
        if (live_.frozen() || !pilot_.think(live_.run())) return {};
        const std::optional<Input> input = pilot_.choose(live_.run());
        if (!input) {
            context_.notify("The bot gets no further: " + phrase(pilot_.reason()));
            return pop_all();
        }
        for (const PlacedEvent& happened : live_.step(*input))
            context_.speaker.play(happened.event);
        return {};
    }

    void draw(const Canvas& canvas) const override {
        live_.draw(canvas, context_.scene_options());
        canvas.outline(screen, palette::fire[4]);
        if (ticks_ > prompt_strip_ticks) return;
        draw_prompt_strip(canvas, context_.ui, "The bot shows the way",
                          {{context_.keycap(Command::Back), "Take over"}});
    }

private:
    Context& context_;
    LiveRun live_;
    bot::RunPilot pilot_;
    int ticks_ = 0;
    int ticks_since_end_ = 0;
};

} // namespace

Transition show_me(Context& context, Run run) {
    std::visit([](auto& world) { world = world.at_safe_point(); }, run.world());
    return push<ShowMe>(context, std::move(run));
}

} // namespace burrowbound
