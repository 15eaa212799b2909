#pragma once

#include "states/lab/lab_state.hpp"
#include "states/lab/option_items.hpp"
#include "states/navigation.hpp"

#include <functional>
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
        return OptionItems<Options>{context(), [this]() -> const Options& { return options(); },
                                    [this](const auto& edit) { change(edit); }}
            .all();
    }

private:
    RunSpec::Source source() const final { return options(); }
    void set_source(const RunSpec::Source& source) final { restart(std::get<Options>(source)); }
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
};

} // namespace burrowbound::lab
