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

} // namespace

Run::Run(const RunSpec& spec)
    : Run{spec, {.stage = spec.first_stage()}, spec.stage(spec.first_stage())} {}

Run::Run(RunSpec spec, const Tally& tally, Stage stage)
    : spec_{std::move(spec)}, tally_{tally}, stage_{std::move(stage)},
      world_{begin_stage(stage_, tally_.brought, spec_.hero)} {}

Events Run::step(Input input) {
    if (status() == Status::Playing && input == back_to_safe_point) {
        mark_assisted();
        std::visit([](auto& world) { world = world.at_safe_point(); }, world_);
        return {};
    }
    if (status() == Status::Playing) {
        const bool unhurt = (input.bits & no_damage_assist.bits) != 0;
        tally_.assisted = tally_.assisted || unhurt;
        ++tally_.ticks;
        return std::visit(
            [&](auto& world) {
                world.set_invulnerable(unhurt);
                return world.step(input.pressed_since(no_damage_assist));
            },
            world_);
    }

    const bool won = status() == Status::Won;
    if (won && !has_next_stage()) return {};
    Tally tally = tally_;
    tally.deaths = deaths() + (won ? 0 : 1);
    if (won) {
        ++tally.stage;
        tally.brought = inventory();
    }
    *this = Run{spec_, tally, won ? spec_.stage(tally.stage) : stage_};
    return {};
}

Status Run::status() const {
    return std::visit([](const auto& world) { return world.status(); }, world_);
}

std::uint64_t Run::hash() const {
    // `assisted` is left out: the slower game sets it, and changes nothing that happens.
    const auto world_hash = std::visit([](const auto& world) { return world.hash(); }, world_);
    return hash_fields(tally_.ticks, hash_fields(tally_.stage, world_hash));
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
    return std::min(tally_.deaths + (level ? level->deaths() : 0), highest_count);
}

} // namespace burrowbound
