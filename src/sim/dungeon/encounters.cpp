#include "sim/dungeon/encounters.hpp"

#include "sim/dungeon/layout.hpp"

#include <algorithm>
#include <vector>

namespace burrowbound::dungeon {
namespace {

/// Half of a room's posts, so that a second wave has as many.
constexpr std::size_t largest_wave = Posts::max_size() / 2;
/// So many of a fight's enemies come whatever the budget.
constexpr std::size_t core_of_fight = 2;

Rng floor_draw(const Dungeon& dungeon, Stream stream) {
    return Rng::stream(dungeon.seed.value(), stream, dungeon.stage);
}

const EnemyKind& kind_called(const Excerpt& name, const Dungeon& dungeon) {
    const EnemyKind* const kind = EnemyKind::named(name.text);
    if (kind == nullptr) throw PackError{dungeon.pack.name(), unknown_names(dungeon.pack)};
    return *kind;
}

template <class List>
void mix_up(List& list, Rng& rng) {
    const int size = static_cast<int>(list.size());
    for (int i = 0; i + 1 < size; ++i) std::swap(list[i], list[rng.between(i, size - 1)]);
}

int least_threat_of(const Fight& fight, const Dungeon& dungeon) {
    int threat = 0;
    for (std::size_t i = 0; i < std::min(fight.size(), core_of_fight); ++i)
        threat += kind_called(fight[i], dungeon).threat;
    return threat;
}

/// The card at `place` among those that the budget covers, or else the cheapest.
const Fight& choose_fight(const Dungeon& dungeon, int budget, int place) {
    const std::vector<Fight>& all = dungeon.design().encounter->fights;
    std::vector<const Fight*> deck;
    deck.reserve(all.size());
    for (const Fight& fight : all) deck.push_back(&fight);
    Rng rng = floor_draw(dungeon, Stream::Fights);
    mix_up(deck, rng);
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
    mix_up(posts, site.rng);
    for (std::size_t i = 0; i < std::min(posts.size(), largest_wave); ++i) {
        const EnemyKind& kind = kind_called(fight[std::min(i, fight.size() - 1)], dungeon);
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
    return kind_called(bosses[rng.below(static_cast<int>(bosses.size()))], dungeon);
}

const EnemyKind* miniboss_of(const Dungeon& dungeon) {
    const Excerpt& name = dungeon.design().encounter->miniboss;
    return name.text.empty() ? nullptr : &kind_called(name, dungeon);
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
        // Elites grow likelier with depth, and lead a fight's last wave.
        const int chance = encounter.elite_percent * std::min(2 * site.depth, 100);
        const bool elite = site.role == FightRole::Fight && site.rng.below(100 * 100) < chance;
        add_wave(dealt, dungeon, site, 0, first, elite && first == budget);
        if (first < budget) add_wave(dealt, dungeon, site, 1, budget - first, elite);
    }
    share_coins(dealt, encounter.coin_percent, site.rng);
    return dealt;
}

} // namespace burrowbound::dungeon
