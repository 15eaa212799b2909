#pragma once

#include "states/adventure/plan.hpp"
#include "states/adventure/stroll.hpp"
#include "states/menus/menu.hpp"
#include "states/wipe.hpp"
#include "view/adventure/warren.hpp"

namespace burrowbound {

/// Home between runs: a place to walk about in, and to set out from.
class WarrenState final : public State {
public:
    explicit WarrenState(Context& context, Plan plan = {});

    void enter() override;
    Transition update(const Frame& frame) override;
    void draw(const Canvas& canvas) const override;
    void draw_covered(const Canvas& canvas) const override;
    std::string caption() const override { return context_.say("warren.title"); }

    const platformer::World& world() const { return stroll_.world(); }

private:
    void notice_spot();
    /// What Up does here, as a line of the catalogue, if it does anything.
    std::optional<std::string_view> verb() const;
    Transition use_spot();
    Transition open_menu();
    std::vector<MenuItem> menu_items();
    adventure::Card card() const;

    Context& context_;
    Plan plan_;
    Progress progress_;
    Stroll stroll_;
    std::optional<adventure::Spot> spot_;
    Wipe doorway_;
    Input held_ = Button::Up;
    int ticks_ = 0;
};

} // namespace burrowbound
