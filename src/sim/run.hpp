#pragma once

#include "sim/dungeon/world.hpp"
#include "sim/platformer/world.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

#include <variant>

namespace burrowbound {

/// Goes up whenever the same spec and buttons would play out differently.
inline constexpr int rules_version = 1;

/// The "no damage" assist travels with the buttons, so that a replay holds it too.
inline constexpr Input no_damage_assist = Input::from_bits(Input::assist_bit);

enum class Game : std::uint8_t { Dungeon, Platformer };
inline constexpr std::array both_games{Game::Dungeon, Game::Platformer};

constexpr std::string_view name(Game game) {
    return game == Game::Dungeon ? "dungeon" : "platformer";
}

/// Options give a run of stages, from the one they name. A dungeon or a level is a run of one.
using RunSpec = std::variant<DungeonOptions, LevelOptions, std::shared_ptr<const Dungeon>,
                             std::shared_ptr<const GameLevel>>;

Game game_of(const RunSpec& spec);
/// Nothing for a drawn level.
std::optional<Seed> seed_of(const RunSpec& spec);
/// The same options with another seed. A dungeon or a level stays as it is.
RunSpec reseeded(RunSpec spec, const Seed& seed);

/// Stage after stage of one game. Like a world, it is a value that only buttons change.
class Run {
public:
    using World = std::variant<dungeon::World, platformer::World>;

    struct Tally {
        int stage = 1;
        std::int64_t ticks = 0;
        /// Before the present try at this stage.
        int deaths = 0;
        bool assisted = false;
        /// What the hero brought to this stage, and has again after losing it.
        Inventory brought;

        BURROWBOUND_FIELDS(stage, ticks, deaths, assisted, brought)
    };

    /// Throws InputError for options that cannot be met.
    explicit Run(const RunSpec& spec);
    /// Carries on from a save.
    Run(RunSpec spec, const Tally& tally, World world);

    /// While a stage is being played, a tick of it. After that, the next stage if it was won and
    /// there is one, or the same stage if it was lost.
    Events step(Input input);
    void mark_assisted() { tally_.assisted = true; }

    Status status() const;
    std::uint64_t hash() const;
    /// How many stages of this game the pack has, not counting the endless ones.
    int stage_count() const;
    bool has_next_stage() const;
    /// Whether winning this stage is the ending. The platformer can go on after it.
    bool on_final_stage() const;
    bool finished() const { return status() == Status::Won && on_final_stage(); }
    /// Whether starting again would throw anything away.
    bool has_progress() const;
    const Inventory& inventory() const;
    int score() const { return inventory().score; }
    int deaths() const;

    Game game() const { return game_of(spec_); }
    const RunSpec& spec() const { return spec_; }
    /// The dungeon or the level that is being played.
    RunSpec stage_spec() const;
    const Tally& tally() const { return tally_; }
    const World& world() const { return world_; }
    World& world() { return world_; }

private:
    RunSpec spec_;
    Tally tally_;
    World world_;
};

} // namespace burrowbound
