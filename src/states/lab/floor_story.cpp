#include "states/lab/floor_story.hpp"

#include "states/lab/growth.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

int room_in_cell(std::span<const Room> rooms, Point cell) {
    const auto found = std::ranges::find(rooms, cell, &Room::cell);
    return found == rooms.end() ? no_room : static_cast<int>(found - rooms.begin());
}

int doors_among(std::span<const Room> rooms) {
    int sides = 0;
    for (const Room& room : rooms) sides += door_count(room);
    return sides / 2;
}

bool moved_rooms(const ShapingStep& step) {
    return !std::ranges::equal(step.floor.rooms, step.earlier, {}, &Room::cell, &Room::cell);
}

/// Its name in the catalogue's family lab.why.
std::string_view kind_of_lock(const ShapingStep& step) {
    if (step.barrier() == no_room) return "no_lock";
    const Room& behind = step.floor.rooms[step.barrier()];
    if (behind.boss) return "boss_lock";
    return behind.role == RoomRole::Miniboss ? "miniboss_lock" : "way_lock";
}

std::string describe_lock(const Words& words, const ShapingStep& step) {
    if (step.barrier() == no_room) return words.say("lab.floor.no_lock");
    const Room& behind = step.floor.rooms[step.barrier()];
    const int lock = step.floor.rooms[step.room].key;
    if (behind.role == RoomRole::Miniboss)
        return words.say("lab.floor.miniboss_lock", {{"lock", lock}});
    return words.say(
        behind.boss ? "lab.floor.boss_lock" : "lab.floor.way_lock",
        {{"lock", lock}, {"count", RoomTree{step.floor}.distance(step.room, step.barrier())}});
}

} // namespace

std::vector<ShapingStep> shaping_steps(const DungeonOptions& options) {
    std::vector<ShapingStep> steps;
    if (!options.shaped()) return steps;
    for (DungeonGenerator generator{options}; !generator.done();) {
        std::vector<Room> earlier = generator.dungeon().rooms;
        generator.step();
        if (generator.phase() < Phase::Loop) continue;
        const Dungeon& floor = generator.dungeon();
        steps.push_back({generator.phase(), room_in_cell(floor.rooms, generator.current()), floor,
                         std::move(earlier)});
    }
    return steps;
}

int ShapingStep::barrier() const {
    const RoomTree tree{floor};
    const KeyNumber key = floor.rooms[room].key;
    for (int each = 1; each < tree.size(); ++each) {
        const Room& here = floor.rooms[each];
        if (phase == Phase::Tool && here.role == RoomRole::Gate) return each;
        if (phase == Phase::Locks && key != 0 && here.door(tree.way_back(each)).lock == key)
            return each;
    }
    return no_room;
}

std::vector<int> ShapingStep::shut_off() const {
    const RoomTree tree{floor};
    const int first = barrier();
    std::vector<int> rooms;
    for (int each = 0; first != no_room && each < tree.size(); ++each) {
        // A gate is sealed on its far sides.
        if (tree.leads_to(first, each) && (each != first || phase != Phase::Tool))
            rooms.push_back(each);
    }
    return rooms;
}

std::vector<int> ShapingStep::ring() const {
    const Room& here = floor.rooms[room];
    if (phase == Phase::Loop) {
        for (const Point corner : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
            std::vector<int> square;
            for (const Point by : {Point{}, Point{corner.x, 0}, corner, Point{0, corner.y}})
                square.push_back(room_in_cell(floor.rooms, here.cell + by));
            if (std::ranges::count(square, no_room) == 0) return square;
        }
    }
    std::vector<int> rooms;
    if (phase != Phase::Shortcut) return rooms;
    const RoomTree tree{floor};
    for (const Side side : all_sides) {
        if (!here.door(side) || earlier[room].door(side)) continue;
        const int other = here.door(side).leads_to;
        rooms.push_back(tree.fork_of(room, other));
        for (int end : {room, other}) {
            for (; end != rooms.front(); end = tree.parent(end)) rooms.push_back(end);
        }
    }
    return rooms;
}

std::string describe_step(const Words& words, const ShapingStep& step) {
    const std::vector<Room>& rooms = step.floor.rooms;
    const RoomTree tree{step.floor};
    const auto with_role = [&](RoomRole role) {
        return std::ranges::count(rooms, role, &Room::role);
    };
    switch (step.phase) {
    case Phase::Loop: return words.say(moved_rooms(step) ? "lab.floor.moved" : "lab.floor.loop");
    case Phase::Ways:
        // The boss's own door is new.
        return words.say("lab.floor.ways", {{"kept", doors_among(rooms) - 1},
                                            {"doors", doors_among(step.earlier)},
                                            {"count", tree.depth(tree.boss())}});
    case Phase::Tool:
        return words.say("lab.floor.tool",
                         {{"count", std::ssize(step.shut_off())},
                          {"tool", words.name("tool", step.floor.design().tool.text)}});
    case Phase::Shrine: return words.say("lab.floor.shrine", {{"count", tree.depth(step.room)}});
    case Phase::Locks: return describe_lock(words, step);
    case Phase::Shortcut:
        return words.say("lab.floor.shortcut", {{"count", std::ssize(step.ring())}});
    case Phase::Roles:
        return words.say("lab.floor.roles", {{"fights", with_role(RoomRole::Fight)},
                                             {"crossings", with_role(RoomRole::Crossing)},
                                             {"puzzles", with_role(RoomRole::Puzzle)}});
    case Phase::Secrets:
        return words.say("lab.floor.secrets", {{"count", with_role(RoomRole::Secret)}});
    default:
        return words.say("lab.floor.done",
                         {{"built", std::ssize(rooms) - with_role(RoomRole::Secret)},
                          {"secrets", with_role(RoomRole::Secret)},
                          {"keys", std::ranges::max(rooms, {}, &Room::key).key}});
    }
}

std::string explain_step(const Words& words, const ShapingStep& step) {
    return words.name("lab.why",
                      step.phase == Phase::Locks ? kind_of_lock(step) : name(step.phase));
}

} // namespace burrowbound::lab
