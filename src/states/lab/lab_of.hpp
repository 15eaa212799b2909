#pragma once

#include "formats/generator_options.hpp"
#include "states/lab/lab_state.hpp"
#include "states/lab/setting_items.hpp"
#include "states/navigation.hpp"

#include <functional>
#include <map>
#include <vector>

namespace burrowbound::lab {

/// The part of a lab that reads and changes its generator's options.
template <class Options>
class LabOf : public LabState {
protected:
    using LabState::LabState;

    virtual const Options& options() const = 0;
    /// Begins the generator again. Throws InputError, and then changes nothing.
    virtual void restart(const Options& options) = 0;

    const Seed& seed() const final { return options().seed; }
    bool raw() const final { return options().raw; }

    std::vector<MenuItem> settings() {
        std::map<int, MenuItem> by_place;
        each_option<Options>([&](const OptionRow& option, auto... members) {
            LabRow row = option.lab;
            if (row.name.empty()) row.name = option.name;
            if (row.place > 0) by_place[row.place] = item(row, members...);
        });
        std::vector<MenuItem> in_order;
        in_order.reserve(by_place.size());
        for (auto& [place, each] : by_place) in_order.push_back(std::move(each));
        return in_order;
    }

private:
    void set_seed(const Seed& seed) final {
        change([&](Options& of) { of.seed = seed; });
    }
    const Pack& pack() const final { return options().pack; }
    void set_pack(const Pack& pack) final {
        change([&](Options& of) { of.pack = pack; });
    }
    Transition play() const final { return to_play(context(), options()); }

    /// Restarts with an edited copy of the options, and returns to the same step, or to the end.
    void change(const std::function<void(Options&)>& edit) {
        const int place = step();
        const bool at_end = place == steps();
        Options changed = options();
        edit(changed);
        restart(changed);
        seek(at_end ? steps() : std::min(place, steps()));
    }

    /// `write` takes a copy of the options and the new value.
    template <class Value, class Read, class Write>
    Setting<Value> through(std::string_view name, Read read, Write write) {
        return {
            name, [this, read] { return std::invoke(read, options()); },
            [this, write](const Value& value) { change([&](Options& of) { write(of, value); }); }};
    }

    template <class Value>
    MenuItem item(const LabRow& row, Value Options::* member) {
        if constexpr (std::is_same_v<Value, Order>) {
            const auto stack = through<bool>(
                row.name, [member](const Options& of) { return of.*member == Order::Stack; },
                [member](Options& of, bool on) { of.*member = on ? Order::Stack : Order::Queue; });
            return choice_item(context(), stack, "lab.order.queue", "lab.order.stack");
        } else {
            const auto setting =
                through<Value>(row.name, member, [member](Options& of, Value value) {
                    of.*member = std::move(value);
                });
            if constexpr (std::is_same_v<Value, Seed>) return seed_item(context(), setting);
            if constexpr (std::is_same_v<Value, Chance>) return chance_item(context(), setting);
            if constexpr (std::is_same_v<Value, int>)
                return number_item(context(), setting, row.usual);
            if constexpr (std::is_same_v<Value, bool>) {
                return choice_item(context(), setting, "lab.rules.guarantee",
                                   "lab.rules.classroom");
            }
            return {};
        }
    }

    /// A number that follows the stage until it is set to something else.
    MenuItem item(const LabRow& row, std::optional<int> Options::* member,
                  int (Options::*in_effect)() const) {
        const auto write = [member, in_effect](Options& of, int value) {
            (of.*member).reset();
            if ((of.*in_effect)() != value) of.*member = value;
        };
        return number_item(context(), through<int>(row.name, in_effect, write), row.usual);
    }
};

} // namespace burrowbound::lab
