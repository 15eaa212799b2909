#pragma once

#include "sim/adventure/journey.hpp"
#include "sim/dungeon/world.hpp"
#include "sim/platformer/world.hpp"
#include "sim/run_spec.hpp"

#include <variant>

namespace burrowbound {

/// Goes up whenever the same spec and buttons would play out differently.
inline constexpr int rules_version = 1;

/// The "no damage" assist travels with the buttons, so that a replay holds it too.
inline constexpr Input no_damage_assist = Input::from_bits(Input::assist_bit);
/// Where Show me begins. It is a step of its own, and takes no time.
inline constexpr Input back_to_safe_point = Input::from_bits(Input::safe_point_bit);

/// Stage after stage, of either kind. Like a world, it is a value that only buttons change.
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
        /// Empty outside an adventure.
        Journey journey;

        BURROWBOUND_FIELDS(stage, ticks, deaths, assisted, brought, journey)
    };

    /// Throws InputError for options that cannot be met.
    explicit Run(const RunSpec& spec);
    /// At the beginning of a given stage, such as a saved one, whatever the spec would give now.
    Run(RunSpec spec, Tally tally, Stage stage);

    /// A tick of the open choice, or else of the stage. Once that is over: the next stage if it was
    /// won and there is one, and if it was lost the same stage, or an adventure's last safe point.
    Events step(Input input);
    void mark_assisted() { tally_.assisted = true; }
    /// The stages after this one come from another pack.
    void use_pack(const Pack& pack) { spec_ = repacked(std::move(spec_), pack); }

    Status status() const;
    std::uint64_t hash() const;
    bool has_next_stage() const { return tally_.stage < spec_.last_stage(); }
    /// Whether winning this stage is the ending. The platformer can go on after it.
    bool on_final_stage() const;
    bool finished() const { return status() == Status::Won && on_final_stage(); }
    /// Lost in Rogue mode, so that nothing follows.
    bool perished() const;
    /// Whether starting again would throw anything away.
    bool has_progress() const;
    const Inventory& inventory() const;
    int score() const { return inventory().score; }
    int deaths() const;

    /// Null outside an adventure.
    const AdventureOptions* adventure() const { return spec_.as<AdventureOptions>(); }
    const Journey& journey() const { return tally_.journey; }
    /// What the player must choose before the stage goes on, or null.
    const Choice* choice() const {
        return journey().open.empty() ? nullptr : &journey().open.back();
    }
    /// The stage of this number, on the road that has been taken.
    Stage stage_on_this_road(const RunSpec& spec, int number) const;

    /// Of the stage in play, so never Game::Adventure.
    Game game() const { return static_cast<Game>(stage_.index()); }
    const RunSpec& spec() const { return spec_; }
    const Stage& stage() const { return stage_; }
    const Tally& tally() const { return tally_; }
    const World& world() const { return world_; }
    World& world() { return world_; }

private:
    Events play(Input input);
    Events choose(Input input);
    void go_to_next_stage();
    void try_again();
    void free_siblings(Events& events);
    void set_inventory(const Inventory& inventory);

    RunSpec spec_;
    Tally tally_;
    Stage stage_;
    World world_;
};

} // namespace burrowbound
