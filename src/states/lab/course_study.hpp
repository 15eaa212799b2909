#pragma once

#include "bot/proof.hpp"
#include "view/ui/words.hpp"

#include <burrowbound/course_record.hpp>

#include <memory>

namespace burrowbound::lab {

/// Grow, Tree, Way and Plan are a cave's or a tower's.
enum class CoursePhase : std::uint8_t { Ready, Grow, Tree, Way, Plan, Deal, Done };

/// The making of a level of patterns, as a row of steps through its maker's record.
class CourseStudy {
public:
    /// Needs a level that is made of patterns. Throws InputError for a request that cannot be met.
    explicit CourseStudy(const LevelOptions& options);

    int step() const { return step_; }
    int steps() const { return static_cast<int>(steps_.size()) - 1; }
    void seek(int step);
    /// Call once a tick. At the last step the bot thinks a little, and then plays.
    void animate();

    const LevelOptions& options() const { return options_; }
    const GameLevel& level() const { return *level_; }
    CoursePhase phase() const { return steps_[step_].phase; }
    /// Null for an open level, as is grid().
    const GrownWay* way() const { return record_.way ? &*record_.way : nullptr; }
    const DungeonGenerator* grid() const { return grid_ ? &*grid_ : nullptr; }
    /// Each hoard follows the chunk that leads to it.
    std::span<const Placement> placements() const { return record_.placements; }
    std::span<const Placement> dealt() const { return placements().first(steps_[step_].dealt); }
    /// The middle of the bot's hero so far, in pixels.
    std::span<const Point> path() const { return path_; }

    /// What the step decided, and why.
    std::string sentence(const Words& words) const;
    std::string reason(const Words& words) const;

private:
    struct Step {
        CoursePhase phase = CoursePhase::Ready;
        /// Cells grown, and patterns dealt, by the end of it.
        int cells = 0;
        int dealt = 0;
    };

    std::string describe_growth(const Words& words) const;
    std::string describe_verdict(const Words& words) const;

    LevelOptions options_;
    CourseRecord record_;
    std::shared_ptr<const GameLevel> level_;
    std::vector<Step> steps_{1};
    int step_ = 0;
    std::optional<DungeonGenerator> grid_;
    std::unique_ptr<bot::Prover> prover_;
    std::optional<bot::Proof> proof_;
    std::optional<platformer::World> world_;
    std::vector<Point> path_;
};

} // namespace burrowbound::lab
