#include "states/play/session.hpp"

#include "base/utf8_path.hpp"
#include "states/troubles.hpp"

#include <burrowbound/error.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

/// In an adventure that includes each loss, so that quitting takes none back.
bool is_worth_saving(const Run& run, const Events& events) {
    const auto any_of = [&](std::initializer_list<Event> wanted) {
        return std::ranges::any_of(wanted, [&](Event event) { return events.has(event); });
    };
    using enum Event;
    return any_of({RoomEntered, CheckpointReached}) ||
           (run.adventure() && any_of({HeroHurt, HeroFell, HeroDied, ChoiceMade, RelicTaken,
                                       WareBought, ShrineUsed, SiblingFreed, TreasureTaken}));
}

} // namespace

Session::Session(Context& context, Run run, PlayOptions options)
    : context_{context}, options_{std::move(options)} {
    if (options_.record_to) {
        recording_.emplace(context.host.files(), *options_.record_to, run.spec());
    }
    if (options_.saves) {
        saver_.emplace(context.storage, options_.continues.value_or(Slot{game_of(run.spec())}),
                       options_.continues ? &run : nullptr);
    }
    live_.emplace(context, std::move(run));
}

Events Session::step(Input input) {
    const bool new_stage = run().status() != Status::Playing;
    const Events events = live_->step(input);
    look_around(run());
    if (recording_) recording_->add(input, run());
    // A wipe hides the wait for the disk between stages. Play itself never waits.
    if (new_stage) {
        keep_up(Store::Pace::Sure);
    } else if (run().status() != Status::Playing || is_worth_saving(run(), events)) {
        keep_up(Store::Pace::Quick);
    }
    return events;
}

void Session::adopt(LiveRun further, std::span<const Input> inputs) {
    if (recording_) {
        Run retraced = run();
        for (const Input input : inputs) {
            retraced.step(input);
            recording_->add(input, retraced);
        }
    }
    live_.emplace(std::move(further));
    keep_up(Store::Pace::Sure);
}

void Session::keep_up(Store::Pace pace) {
    if (saver_ && run().finished()) new_record_ = saver_->set_record(run());
    save(pace);
    if (recording_ && run().status() != Status::Playing) recording_->save();
}

void Session::restart_stage(const Pack& pack) {
    RunSpec spec = repacked(run().spec(), pack);
    if (!context_.hero && spec.hero == hero_of(run().spec().pack())) spec.hero = hero_of(&pack);
    const Run::Tally& tally = run().tally();
    // A replay holds a run from its first tick, so a recorded one has to begin anew.
    restart(recording_ ? Run{starting_at(spec, tally.stage)}
                       : Run{spec, tally, run().stage_on_this_road(spec, tally.stage)});
}

void Session::restart(Run fresh) {
    if (recording_) {
        const std::string file = to_utf8(recording_->begin_again(fresh.spec()).filename());
        context_.notify(context_.say("play.recording_to", {{"file", file}}));
    }
    live_.emplace(context_, std::move(fresh));
    if (saver_) saver_->forget();
    latest_.reset();
    save(Store::Pace::Sure);
}

void Session::save(Store::Pace pace) {
    if (!saver_) return;
    const auto trouble = saver_->save(run(), pace);
    if (std::exchange(latest_, trouble) != trouble && trouble) untold_ = trouble;
}

std::optional<Warning> Session::secure() {
    try {
        if (recording_) recording_->save();
    } catch (const InputError& error) {
        return Warning{context_.say("leave.not_recorded"), error.what(), true};
    }
    save(Store::Pace::Sure);
    untold_.reset();
    if (!latest_) return std::nullopt;
    return warning_of(context_, *latest_);
}

} // namespace burrowbound
