#include "states/lab/dungeon_code.hpp"

#include "states/lab/growth.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::lab {
namespace {

/// The arrows of the latest push's directions that met one of these fates, in their order.
std::string arrows_of(const DungeonGenerator& generator, std::initializer_list<Fate> fates) {
    std::string arrows;
    for (const auto [side, fate] : generator.attempts()) {
        if (std::ranges::count(fates, fate) > 0) arrows += arrow(side);
    }
    return arrows;
}

void list_visit(std::vector<CodeLine>& lines, const DungeonMoment& now) {
    const auto& [context, options, generator, again] = now;
    const bool visit = generator.phase() == Phase::Visit;
    const std::string cell = cell_text(context, generator.current());
    lines.push_back({0, context.say("code.dungeon.while"), light_if(visit, false),
                     fmt::format("{}<{}", generator.taken() - 1, options.room_count())});
    lines.push_back(
        {1, context.say(options.order == Order::Queue ? "code.dungeon.head" : "code.dungeon.top"),
         light_if(visit, true), cell});
    if (options.mark == Marking::Taken)
        lines.push_back({1, context.say("code.dungeon.mark"), light_if(visit, true)});
    lines.push_back({1, context.say("code.dungeon.build"), light_if(visit, true),
                     again ? context.say("code.dungeon.again") : ""});
}

void list_push(std::vector<CodeLine>& lines, const DungeonMoment& now) {
    using enum Fate;
    const auto& [context, options, generator, again] = now;
    const bool push = generator.phase() == Phase::Push;
    const auto add = [&](int indent, std::string text, std::string value) {
        lines.push_back(
            {indent, std::move(text), light_if(push, !value.empty()), std::move(value)});
    };
    add(1, context.say(options.no_shuffle ? "code.dungeon.fixed" : "code.dungeon.shuffled"),
        arrows_of(generator, {Skipped, Outside, Visited, Queued}));
    add(2, context.say("code.dungeon.skip", {{"chance", options.skip.text()}}),
        arrows_of(generator, {Skipped}));
    add(2, context.say("code.dungeon.refuse"), arrows_of(generator, {Outside, Visited}));
    add(2,
        context.say(options.mark == Marking::Queued ? "code.dungeon.mark_and_queue"
                                                    : "code.dungeon.queue"),
        arrows_of(generator, {Queued}));
    if (options.raw) return;
    const auto regrown = generator.regrown();
    add(1, context.say("code.dungeon.regrow"), regrown ? cell_text(context, *regrown) : "");
}

void list_finish(std::vector<CodeLine>& lines, const DungeonMoment& now) {
    const auto& [context, options, generator, again] = now;
    const bool doorways = generator.phase() == Phase::Doorways;
    std::string doors;
    for (const Side side : all_sides) {
        if (doorways && current_room(generator).door(side)) doors += arrow(side);
    }
    lines.push_back({0, context.say("code.dungeon.each_room"), light_if(doorways, false),
                     cell_text(context, generator.current())});
    lines.push_back({1, context.say("code.dungeon.doors"), light_if(doorways, true), doors});
    if (options.shaped()) {
        lines.push_back({0, context.say("code.dungeon.shape"),
                         light_if(generator.phase() > Phase::Doorways && !generator.done(), true)});
    }
    lines.push_back({0, context.say(options.raw ? "code.dungeon.boss" : "code.dungeon.locks"),
                     light_if(generator.done(), true)});
}

std::string what_push_did_to(const DungeonMoment& now, Point cell) {
    const auto& [context, options, generator, again] = now;
    if (generator.regrown() == cell) return context.say("story.cell.regrown");
    for (const auto [side, fate] : generator.attempts()) {
        if (generator.current() + offset(side) != cell) continue;
        return context.say(fate == Fate::Skipped  ? "story.cell.skipped"
                           : fate == Fate::Queued ? "story.cell.queued"
                                                  : "story.cell.visited",
                           {{"from", cell_text(context, generator.current())}});
    }
    return {};
}

std::string what_room_holds(const Context& context, const Dungeon& dungeon, Point cell) {
    const auto room = std::ranges::find(dungeon.rooms, cell, &Room::cell);
    if (room == dungeon.rooms.end()) return {};
    if (room->boss) return context.say("story.cell.boss");
    if (room->key != 0) return context.say("story.cell.key", {{"key", room->key}});
    return room->treasure ? context.say("story.cell.treasure") : "";
}

/// Nothing if the latest step left the cell alone.
std::string what_step_did_to(const DungeonMoment& now, Point cell) {
    const auto& [context, options, generator, again] = now;
    if (generator.phase() == Phase::Push) return what_push_did_to(now, cell);
    if (generator.done()) return what_room_holds(context, generator.dungeon(), cell);
    if (generator.current() != cell) return {};
    switch (generator.phase()) {
    case Phase::Ready: return context.say("story.cell.start");
    case Phase::Visit:
        if (again) return context.say("story.cell.again");
        return context.say("story.cell.built", {{"room", generator.taken()}});
    case Phase::Doorways:
        return context.say("story.cell.doors", {{"count", door_count(current_room(generator))}});
    default:
        return context.say(
            "story.cell.shaped",
            {{"phase", context.ui.words.name("lab.phase", name(generator.phase()))}});
    }
}

} // namespace

Listing dungeon_listing(const DungeonMoment& now) {
    const auto& [context, options, generator, again] = now;
    std::vector<CodeLine> lines{
        {0,
         context.say(options.mark == Marking::Queued ? "code.dungeon.mark_start"
                                                     : "code.dungeon.start"),
         light_if(generator.phase() == Phase::Ready, true),
         cell_text(context, generator.current())}};
    list_visit(lines, now);
    list_push(lines, now);
    list_finish(lines, now);
    return {std::move(lines),
            context.say(options.order == Order::Queue ? "code.dungeon.queue_variables"
                                                      : "code.dungeon.stack_variables",
                        {{"head", counted(context, generator.head())},
                         {"length", std::ssize(generator.queue())},
                         {"count", generator.taken()}})};
}

Story cell_story(const Context& context, const DungeonOptions& options, int steps, Point cell) {
    Story story{context.say("story.cell", {{"cell", cell_text(context, cell)}})};
    DungeonGenerator generator{options};
    for (int step = 0; step <= steps; ++step) {
        const bool again = step > 0 && step_finds_room(generator);
        if (auto text = what_step_did_to({context, options, generator, again}, cell); !text.empty())
            story.entries.push_back({step, std::move(text)});
    }
    const auto waiting = waiting_cells(generator);
    if (std::ranges::find(waiting, cell) != waiting.end()) {
        story.entries.push_back(
            {{}, context.say(generator.growing() ? "story.cell.waiting" : "story.cell.left")});
    }
    if (story.entries.empty()) story.entries.push_back({{}, context.say("story.cell.untouched")});
    return story;
}

} // namespace burrowbound::lab
