#include "formats/hero_file.hpp"
#include "formats/pack_folder.hpp"
#include "support/any_pack.hpp"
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

/// The bytes take the place of the classic pack's file that they look most like.
void check_pack_bytes(std::string_view bytes) {
    constexpr std::array sets{"pieces/0-stand-ins.txt", "pieces/1-classroom.txt",
                              "pieces/2-hills.txt"};
    const char* const name = bytes.find("role:") != std::string::npos ? "rooms/vault.txt"
                             : bytes.find("encounter:") != std::string::npos
                                 ? "pack.txt"
                                 : sets[bytes.size() % sets.size()];
    const auto pack = check_any_pack_file({name, std::string{bytes}});
    if (pack && pack->floor_count() > 0 && unknown_names(*pack).empty()) {
        check_accepted(RunSpec{DungeonOptions{.rooms = 3, .pack = *pack}});
    }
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
                                    : holds(": ")              ? "pack"
                                                               : "text";
    if (reader != BURROWBOUND_READER) return -1;
    if (reader == "hero") {
        burrowbound::testing::check_hero_bytes(bytes);
    } else if (reader == "pack") {
        burrowbound::testing::check_pack_bytes(bytes);
    } else {
        burrowbound::testing::check_any_bytes(bytes);
    }
    return 0;
}
