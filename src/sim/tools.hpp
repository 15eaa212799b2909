#pragma once

#include "sim/inventory.hpp"

#include <optional>

namespace burrowbound {

/// In the order that they are found, and that Swap goes through them.
enum class Tool : std::uint8_t { Boomerang, Bomb, Vine };
inline constexpr std::array all_tools{Tool::Boomerang, Tool::Bomb, Tool::Vine};

constexpr Kept possession_of(Tool tool) {
    constexpr std::array<Kept, all_tools.size()> kept{"boomerang", "bomb", "vine"};
    return kept[index_of(tool)];
}

constexpr std::string_view name(Tool tool) { return possessions[possession_of(tool).row].name; }

constexpr int tools_held(const Inventory& inventory) {
    return static_cast<int>(std::ranges::count_if(
        all_tools, [&](Tool tool) { return inventory.has(possession_of(tool)); }));
}

/// The first that is held, counting round from the one at `place`.
constexpr std::optional<Tool> tool_from(const Inventory& inventory, std::size_t place) {
    for (std::size_t step = 0; step < all_tools.size(); ++step) {
        const Tool tool = all_tools[(place + step) % all_tools.size()];
        if (inventory.has(possession_of(tool))) return tool;
    }
    return std::nullopt;
}

constexpr std::optional<Tool> tool_in_hand(const Inventory& inventory) {
    return tool_from(inventory, static_cast<std::size_t>(inventory.count("tool_in_hand")));
}

constexpr void take_in_hand(Inventory& inventory, Tool tool) {
    inventory.add("tool_in_hand", static_cast<int>(tool) - inventory.count("tool_in_hand"));
}

/// False if there is no other to take.
constexpr bool swap_tool(Inventory& inventory) {
    const std::optional<Tool> held = tool_in_hand(inventory);
    if (!held) return false;
    const Tool next = tool_from(inventory, index_of(*held) + 1).value_or(*held);
    take_in_hand(inventory, next);
    return next != *held;
}

} // namespace burrowbound
