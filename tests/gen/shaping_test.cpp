#include "support/catch.hpp"

#include <burrowbound/dungeon_generator.hpp>

#include <algorithm>
#include <cstdio>
#include <map>
#include <set>

namespace burrowbound {
namespace {

DungeonOptions adventure_floor(std::uint64_t seed, int stage) {
    return {.seed = seed, .stage = stage, .pack = *Pack::built_in("adventure")};
}

/// A player between rooms, by the rules of the doors alone.
struct Explorer {
    int room = 0;
    std::uint64_t keys = 1;
    bool tool = false;
    bool shortcut = false;

    friend auto operator<=>(const Explorer&, const Explorer&) = default;
};

std::vector<Explorer> moves_of(const Dungeon& dungeon, const Explorer& now, bool finds_tool) {
    std::vector<Explorer> moves;
    const Room& room = dungeon.rooms[now.room];
    // Taking what is there is a move of its own, which a player may forget.
    moves.push_back({now.room, now.keys | std::uint64_t{1} << room.key,
                     now.tool || (finds_tool && room.role == RoomRole::Miniboss), now.shortcut});
    for (const Side side : all_sides) {
        const Doorway& door = room.door(side);
        if (!door || (now.keys >> door.lock & 1U) == 0) continue;
        if (door.kind == DoorKind::Barred && !now.shortcut) continue;
        if (door.kind == DoorKind::Sealed && room.role == RoomRole::Gate && !now.tool) continue;
        const bool unbars =
            dungeon.rooms[door.leads_to].door(opposite(side)).kind == DoorKind::Barred;
        moves.push_back({door.leads_to, now.keys, now.tool, now.shortcut || unbars});
    }
    return moves;
}

/// Every state that can be reached, with those that lead to it.
using States = std::map<Explorer, std::vector<Explorer>>;

States all_states(const Dungeon& dungeon, bool finds_tool) {
    States states{{Explorer{}, {}}};
    for (std::vector<Explorer> open{Explorer{}}; !open.empty();) {
        const Explorer now = open.back();
        open.pop_back();
        for (const Explorer& next : moves_of(dungeon, now, finds_tool)) {
            if (!states.contains(next)) open.push_back(next);
            states[next].push_back(now);
        }
    }
    return states;
}

std::size_t rooms_in(const States& states) {
    std::set<int> rooms;
    for (const auto& [state, before] : states) rooms.insert(state.room);
    return rooms.size();
}

bool every_state_can_win(const Dungeon& dungeon, const States& states) {
    std::set<Explorer> winning;
    std::vector<Explorer> open;
    for (const auto& [state, before] : states) {
        if (dungeon.rooms[state.room].boss && winning.insert(state).second) open.push_back(state);
    }
    while (!open.empty()) {
        const Explorer now = open.back();
        open.pop_back();
        for (const Explorer& before : states.at(now)) {
            if (winning.insert(before).second) open.push_back(before);
        }
    }
    return winning.size() == states.size();
}

/// Whether a room that shuts the hero in lies between two others that do.
bool has_three_fights_in_a_row(const Dungeon& dungeon) {
    const auto shuts = [](const Room& room) {
        return room.boss || room.role == RoomRole::Fight || room.role == RoomRole::Miniboss;
    };
    return std::ranges::any_of(dungeon.rooms, [&](const Room& room) {
        return shuts(room) && std::ranges::count_if(room.doors, [&](Doorway door) {
                                  return door && shuts(dungeon.rooms[door.leads_to]);
                              }) > 1;
    });
}

/// The first promise that the floor breaks, or nothing.
std::string broken_promise(const DungeonOptions& options) {
    const Dungeon dungeon = DungeonGenerator::generate(options);
    const std::vector<Room>& rooms = dungeon.rooms;
    const RoomTree tree{dungeon};
    const auto with_role = [&](RoomRole role) {
        return std::ranges::count(rooms, role, &Room::role);
    };
    std::map<DoorKind, int> doors;
    int sides = 0;
    for (const Room& room : rooms) {
        for (const Doorway& door : room.doors) {
            sides += door ? 1 : 0;
            ++doors[door.kind];
        }
    }
    if (std::ssize(rooms) != options.room_count() + 2) return "the number of rooms";
    if (sides != 2 * std::ssize(rooms) || doors[DoorKind::Barred] != 1) return "one loop";
    if (with_role(RoomRole::Miniboss) != 1 || with_role(RoomRole::Shrine) != 1)
        return "one of each";
    if (with_role(RoomRole::Secret) != 2 || doors[DoorKind::Hidden] != 2) return "two secrets";
    if (with_role(RoomRole::Puzzle) == 0 || with_role(RoomRole::Fight) < 2) return "things to do";
    if (has_three_fights_in_a_row(dungeon)) return "a rest between fights";

    const States states = all_states(dungeon, true);
    if (rooms_in(states) != rooms.size()) return "every room can be reached";
    if (!every_state_can_win(dungeon, states)) return "no order gets stuck";
    int opened = 0;
    const States without = all_states(dungeon, false);
    for (int room = 0; room < std::ssize(rooms); ++room) {
        const auto is_here = [&](const auto& entry) { return entry.first.room == room; };
        const bool needs_tool = std::ranges::none_of(without, is_here);
        if (rooms[room].boss && !needs_tool) return "the boss needs the tool";
        opened += needs_tool && !rooms[room].boss && rooms[room].role != RoomRole::Secret ? 1 : 0;
        const Room& here = rooms[room];
        const bool rewards = here.boss || here.key != 0 || here.treasure ||
                             here.role == RoomRole::Miniboss || here.role == RoomRole::Shrine ||
                             here.role == RoomRole::Secret;
        if (tree.beyond(room) == 0 && !rewards) return "dead ends hold rewards";
        if (here.role != RoomRole::Miniboss || options.lock_count() < 2) continue;
        const KeyNumber lock = here.door(tree.way_back(room)).lock;
        if (lock == 0 || std::ranges::find(rooms, lock, &Room::key)->role != RoomRole::Gate) {
            return "the gate is seen before the tool is found";
        }
    }
    return opened >= 3 ? "" : "the tool opens three rooms";
}

void check_floors(std::uint64_t count, void (*vary)(DungeonOptions&)) {
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        DungeonOptions options = adventure_floor(seed, static_cast<int>(seed % 3) + 1);
        vary(options);
        if (const std::string broken = broken_promise(options); !broken.empty()) {
            FAIL("seed " << seed << ", floor " << options.stage << ": " << broken);
        }
    }
    SUCCEED();
}

void check_other_options(std::uint64_t count) {
    check_floors(count, [](DungeonOptions& options) { options.order = Order::Stack; });
    check_floors(count, [](DungeonOptions& options) { options.skip = Chance{0}; });
    check_floors(count, [](DungeonOptions& options) { options.skip = Chance{1}; });
    check_floors(count, [](DungeonOptions& options) {
        options.locks = static_cast<int>(options.seed.value() % 7);
    });
    check_floors(count / 4, [](DungeonOptions& options) {
        options.rooms = 10 + static_cast<int>(options.seed.value() % 31);
    });
}

} // namespace

TEST_CASE("a shaped floor keeps its promises, and no order of play gets stuck") {
    check_floors(90, [](DungeonOptions&) {});
    check_other_options(12);
}

TEST_CASE("sweep: shaped floors", "[.sweep]") {
    constexpr int floors = 100'000;
    int failed = 0;
    for (int seed = 0; seed < floors; ++seed) {
        const std::string broken = broken_promise(adventure_floor(seed, seed % 3 + 1));
        if (broken.empty()) continue;
        ++failed;
        std::printf("seed %d, floor %d: %s\n", seed, seed % 3 + 1, broken.c_str());
    }
    std::printf("%d floors, %d with a broken promise\n", floors, failed);
    CHECK(failed == 0);
}

TEST_CASE("sweep: shaped floors with other options", "[.sweep]") { check_other_options(4'000); }

TEST_CASE("shaping is further steps of the generator, and a copy carries on alike") {
    const DungeonOptions options = adventure_floor(7, 2);
    DungeonGenerator generator{options};
    while (generator.phase() != Phase::Loop) generator.step();
    std::vector<std::string_view> phases;
    while (!generator.done()) {
        DungeonGenerator copy = generator;
        while (!copy.done()) copy.step();
        CHECK(copy.dungeon() == DungeonGenerator::generate(options));
        CHECK_FALSE(generator.growing());
        generator.step();
        phases.push_back(name(generator.phase()));
    }
    CHECK(phases == std::vector<std::string_view>{"ways", "tool", "shrine", "locks", "locks",
                                                  "locks", "shortcut", "roles", "secrets", "done"});
}

TEST_CASE("a floor that is raw or too small for a shape has only the rooms asked for") {
    DungeonOptions options = adventure_floor(3, 1);
    options.rooms = 6;
    CHECK(DungeonGenerator::generate(options).rooms.size() == 6);
    options.rooms = 12;
    options.raw = true;
    const Dungeon raw = DungeonGenerator::generate(options);
    CHECK(std::ranges::count(raw.rooms, RoomRole::Room, &Room::role) == std::ssize(raw.rooms));
    options.rooms = FloorDesign::most_shaped_rooms + 1;
    CHECK_THROWS_WITH(DungeonGenerator{options}, "a floor with a tool has at most 100 rooms");
}

} // namespace burrowbound
