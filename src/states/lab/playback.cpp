#include "states/lab/playback.hpp"

#include "sim/input.hpp"

namespace burrowbound::lab {
namespace {

constexpr std::array steps_per_second{1, 2, 4, 8, 15, 30, 60, 250, 1'000, 4'000, 15'000, 60'000};
constexpr int top_notch = steps_per_second.size() - 1;
constexpr int patient_seconds = 30;

} // namespace

Playback::Playback(int steps, bool running) : running_{running} {
    while (notch_ < top_notch && steps_per_second[notch_] * patient_seconds < steps) ++notch_;
}

void Playback::set_running(bool running) {
    running_ = running;
    // The first step answers the key at once.
    owed_ = ticks_per_second - 1;
}

bool Playback::change_speed(int notches) {
    if (notch_ + notches < 0 || notch_ + notches > top_notch) return false;
    notch_ += notches;
    return true;
}

void Playback::cycle_speed() {
    if (!change_speed(1)) notch_ = 0;
}

int Playback::speed() const { return steps_per_second[notch_]; }

int Playback::tick() {
    if (!running_) return 0;
    owed_ += speed();
    const int due = owed_ / ticks_per_second;
    owed_ %= ticks_per_second;
    return due;
}

} // namespace burrowbound::lab
