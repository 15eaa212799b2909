#pragma once

#include "states/play/live_run.hpp"
#include "states/play/play_options.hpp"
#include "states/play/recording.hpp"
#include "states/play/run_saver.hpp"
#include "states/state.hpp"

#include <span>
#include <utility>

namespace burrowbound {

/// The run on screen. Every change to it goes through here, so that its save and its recording
/// follow.
class Session {
public:
    Session(Context& context, Run run, PlayOptions options);

    const PlayOptions& options() const { return options_; }
    const Run& run() const { return live_->run(); }
    LiveRun& live() { return *live_; }
    const LiveRun& live() const { return *live_; }

    /// These three throw InputError if the recording cannot be written.
    Events step(Input input);
    /// Goes on from a copy of the run that these inputs have taken further.
    void adopt(LiveRun further, std::span<const Input> inputs);
    /// If this one throws, the old run goes on.
    void restart(Run fresh);
    /// Begins the present stage again, as this pack has it. Throws as restart() does.
    void restart_stage(const Pack& pack);

    /// Notes for the book the enemies in this run, or in a copy that is only watched.
    void look_around(const Run& shown) {
        if (saver_) saver_->look_around(shown);
    }
    void save(Store::Pace pace);
    /// Saves the run and the recording, and says what stands in the way, however often it has been
    /// said before.
    std::optional<Warning> secure();
    /// What went wrong with a save during play. The same trouble is given once in a row.
    std::optional<Trouble> take_trouble() { return std::exchange(untold_, {}); }
    /// After a conflict, the other copy's.
    Slot rival_slot() const { return saver_->left_slot(); }
    bool take_new_record() { return std::exchange(new_record_, false); }

private:
    void keep_up(Store::Pace pace);

    Context& context_;
    PlayOptions options_;
    std::optional<LiveRun> live_;
    std::optional<Recording> recording_;
    std::optional<RunSaver> saver_;
    std::optional<Trouble> latest_;
    std::optional<Trouble> untold_;
    bool new_record_ = false;
};

} // namespace burrowbound
