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

/// `off` and `on` are keys of the catalogue.
MenuItem choice_item(Context& context, const Setting<bool>& setting, std::string_view off,
                     std::string_view on);

/// Builds the settings of a lab whose options are `current()` and are changed by `apply`.
template <class Options>
struct SettingsOf {
    std::function<const Options&()> current;
    std::function<void(const Options&)> apply;

    /// `write` takes a copy of the options and the new value.
    template <class Value, class Read, class Write>
    Setting<Value> through(std::string_view name, Read read, Write write) const {
        return {name, [*this, read] { return std::invoke(read, current()); },
                [*this, write](Value value) {
                    Options changed = current();
                    write(changed, std::move(value));
                    apply(changed);
                }};
    }

    template <class Value>
    Setting<Value> field(std::string_view name, Value Options::* member) const {
        return through<Value>(name, member, [member](Options& options, Value value) {
            options.*member = std::move(value);
        });
    }

    /// A number that follows the stage until it is set to something else.
    Setting<int> size(std::string_view name, std::optional<int> Options::* member,
                      int (Options::*in_effect)() const) const {
        return through<int>(name, in_effect, [member, in_effect](Options& options, int value) {
            (options.*member).reset();
            if ((options.*in_effect)() != value) options.*member = value;
        });
    }

    /// The rows that both labs begin with.
    std::vector<MenuItem> first_items(Context& context) const {
        return {seed_item(context, field("seed", &Options::seed)),
                choice_item(context, field("rules", &Options::raw), "lab.rules.guarantee",
                            "lab.rules.classroom")};
    }
};

} // namespace burrowbound::lab
