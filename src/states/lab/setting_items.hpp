#pragma once

#include "formats/generator_options.hpp"
#include "states/menus/menu.hpp"

#include <burrowbound/chance.hpp>

#include <map>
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
    MenuItem item(Context& context, const LabRow& row, Value Options::* member) const {
        if constexpr (std::is_same_v<Value, Order>) {
            const auto stack = through<bool>(
                row.name,
                [member](const Options& options) { return options.*member == Order::Stack; },
                [member](Options& options, bool on) {
                    options.*member = on ? Order::Stack : Order::Queue;
                });
            return choice_item(context, stack, "lab.order.queue", "lab.order.stack");
        } else {
            const auto setting =
                through<Value>(row.name, member, [member](Options& options, Value value) {
                    options.*member = std::move(value);
                });
            if constexpr (std::is_same_v<Value, Seed>) return seed_item(context, setting);
            if constexpr (std::is_same_v<Value, Chance>) return chance_item(context, setting);
            if constexpr (std::is_same_v<Value, int>)
                return number_item(context, setting, row.usual);
            if constexpr (std::is_same_v<Value, bool>) {
                return choice_item(context, setting, "lab.rules.guarantee", "lab.rules.classroom");
            }
            return {};
        }
    }

    /// A number that follows the stage until it is set to something else.
    MenuItem item(Context& context, const LabRow& row, std::optional<int> Options::* member,
                  int (Options::*in_effect)() const) const {
        const auto write = [member, in_effect](Options& options, int value) {
            (options.*member).reset();
            if ((options.*in_effect)() != value) options.*member = value;
        };
        return number_item(context, through<int>(row.name, in_effect, write), row.usual);
    }

    std::vector<MenuItem> items(Context& context) const {
        std::map<int, MenuItem> by_place;
        each_option<Options>([&](const OptionRow& option, auto... members) {
            LabRow row = option.lab;
            if (row.name.empty()) row.name = option.name;
            if (row.place > 0) by_place[row.place] = item(context, row, members...);
        });
        std::vector<MenuItem> in_order;
        in_order.reserve(by_place.size());
        for (auto& [place, each] : by_place) in_order.push_back(std::move(each));
        return in_order;
    }
};

} // namespace burrowbound::lab
