#include "bot/shopper.hpp"

namespace burrowbound::bot {
namespace {

constexpr int ticks_between_presses = Choice::deaf_ticks + 1;
/// A shrine is passed by unless this much health is left afterwards.
constexpr int least_health_to_keep = 4 * Inventory::heart;

/// The way out is worth 1, and what is never taken 0.
int worth_of(const Ware& ware, const Inventory& inventory, Taste taste, Rng whim) {
    using enum Ware::Kind;
    if (!ware.can_be_taken(inventory)) return 0;
    const int chance = taste == Taste::Random ? whim.below(10) : 0;
    switch (ware.kind) {
    case Road: return 1 + chance;
    case Leave:
    case Coins: return 1;
    case Map: return 0;
    case Meal:
        return inventory.max_health - inventory.health >= Ware::health_in_a_meal - 1 ? 50 : 0;
    case HeartContainer: return 2;
    case FreshOffer: return taste == Taste::None ? 0 : 10 + chance;
    case Relic: break;
    }
    if (taste == Taste::None) return 0;
    if (taste == Taste::Random) return 10 + chance;
    if (ware.currency == Currency::HeartContainers &&
        inventory.max_health - Inventory::heart < least_health_to_keep)
        return 0;
    const Relics partners = partners_of(ware.relic);
    return 11 + partners.size() + 5 * partners.shared_with(inventory.relics).size();
}

} // namespace

Input press_in_choice(const Run& run, Taste taste) {
    const Choice& choice = *run.choice();
    if ((choice.age + 1) % ticks_between_presses != 0) return {};
    const Rng whims = Rng::stream(seed_of(run.spec())->value(), Stream::Players, run.tally().stage)
                          .branch(index_of(choice.kind));
    const auto worth = [&](int place) {
        return worth_of(choice.wares[place], run.inventory(), taste, whims.branch(place));
    };
    int best = choice.cursor;
    for (int place = 0; place < std::ssize(choice.wares); ++place) {
        if (worth(place) > worth(best)) best = place;
    }
    if (best == choice.cursor) return Button::Jump;
    return best < choice.cursor ? Button::Left : Button::Right;
}

} // namespace burrowbound::bot
