// Prints the seed catalogue: one line for each of a spread of seeds and options of both generators.
// A line that changes means that a shared seed no longer gives the same world.
#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_maker.hpp>

#include <algorithm>
#include <iomanip>
#include <iostream>

namespace {

using namespace burrowbound;

/// Takes values one by one, so that neither padding nor byte order plays a part.
class Digest {
public:
    template <class... Values>
    void add(Values... values) {
        ((bits_ = scramble(bits_ + Rng::stride + static_cast<std::uint64_t>(values))), ...);
    }

    friend std::ostream& operator<<(std::ostream& out, Digest digest) {
        return out << std::hex << std::setfill('0') << std::setw(16) << digest.bits_ << std::dec;
    }

private:
    std::uint64_t bits_ = 0;
};

void print(const DungeonOptions& options, std::string_view flags) {
    const Dungeon dungeon = DungeonGenerator::generate(options);
    Digest digest;
    Point boss{-1, -1};
    int keys = 0;
    for (const Room& room : dungeon.rooms) {
        digest.add(room.cell.x, room.cell.y, room.key, room.boss, room.treasure);
        for (const Doorway door : room.doors) digest.add(door.leads_to, door.lock);
        if (room.boss) boss = room.cell;
        if (room.key != 0) ++keys;
    }
    std::cout << digest << " dungeon --seed " << options.seed.text() << " --stage " << options.stage
              << flags << ": " << dungeon.rooms.size() << " rooms, " << keys << " keys, boss at "
              << boss.x << ',' << boss.y << '\n';
}

void print(const LevelOptions& options, std::string_view flags) {
    const GameLevel level = generate_level(options);
    const Theme theme = level.theme;
    Digest digest;
    digest.add(theme.tileset, theme.topperset, theme.backdrop);
    for (int x = 0; x < level.tiles.width(); ++x) {
        for (const Tile tile : level.tiles.column(x)) digest.add(tile);
    }
    for (const auto& [type, prize, cell] : level.objects) digest.add(type, prize, cell.x, cell.y);
    for (const auto& [type, cell] : level.entities) digest.add(type, cell.x, cell.y);
    std::cout << digest << " level --seed " << options.seed.text() << " --stage " << options.stage
              << flags << ": " << level.tiles.width() << 'x' << level.tiles.height() << ", theme "
              << theme.tileset << theme.topperset << theme.backdrop << ", " << level.objects.size()
              << " objects, " << level.entities.size() << " enemies\n";
}

void print_dungeons(const Seed& seed) {
    using Options = DungeonOptions;
    for (int stage = 1; stage <= Pack{}.floor_count(); ++stage)
        print(Options{seed, false, stage}, "");
    print(Options{.seed = seed, .raw = true}, " --raw");
    print(Options{.seed = seed, .order = Order::Stack}, " --order stack");
    print(Options{.seed = seed, .skip = 1}, " --skip 1");
    print(Options{.seed = seed, .rooms = 100, .grid = 10}, " --rooms 100 --grid 10");
    print(Options{.seed = seed, .rooms = 1000, .locks = 8}, " --rooms 1000 --locks 8");
}

void print_levels(const Seed& seed) {
    using Options = LevelOptions;
    for (int stage = 1; stage <= Pack{}.level_count() + 1; ++stage)
        print(Options{seed, false, stage}, "");
    print(Options{.seed = seed, .stage = 1234}, "");
    print(Options{.seed = seed, .raw = true}, " --raw");
    print(Options{.seed = seed, .width = 10, .height = 7}, " --width 10 --height 7");
    print(Options{.seed = seed, .width = 10'000}, " --width 10000");
    print(Options{.seed = seed, .chasm = Chance::parse("0.5"), .snail = Chance::parse("33%")},
          " --chasm 0.5 --snail 33%");
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): none of these options is refused
    // The last three are "café", "兔子" and a rabbit, in UTF-8.
    for (const char* text : {"0", "7", "123456789", "18446744073709551615", "carrot", "caf\xc3\xa9",
                             "\xe5\x85\x94\xe5\xad\x90", "\xf0\x9f\x90\x87"}) {
        print_dungeons(Seed::parse(text));
        print_levels(Seed::parse(text));
    }
}
