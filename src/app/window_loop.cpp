#include "app/window_loop.hpp"

namespace burrowbound {
namespace {

constexpr int ticks_between_restful_frames = 10;

} // namespace

WindowLoop::WindowLoop(Machine& machine, Window& window, const Settings& settings)
    : machine_{machine}, window_{window}, settings_{settings}, pump_{window} {}

bool WindowLoop::frame(TickClock::Time now) {
    if (!clock_) clock_.emplace(now);
    for (device::Event& event : pump_.poll()) machine_.handle(std::move(event));
    for (int due = clock_->take_due(now); due > 0; --due, ++ticks_unshown_) machine_.tick();
    if (!machine_.running()) return false;

    pump_.set_text_field(machine_.text_field());
    window_.set_mode(settings_.window_scale, settings_.fullscreen);
    const std::string caption = machine_.caption();
    window_.set_title(caption.empty() ? "Burrowbound" : "Burrowbound - " + caption);
    if (window_.minimised() ||
        ticks_unshown_ < (machine_.restful() ? ticks_between_restful_frames : 1))
        return false;
    window_.present(machine_.draw());
    ticks_unshown_ = 0;
    return true;
}

} // namespace burrowbound
