#include "sim/platformer/mechanic.hpp"
#include "sim/platformer/world.hpp"

namespace burrowbound::platformer {
namespace {

void take_key(Contact& contact) {
    if (!contact.collect()) return;
    contact.play.has_key = true;
    contact.play.inventory.add_score(tuning.key_score);
    contact.report(Event::KeyTaken);
}

void try_lock(Contact& contact) {
    Play& play = contact.play;
    if (play.unlocked || !box_of(contact.cell).overlaps(contact.hero.box.grown(1))) return;
    if (play.has_key) {
        play.unlocked = true;
        play.inventory.add_score(tuning.lock_score);
        contact.report(Event::LockOpened);
    } else if (!play.touching_lock) {
        contact.report(Event::LockRefused);
    }
    play.touching_lock = true;
}

} // namespace

const Mechanic mechanics::key{.modelled = true, .touch = take_key};
const Mechanic mechanics::lock{.traits = trait::lock, .modelled = true, .touch = try_lock};

} // namespace burrowbound::platformer
