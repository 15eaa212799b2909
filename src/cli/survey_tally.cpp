#include "cli/survey_tally.hpp"

#include "base/round_step.hpp"
#include "cli/measures.hpp"
#include "formats/json_text.hpp"

#include <algorithm>

namespace burrowbound::cli {
namespace {

using bot::Verdict;

struct MeasureName {
    std::string_view key;
    std::string_view heading;
};

constexpr std::array<MeasureName, index_of(Measure::Seconds) + 1> measure_names{{
    {"gap_widths", "gap widths, in columns"},
    {"widest_gap", "widest gap of a level"},
    {"enemies", "enemies in a level"},
    {"rooms", "rooms"},
    {"dead_ends", "dead ends"},
    {"locks", "locks"},
    {"seconds", "time to finish, in seconds"},
}};

std::string histogram_text(const std::map<std::int64_t, std::int64_t>& counts) {
    constexpr std::int64_t longest_bar = 40;
    constexpr std::int64_t most_bars = 12;
    const std::int64_t range = round_step(counts.begin()->first, counts.rbegin()->first, most_bars);
    const std::int64_t first = counts.begin()->first / range;
    std::vector<std::int64_t> bars(counts.rbegin()->first / range - first + 1);
    std::int64_t total = 0;
    for (const auto& [value, count] : counts) {
        bars[value / range - first] += count;
        total += count;
    }
    const std::int64_t tallest = std::ranges::max(bars);
    std::string text;
    for (std::int64_t low = first * range; const std::int64_t count : bars) {
        const std::string label =
            range == 1 ? std::to_string(low) : fmt::format("{}-{}", low, low + range - 1);
        const std::string bar((count * longest_bar + tallest - 1) / tallest, '#');
        text += fmt::format("{:>11} {:<{}} {:5.1f}% {}\n", label, bar, longest_bar,
                            100.0 * static_cast<double>(count) / static_cast<double>(total), count);
        low += range;
    }
    return text;
}

} // namespace

void SurveyTally::add_verdict(std::int64_t index, Verdict verdict) {
    ++verdicts_[index_of(verdict)];
    if (verdict != Verdict::Proven && failures_.size() < most_failures_kept) {
        failures_.push_back(index);
    }
}

void SurveyTally::merge(const SurveyTally& other) {
    adventures_.merge(other.adventures_);
    plot.merge(other.plot);
    for (std::size_t i = 0; i < verdicts_.size(); ++i) verdicts_[i] += other.verdicts_[i];
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        for (const auto& [value, count] : other.counts_[i]) counts_[i][value] += count;
    }
    std::vector<std::int64_t> both;
    std::ranges::merge(failures_, other.failures_, std::back_inserter(both));
    both.resize(std::min(both.size(), most_failures_kept));
    failures_ = std::move(both);
}

std::int64_t SurveyTally::failure_count() const {
    return count_of(Verdict::Unbeatable) + count_of(Verdict::Unknown);
}

std::string SurveyTally::json(const Seed& first) const {
    if (!has_verdicts()) {
        return fmt::format("{{\"seed\":{},\"count\":{}{}}}\n", json_string(first.text()),
                           adventures_.count(), adventures_.json_members());
    }
    std::string text = fmt::format(
        R"({{"seed":{},"count":{},"proven":{},"unbeatable":{},"unknown":{},"failed_seeds":)",
        json_string(first.text()), count_of(Verdict::Proven) + failure_count(),
        count_of(Verdict::Proven), count_of(Verdict::Unbeatable), count_of(Verdict::Unknown));
    append_json_array(text, failures_,
                      [&](std::int64_t index) { text += json_string(first.plus(index).text()); });
    text += adventures_.json_members() + R"(,"histograms":{)";
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        if (counts_[i].empty()) continue;
        text += fmt::format(R"({}"{}":)", text.ends_with('{') ? "" : ",", measure_names[i].key);
        append_json_array(text, counts_[i], [&](const auto& bar) {
            text += fmt::format(R"({{"value":{},"count":{}}})", bar.first, bar.second);
        });
    }
    return text + "}}\n";
}

std::string SurveyTally::text(const Seed& first) const {
    constexpr std::int64_t most_failures_shown = 20;
    if (!has_verdicts()) return adventures_.text();
    std::string text =
        fmt::format("{} proven, {} unbeatable, {} unknown\n", count_of(Verdict::Proven),
                    count_of(Verdict::Unbeatable), count_of(Verdict::Unknown));
    if (!all_proven()) {
        const std::int64_t shown = std::min(failure_count(), most_failures_shown);
        text += "failed seeds:";
        for (std::int64_t i = 0; i < shown; ++i) {
            text += fmt::format("{} {}", i == 0 ? "" : ",", first.plus(failures_[i]).text());
        }
        if (shown < failure_count()) {
            text += fmt::format(" and {} more (see --format json)", failure_count() - shown);
        }
        text += '\n';
    }
    text += adventures_.text();
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        if (counts_[i].empty()) continue;
        text += fmt::format("\n{}\n{}", measure_names[i].heading, histogram_text(counts_[i]));
    }
    return text;
}

} // namespace burrowbound::cli
