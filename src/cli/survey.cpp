#include "bot/run_pilot.hpp"
#include "cli/commands.hpp"
#include "cli/measures.hpp"
#include "cli/streams.hpp"
#include "cli/survey_tally.hpp"
#include "cli/workers.hpp"
#include "formats/command_options.hpp"
#include "options/options.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>

namespace burrowbound::cli {
namespace {

void measure_stage(const Run& run, SurveyTally& tally) {
    if (const GameLevel* level = level_in(run)) {
        const std::vector<int> gaps = gap_widths(*level);
        for (const int width : gaps) tally.add_measure(Measure::GapWidth, width);
        tally.add_measure(Measure::WidestGap, widest(gaps));
        tally.add_measure(Measure::Enemies, std::ssize(level->entities));
    } else if (const Dungeon* dungeon = dungeon_in(run)) {
        tally.add_measure(Measure::Rooms, std::ssize(dungeon->rooms));
        tally.add_measure(Measure::DeadEnds, dead_ends(*dungeon));
        tally.add_measure(Measure::Locks, locks_in(*dungeon));
    }
}

bot::Verdict survey_run(Run run, const SurveyRequest& request, SurveyTally& tally) {
    for (std::int64_t ticks = 0;;) {
        measure_stage(run, tally);
        const bot::Proof proof = bot::prove_stage(run, true);
        tally.plot.add({run, proof}, request.plot);
        if (proof.verdict != bot::Verdict::Proven) return proof.verdict;
        ticks += std::ssize(proof.inputs);
        if (!request.whole_run || run.on_final_stage() ||
            run.tally().stage > run.spec().final_stage()) {
            tally.add_measure(Measure::Seconds, ticks / ticks_per_second);
            return proof.verdict;
        }
        for (const Input input : proof.inputs) run.step(input);
        if (run.status() != Status::Won) return bot::Verdict::Unknown;
        run.step({});
    }
}

void survey_adventure(Run run, std::int64_t index, const SurveyRequest& request,
                      SurveyTally& tally) {
    const bot::Playthrough played =
        bot::play_through(std::move(run), request.player, request.taste);
    tally.add_playthrough(played);
    if (request.player != bot::Player::Bot) return;
    tally.add_verdict(index, played.verdict);
    if (played.won()) tally.add_measure(Measure::Seconds, played.ticks() / ticks_per_second);
}

/// Hands out seeds one at a time, so that no thread idles while another has a slow one.
class SurveyWork {
public:
    explicit SurveyWork(const SurveyRequest& request) : request_{request} {}

    std::int64_t begun() const { return std::min(next_.load(), request_.count); }

    SurveyTally work() {
        SurveyTally tally;
        const Seed first = *seed_of(request_.first);
        try {
            for (std::int64_t index = next_++; index < request_.count; index = next_++) {
                Run run{reseeded(request_.first, first.plus(index))};
                if (run.adventure()) {
                    survey_adventure(std::move(run), index, request_, tally);
                } else {
                    tally.add_verdict(index, survey_run(std::move(run), request_, tally));
                }
            }
        } catch (...) {
            next_ = request_.count;
            throw;
        }
        return tally;
    }

private:
    const SurveyRequest& request_;
    std::atomic<std::int64_t> next_ = 0;
};

SurveyTally run_survey(const SurveyRequest& request) {
    SurveyWork work{request};
    SurveyTally total;
    std::mutex merging;
    const auto work_and_merge = [&] {
        const SurveyTally tally = work.work();
        const std::scoped_lock lock{merging};
        total.merge(tally);
    };
    share_work(request.jobs, request.count, work_and_merge,
               [&] { return Headway{work.begun(), request.count}; });
    return total;
}

std::string survey_heading(const SurveyRequest& request) {
    if (const auto* const adventure = request.first.as<AdventureOptions>()) {
        return fmt::format("{} adventure{} from {}, played by {}\n", request.count,
                           request.count == 1 ? "" : "s", command_options(*adventure),
                           enum_names<bot::Player>()[index_of(request.player)]);
    }
    const auto* const dungeon = request.first.as<DungeonOptions>();
    const std::string options =
        dungeon ? command_options(*dungeon) : command_options(*request.first.as<LevelOptions>());
    return fmt::format("{} {}{}{} from {}\n", request.count, dungeon ? "dungeon" : "level",
                       request.whole_run ? " run" : "", request.count == 1 ? "" : "s", options);
}

} // namespace

int survey(const SurveyRequest& request) {
    request.plot.validate();
    const SurveyTally tally = run_survey(request);
    const Seed first = *seed_of(request.first);
    print(request.format == Format::Json ? tally.json(first)
                                         : survey_heading(request) + tally.text(first));
    tally.plot.write(request.plot);
    return tally.all_proven() ? exit_success : exit_negative_verdict;
}

} // namespace burrowbound::cli
