#include "sim/sword.hpp"
#include "support/catch.hpp"

#include <string>

using namespace burrowbound;

namespace {

/// Plays a tick for each mark: '#' holds the button and '.' does not; 'B' and '_' do the same while
/// the hero is busy. Returns a mark for each tick: the swing that began, or '!' for a ready spin.
std::string swings_for(Sword& sword, const std::string& buttons, int charge_rate = 1) {
    std::string seen;
    bool was_held = false;
    for (const char mark : buttons) {
        const bool held = mark == '#' || mark == 'B';
        const auto event = sword.step({held && !was_held, held, mark < 'A', charge_rate});
        seen += event == Event::SpinReady ? '!' : event ? ".123S"[index_of(sword.swing)] : '.';
        was_held = held;
        REQUIRE(sword.is_sound());
    }
    return seen;
}

std::string wait_for(std::size_t ticks) { return std::string(ticks, '.'); }

} // namespace

TEST_CASE("sword: early presses make a combo of three, which then starts again") {
    Sword sword;
    CHECK(swings_for(sword, "#....#..........#.......................#.........") ==
          "1...........2...........3.....................1...");
}

TEST_CASE("sword: a pause ends the combo, and a primed sword spins once") {
    Sword sword;
    CHECK(swings_for(sword, "#" + wait_for(26) + "#").back() == '2');
    CHECK(swings_for(sword, wait_for(27) + "#").back() == '1');
    sword.primed = true;
    CHECK(swings_for(sword, wait_for(90) + "#").back() == 'S');
    CHECK(swings_for(sword, wait_for(90) + "#").back() == '1');
}

TEST_CASE("sword: letting go spins only after a full charge, and waits for a busy hero") {
    Sword sword;
    CHECK(swings_for(sword, std::string(43, '#') + "..") == "1" + wait_for(44));
    CHECK(swings_for(sword, std::string(44, '#') + "__.") == "1" + wait_for(42) + "!..S");
    sword = {};
    CHECK(swings_for(sword, std::string(22, '#') + ".", 2) == "1" + wait_for(20) + "!S");
}

TEST_CASE("sword: a dive keeps the combo, and a hit ends it") {
    Sword sword;
    swings_for(sword, "#..");
    sword.cut_short();
    CHECK_FALSE(sword.blade_out());
    CHECK(swings_for(sword, "________B____.") == wait_for(13) + "2");
    sword.fumble();
    CHECK(swings_for(sword, "#") == "1");
}
