#include "sim/adventure/fortune.hpp"
#include "sim/platformer/mechanic.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::platformer {
namespace {

void take_coin(Contact& contact) {
    if (!contact.collect()) return;
    if (contact.has_purse) {
        earn(contact.play.inventory, 1, contact.events, middle_pixel(contact.cell));
    } else {
        contact.play.inventory.add("coin");
    }
    contact.play.inventory.add_score(tuning.coin_score);
    contact.report(Event::CoinTaken);
}

} // namespace

const Mechanic mechanics::coin{.modelled = true, .touch = take_coin};

} // namespace burrowbound::platformer
