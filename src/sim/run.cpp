#include "sim/run.hpp"

#include "base/overloaded.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

Run::World begin_stage(const Stage& stage, const Inventory& brought, const Hero& hero) {
    if (const auto* floor = std::get_if<SharedDungeon>(&stage)) {
        return dungeon::World{*floor, brought, hero};
    }
    return platformer::World{std::get<SharedLevel>(stage), brought, hero};
}

/// Some keys serve a classic button and one of the adventure's, and a hero heeds only its own.
Input buttons_unheeded_by(const Hero& hero) {
    const bool adventurer = hero.sword || hero.burrow_ticks > 0;
    if (!adventurer) return Button::Sword | Button::Burrow | Button::Tool | Button::Swap;
    return hero.run_speed > hero.walk_speed ? Button::Use : Button::Use | Button::Run;
}

Run::Tally first_tally(const RunSpec& spec) {
    Run::Tally tally{.stage = spec.first_stage()};
    const auto* const adventure = spec.as<AdventureOptions>();
    if (!adventure) return tally;
    adventure->validate();
    tally.brought = adventure->terms.first_inventory();
    // A run that begins further on goes straight into its stage.
    if (tally.stage == 1) tally.journey.arrive(*adventure, 1, tally.brought);
    return tally;
}

} // namespace

Run::Run(const RunSpec& spec) : Run{spec, first_tally(spec), spec.stage(spec.first_stage())} {}

Run::Run(RunSpec spec, Tally tally, Stage stage)
    : spec_{std::move(spec)}, tally_{std::move(tally)}, stage_{std::move(stage)},
      world_{begin_stage(stage_, tally_.brought, spec_.hero)} {}

Events Run::step(Input input) {
    if (choice()) return choose(input);
    if (status() == Status::Playing) return play(input);
    if (status() == Status::Won) {
        if (has_next_stage()) go_to_next_stage();
    } else if (!perished()) {
        try_again();
    }
    return {};
}

Events Run::play(Input input) {
    if (input == back_to_safe_point) {
        // In an adventure a death has its price, which asking for help must not cancel.
        if (adventure() && inventory().health == 0) return {};
        mark_assisted();
        std::visit([](auto& world) { world = world.at_safe_point(); }, world_);
        return {};
    }
    const bool unhurt = (input.bits & no_damage_assist.bits) != 0;
    tally_.assisted = tally_.assisted || unhurt;
    ++tally_.ticks;
    Events events = std::visit(
        [&](auto& world) {
            world.set_invulnerable(unhurt);
            return world.step(
                input.pressed_since(no_damage_assist | buttons_unheeded_by(spec_.hero)));
        },
        world_);
    if (!adventure() || events.empty()) return events;
    free_siblings(events);
    if (events.has(Event::ShrineUsed)) {
        tally_.journey.visit_shrine(*adventure(), tally_.stage, inventory(), events);
    }
    return events;
}

Events Run::choose(Input input) {
    Events events;
    Inventory carried = inventory();
    const Choice::Kind kind = choice()->kind;
    const std::size_t forks = journey().roads.size();
    tally_.journey.step(input, *adventure(), tally_.stage, carried, events);
    set_inventory(carried);
    if (kind != Choice::Kind::Shrine) tally_.brought = carried;
    const auto* const level = std::get_if<SharedLevel>(&stage_);
    const bool turns_off =
        level && journey().roads.size() > forks && journey().roads.back().biome != (*level)->biome;
    if (turns_off) *this = Run{spec_, tally_, stage_on_this_road(spec_, tally_.stage)};
    return events;
}

void Run::go_to_next_stage() {
    Tally tally = tally_;
    tally.deaths = deaths();
    tally.brought = inventory();
    ++tally.stage;
    Stage next = stage_on_this_road(spec_, tally.stage);
    if (adventure()) tally.journey.arrive(*adventure(), tally.stage, tally.brought);
    *this = Run{spec_, tally, std::move(next)};
}

void Run::try_again() {
    if (!adventure()) {
        Tally tally = tally_;
        tally.deaths = deaths() + 1;
        *this = Run{spec_, tally, stage_};
        return;
    }
    tally_.deaths = std::min(tally_.deaths + 1, highest_count);
    std::visit([](auto& world) { world = world.at_safe_point(); }, world_);
    Inventory poorer = inventory();
    poorer.add("coin", -poorer.count("coin") / 2);
    poorer.heal(poorer.max_health);
    set_inventory(poorer);
}

void Run::free_siblings(Events& events) {
    const auto found = [&](Kept item) {
        return inventory().count(item) - tally_.brought.count(item);
    };
    if (const auto* const floor = std::get_if<SharedDungeon>(&stage_)) {
        if (found("sibling") > 0) tally_.journey.freed.add(sibling_in(**floor));
        return;
    }
    const auto& level = std::get<platformer::World>(world_);
    if (found("golden_carrot") < carrots_per_level || !level.level().biome) return;
    const std::optional<Sibling> sibling = sibling_in(*level.level().biome);
    if (!sibling || journey().freed.has(*sibling)) return;
    tally_.journey.freed.add(*sibling);
    events.add(Event::SiblingFreed, platformer::to_pixels(level.hero().position));
}

void Run::set_inventory(const Inventory& inventory) {
    std::visit([&](auto& world) { world.set_inventory(inventory); }, world_);
}

Stage Run::stage_on_this_road(const RunSpec& spec, int number) const {
    if (!adventure() || number > spec.last_stage()) return spec.stage(number);
    return spec.stage(number, journey().biome_for(spec.pack()->stages()[number - 1]));
}

bool Run::perished() const {
    return status() == Status::Lost && adventure() && adventure()->terms.mode == RunMode::Rogue;
}

Status Run::status() const {
    return std::visit([](const auto& world) { return world.status(); }, world_);
}

std::uint64_t Run::hash() const {
    // `assisted` is left out: the slower game sets it, and changes nothing that happens.
    const auto world_hash = std::visit([](const auto& world) { return world.hash(); }, world_);
    const auto hash = hash_fields(tally_.ticks, hash_fields(tally_.stage, world_hash));
    return adventure() ? hash_fields(journey(), hash) : hash;
}

bool Run::on_final_stage() const {
    return !has_next_stage() || tally_.stage == spec_.final_stage();
}

bool Run::has_progress() const {
    if (tally_.stage != spec_.first_stage() || score() > 0) return true;
    return std::visit(
        Overloaded{[](const dungeon::World& world) { return world.rooms_entered() > 1; },
                   [](const platformer::World& world) {
                       return world.level().objects[world.safe_point()].type != ObjectType::Start;
                   }},
        world_);
}

const Inventory& Run::inventory() const {
    return std::visit([](const auto& world) -> const Inventory& { return world.inventory(); },
                      world_);
}

int Run::deaths() const {
    const auto* const level = std::get_if<platformer::World>(&world_);
    // A hero with hearts outlives a fall, and the run counts the rest.
    const bool counts_its_own = level && !spec_.hero.hearts;
    return std::min(tally_.deaths + (counts_its_own ? level->deaths() : 0), highest_count);
}

} // namespace burrowbound
