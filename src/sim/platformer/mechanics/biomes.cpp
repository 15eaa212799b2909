#include "sim/platformer/mechanic.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::platformer {
namespace {

void take_golden_carrot(Contact& contact) {
    if (!contact.collect()) return;
    contact.play.inventory.add("golden_carrot");
    contact.report(Event::GemTaken);
}

} // namespace

const Mechanic mechanics::golden_carrot{.modelled = true, .touch = take_golden_carrot};
const Mechanic mechanics::soil{.traits = trait::soil};
const Mechanic mechanics::crumble{.traits = trait::one_way};
const Mechanic mechanics::track{.modelled = true};
const Mechanic mechanics::false_wall{.modelled = true};
const Mechanic mechanics::mushroom{.traits = trait::one_way};
const Mechanic mechanics::mover{};
const Mechanic mechanics::updraft{};
const Mechanic mechanics::gust_left{};
const Mechanic mechanics::gust_right{};
const Mechanic mechanics::quicksand{};
const Mechanic mechanics::jelly{};
const Mechanic mechanics::ice{};
const Mechanic mechanics::sunblock{};
const Mechanic mechanics::moonblock{};

} // namespace burrowbound::platformer
