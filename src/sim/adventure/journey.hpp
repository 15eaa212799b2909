#pragma once

#include "sim/adventure/choice.hpp"
#include "sim/adventure/siblings.hpp"
#include "sim/adventure/terms.hpp"

namespace burrowbound {

/// What an adventure has beside its stages: the roads taken, and the choices between them.
struct Journey {
    /// One for each fork so far.
    std::vector<Road> roads;
    /// The last is the one in front of the player. Under an offer may be the shop that sold it.
    std::vector<Choice> open;
    /// Those still to come before the stage, the next one last.
    std::vector<Choice::Kind> waiting;
    /// In this stage.
    int offers_made = 0;
    /// The prices of all that the shops have had for coins.
    int coins_asked = 0;
    Siblings freed;
    Relics relics_seen;

    /// Lines up what comes before a stage, and rests and rewards the hero for the one before it.
    void arrive(const AdventureOptions& options, int stage, Inventory& inventory);
    void visit_shrine(const AdventureOptions& options, int stage, const Inventory& inventory,
                      Events& events);
    /// A tick of the open choice.
    void step(Input input, const AdventureOptions& options, int stage, Inventory& inventory,
              Events& events);

    /// The biome that was chosen for this stage. Nothing if that is left to the seed.
    std::optional<Biome> biome_for(const StageDesign& stage) const;
    /// For one that came from a file.
    bool is_sound() const;

    BURROWBOUND_FIELDS(roads, open, waiting, offers_made, coins_asked, freed, relics_seen)

private:
    bool present(Choice::Kind kind, const AdventureOptions& options, int stage,
                 const Inventory& inventory);
    void present_next(const AdventureOptions& options, int stage, const Inventory& inventory);
};

} // namespace burrowbound
