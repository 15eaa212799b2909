#include "trial/pack_trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace burrowbound::trial {
namespace {

/// Far enough into the endless ones to meet each of them.
int distinct_levels(const Pack& pack) {
    return std::min(pack.last_level(), pack.level_count() + Pack::max_stages);
}

/// A level of the pack's own size. Stand-ins wait for smaller ones.
bool may_use(const LevelDesign& level, const Piece& piece) {
    if (piece.set == 0) return piece.role <= PieceRole::Finish;
    if (piece.set > level.newest || piece.tiles.height() > level.rows ||
        piece.tiles.width() > level.columns) {
        return false;
    }
    if (piece.role <= PieceRole::Finish) return true;
    if (piece.role == PieceRole::Lesson && (level.endless || piece.set != level.featured)) {
        return false;
    }
    return level.featured > 1 && piece.set > 1;
}

} // namespace

Problems missing_sets(const Pack& pack) {
    std::set<int> sets{1};
    for (const Piece& piece : pack.pieces()) sets.insert(piece.set);
    Problems problems;
    for (int number = 1; number <= distinct_levels(pack); ++number) {
        const LevelDesign level = pack.level(number);
        if (level.length > 0 || !sets.insert(level.featured).second) continue;
        problems.emplace_back(level.title,
                              fmt::format("this level features set {0}, but there is no piece in a "
                                          "file such as pieces/{0}-name.txt",
                                          level.featured));
    }
    return problems;
}

Problems idle_drawings(const Pack& pack) {
    Problems idle;
    for (const Layout& layout : pack.layouts()) {
        bool dealt = false;
        for (int floor = 1; floor <= pack.floor_count(); ++floor) {
            dealt = dealt || pack.floor(floor).is_dealt(layout);
        }
        if (!dealt) idle.emplace_back(layout.sources[0], "no floor in pack.txt is dealt this room");
    }
    for (const Piece& piece : pack.pieces()) {
        bool used = piece.mirrored;
        for (int level = 1; level <= distinct_levels(pack) && !used; ++level) {
            used = may_use(pack.level(level), piece);
        }
        if (used) continue;
        idle.emplace_back(piece.name, "no level in pack.txt uses this piece: none features its "
                                      "set, has room for it or takes its kind from that set");
    }
    return idle;
}

} // namespace burrowbound::trial
