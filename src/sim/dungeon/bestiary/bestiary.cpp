#include "sim/dungeon/enemy_kind.hpp"

namespace burrowbound::dungeon {
namespace bestiary {

extern const EnemyKind bat, beetle, bone_warden, ghost, mole_king, skeleton, slime, slime_king,
    slimelet, ant, badger, deep_king, gazer, glowworm, hedgehog, jelly_queen, lurker, old_hoot,
    piper, puffcap, sapper, sexton, shieldmole, snapvine, stoat, toad, widow;

constexpr std::array table{&bat,   &beetle,     &bone_warden, &ghost,       &mole_king,  &skeleton,
                           &slime, &slime_king, &slimelet,    &ant,         &badger,     &deep_king,
                           &gazer, &glowworm,   &hedgehog,    &jelly_queen, &lurker,     &old_hoot,
                           &piper, &puffcap,    &sapper,      &sexton,      &shieldmole, &snapvine,
                           &stoat, &toad,       &widow};

} // namespace bestiary

std::span<const EnemyKind* const> enemy_kinds() { return bestiary::table; }

const EnemyKind* EnemyKind::named(std::string_view name) {
    const auto kinds = enemy_kinds();
    const auto found = std::ranges::find(kinds, name, &EnemyKind::name);
    return found == kinds.end() ? nullptr : *found;
}

const Move* EnemyKind::move_named(std::string_view move_name) const {
    for (const auto steps : {routine, enraged_routine}) {
        for (const RoutineStep& step : steps) {
            if (step.move->name == move_name) return step.move;
        }
    }
    return move->name == move_name ? move : nullptr;
}

const Move* Move::named(std::string_view name) {
    for (const EnemyKind* kind : enemy_kinds()) {
        if (const Move* move = kind->move_named(name)) return move;
    }
    return nullptr;
}

} // namespace burrowbound::dungeon
