#pragma once

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

#include <variant>

namespace burrowbound::lab {

/// The settings of any lab.
using Subject = std::variant<DungeonOptions, LevelOptions>;

inline Seed seed_in(const Subject& subject) {
    return std::visit([](const auto& options) { return options.seed; }, subject);
}
inline Pack pack_in(const Subject& subject) {
    return std::visit([](const auto& options) { return options.pack; }, subject);
}
inline bool is_raw(const Subject& subject) {
    return std::visit([](const auto& options) { return options.raw; }, subject);
}

inline Subject with_seed(Subject subject, const Seed& seed) {
    std::visit([&](auto& options) { options.seed = seed; }, subject);
    return subject;
}
inline Subject with_pack(Subject subject, const Pack& pack) {
    std::visit([&](auto& options) { options.pack = pack; }, subject);
    return subject;
}

} // namespace burrowbound::lab
