#include "states/play/autoplay.hpp"

#include "bot/run_pilot.hpp"
#include "states/wording.hpp"

namespace burrowbound {
namespace {

class BotAutoplay final : public Autoplay {
public:
    bool ready(const Run& run) override {
        return run.status() != Status::Playing || pilot_.think(run);
    }
    std::optional<Input> next(const Run& run) override {
        if (run.status() == Status::Playing) return pilot_.choose(run);
        if (run.status() == Status::Lost || run.finished()) return std::nullopt;
        return Input{};
    }
    std::string label(const Words& words) const override { return words.say("watch.bot"); }
    std::string closing_words(const Words& words) const override {
        return words.say("watch.bot_stuck", {{"reason", reason_text(words, pilot_.reason())}});
    }

private:
    bot::RunPilot pilot_;
};

class ReplayAutoplay final : public Autoplay {
public:
    explicit ReplayAutoplay(std::shared_ptr<const Replay> replay) : player_{std::move(replay)} {}

    std::optional<Input> next(const Run& /*run*/) override {
        if (player_.finished() || player_.first_difference()) return std::nullopt;
        return player_.next_input();
    }
    void observe(const Run& run) override { player_.check(run); }
    std::string label(const Words& words) const override {
        return words.say("watch.replay",
                         {{"time", clock_text(player_.ticks_played())},
                          {"length", clock_text(std::ssize(player_.replay().ticks))}});
    }
    std::string closing_words(const Words& words) const override {
        const auto tick = player_.first_difference();
        return tick ? words.say("watch.replay_differs", {{"tick", *tick}})
                    : words.say("watch.replay_over");
    }

private:
    ReplayPlayer player_;
};

} // namespace

std::unique_ptr<Autoplay> bot_autoplay() { return std::make_unique<BotAutoplay>(); }

std::unique_ptr<Autoplay> replay_autoplay(std::shared_ptr<const Replay> replay) {
    return std::make_unique<ReplayAutoplay>(std::move(replay));
}

} // namespace burrowbound
