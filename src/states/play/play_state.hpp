#pragma once

#include "states/menus/menu.hpp"
#include "states/play/autoplay.hpp"
#include "states/play/file_watch.hpp"
#include "states/play/live_run.hpp"
#include "states/play/recording.hpp"
#include "states/wipe.hpp"

namespace burrowbound {

struct PlayOptions {
    /// Only a run begun from the title is saved and can set a record.
    bool saves = false;
    bool bot = false;
    std::shared_ptr<const Replay> replay;
    std::optional<std::filesystem::path> record_to;
    /// The file that the run came from, which is loaded again whenever it changes.
    std::optional<std::filesystem::path> file;
};

/// Either game being played or watched, with its pause, results, saving and recording.
class PlayState final : public State {
public:
    PlayState(Context& context, Run run, PlayOptions options);

    void enter() override;
    Transition update(const Frame& frame) override;
    Transition update_covered() override;
    void draw(const Canvas& canvas) const override;
    void draw_covered(const Canvas& canvas) const override;
    void leave() override;
    bool still_when_covered() const override { return run().status() == Status::Playing; }
    bool has_unsaved_progress() const override;
    std::string caption() const override;

    const Run& run() const { return live_->run(); }

private:
    void begin(Run run);
    void restart(const RunSpec& spec);
    Transition play(const Frame& frame);
    Transition watch(const Frame& frame);
    /// Steps the run, and sounds, records and saves what came of it.
    void step(Input input);
    bool can_be_continued() const;
    void save();
    /// Says whether it did.
    bool reload_file();
    void draw_watch_controls(const Canvas& canvas) const;
    /// Closes every menu and does something while a wipe hides the screen.
    Transition behind_wipe(std::function<void()> change);
    Transition go_on();

    // The menus are in play_menus.cpp.
    Transition pause();
    Transition ask_to_regenerate();
    Transition results();
    Transition ending();
    Transition end_of_watching();
    bool can_reseed() const;
    MenuItem restart_item();
    MenuItem title_item();

    Context& context_;
    PlayOptions options_;
    std::optional<LiveRun> live_;
    /// Null while the player plays.
    std::unique_ptr<Autoplay> autoplay_;
    std::optional<Recording> recording_;
    std::optional<FileWatch> file_watch_;
    Wipe wipe_;
    std::function<void()> after_wipe_;

    /// Asked for during a wipe, the pause comes once the wipe opens.
    bool pause_asked_ = false;
    bool map_open_ = false;
    /// Play waits for a press on continuing and after Show me, and so does paused watching.
    bool holding_ = false;
    int watch_speed_ = 1;
    /// Buttons pressed on ticks that the world sat out, kept for its next step.
    Input latched_;
    Input previous_buttons_;
    int ticks_ = 0;
    int latest_press_tick_ = 0;
    int ticks_since_end_ = 0;
    bool beat_record_ = false;
};

/// Plays the level or the dungeon in a file, or watches the replay. Throws InputError.
std::unique_ptr<State> play_file(Context& context, const std::filesystem::path& path,
                                 PlayOptions options);

} // namespace burrowbound
