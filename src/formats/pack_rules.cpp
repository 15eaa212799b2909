#include "formats/pack_rules.hpp"

#include "base/text.hpp"
#include "formats/dungeon_rules.hpp"
#include "sim/dungeon/dealing.hpp"
#include "sim/hero_design.hpp"

#include <algorithm>
#include <set>

namespace burrowbound {
namespace {

/// With each puzzle that it can have, its chest and as many enemies as it can hold.
std::vector<dungeon::Interior> fullest_rooms(const Layout& layout, const Room& room, int variant) {
    if (layout.open || layout.role > RoomRole::Boss) {
        const dungeon::Site site{.role = layout.role,
                                 .treasure = {dungeon::items::coin, {}, 1},
                                 .loose_coins = dungeon::coins_per_floor};
        return {dungeon::furnish_site(layout, room, {.variant = variant}, site)};
    }
    std::vector<dungeon::Interior> rooms;
    for (const dungeon::Puzzle puzzle : dungeon::puzzles_for(layout.role)) {
        dungeon::Furnishing furnishing{.variant = variant, .puzzle = puzzle, .chest = !room.boss};
        // One that cannot fly, on each post, or the one boss.
        const auto suits = [&](const auto* kind) {
            return kind->boss() == room.boss && !kind->miniboss && !kind->flies;
        };
        for (int count = room.boss ? 1 : Layout::max_posts; count > 0; --count) {
            furnishing.enemies.push_back(*std::ranges::find_if(dungeon::enemy_kinds(), suits));
        }
        rooms.push_back(dungeon::furnish(layout, room, furnishing));
    }
    return rooms;
}

} // namespace

std::vector<PackProblem> unknown_names(const Pack& pack) {
    std::vector<PackProblem> problems = dungeon::unknown_names(pack);
    if (built_in_hero(pack.hero().text) != nullptr) return problems;
    std::vector<std::string_view> heroes;
    for (const HeroDesign& design : built_in_heroes()) heroes.push_back(design.name);
    problems.emplace_back(pack.hero(), fmt::format("'{}' is not a hero: expected {}",
                                                   pack.hero().text, either_of(heroes)));
    return problems;
}

std::vector<PackProblem> layout_faults(const Layout& layout) {
    Room room{.boss = layout.role == RoomRole::Boss};
    room.doors.fill({.leads_to = 0});
    std::set<PackProblem> problems;
    // The doors are symmetrical, so no mirror image has a fault of its own.
    for (int variant = 0; variant < layout.variant_count(); ++variant) {
        for (const dungeon::Interior& interior : fullest_rooms(layout, room, variant)) {
            find_faults(interior, room, false, [&](auto what, Point tile, auto fault) {
                problems.emplace(layout.source_of(tile - dungeon::room_floor.corner()),
                                 fmt::format("the {} {}", what, fault));
            });
        }
    }
    return {problems.begin(), problems.end()};
}

std::vector<PackProblem> game_faults(const Pack& pack) {
    std::vector<PackProblem> problems = unknown_names(pack);
    for (const Layout& layout : pack.layouts()) {
        std::ranges::move(layout_faults(layout), std::back_inserter(problems));
    }
    return problems;
}

void check_playable(const Pack& pack) {
    std::vector<PackProblem> problems = game_faults(pack);
    if (!problems.empty()) throw PackError{pack.name(), std::move(problems)};
}

} // namespace burrowbound
