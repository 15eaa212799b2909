#pragma once

#include "sim/platformer/enemies.hpp"
#include "sim/platformer/world.hpp"

#include <algorithm>

/// What in a level may get the hero where jumps alone would not.
namespace burrowbound::platformer::piloting {

/// A shield or a star, either of which leads over spikes.
constexpr bool protects(Prize prize) { return prize > Prize::Gem; }

/// Whether the hero has a shield or a star, or the level holds one.
inline bool has_protection(const World& world) {
    return world.inventory().has("shield") || world.timers().mercy > 0 || world.timers().star > 0 ||
           std::ranges::any_of(world.level().objects, protects, &LevelObject::prize);
}

constexpr bool may_open_a_way(LevelObject object) {
    return object.type == ObjectType::HiddenBlock || protects(object.prize);
}

/// Visits the kind and the haunt of each enemy that can be bounced on, or whose shots can.
template <class Visit>
void for_prey_in(const Terrain& terrain, Visit visit) {
    for (int index = 0; const Entity entity : terrain.level().entities) {
        const Haunt& haunt = terrain.haunt(index++);
        const EnemyKind& kind = kind_of(entity.type);
        if (!haunt.buried && (kind.shoots || kind.can_be_stomped)) visit(kind, haunt);
    }
}

} // namespace burrowbound::platformer::piloting
