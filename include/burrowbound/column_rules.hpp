#pragma once

#include <burrowbound/level_maker.hpp>

#include <optional>

/// The classroom column and its repairs, as functions of a few neighbours and nothing else. That
/// is what lets a check enumerate every pattern they can emit.
namespace burrowbound::column_rules {

using Shape = ColumnShape;

inline constexpr int ground_rows = 4;
inline constexpr int pillar_rows = 2;
inline constexpr int free_rows_under_block = 2;
/// That a plain jump clears.
inline constexpr int widest_gap = 2;

constexpr int solid_rows(Shape shape) {
    constexpr std::array rows{0, ground_rows, ground_rows + pillar_rows};
    return rows[index_of(shape)];
}

/// The two columns to the left of the one being made, nearest first.
using Neighbours = std::array<Shape, 2>;

constexpr std::optional<Repair> chasm_repair(const Neighbours& left) {
    if (left[1] == Shape::Chasm) {
        return left[0] == Shape::Chasm ? Repair::GapTooWide : Repair::LandingTooShort;
    }
    if (left[0] == Shape::Chasm && left[1] == Shape::Pillar) return Repair::WideGapAfterPillar;
    return std::nullopt;
}

constexpr std::optional<Repair> pillar_repair(const Neighbours& left) {
    if (left[0] == Shape::Chasm && left[1] == Shape::Chasm) return Repair::PillarAfterWideGap;
    return std::nullopt;
}

constexpr Shape rolled_shape(bool chasm, bool pillar) {
    if (chasm) return Shape::Chasm;
    return pillar ? Shape::Pillar : Shape::Ground;
}

/// A filled chasm is ground like any other, so its pillar roll counts.
constexpr Shape repaired_shape(const Neighbours& left, bool chasm, bool pillar) {
    return rolled_shape(chasm && !chasm_repair(left), pillar && !pillar_repair(left));
}

/// Terrain is settled a column ahead of blocks, since leaving out a block is the smaller repair.
constexpr std::optional<Repair> block_repair(Shape left, Shape here, Shape right) {
    if (left == Shape::Chasm || right == Shape::Chasm) return Repair::BlockBesideGap;
    if (left > here || right > here) return Repair::BlockBesidePillar;
    return std::nullopt;
}

} // namespace burrowbound::column_rules
