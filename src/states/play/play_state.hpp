#pragma once

#include "states/pack_watch.hpp"
#include "states/play/autoplay.hpp"
#include "states/play/play_menus.hpp"
#include "states/play/player.hpp"
#include "states/play/session.hpp"
#include "states/play/watch_controls.hpp"
#include "states/wipe.hpp"

namespace burrowbound {

/// The screen of either game, played or watched. It decides what each frame goes to.
class PlayState final : public State {
public:
    PlayState(Context& context, Run run, PlayOptions options);

    void enter() override { session_.save(Store::Pace::Sure); }
    Transition update(const Frame& frame) override;
    Transition update_covered() override;
    void draw(const Canvas& canvas) const override;
    void draw_covered(const Canvas& canvas) const override {
        session_.live().draw_without_hud(canvas);
    }
    void draw_over(const Canvas& canvas, const std::function<void()>& notice) const override {
        session_.live().draw_over(canvas, notice);
    }
    std::optional<Warning> prepare_to_leave(bool quitting) override;
    bool still_when_covered() const override { return run().status() == Status::Playing; }
    std::string caption() const override;
    std::string command() const override;

    const Run& run() const { return session_.run(); }

private:
    void begin();
    Transition play(const Frame& frame);
    Transition watch(const Frame& frame);
    /// Lets the picture of a stage that is over run on for a while. False once it has.
    bool lingers();
    void step(Input input);
    /// Starts again if the file or the pack has changed, and says whether it did.
    bool reload();
    bool reload_file();
    /// Closes every menu and does something while a wipe hides the screen.
    Transition behind_wipe(std::function<void()> change);
    PlayMenus::Actions menu_actions();

    Context& context_;
    Session session_;
    PlayMenus menus_;
    Player player_;
    /// Null while the player plays.
    std::unique_ptr<Autoplay> autoplay_;
    WatchControls watch_controls_;
    std::optional<FileWatch> file_watch_;
    std::optional<PackWatch> pack_watch_;
    Wipe wipe_;
    std::function<void()> after_wipe_;

    /// Asked for during a wipe, the pause comes once the wipe opens.
    bool pause_asked_ = false;
    bool map_open_ = false;
    /// Play waits for a press whenever the player may have their mind elsewhere.
    bool holding_ = false;
    int ticks_since_end_ = 0;
};

/// Plays the level or the dungeon in a file, or watches the replay. A file of saves is added to the
/// player's own, and gives the title. Throws InputError.
std::unique_ptr<State> play_file(Context& context, const UserFiles::Path& path,
                                 PlayOptions options);

} // namespace burrowbound
