#include "states/adventure/warren_state.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include <set>
#include <typeindex>

#ifdef BURROWBOUND_SANITIZED
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

using namespace burrowbound;
using namespace burrowbound::testing;

namespace {

/// Presses everything at random, and starts on another screen every so often.
class Monkey {
public:
    void play(int ticks, int ticks_a_launch, int ticks_a_picture) {
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick % ticks_a_launch == 0 || !game.machine->running()) launch();
            if (rng_.roll({1, 4})) game.machine->handle(random_event());
            game.wait();
            if (!game.machine->running()) continue;
            const State& top = *game.machine->states().back();
            screens_seen.emplace(typeid(top));
            if (tick % ticks_a_picture == 0) game.machine->draw();
        }
        game.machine->quit();
        game.machine.reset();
    }

    MemoryStore store;
    GameDriver game{store};
    std::set<std::type_index> screens_seen;

private:
    void launch() {
        if (game.machine) game.machine->quit();
        const Seed seed = rng_.next();
        const DungeonOptions dungeon{
            .seed = seed, .stage = rng_.between(1, 3), .rooms = rng_.between(1, 6)};
        const LevelOptions level{.seed = seed, .stage = rng_.between(1, 10)};
        const PlayOptions options{.bot = rng_.roll({1, 2})};
        switch (launches_++ % 8) {
        case 0: game.start<PlayState>(Run{dungeon}, options); break;
        case 1: game.start<PlayState>(Run{level}, options); break;
        case 2: game.start<DungeonGenState>(dungeon); break;
        case 3: game.start<LevelGenState>(level); break;
        case 4: game.start<PlayState>(Run{any_adventure(seed)}, options); break;
        case 5: game.start<WarrenState>(); break;
        default: game.start<StartState>(); break;
        }
    }

    AdventureOptions any_adventure(const Seed& seed) {
        AdventureOptions adventure{.seed = seed, .stage = rng_.between(1, 10)};
        for (const Relic relic : all_relics.members()) {
            if (rng_.roll({1, 3})) adventure.terms.given.add(relic);
        }
        return adventure;
    }

    device::Event random_event() {
        constexpr std::array common{Key::Up,    Key::Down, Key::Left, Key::Right, Key::Right,
                                    Key::Space, Key::X,    Key::C,    Key::E,     Key::Enter};
        const bool down = rng_.roll({1, 2});
        const int x = rng_.between(-5, screen.width + 5);
        const Point at{x, rng_.between(-5, screen.height + 5)};
        switch (rng_.below(40)) {
        case 0: return device::Clicked{at};
        case 1: return device::PointerMoved{at};
        case 2: return device::Typed{down ? "1" : "é/"};
        case 3: return device::Scrolled{down ? 1 : -1};
        case 4: return down ? device::Event{device::CopyAsked{}} : device::PasteAsked{};
        case 5:
        case 6:
            return device::PadChanged{static_cast<PadButton>(rng_.below(pad_button_count)), down};
        case 7:
        case 8:
        case 9: return device::KeyChanged{static_cast<Key>(rng_.between(4, 82)), down};
        default: return device::KeyChanged{common[rng_.below(common.size())], down};
        }
    }

    Rng rng_{2027};
    int launches_ = 0;
};

// The title, play, both labs, a dialog, the text field, the controls and Show me.
constexpr std::size_t kinds_of_screen = 8;

} // namespace

TEST_CASE("random input on every screen does no harm") {
    Monkey monkey;
    monkey.play(12'000, 500, 20);
    CHECK(monkey.screens_seen.size() >= kinds_of_screen - 2);
    CHECK(monkey.game.storage.take_notices().empty());
}

// Only AddressSanitizer can say how many bytes are held.
#ifdef BURROWBOUND_SANITIZED
namespace {

/// Pictures and glyphs are kept from their first showing on, which may come late.
void fill_caches(const Art& art) {
    art.platformer.read_all_backdrops();
    for (std::size_t biome = 0; biome < biome_names.size(); ++biome)
        art.platformer.interior(static_cast<Biome>(biome));
    for (const auto& [language, text] : Words::built_in()) {
        art.ui.font.width(text);
        art.ui.heading.width(text);
    }
}

/// Apart from the store, which stands for the disk.
std::size_t bytes_held(const MemoryStore& store) {
    std::size_t held = __sanitizer_get_current_allocated_bytes();
    for (const auto& [name, bytes] : store.blobs) held -= bytes.capacity();
    return held;
}

std::size_t soak(int minutes_a_part, int ticks_a_picture) {
    fill_caches(shipped_art());
    Monkey monkey;
    std::size_t after_first_part = 0;
    for (int part = 0; part < 6; ++part) {
        monkey.play(minutes_a_part * 60 * ticks_per_second, 10 * ticks_per_second, ticks_a_picture);
        const std::size_t held = bytes_held(monkey.store);
        if (part == 0) after_first_part = held;
        CHECK(held < after_first_part + 65'536);
    }
    return monkey.screens_seen.size();
}

} // namespace

TEST_CASE("minutes of random input on every screen hold no more memory") { soak(1, 20); }

TEST_CASE("an hour of random input on every screen holds no more memory", "[.][soak]") {
    CHECK(soak(10, 1) >= kinds_of_screen);
}
#endif
