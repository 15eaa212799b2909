#include "sim/platformer/mechanic.hpp"

namespace burrowbound::platformer {
namespace {

void prick(Contact& contact) {
    contact.harmful |= box_at(feet_in(contact.cell), tuning.spikes_size).overlaps(contact.hero.box);
}

} // namespace

const Mechanic mechanics::spikes{.traits = trait::spikes, .modelled = true, .touch = prick};

} // namespace burrowbound::platformer
