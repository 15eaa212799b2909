#pragma once

#include "states/lab/lab_state.hpp"
#include "states/lab/many_seeds.hpp"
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

    /// The rows of the options named, or of all.
    std::vector<MenuItem> settings(std::span<const std::string_view> only = {}) {
        return OptionItems<Options>{context(), [this]() -> const Options& { return options(); },
                                    [this](const auto& edit) { change(edit); }}
            .all(only);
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

    Transition to_other_lab() const final {
        return open_lab(context(), counterpart_of(context(), options()));
    }
    Transition to_adventure() const final {
        return open_lab(context(),
                        Options{.seed = seed(), .pack = Pack::built_in("adventure").value()});
    }

    Transition open_many_seeds() final {
        if (!comparison_) comparison_ = std::make_shared<Comparison>(options());
        // Back from looking into one of its seeds, the view is as it was left.
        if (opened_ != options()) comparison_->set(options());
        return push<ManySeeds>(context(), comparison_, [this](const Subject& subject) {
            if (stepper_for(subject) != stepper_for(options())) return open_lab(context(), subject);
            restart(opened_.emplace(std::get<Options>(subject)));
            show(0, std::nullopt);
            return pop_all();
        });
    }

    /// Restarts with an edited copy of the options, and returns to the same step, or to the end.
    void change(const std::function<void(Options&)>& edit) {
        const int place = step();
        const bool at_end = place == steps();
        Options changed = options();
        edit(changed);
        if (stepper_for(changed) != stepper_for(options()))
            return hand_over(open_lab(context(), changed));
        restart(changed);
        seek(at_end ? steps() : std::min(place, steps()));
    }

    std::shared_ptr<Comparison> comparison_;
    /// The last that was picked there.
    std::optional<Options> opened_;
};

} // namespace burrowbound::lab
