#include "sim/adventure/stock.hpp"

#include <burrowbound/level_options.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace burrowbound {
namespace {

/// In the second act. They are set so that a run earns about two fifths of what its shops offer.
constexpr int meal_price = 40;
constexpr int map_price = 30;
constexpr int relic_price = 135;
constexpr int fresh_offer_price = 150;
constexpr int container_price = 190;
constexpr std::array price_percent_by_act{70, 100, 140};
/// A price is the nearest multiple of this.
constexpr int price_step = 5;
constexpr int carrots_for_an_offer = 4;
constexpr int relics_in_a_shop = 2;

/// From the last shop on, more coins are of use only to another relic.
bool comes_too_late(Relic relic, const Occasion& at) {
    constexpr Relics earners{Relic::LeakyPurse, Relic::PiggyBank};
    constexpr Relics spenders{Relic::GildedEdge, Relic::SweetTooth, Relic::TollCharm};
    const auto has_a_shop = [](const StageDesign& stage) {
        return std::holds_alternative<FloorDesign>(stage);
    };
    return earners.has(relic) && at.inventory.relics.shared_with(spenders).empty() &&
           std::ranges::none_of(at.options.pack.stages().subspan(at.stage), has_a_shop);
}

/// Each relic has a place in the line that the others do not move, so two players on one seed are
/// offered much the same, whatever each has taken. Those that have been passed over go to the back,
/// but not at a shrine, which shows the same ones at each visit.
std::vector<Relic> relics_in_line(const Occasion& at, Rng rng, bool rare) {
    std::vector<Relic> line = at.options.terms.pool.members();
    std::erase_if(line, [&](Relic relic) {
        return is_rare(relic) != rare || at.inventory.has(relic) || at.withheld.has(relic) ||
               !is_useful(relic, at.inventory.relics) || comes_too_late(relic, at);
    });
    std::ranges::sort(line, {}, [&](Relic relic) {
        return std::pair{!rare && at.seen.has(relic), rng.branch(index_of(relic)).state};
    });
    return line;
}

/// The favoured family comes first, and then a relic that builds on one already held.
std::vector<Ware> relic_wares(const Occasion& at, Rng rng, bool rare, int count) {
    std::vector<Relic> line = relics_in_line(at, rng, rare);
    auto next = line.begin();
    const auto bring_forward = [&](auto wanted) {
        const auto found = std::find_if(next, line.end(), wanted);
        if (found != line.end()) std::rotate(next++, found, found + 1);
    };
    bring_forward([&](Relic relic) { return family_of(relic) == at.favoured; });
    bring_forward(
        [&](Relic relic) { return !partners_of(relic).shared_with(at.inventory.relics).empty(); });
    std::vector<Ware> wares;
    for (const Relic relic : line) {
        if (std::ssize(wares) < count) wares.push_back({.kind = Ware::Kind::Relic, .relic = relic});
    }
    return wares;
}

std::optional<Choice> offer(const Occasion& at, Rng rng, bool at_shrine) {
    const int count = at.inventory.has(Hardship::LeanOffers) ? 2 : 3;
    Choice choice{at_shrine ? Choice::Kind::Shrine : Choice::Kind::Offer,
                  relic_wares(at, rng, at_shrine, count)};
    if (choice.wares.empty()) return std::nullopt;
    if (at_shrine) {
        for (Ware& ware : choice.wares) {
            ware.price = 1;
            ware.currency = Currency::HeartContainers;
        }
    }
    choice.wares.push_back({.kind = at_shrine ? Ware::Kind::Leave : Ware::Kind::Coins});
    return choice;
}

Choice shop(const Occasion& at, Rng rng) {
    const int act = std::clamp(act_of(at.options.pack.stages()[at.stage - 1]), 1, 3);
    const int percent =
        price_percent_by_act[act - 1] * (at.inventory.has(Hardship::DearShops) ? 3 : 2) / 2;
    const auto priced = [percent](Ware ware, int usual) {
        ware.price = (usual * percent / price_step + 50) / 100 * price_step;
        return ware;
    };
    using enum Ware::Kind;
    Choice choice{Choice::Kind::Shop,
                  {priced({Meal}, meal_price), priced({HeartContainer}, container_price),
                   priced({Map}, map_price)}};
    for (const Ware& ware : relic_wares(at, rng, false, relics_in_a_shop)) {
        choice.wares.push_back(priced(ware, relic_price));
    }
    // Enough must be left over for both offers, whatever is taken first.
    if (std::ssize(relics_in_line(at, rng, false)) >= relics_in_a_shop + 2) {
        choice.wares.push_back(priced({FreshOffer}, fresh_offer_price));
        choice.wares.push_back({.kind = FreshOffer,
                                .price = carrots_for_an_offer,
                                .currency = Currency::GoldenCarrots});
    }
    choice.wares.push_back({Leave});
    return choice;
}

/// The cursor begins on the road that the seed picks.
std::optional<Choice> fork_in_the_road(const Occasion& at, Rng rng) {
    const Pack& pack = at.options.pack;
    const auto* const level = std::get_if<LevelDesign>(&pack.stages()[at.stage - 1]);
    if (!level || level->biomes.size() < 2) return std::nullopt;
    const LevelOptions usual{
        .seed = at.options.seed, .stage = number_in_its_half(pack, at.stage), .pack = pack};
    Choice choice{Choice::Kind::Fork};
    int family = rng.below(family_count);
    for (const Biome biome : level->biomes) {
        if (biome == usual.chosen_biome()) choice.cursor = static_cast<int>(choice.wares.size());
        choice.wares.push_back({Ware::Kind::Road, {biome, static_cast<Family>(family)}});
        family = (family + rng.between(1, family_count - 1)) % family_count;
    }
    return choice;
}

} // namespace

std::optional<Choice> stock(Choice::Kind kind, const Occasion& occasion) {
    const Rng rng = Rng::stream(occasion.options.seed.value(), Stream::Offers, occasion.stage)
                        .branch(index_of(kind));
    switch (kind) {
    case Choice::Kind::Fork: return fork_in_the_road(occasion, rng);
    case Choice::Kind::Offer: return offer(occasion, rng.branch(occasion.number), false);
    case Choice::Kind::Shrine: return offer(occasion, rng, true);
    case Choice::Kind::Shop: break;
    }
    return shop(occasion, rng);
}

} // namespace burrowbound
