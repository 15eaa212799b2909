#pragma once

#include "gen/course/dealer.hpp"

#include <burrowbound/course_record.hpp>
#include <burrowbound/level_maker.hpp>

namespace burrowbound {

/// A level made of patterns, with its chances settled: pieces side by side, for LevelMaker to copy.
/// The sites point into it, so it stays where it was made.
struct Course {
    int rows = 0;
    std::vector<Piece> pieces;
    /// Ends with an empty site past the last column.
    std::vector<PieceSite> sites;
    CourseRecord record;

    int columns() const { return sites.back().end; }
};

/// Null for a level that is not made of patterns. Needs a stage that the pack has.
std::shared_ptr<const Course> plan_course(const LevelOptions& options);

void lay_open_course(Course& course, Dealer& dealer, Rng rng, Chance bush);
/// A cave or a tower is one piece.
Piece grid_course(Dealer& dealer, LevelShape shape, bool collapses, Rng rng, CourseRecord& record);

} // namespace burrowbound
