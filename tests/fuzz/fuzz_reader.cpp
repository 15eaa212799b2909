#include "formats/hero_file.hpp"
#include "formats/pack_rules.hpp"
#include "formats/storage/migration.hpp"
#include "formats/storage/saved_run.hpp"
#include "support/any_pack.hpp"
#include "support/documents.hpp"
#include "support/platformer_play.hpp"

#include <nlohmann/json.hpp>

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

/// A legend up to its last brace, and then a level to read with it.
void check_legend_bytes(std::string_view bytes) {
    const std::size_t end = bytes.rfind('}') + 1;
    try {
        const Legend legend = read_legend(bytes.substr(0, end));
        read_document(std::string{bytes.substr(end)} + "\nM.Q?.E\n######", "level",
                      {Pack{}, legend});
    } catch (const InputError&) {
        return;
    }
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
    if (pack && pack->floor_count() > 0 && game_faults(*pack).empty()) {
        record(RunSpec{DungeonOptions{.rooms = 3, .pack = *pack}}, 40);
    }
}

/// The checksum is passed over, as it would stop every changed input.
void check_save_bytes(std::string_view bytes) {
    std::string data;
    try {
        nlohmann::json file = parse_json(bytes);
        migrate(file.at("data"), file.at("version").get<std::int64_t>());
        data = run_to_json(run_from_json(JsonField{file.at("data")}));
    } catch (const InputError&) {
        return;
    } catch (const nlohmann::json::exception&) {
        return;
    }
    must_hold(run_to_json(run_from_json(JsonTree{data}.root())) == data, "a save reads back");
}

/// Each fuzzer keeps to the inputs that hold its reader's mark, so that its time goes to that
/// reader. False for any other input.
bool check_bytes(std::string_view reader, std::string_view bytes) {
    const auto holds = [&](std::string_view mark) { return bytes.find(mark) != std::string::npos; };
    const std::string_view plain = reader == "pack" && holds(": ") ? "pack" : "text";
    const std::string_view marked = holds("<map ") || holds("<tileset ") ? "xml"
                                    : holds("\"tilewidth\"")             ? "tiled"
                                    : holds("\"checksum\"")              ? "save"
                                    : holds("\"replay\"")                ? "replay"
                                    : holds("\"jump_height\"")           ? "hero"
                                    : holds("\"kind\"")                  ? "json"
                                                                         : plain;
    if (reader == "legend" && holds("{")) {
        check_legend_bytes(bytes);
        return true;
    }
    if (reader != marked) return false;
    if (reader == "hero") {
        check_hero_bytes(bytes);
    } else if (reader == "pack") {
        check_pack_bytes(bytes);
    } else if (reader == "save") {
        check_save_bytes(bytes);
    } else {
        check_any_bytes(bytes);
    }
    return true;
}

} // namespace
} // namespace burrowbound::testing

static std::string_view chosen_reader;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    const std::string_view program = (*argv)[0];
    chosen_reader = program.substr(program.rfind('_') + 1);
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    return burrowbound::testing::check_bytes(chosen_reader, {data, size}) ? 0 : -1;
}
