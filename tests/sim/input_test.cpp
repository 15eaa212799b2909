#include "sim/input.hpp"
#include "support/catch.hpp"

using namespace burrowbound;

TEST_CASE("the bits that replays store keep their meaning") {
    CHECK((Button::Up | Button::Down | Button::Left | Button::Right).bits == 15);
    CHECK(Input{Button::Jump}.bits == 16);
    CHECK(Input{Button::Run}.bits == 32);
    CHECK(Input{Button::Use}.bits == 64);
    CHECK(Input::assist_bit == 128);
}

TEST_CASE("there is room for 31 buttons beside the assist") {
    Input held = Input::from_bits(Input::assist_bit);
    for (std::uint8_t place = 0; place < 31; ++place) {
        const Button button{place};
        CHECK_FALSE(held.holds(button));
        held = held | button;
        CHECK(held.holds(button));
    }
}
