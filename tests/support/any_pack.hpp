#pragma once

#include "support/packs.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_maker.hpp>

#include <stdexcept>

namespace burrowbound::testing {

/// Throws unless the level has its start, key, lock and flag once each, and nothing outside it.
inline void require_whole_level(const LevelOptions& options) {
    const GameLevel level = generate_level(options);
    for (const ObjectType type :
         {ObjectType::Start, ObjectType::Key, ObjectType::Lock, ObjectType::Flag}) {
        if (std::ranges::count(level.objects, type, &LevelObject::type) != 1) {
            throw std::logic_error{"a level lacks one of its goals, or has two"};
        }
    }
    const auto inside = [&](const auto& thing) { return level.tiles.contains(thing.cell); };
    if (!std::ranges::all_of(level.objects, inside) ||
        !std::ranges::all_of(level.entities, inside)) {
        throw std::logic_error{"something lies outside its level"};
    }
}

inline void generate_from(const Pack& pack, std::uint64_t seed) {
    constexpr int most_stages = 12;
    Rng rng{seed};
    for (int stage = 1; stage <= std::min(pack.last_level(), most_stages); ++stage) {
        LevelOptions options{.seed = seed, .stage = stage, .pack = pack};
        if (options.column_count() * options.row_count() < 20'000) require_whole_level(options);
        options.width = LevelOptions::min_width + rng.below(rng.below(2) == 0 ? 8 : 200);
        options.height = LevelOptions::min_height + rng.below(rng.below(2) == 0 ? 2 : 20);
        require_whole_level(options);
    }
    for (int stage = 1; stage <= std::min(pack.floor_count(), most_stages); ++stage) {
        const DungeonOptions options{.seed = seed, .stage = stage, .pack = pack};
        if (options.room_count() < 500) DungeonGenerator::generate(options);
    }
}

/// What must hold for any bytes in the place of one of a pack's files: the pack is refused with one
/// line that names a file, or it generates. Throws if not, and otherwise returns the pack, if any.
inline std::optional<Pack> check_any_pack_file(const PackFile& file) {
    std::optional<Pack> pack;
    try {
        pack = classic_with({file});
    } catch (const PackError& error) {
        const std::string_view message = error.what();
        if (message.starts_with("mine/") && message.find('\n') == std::string::npos) return {};
        throw;
    }
    generate_from(*pack, pack->fingerprint());
    return pack;
}

} // namespace burrowbound::testing
