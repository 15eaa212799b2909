// The ground and the air of the biomes. land_forces.cpp has what they do to a hero's movement.
#include "sim/platformer/clock.hpp"
#include "sim/platformer/mechanic.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::platformer {
namespace {

void crack_ledge(Contact& contact) {
    const Body& hero = contact.play.hero;
    const Rect ledge = box_of(contact.cell);
    std::vector<Crack>& cracks = contact.play.land.cracks;
    if (hero.stance != Stance::Ground || hero.position.y != ledge.y ||
        !ledge.overlaps(contact.hero.box.moved({0, 1})) || crack_in(cracks, contact.cell)) {
        return;
    }
    cracks.push_back({contact.cell});
    contact.events.add(Event::LedgeCracked, to_pixels(Point{ledge.centre().x, ledge.y + tile / 2}));
}

Traits ledge_unless_fallen(const Surroundings& around, Point cell) {
    const Crack* const crack = crack_in(around.cracks, cell);
    return crack && crack->has_fallen() ? Traits{} : trait::one_way;
}

template <bool Sun>
Traits solid_in_turn(const Surroundings& around, Point cell) {
    const bool closed = is_suns_turn(around.ticks) == Sun && !box_of(cell).overlaps(around.spared);
    return closed ? trait::solid : Traits{};
}

void take_golden_carrot(Contact& contact) {
    if (!contact.collect()) return;
    contact.play.inventory.add("golden_carrot");
    contact.report(Event::GoldenCarrotTaken);
}

} // namespace

const Mechanic mechanics::golden_carrot{.modelled = true, .touch = take_golden_carrot};
const Mechanic mechanics::soil{.traits = trait::soil};
const Mechanic mechanics::crumble{
    .touch = crack_ledge, .shift_tile = ledge_unless_fallen, .lively = true};
const Mechanic mechanics::mover{.lively = true};
const Mechanic mechanics::track{.modelled = true};
const Mechanic mechanics::false_wall{.modelled = true, .lively = true};
const Mechanic mechanics::mushroom{.traits = trait::one_way | trait::bouncy, .lively = true};
const Mechanic mechanics::updraft{.lively = true};
const Mechanic mechanics::gust_left{.lively = true};
const Mechanic mechanics::gust_right{.lively = true};
const Mechanic mechanics::quicksand{.lively = true};
const Mechanic mechanics::jelly{.traits = trait::jelly, .lively = true};
const Mechanic mechanics::ice{.traits = trait::ice, .lively = true};
const Mechanic mechanics::sunblock{.shift_tile = solid_in_turn<true>, .lively = true};
const Mechanic mechanics::moonblock{.shift_tile = solid_in_turn<false>, .lively = true};

} // namespace burrowbound::platformer
