#include "formats/hero_file.hpp"
#include "support/documents.hpp"
#include "support/platformer_play.hpp"

namespace burrowbound::testing {
namespace {

void check_hero_bytes(std::string_view bytes) {
    HeroDesign design;
    try {
        design = read_hero_file(bytes, "file");
    } catch (const InputError&) {
        return;
    }
    const Hero hero = design.hero();
    must_hold(read_hero_file(hero_file_text(design, true), "").hero() == hero, "a hero reads back");
    platformer::World world =
        world_of(drawn_level({"........%=?.", "M..g.~.^.=.F", "####.#######"}), hero);
    Masher masher{bytes.size()};
    for (int tick = 0; tick < 300; ++tick) world.step(masher.next());
    world.restore(world.state());
}

} // namespace
} // namespace burrowbound::testing

// Each fuzzer keeps to the inputs that hold its reader's mark, so that its time goes to that
// reader. NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view bytes{data, size};
    const auto holds = [&](std::string_view mark) { return bytes.find(mark) != std::string::npos; };
    const std::string_view reader = holds("\"tilewidth\"")     ? "tiled"
                                    : holds("\"replay\"")      ? "replay"
                                    : holds("\"jump_height\"") ? "hero"
                                    : holds("\"kind\"")        ? "json"
                                                               : "text";
    if (reader != BURROWBOUND_READER) return -1;
    if (reader == "hero") {
        burrowbound::testing::check_hero_bytes(bytes);
    } else {
        burrowbound::testing::check_any_bytes(bytes);
    }
    return 0;
}
