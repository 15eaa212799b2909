#include "cli/adventure_tally.hpp"

#include "formats/json_text.hpp"

#include <fmt/format.h>

namespace burrowbound::cli {
namespace {

template <class Sums>
void add_to(Sums& sums, const Sums& more) {
    std::apply(
        [&](auto&... sum) {
            std::apply([&](auto... extra) { ((sum += extra), ...); }, more.fields());
        },
        sums.fields());
}

double mean(std::int64_t sum, std::int64_t count) {
    return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count);
}

} // namespace

void AdventureTally::add(const bot::Playthrough& played) {
    add_to(runs_, played.won() ? Runs{1, 1, played.coins_earned, played.coins_asked, played.relics}
                               : Runs{1});
    for (int stage = played.first_stage; stage <= played.last_stage; ++stage)
        stages_.try_emplace(stage);
    for (int stage = played.first_stage; const bot::Playthrough::Leg& leg : played.legs) {
        add_to(stages_[stage++],
               {1, int{leg.cleared}, leg.half_hearts_lost, leg.deaths, leg.ticks});
    }
}

void AdventureTally::merge(const AdventureTally& other) {
    add_to(runs_, other.runs_);
    for (const auto& [stage, legs] : other.stages_) add_to(stages_[stage], legs);
}

std::string AdventureTally::json_members() const {
    if (count() == 0) return {};
    std::string text = fmt::format(
        R"(,"won":{},"coins_earned":{:.1f},"coins_asked":{:.1f},"relics":{:.2f},"stages":)",
        runs_.won, mean(runs_.coins_earned, runs_.won), mean(runs_.coins_asked, runs_.won),
        mean(runs_.relics, runs_.won));
    append_json_array(text, stages_, [&](const auto& row) {
        const Legs& legs = row.second;
        text += fmt::format(
            R"({{"stage":{},"reached":{},"cleared":{},"hearts_lost":{:.3f},"deaths":{:.3f},"seconds":{:.1f}}})",
            row.first, legs.reached, legs.cleared, mean(legs.half_hearts_lost, 2 * legs.reached),
            mean(legs.deaths, legs.reached), mean(legs.ticks, ticks_per_second * legs.reached));
    });
    return text;
}

std::string AdventureTally::text() const {
    if (count() == 0) return {};
    std::string text = fmt::format("{} won", runs_.won);
    if (runs_.won > 0) {
        text += fmt::format(
            ", with {:.1f} relics; they earned {:.0f} coins, and the shops asked {:.0f}",
            mean(runs_.relics, runs_.won), mean(runs_.coins_earned, runs_.won),
            mean(runs_.coins_asked, runs_.won));
    }
    text += "\n\nstage  reached  cleared  hearts lost  deaths  seconds\n";
    for (const auto& [stage, legs] : stages_) {
        text += fmt::format("{:5} {:8} {:8} {:12.2f} {:7.2f} {:8.0f}\n", stage, legs.reached,
                            legs.cleared, mean(legs.half_hearts_lost, 2 * legs.reached),
                            mean(legs.deaths, legs.reached),
                            mean(legs.ticks, ticks_per_second * legs.reached));
    }
    return text;
}

} // namespace burrowbound::cli
