#include "sim/run_spec.hpp"

#include "base/overloaded.hpp"
#include "sim/dungeon/floor.hpp"
#include "sim/hero_design.hpp"

#include <burrowbound/level_maker.hpp>

namespace burrowbound {
namespace {

template <class Source>
concept GeneratesStages = requires(Source options) { options.pack; };

/// Calls `change` with the options, if the spec has any.
template <class Spec, class Change>
void with_options(Spec& spec, Change change) {
    std::visit(
        [&]<class Source>(Source& source) {
            if constexpr (GeneratesStages<Source>) change(source);
        },
        spec.source);
}

Stage make_stage(DungeonOptions options, int number) {
    options.validate();
    options.stage = number;
    // A grid chosen for the first floor may be too small for the rooms of a later one.
    if (options.grid && options.room_count() > *options.grid * *options.grid) options.grid.reset();
    return std::make_shared<const Dungeon>(DungeonGenerator::generate(options));
}

Stage make_stage(LevelOptions options, int number) {
    options.stage = number;
    return std::make_shared<const GameLevel>(generate_level(options));
}

/// Each is the stage that a run of only its own kind would have.
Stage make_stage(AdventureOptions options, int number, std::optional<Biome> biome) {
    options.stage = number;
    options.validate();
    const int own = number_in_its_half(options.pack, number);
    if (std::holds_alternative<FloorDesign>(options.pack.stages()[number - 1])) {
        return make_stage(DungeonOptions{.seed = options.seed, .pack = options.pack}, own);
    }
    return make_stage(LevelOptions{.seed = options.seed, .pack = options.pack, .biome = biome},
                      own);
}

Stage make_stage(Stage drawn, int /*number*/) { return drawn; }

} // namespace

Hero hero_of(const Pack* pack) {
    if (!pack || pack->hero().text == classic_hero().name) return classic_hero();
    const HeroDesign* const design = built_in_hero(pack->hero().text);
    if (!design)
        throw InputError{"the pack names a hero that is not built in: " +
                         std::string{pack->hero().text}};
    return design->hero();
}

const Pack* RunSpec::pack() const {
    const Pack* found = nullptr;
    with_options(*this, [&](const auto& options) { found = &options.pack; });
    return found;
}

Hero RunSpec::usual_hero() const {
    const auto* const floor = as<SharedDungeon>();
    if (!floor || !*floor || !dungeon::rules_of(**floor).tool) return hero_of(pack());
    const Pack adventure =
        (*floor)->design().has_tool() ? (*floor)->pack : Pack::built_in("adventure").value();
    return hero_of(&adventure);
}

int RunSpec::first_stage() const {
    return std::visit(Overloaded{[](const GeneratesStages auto& options) { return options.stage; },
                                 [](const auto& drawn) { return drawn->stage; }},
                      source);
}

int RunSpec::final_stage() const {
    if (as<DungeonOptions>()) return pack()->floor_count();
    if (as<LevelOptions>()) return pack()->level_count();
    return as<AdventureOptions>() ? static_cast<int>(pack()->stages().size()) : first_stage();
}

int RunSpec::last_stage() const {
    return as<LevelOptions>() ? pack()->last_level() : final_stage();
}

Stage RunSpec::stage(int number, std::optional<Biome> biome) const {
    return std::visit(
        Overloaded{[&](const AdventureOptions& from) { return make_stage(from, number, biome); },
                   [&](const auto& from) { return make_stage(from, number); }},
        source);
}

Game game_of(const RunSpec& spec) {
    if (spec.as<AdventureOptions>()) return Game::Adventure;
    return spec.as<DungeonOptions>() || spec.as<SharedDungeon>() ? Game::Dungeon : Game::Platformer;
}

std::optional<Seed> seed_of(const RunSpec& spec) {
    using Found = std::optional<Seed>;
    return std::visit(
        Overloaded{[](const GeneratesStages auto& options) -> Found { return options.seed; },
                   [](const auto& drawn) -> Found { return drawn->seed; }},
        spec.source);
}

RunSpec reseeded(RunSpec spec, const Seed& seed) {
    with_options(spec, [&](auto& options) { options.seed = seed; });
    return spec;
}

RunSpec played_by(RunSpec spec, const std::optional<Hero>& hero) {
    if (hero) spec.hero = *hero;
    return spec;
}

RunSpec starting_at(RunSpec spec, int stage) {
    with_options(spec, [&](auto& options) { options.stage = stage; });
    return spec;
}

RunSpec repacked(RunSpec spec, const Pack& pack) {
    with_options(spec, [&](auto& options) { options.pack = pack; });
    return spec;
}

} // namespace burrowbound
