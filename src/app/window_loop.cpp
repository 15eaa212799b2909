#include "app/window_loop.hpp"

namespace burrowbound {

WindowLoop::WindowLoop(Machine& machine, Window& window, const Settings& settings)
    : machine_{machine}, window_{window}, settings_{settings}, pump_{window} {}

bool WindowLoop::frame(TickClock::Time now) {
    for (device::Event& event : pump_.poll()) machine_.handle(std::move(event));
    pacer_.run_until(now);
    if (!machine_.running()) return false;

    pump_.set_text_field(machine_.text_field());
    window_.set_mode(settings_.window_scale, settings_.fullscreen);
    window_.set_title(window_title(machine_));
    const bool shown = !window_.minimised() && pacer_.take_picture_due();
    if (shown) window_.present(machine_.draw());
    // Listing the devices is slow, and the first frame need not wait for it.
    pump_.look_for_pads();
    return shown;
}

} // namespace burrowbound
