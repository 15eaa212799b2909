#include "sim/dungeon/bestiary/common.hpp"

namespace burrowbound::dungeon::bestiary {
namespace {

void puff_spores(const Tick& tick, Enemy& puffcap) {
    // An elite's second ring fills the gaps of its first.
    fire_all_round(tick, puffcap, {ShotLook::Spore, 20}, puffcap.attacks % 2);
}

constexpr Move puff{.name = "puff",
                    .wind_up = 40,
                    .attack = 10,
                    .recover = 80,
                    .shoots = true,
                    .tires = true,
                    .launch = puff_spores};

} // namespace

/// One to parry.
extern constexpr EnemyKind puffcap{.name = "puffcap",
                                   .health = 5,
                                   .range = px(220),
                                   .score = 40,
                                   .threat = 2,
                                   .move = &puff,
                                   .armoured = true,
                                   .opened_by = {Blow::Surfacing, Blow::Boomerang},
                                   .rooted = true,
                                   .steadfast = true,
                                   .act = stand_ground,
                                   .elite = {.repeats = true},
                                   .art = {.row = 1, .sheet = FigureSheet::Adventure}};

} // namespace burrowbound::dungeon::bestiary
