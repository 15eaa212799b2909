#include "states/play/show_me.hpp"

#include "bot/run_pilot.hpp"
#include "states/menus/dialog.hpp"
#include "states/play/live_run.hpp"

namespace burrowbound {
namespace {

class ShowMe final : public State {
public:
    ShowMe(Context& context, Run run) : context_{context}, live_{context, std::move(run)} {}

    Transition update(const Frame& frame) override {
        if (frame.any_press() || frame.pressed(Command::Back)) return pop();
        if (live_.run().status() != Status::Playing) {
            live_.idle();
            return ++ticks_since_end_ < ticks_per_second ? Transition{} : pop();
        }
        if (live_.frozen()) return {};
        const std::optional<Input> input = pilot_.choose(live_.run());
        if (!input) {
            context_.notify("The bot gets no further: " + pilot_.reason());
            return pop();
        }
        for (const PlacedEvent& happened : live_.step(*input))
            context_.speaker.play(happened.event);
        return {};
    }

    void draw(const Canvas& canvas) const override {
        live_.draw(canvas, context_.scene_options());
        canvas.outline(screen, palette::fire[4]);
        const std::array prompts{
            Prompt{context_.keycap(Command::Back), "The bot is showing the way. Take over"}};
        draw_bottom_prompts(canvas, context_.ui, prompts);
    }

private:
    Context& context_;
    LiveRun live_;
    bot::RunPilot pilot_;
    int ticks_since_end_ = 0;
};

} // namespace

Transition show_me(Context& context, Run run) {
    std::visit([](auto& world) { world = world.at_safe_point(); }, run.world());
    return push<ShowMe>(context, std::move(run));
}

} // namespace burrowbound
