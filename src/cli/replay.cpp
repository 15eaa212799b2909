#include "base/enum_names.hpp"
#include "cli/commands.hpp"
#include "cli/measures.hpp"
#include "cli/streams.hpp"
#include "formats/document.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "options/options.hpp"

namespace burrowbound::cli {
namespace {

std::string playback_json(const std::string& file, const ReplayPlayer& player, const Run& run) {
    const std::string head =
        fmt::format(R"({{"file":{},"ticks":{})", json_string(file), player.replay().ticks.size());
    if (const auto tick = player.first_difference()) {
        return fmt::format(R"({},"matches":false,"first_difference":{}}})", head, *tick);
    }
    return fmt::format(
        R"({},"matches":true,"checked":{},"game":"{}","stage":{},"status":"{}","score":{}}})", head,
        player.replay().checked, name(run.game()), run.tally().stage, enum_name(run.status()),
        run.score());
}

std::string playback_text(const std::string& file, const ReplayPlayer& player, const Run& run) {
    const std::int64_t ticks = std::ssize(player.replay().ticks);
    if (const auto tick = player.first_difference()) {
        return fmt::format("{}: differs from the recording at tick {} of {}", input_name(file),
                           *tick, ticks);
    }
    const std::string_view how =
        player.replay().checked ? "match" : "were played, but hashes from 0.1 cannot be checked";
    return fmt::format("{}: all {} ticks ({:.1f} s) {}; {} stage {}, {}, score {}",
                       input_name(file), ticks, seconds_of(ticks), how, name(run.game()),
                       run.tally().stage, enum_name(run.status()), run.score());
}

} // namespace

int replay(const std::string& file, Format format) {
    const Document document = read_document(read_input(file), input_name(file));
    const auto* const recording = std::get_if<std::shared_ptr<const Replay>>(&document);
    if (recording == nullptr) {
        refuse("{}: this is not a replay; make one with 'burrowgen check FILE --record OUT'",
               input_name(file));
    }
    ReplayPlayer player{*recording};
    Run run{player.replay().spec};
    while (!player.finished() && !player.first_difference()) {
        run.step(player.next_input());
        player.check(run);
    }
    const auto describe = format == Format::Json ? playback_json : playback_text;
    print(describe(file, player, run) + '\n');
    return player.first_difference() ? exit_negative_verdict : exit_success;
}

} // namespace burrowbound::cli
