#pragma once

#include <burrowbound/pack.hpp>

namespace burrowbound {

/// It points into itself, so it is filled where it will stay and never copied.
struct Pack::Content {
    std::string name;
    std::vector<PackFile> files;
    std::vector<PackProblem> unused;
    std::uint64_t fingerprint = 0;
    Excerpt hero;

    std::vector<Layout> layouts;
    std::vector<Piece> pieces;
    int drawings = 0;
    std::vector<Pattern> patterns;
    /// For each role, where each set begins in `pieces`, and then where the last one ends.
    std::array<std::vector<std::size_t>, piece_role_names.size()> set_starts;

    std::vector<Encounter> encounters;
    std::vector<StageDesign> stages;
    std::vector<const FloorDesign*> floors;
    std::vector<const LevelDesign*> levels;
    std::vector<LevelDesign> endless;

    std::span<const Piece> pieces_of(PieceRole role, int first_set, int last_set) const {
        const auto& starts = set_starts[index_of(role)];
        const auto start = [&](std::size_t set) {
            return pieces.data() + starts[std::min(set, starts.size() - 1)];
        };
        return {start(first_set), start(std::max(first_set, last_set + 1))};
    }
};

/// A line of a pack's file that is neither blank nor a note, without the blanks around it.
struct PackLine : Excerpt {
    bool after_blank = false;
};

/// What is wrong so far. Readers note a problem and go on, so that one run finds them all.
using PackProblems = std::vector<PackProblem>;

void read_stage_list(std::span<const PackLine> lines, Pack::Content& pack, PackProblems& problems);
void read_layout(std::span<const PackLine> lines, std::string_view name, Pack::Content& pack,
                 PackProblems& problems);
void read_patterns(std::span<const PackLine> lines, bool chunks, Pack::Content& pack,
                   PackProblems& problems);
void read_pieces(std::span<const PackLine> lines, int set, Pack::Content& pack,
                 PackProblems& problems);

} // namespace burrowbound
