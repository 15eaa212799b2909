#include "gen/course/dealer.hpp"

#include <algorithm>
#include <array>

namespace burrowbound {
namespace {

using Role = PatternRole;

/// A biome's own pattern is this many times as likely as one that could be anywhere, but for
/// forks: there are so few that every level would have the same.
constexpr int local_weight = 3;
// What counts against a pattern. A repeat is worse than all the rest together.
constexpr int wrong_half = 2;
constexpr int wrong_idea = 3;
constexpr int foreign = 3;
constexpr int wrong_kind = 5;
constexpr int repeat = 12;
/// How far through a level they come.
constexpr std::array fork_percents{17, 45, 72};
constexpr std::array rest_percents{58};

std::optional<Side> mirror_of(std::optional<Side> side) {
    return side && offset(*side).x != 0 ? opposite(*side) : side;
}

bool goes(const Pattern& pattern, Way way, bool mirrored) {
    if (mirrored) way = {mirror_of(way.entry), mirror_of(way.exit), mirror_of(way.spare)};
    return pattern.entry == way.entry && pattern.exit == way.exit &&
           (!way.spare || pattern.spare[index_of(*way.spare)]);
}

bool is_trial(Role role) { return role == Role::Development || role == Role::Twist; }

} // namespace

bool suits(const Pattern& pattern, const LevelDesign& design, Biome biome, LevelShape shape) {
    return pattern.is_chunk == (shape != LevelShape::Open) && pattern.first_act <= design.act &&
           design.act <= pattern.last_act &&
           (pattern.biomes.empty() || std::ranges::count(pattern.biomes, biome) > 0) &&
           (pattern.collapse == 0) == (design.collapse == 0) && pattern.collapse <= design.collapse;
}

Dealer::Dealer(std::span<const Pattern> patterns, const LevelDesign& design, Biome biome,
               LevelShape shape, Rng rng)
    : length_{design.length}, straight_on_{opposite(forward_in(shape)), forward_in(shape)},
      rng_{rng} {
    for (const Pattern& pattern : patterns) {
        if (suits(pattern, design, biome, shape)) cards_.push_back({&pattern});
    }
    for (const Excerpt& idea : design.ideas) {
        if (has(Role::Lesson, straight_on_, idea.text)) ideas_.push_back(idea.text);
    }
}

std::vector<ArcBeat> Dealer::arc() const {
    std::vector<ArcBeat> beats{{Role::Start}};
    for (const std::string_view idea : ideas_) beats.push_back({Role::Lesson, idea});
    const std::string_view own = ideas_.empty() ? "" : ideas_.back();

    const auto is_at = [&](int place, std::span<const int> percents) {
        return std::ranges::any_of(percents,
                                   [&](int percent) { return place == length_ * percent / 100; });
    };
    int trials = 0;
    for (int place = 0; place < length_; ++place) {
        if (is_at(place, fork_percents)) {
            beats.push_back({Role::Fork});
        } else if (is_at(place, rest_percents)) {
            beats.push_back({Role::Rest});
        } else {
            const Role role = place < length_ / 2 ? Role::Development : Role::Twist;
            beats.push_back({role, trials++ % 2 == 0 ? own : ""});
        }
    }
    beats.push_back({Role::Flourish, own});
    beats.push_back({Role::Finish});
    return beats;
}

bool Dealer::has(Role role, const Way& way, std::string_view idea) const {
    return std::ranges::any_of(cards_, [&](const Card& card) {
        const Pattern& pattern = *card.pattern;
        return pattern.role == role && (idea.empty() || pattern.idea == idea) &&
               (goes(pattern, way, false) || goes(pattern, way, true));
    });
}

std::optional<int> Dealer::misfit(const Card& card, const ArcBeat& beat) const {
    const Pattern& pattern = *card.pattern;
    int against = card.uses * repeat;
    if (pattern.role != beat.role) {
        const bool is_filler = is_trial(pattern.role) || pattern.role == Role::Rest;
        const bool may_fill =
            is_trial(beat.role) || beat.role == Role::Rest || beat.role == Role::Flourish;
        if (!is_filler || !may_fill) return std::nullopt;
        against += is_trial(pattern.role) && is_trial(beat.role) ? wrong_half : wrong_kind;
    }
    if (beat.role == Role::Lesson && pattern.idea != beat.idea) return std::nullopt;
    const bool wants_change = beat.idea.empty() && is_trial(beat.role) && !ideas_.empty();
    if (wants_change ? pattern.idea == ideas_.back()
                     : !beat.idea.empty() && pattern.idea != beat.idea) {
        against += wrong_idea;
    }
    // Under ground the level's idea is a move, so it falls to the changes to show the biome.
    if (wants_change && pattern.is_chunk && pattern.biomes.empty()) against += foreign;
    return against;
}

Dealt Dealer::deal(const ArcBeat& beat, const Way& way) {
    struct Ticket {
        Card* card;
        bool mirrored;
    };
    std::vector<Ticket> tickets;
    int least = 0;
    for (Card& card : cards_) {
        const auto against = misfit(card, beat);
        for (const bool mirrored : {false, true}) {
            if (!against || !goes(*card.pattern, way, mirrored)) continue;
            if (!tickets.empty() && *against > least) continue;
            if (*against < least) tickets.clear();
            least = *against;
            const bool favoured = !card.pattern->biomes.empty() && beat.role != Role::Fork;
            tickets.insert(tickets.end(), favoured ? local_weight : 1, {&card, mirrored});
        }
    }
    if (tickets.empty()) return {};
    const Ticket won = tickets[rng_.below(static_cast<int>(tickets.size()))];
    ++won.card->uses;
    return {won.card->pattern, rng_.below(won.card->pattern->variants), won.mirrored};
}

std::string missing_pattern(std::span<const Pattern> patterns, const LevelDesign& design,
                            Biome biome, LevelShape shape) {
    const Dealer dealer{patterns, design, biome, shape, {}};
    const Side forward = forward_in(shape);
    const Side back = opposite(forward);
    const auto described = [&](std::string what, const Way& way) {
        if (shape == LevelShape::Open) return what;
        if (way.entry) what += " from " + std::string{name(*way.entry)};
        if (way.exit) what += " to " + std::string{name(*way.exit)};
        return what;
    };
    if (const Way way{.exit = forward}; !dealer.has(Role::Start, way)) {
        return described("a start", way);
    }
    if (const Way way{back}; !dealer.has(Role::Finish, way)) return described("a finish", way);
    for (const Side entry : all_sides) {
        for (const Side exit : all_sides) {
            const Way way{entry, exit};
            const bool is_met = shape == LevelShape::Open
                                    ? entry == back && exit == forward
                                    : entry != exit && entry != forward && exit != back;
            const bool is_crosswise = entry == opposite(exit) && exit != forward;
            if (!is_met || (is_crosswise && design.collapse > 0) ||
                dealer.has(Role::Development, way) || dealer.has(Role::Twist, way) ||
                dealer.has(Role::Rest, way)) {
                continue;
            }
            return described("a development, a twist or a rest", way);
        }
    }
    return {};
}

} // namespace burrowbound
