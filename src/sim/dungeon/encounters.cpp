#include "sim/dungeon/encounters.hpp"

#include "base/deck.hpp"
#include "sim/dungeon/layout.hpp"

#include <algorithm>
#include <vector>

namespace burrowbound::dungeon {
namespace {

/// So many of a fight's enemies come whatever the budget.
constexpr std::size_t core_of_fight = 2;

Rng floor_draw(const Dungeon& dungeon, Stream stream) {
    return Rng::stream(dungeon.seed.value(), stream, dungeon.stage);
}

int least_threat_of(const Fight& fight, const Dungeon& dungeon) {
    int threat = 0;
    for (std::size_t i = 0; i < std::min(fight.size(), core_of_fight); ++i)
        threat += enemy_called(fight[i], dungeon.pack).threat;
    return threat;
}

/// The card at `place` among those that the budget covers, or else the cheapest.
const Fight& choose_fight(const Dungeon& dungeon, int budget, int place) {
    const std::vector<Fight>& all = dungeon.design().encounter->fights;
    std::vector<const Fight*> deck;
    deck.reserve(all.size());
    for (const Fight& fight : all) deck.push_back(&fight);
    Rng rng = floor_draw(dungeon, Stream::Fights);
    shuffle_deck(deck, rng);
    std::erase_if(deck,
                  [&](const Fight* fight) { return least_threat_of(*fight, dungeon) > budget; });
    if (!deck.empty()) return *deck[place % deck.size()];
    return *std::ranges::min_element(
        all, {}, [&](const Fight& fight) { return least_threat_of(fight, dungeon); });
}

/// A fight's enemies in order, and then more of its last, while the budget lasts.
void add_wave(Posts& dealt, const Dungeon& dungeon, FightSite& site, int wave, int budget,
              bool elite) {
    const Encounter& encounter = *dungeon.design().encounter;
    const int fights = static_cast<int>(encounter.fights.size());
    // Fights draw from the top of the deck and crossings from the bottom, so few cards come twice.
    const int place =
        site.role == FightRole::Light ? fights - 1 - site.place % fights : 2 * site.place + wave;
    const Fight& fight = choose_fight(dungeon, budget, place);
    std::vector<Point> posts{site.posts.begin(), site.posts.end()};
    shuffle_deck(posts, site.rng);
    for (std::size_t i = 0; i < std::min<std::size_t>(posts.size(), Encounter::largest_fight);
         ++i) {
        const EnemyKind& kind = enemy_called(fight[std::min(i, fight.size() - 1)], dungeon.pack);
        if (i >= std::min(fight.size(), core_of_fight) && kind.threat > budget) continue;
        dealt.push_back(
            {.kind = &kind, .position = posts[i], .wave = wave, .elite = elite && i == 0});
        budget -= kind.threat * (dealt[dealt.size() - 1].elite ? 2 : 1);
    }
}

void share_coins(Posts& dealt, int percent, Rng& rng) {
    for (Post& post : dealt) {
        const int hundredths = post.kind->threat * (post.elite ? 2 : 1) * percent;
        post.coins = std::min((hundredths + rng.below(100)) / 100, Post::most_coins);
    }
}

} // namespace

const EnemyKind& boss_of(const Dungeon& dungeon) {
    const std::vector<Excerpt>& bosses = dungeon.design().encounter->bosses;
    Rng rng = floor_draw(dungeon, Stream::Bosses);
    return enemy_called(bosses[rng.below(static_cast<int>(bosses.size()))], dungeon.pack);
}

const EnemyKind* miniboss_of(const Dungeon& dungeon) {
    const Excerpt& name = dungeon.design().encounter->miniboss;
    return name.text.empty() ? nullptr : &enemy_called(name, dungeon.pack);
}

Posts enemies_for(const Dungeon& dungeon, FightSite site) {
    const Encounter& encounter = *dungeon.design().encounter;
    Posts dealt;
    const EnemyKind* const champion = site.role == FightRole::Boss       ? &boss_of(dungeon)
                                      : site.role == FightRole::Miniboss ? miniboss_of(dungeon)
                                                                         : nullptr;
    if (champion != nullptr) {
        dealt.push_back({champion, room_span / 2});
    } else if (!encounter.fights.empty()) {
        int budget = encounter.least_threat +
                     (encounter.most_threat - encounter.least_threat) * site.depth / 100;
        if (site.role == FightRole::Light) budget /= 2;
        // The greater part comes second.
        const int first = budget > encounter.wave_threat ? budget * 2 / 5 : budget;
        // Elites grow likelier with depth. The first wave of two has one only deep down.
        const int roll = site.role == FightRole::Fight ? site.rng.below(100 * 100) : 100 * 100;
        const bool elite = roll < encounter.elite_percent * std::min(2 * site.depth, 100);
        const bool both = roll < encounter.elite_percent * (2 * site.depth - 100);
        add_wave(dealt, dungeon, site, 0, first, first == budget ? elite : both);
        if (first < budget) add_wave(dealt, dungeon, site, 1, budget - first, elite);
    }
    share_coins(dealt, encounter.coin_percent, site.rng);
    return dealt;
}

} // namespace burrowbound::dungeon
