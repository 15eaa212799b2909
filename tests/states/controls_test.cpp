#include "states/controls.hpp"
#include "states/rebinding.hpp"
#include "support/catch.hpp"

using namespace burrowbound;

namespace {

Frame frame_after(Controls& controls, std::initializer_list<device::Event> events,
                  const Bindings& bindings = default_bindings) {
    for (const auto& event : events) controls.add(event);
    return controls.take_frame(bindings, false);
}

device::Event key_down(Key key) { return device::KeyChanged{key, true}; }
device::Event key_up(Key key) { return device::KeyChanged{key, false}; }

} // namespace

TEST_CASE("a press and a release inside one frame count") {
    Controls controls;
    CHECK(frame_after(controls, {key_down(Key::Z), key_up(Key::Z)}).buttons == Input{Button::Jump});
    CHECK(frame_after(controls, {}).buttons == Input{});
}

TEST_CASE("letting go and pressing again inside one frame is a new press") {
    Controls controls;
    frame_after(controls, {key_down(Key::Space)});
    CHECK(frame_after(controls, {key_up(Key::Space), key_down(Key::Space)}).buttons == Input{});
    CHECK(frame_after(controls, {}).buttons == Input{Button::Jump});
}

TEST_CASE("each of a burst of presses gets a frame of its own") {
    Controls controls;
    for (int press = 0; press < 31; ++press) {
        controls.add(key_down(Key::Enter));
        controls.add(key_up(Key::Enter));
    }
    int confirms = 0;
    for (int tick = 0; tick < 100; ++tick)
        confirms += int{frame_after(controls, {}).pressed(Command::Confirm)};
    CHECK(confirms == 31);
}

TEST_CASE("losing focus releases everything") {
    Controls controls;
    frame_after(controls, {key_down(Key::D), device::PadChanged{PadButton::X, true}});
    const Frame frame = frame_after(controls, {device::Interrupted{}});
    CHECK(frame.interrupted);
    CHECK(frame.buttons == Input{});
}

TEST_CASE("a held direction repeats in menus, and Confirm does not") {
    Controls controls;
    frame_after(controls, {key_down(Key::Space), key_down(Key::S)});
    int downs = 0;
    int confirms = 0;
    for (int tick = 0; tick < 60; ++tick) {
        const Frame frame = frame_after(controls, {});
        downs += int{frame.pressed(Command::Down)};
        confirms += int{frame.pressed(Command::Confirm)};
    }
    CHECK(downs == 8);
    CHECK(confirms == 0);
}

TEST_CASE(
    "however controls are rebound, each action keeps a key and a button of its own in each game") {
    Rng rng{1};
    Bindings bindings = default_bindings;
    bool sound = true;
    for (int turn = 0; turn < 2'000; ++turn) {
        const auto action = bindables[rng.below(bindables.size())].meaning;
        const auto key = static_cast<Key>(rng.between(4, 29));
        rebind(bindings, action, rng.below(2), key);
        rebind(bindings, action, static_cast<PadButton>(rng.below(pad_button_count)));
        for (const Binding& binding : bindings) {
            sound = sound && bindings.uses(binding.keys[0]) == 1 &&
                    binding.keys[0] != binding.keys[1] && bindings.uses(binding.keys[1]) <= 1 &&
                    bindings.uses(binding.pad) == 1;
        }
    }
    CHECK(sound);
}

TEST_CASE("the arrows keep their meaning in menus when bound to something else") {
    Bindings bindings = default_bindings;
    rebind(bindings, Button::Jump, 0, Key::Up);
    Controls controls;
    const Frame frame = frame_after(controls, {key_down(Key::Up)}, bindings);
    CHECK(frame.buttons == Input{Button::Jump});
    CHECK(frame.pressed(Command::Up));
    CHECK_FALSE(frame.pressed(Command::Confirm));
}

TEST_CASE("a stick pushed a little askew moves down a menu and changes nothing") {
    Controls controls;
    const Frame frame = frame_after(controls, {device::PadChanged{PadButton::Down, true},
                                               device::PadChanged{PadButton::Right, true}});
    CHECK(frame.buttons == (Button::Down | Button::Right));
    CHECK(frame.pressed(Command::Down));
    int rights = int{frame.pressed(Command::Right)};
    for (int tick = 0; tick < 60; ++tick)
        rights += int{frame_after(controls, {}).pressed(Command::Right)};
    CHECK(rights == 0);
}
