#include "sim/adventure/journey.hpp"

#include "sim/adventure/stock.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

bool is_below_ground(const StageDesign& stage) {
    return std::holds_alternative<FloorDesign>(stage);
}

Event event_for_taking(const Ware& ware) {
    if (ware.kind == Ware::Kind::Relic) return Event::RelicTaken;
    return ware.price > 0 ? Event::WareBought : Event::ChoiceMade;
}

void leave_stage(bool had_boss, Inventory& inventory) {
    if (had_boss && !inventory.has(Hardship::NoRest)) inventory.heal(inventory.max_health);
    inventory.add("map", -1);
    inventory.add("offering", -1);
    inventory.add("ash", -1);
}

} // namespace

void Journey::arrive(const AdventureOptions& options, int stage, Inventory& inventory) {
    const auto stages = options.pack.stages();
    const auto begins_act = [&](int number) {
        return number == 1 || act_of(stages[number - 1]) != act_of(stages[number - 2]);
    };
    offers_made = 0;
    if (is_below_ground(stages[stage - 1])) waiting.push_back(Choice::Kind::Shop);
    if (begins_act(stage)) waiting.push_back(Choice::Kind::Fork);
    if (stage > 1) {
        const bool after_boss = is_below_ground(stages[stage - 2]);
        const bool worth_a_relic = stage < std::ssize(stages);
        if ((after_boss || begins_act(stage - 1)) && worth_a_relic)
            waiting.push_back(Choice::Kind::Offer);
        leave_stage(after_boss, inventory);
    }
    present_next(options, stage, inventory);
}

void Journey::visit_shrine(const AdventureOptions& options, int stage, const Inventory& inventory,
                           Events& events) {
    if (inventory.has("offering") || !present(Choice::Kind::Shrine, options, stage, inventory)) {
        events.add(Event::ChoiceRefused, {});
    }
}

void Journey::step(Input input, const AdventureOptions& options, int stage, Inventory& inventory,
                   Events& events) {
    Choice& choice = open.back();
    if (!choice.step(input, inventory, events)) return;
    choice.wares[choice.cursor].hand_over(inventory);
    const Ware taken = choice.chosen();
    events.add(event_for_taking(taken), {});
    if (taken.kind == Ware::Kind::Road) roads.push_back(taken.road);
    if (taken.currency == Currency::HeartContainers) inventory.add("offering");
    if (choice.kind != Choice::Kind::Shop || taken.kind == Ware::Kind::Leave) open.pop_back();
    if (taken.kind == Ware::Kind::FreshOffer)
        present(Choice::Kind::Offer, options, stage, inventory);
    present_next(options, stage, inventory);
}

bool Journey::present(Choice::Kind kind, const AdventureOptions& options, int stage,
                      const Inventory& inventory) {
    Occasion occasion{options, stage, inventory, std::nullopt, {}, relics_seen, offers_made};
    if (!roads.empty()) occasion.favoured = roads.back().family;
    for (const Choice& under : open) {
        for (const Ware& ware : under.wares) {
            if (ware.kind == Ware::Kind::Relic) occasion.withheld.add(ware.relic);
        }
    }
    std::optional<Choice> choice = stock(kind, occasion);
    if (!choice) return false;
    offers_made += int{kind == Choice::Kind::Offer};
    for (const Ware& ware : choice->wares) {
        if (ware.kind == Ware::Kind::Relic) relics_seen.add(ware.relic);
        if (ware.currency == Currency::Coins) coins_asked += ware.price;
    }
    open.push_back(*std::move(choice));
    return true;
}

void Journey::present_next(const AdventureOptions& options, int stage, const Inventory& inventory) {
    for (; open.empty() && !waiting.empty(); waiting.pop_back()) {
        present(waiting.back(), options, stage, inventory);
    }
}

std::optional<Biome> Journey::biome_for(const StageDesign& stage) const {
    const auto* const level = std::get_if<LevelDesign>(&stage);
    if (!level || roads.empty() || std::ranges::count(level->biomes, roads.back().biome) == 0) {
        return std::nullopt;
    }
    return roads.back().biome;
}

bool Journey::is_sound() const {
    constexpr int highest_price = 100'000;
    constexpr int most_wares = 16;
    const auto is_priced = [](const Ware& ware) { return in_range(ware.price, 0, highest_price); };
    const auto can_be_shown = [&](const Choice& choice) {
        return std::ssize(choice.wares) <= most_wares &&
               in_range(choice.cursor, 0, std::ssize(choice.wares) - 1) &&
               in_range(choice.age, 0, highest_count) &&
               std::ranges::all_of(choice.wares, is_priced);
    };
    return std::ranges::all_of(open, can_be_shown) && in_range(offers_made, 0, highest_count) &&
           in_range(coins_asked, 0, highest_count);
}

} // namespace burrowbound
