#include "view/rabbit.hpp"

namespace burrowbound {
namespace {

/// Mostly still and breathing, with a blink and a double twitch of an ear now and then.
int rabbit_idle_frame(int ticks) {
    const int moment = ticks / 6 % 40;
    if (moment == 12 || moment == 36) return 2;
    if (moment == 23 || moment == 25) return 3;
    return moment / 5 % 2;
}

int rabbit_frame_number(RabbitPose pose, int ticks) {
    switch (pose) {
    case RabbitPose::Idle: return rabbit_idle_frame(ticks);
    case RabbitPose::Walk: return ticks / 6 % 4;
    case RabbitPose::Run: return ticks / 4 % 4;
    case RabbitPose::Climb:
    case RabbitPose::Win: return ticks / 8 % 4;
    case RabbitPose::Land: return ticks < rabbit_landing_ticks / 2 ? 0 : 1;
    default: return ticks / 5 % 2;
    }
}

} // namespace

Sprite rabbit_frame(const Sheet& sheet, RabbitPose pose, int ticks) {
    return sheet.cell(rabbit_frame_number(pose, ticks), static_cast<int>(pose));
}

} // namespace burrowbound
