#pragma once

#include "sim/adventure/terms.hpp"
#include "sim/hero.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/game_level.hpp>
#include <burrowbound/level_options.hpp>

#include <memory>
#include <variant>

namespace burrowbound {

enum class Game : std::uint8_t { Dungeon, Platformer, Adventure };
inline constexpr std::array all_games{Game::Adventure, Game::Dungeon, Game::Platformer};
inline constexpr std::array both_games{Game::Dungeon, Game::Platformer};

constexpr std::string_view name(Game game) {
    return std::array{"dungeon", "platformer", "adventure"}[index_of(game)];
}

using SharedDungeon = std::shared_ptr<const Dungeon>;
using SharedLevel = std::shared_ptr<const GameLevel>;
using Stage = std::variant<SharedDungeon, SharedLevel>;

/// The classic hero for no pack.
Hero hero_of(const Pack* pack);

/// A list of stages, and who plays them.
struct RunSpec {
    /// Options give a pack's floors, its levels or both, from the stage that they name. A dungeon
    /// or a level is a list of one.
    using Source =
        std::variant<DungeonOptions, LevelOptions, AdventureOptions, SharedDungeon, SharedLevel>;

    RunSpec() = default;
    /// With the hero that the pack names. Throws InputError if there is none of that name.
    template <std::convertible_to<Source> From>
    RunSpec(From from) : source{std::move(from)}, hero{usual_hero()} {}
    template <std::convertible_to<Source> From>
    RunSpec(From from, Hero who) : source{std::move(from)}, hero{std::move(who)} {}

    Source source;
    Hero hero = classic_hero();

    /// The pack's, or for a floor from a file that is built round a tool, the adventure's.
    Hero usual_hero() const;
    /// Null if the source is of another kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&source);
    }
    /// Null for a list of one.
    const Pack* pack() const;

    int first_stage() const;
    /// Winning this one is the ending. Endless levels may follow it, up to last_stage().
    int final_stage() const;
    int last_stage() const;
    /// Throws InputError for options that cannot be met. Without a biome, the seed picks the road.
    Stage stage(int number, std::optional<Biome> biome = {}) const;

    friend bool operator==(const RunSpec&, const RunSpec&) = default;
};

Game game_of(const RunSpec& spec);
/// Nothing for a drawn level.
std::optional<Seed> seed_of(const RunSpec& spec);
/// The same options with another seed, first stage or pack. A dungeon or a level stays as it is.
RunSpec reseeded(RunSpec spec, const Seed& seed);
RunSpec starting_at(RunSpec spec, int stage);
RunSpec repacked(RunSpec spec, const Pack& pack);
/// With another hero, if one is given.
RunSpec played_by(RunSpec spec, const std::optional<Hero>& hero);

} // namespace burrowbound
