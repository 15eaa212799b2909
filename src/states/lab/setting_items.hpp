#pragma once

#include "states/menus/menu.hpp"

#include <burrowbound/chance.hpp>

#include <span>

namespace burrowbound::lab {

/// One row of a lab's settings. `set` may throw InputError, and then changes nothing.
template <class Value>
struct Setting {
    /// In the catalogue's families lab.setting and lab.hint.
    std::string_view name;
    std::function<Value()> get;
    std::function<void(Value)> set;
};

/// Choosing any of these three asks for an exact value. Left and right go through usual ones.
MenuItem seed_item(Context& context, const Setting<Seed>& setting);
MenuItem number_item(Context& context, const Setting<int>& setting, std::span<const int> usual);
MenuItem chance_item(Context& context, const Setting<Chance>& setting);

/// The value is a place among `names`, which are in the catalogue's family lab.choice.
MenuItem choice_item(Context& context, const Setting<int>& setting,
                     std::span<const std::string_view> names);

} // namespace burrowbound::lab
