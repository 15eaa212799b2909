#include "sim/run.hpp"

#include "base/overloaded.hpp"

#include <burrowbound/level_maker.hpp>

namespace burrowbound {
namespace {

using SharedDungeon = std::shared_ptr<const Dungeon>;
using SharedLevel = std::shared_ptr<const GameLevel>;

int first_stage(const RunSpec& spec) {
    return std::visit(Overloaded{[](const DungeonOptions& options) { return options.stage; },
                                 [](const LevelOptions& options) { return options.stage; },
                                 [](const auto& drawn) { return drawn->stage; }},
                      spec);
}

SharedDungeon dungeon_for(const RunSpec& spec, int stage) {
    if (const auto* drawn = std::get_if<SharedDungeon>(&spec)) return *drawn;
    DungeonOptions options = std::get<DungeonOptions>(spec);
    options.validate();
    options.stage = stage;
    // A grid chosen for the first floor may be too small for the rooms of a later one.
    if (options.grid && options.room_count() > *options.grid * *options.grid) options.grid.reset();
    return std::make_shared<const Dungeon>(DungeonGenerator::generate(options));
}

SharedLevel level_for(const RunSpec& spec, int stage) {
    if (const auto* drawn = std::get_if<SharedLevel>(&spec)) return *drawn;
    LevelOptions options = std::get<LevelOptions>(spec);
    options.stage = stage;
    return std::make_shared<const GameLevel>(generate_level(options));
}

Run::World begin_stage(const RunSpec& spec, const Run::Tally& tally) {
    if (game_of(spec) == Game::Dungeon) {
        return dungeon::World{dungeon_for(spec, tally.stage), tally.brought};
    }
    return platformer::World{level_for(spec, tally.stage), tally.brought};
}

} // namespace

Game game_of(const RunSpec& spec) {
    return std::holds_alternative<DungeonOptions>(spec) ||
                   std::holds_alternative<SharedDungeon>(spec)
               ? Game::Dungeon
               : Game::Platformer;
}

std::optional<Seed> seed_of(const RunSpec& spec) {
    using Found = std::optional<Seed>;
    return std::visit(
        Overloaded{[](const DungeonOptions& options) -> Found { return options.seed; },
                   [](const LevelOptions& options) -> Found { return options.seed; },
                   [](const auto& drawn) -> Found { return drawn->seed; }},
        spec);
}

RunSpec reseeded(RunSpec spec, const Seed& seed) {
    if (auto* options = std::get_if<DungeonOptions>(&spec)) options->seed = seed;
    if (auto* options = std::get_if<LevelOptions>(&spec)) options->seed = seed;
    return spec;
}

Run::Run(const RunSpec& spec)
    : spec_{spec}, tally_{.stage = first_stage(spec)}, world_{begin_stage(spec_, tally_)} {}

Run::Run(RunSpec spec, const Tally& tally, World world)
    : spec_{std::move(spec)}, tally_{tally}, world_{std::move(world)} {}

RunSpec Run::stage_spec() const {
    if (const auto* floor = std::get_if<dungeon::World>(&world_)) {
        return std::make_shared<const Dungeon>(floor->dungeon());
    }
    return std::make_shared<const GameLevel>(std::get<platformer::World>(world_).level());
}

Events Run::step(Input input) {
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

    if (status() == Status::Won && !has_next_stage()) return {};
    tally_.deaths = deaths() + int{status() == Status::Lost};
    if (status() == Status::Won) {
        ++tally_.stage;
        tally_.brought = inventory();
    }
    world_ = begin_stage(spec_, tally_);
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

int Run::stage_count() const {
    if (const auto* floors = std::get_if<DungeonOptions>(&spec_)) return floors->pack.floor_count();
    const auto* levels = std::get_if<LevelOptions>(&spec_);
    return levels != nullptr ? levels->pack.level_count() : tally_.stage;
}

bool Run::has_next_stage() const {
    const auto* levels = std::get_if<LevelOptions>(&spec_);
    return tally_.stage < (levels != nullptr ? levels->pack.last_level() : stage_count());
}

bool Run::on_final_stage() const { return !has_next_stage() || tally_.stage == stage_count(); }

bool Run::has_progress() const {
    if (tally_.stage != first_stage(spec_) || score() > 0) return true;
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
