#pragma once

#include "bot/run_pilot.hpp"
#include "states/menus/menu.hpp"
#include "states/pack_watch.hpp"
#include "states/play/live_run.hpp"
#include "states/wipe.hpp"

namespace burrowbound {

/// The title: the logo and the menu, with the bot playing behind them.
class StartState final : public State {
public:
    explicit StartState(Context& context);

    void enter() override;
    void reword() override;
    Transition update(const Frame& frame) override;
    Transition update_covered() override;
    void draw(const Canvas& canvas) const override;
    void draw_covered(const Canvas& canvas) const override;
    bool still_when_covered() const override { return false; }
    std::string caption() const override;

private:
    std::vector<MenuItem> menu_items();
    void lay_out();
    void begin_demo();
    void play_demo();

    Context& context_;
    PackWatch pack_watch_;
    /// Made on entering, once the screen before has saved its run.
    std::optional<Menu> menu_;
    Rect panel_;
    int logo_left_ = 0;
    std::optional<LiveRun> demo_;
    bot::RunPilot pilot_;
    int demos_begun_ = 0;
    Wipe wipe_;
};

} // namespace burrowbound
