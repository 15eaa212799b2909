#include "states/lab/course_study.hpp"

#include "bot/platformer/prover.hpp"
#include "sim/run_spec.hpp"
#include "states/wording.hpp"

#include <burrowbound/level_maker.hpp>

#include <algorithm>

namespace burrowbound::lab {
namespace {

/// The grid grows one cell a step until it has this many, and then this many a step.
constexpr int cells_at_a_time = 12;
constexpr std::int64_t course_proof_work = 10'000;
constexpr int bot_ticks_per_tick = 3;

std::vector<Placement> with_hoards_in_place(const std::vector<Placement>& placements) {
    const auto hoards = std::ranges::find(placements, PatternRole::Hoard,
                                          [](const Placement& each) { return each.pattern->role; });
    std::vector<Placement> ordered;
    auto hoard = hoards;
    for (const Placement& placed : std::span{placements.begin(), hoards}) {
        ordered.push_back(placed);
        if (placed.spare) ordered.push_back(*hoard++);
    }
    return ordered;
}

std::string describe_placement(const Words& words, const Placement& placed) {
    const Pattern& pattern = *placed.pattern;
    if (!pattern.is_chunk) {
        return words.say("lab.course.piece",
                         {{"name", pattern.name.text}, {"count", placed.area.width}});
    }
    std::vector<std::string> sides;
    for (const auto side : {placed.entry, placed.exit, placed.spare}) {
        if (side) sides.push_back(words.name("lab.side", name(*side)));
    }
    return words.say(placed.secret ? "lab.course.secret_chunk" : "lab.course.chunk",
                     {{"name", pattern.name.text}, {"sides", words.join("join.list", sides)}});
}

} // namespace

CourseStudy::CourseStudy(const LevelOptions& options)
    : options_{options}, record_{course_record(options).value_or(CourseRecord{})},
      level_{std::make_shared<const GameLevel>(generate_level(options))} {
    record_.placements = with_hoards_in_place(record_.placements);
    const int all = way() ? way()->grid.room_count() : 0;
    for (int cells = 0; cells < all;) {
        cells = std::min(all, cells + (cells < cells_at_a_time ? 1 : cells_at_a_time));
        steps_.push_back({CoursePhase::Grow, cells});
    }
    for (const CoursePhase phase : {CoursePhase::Tree, CoursePhase::Way, CoursePhase::Plan}) {
        if (way()) steps_.push_back({phase, all});
    }
    const int patterns = static_cast<int>(record_.placements.size());
    for (int dealt = 1; dealt <= patterns; ++dealt)
        steps_.push_back({CoursePhase::Deal, all, dealt});
    steps_.push_back({CoursePhase::Done, all, patterns});
    seek(0);
}

void CourseStudy::seek(int step) {
    step_ = step;
    if (way()) {
        DungeonGenerator& grid = grid_.emplace(way()->grid);
        while (std::ssize(grid.dungeon().rooms) < steps_[step].cells ||
               grid.phase() == Phase::Visit)
            grid.step();
    }
    path_.clear();
    world_.reset();
    if (phase() != CoursePhase::Done) return;
    const platformer::World& world = world_.emplace(level_, Inventory{}, hero_of(&options_.pack));
    if (!prover_) prover_ = bot::prover_for(world, {.hurried = true});
}

void CourseStudy::animate() {
    if (!world_) return;
    if (!proof_) {
        proof_ = prover_->advance(course_proof_work);
        return;
    }
    for (int tick = 0; tick < bot_ticks_per_tick && path_.size() < proof_->inputs.size(); ++tick) {
        world_->step(proof_->inputs[path_.size()]);
        path_.push_back(platformer::to_pixels(world_->hero_box().centre()));
    }
}

std::string CourseStudy::describe_growth(const Words& words) const {
    const int cells = steps_[step_].cells;
    return words.say("lab.course.grow", {{"count", cells - steps_[step_ - 1].cells},
                                         {"built", cells},
                                         {"asked", steps_.back().cells}});
}

std::string CourseStudy::describe_verdict(const Words& words) const {
    if (!proof_) return words.say("lab.course.thinking");
    if (proof_->verdict != bot::Verdict::Proven) {
        return words.say("lab.level.stuck", {{"column", proof_->stuck_at.x},
                                             {"reason", reason_text(words, proof_->reason)}});
    }
    return words.say("lab.course.won",
                     {{"seconds", std::ssize(proof_->inputs) / ticks_per_second}});
}

std::string CourseStudy::sentence(const Words& words) const {
    switch (phase()) {
    case CoursePhase::Ready:
        return words.say("lab.course.ready",
                         {{"shape", words.name("lab.shape", name(level_->shape))},
                          {"road", words.name("road", name(level_->biome.value_or(Biome{})))}});
    case CoursePhase::Grow: return describe_growth(words);
    case CoursePhase::Tree: return words.say("lab.course.tree");
    case CoursePhase::Way: {
        int length = 0;
        for (int room = way()->end; room != 0; room = way()->parents[room]) ++length;
        return words.say("lab.course.way",
                         {{"count", std::ssize(way()->ends)}, {"length", length}});
    }
    case CoursePhase::Plan: return words.say("lab.course.plan");
    case CoursePhase::Deal: return describe_placement(words, dealt().back());
    default: return describe_verdict(words);
    }
}

std::string CourseStudy::reason(const Words& words) const {
    if (phase() == CoursePhase::Ready) return words.name("lab.why", name(level_->shape));
    if (phase() != CoursePhase::Deal) {
        constexpr std::array reasons{"", "grow", "tree", "way", "plan", "", "bot"};
        return words.name("lab.why", reasons[index_of(phase())]);
    }
    const Placement& placed = dealt().back();
    const Pattern& pattern = *placed.pattern;
    std::string text = words.name("lab.role", pattern_role_names[index_of(pattern.role)]);
    if (!pattern.idea.empty()) {
        text = words.say("lab.course.about",
                         {{"role", text}, {"idea", words.name("lab.idea", pattern.idea)}});
    }
    const std::string variant =
        words.say(placed.mirrored ? "lab.course.mirrored" : "lab.course.variant",
                  {{"number", placed.variant + 1}, {"count", pattern.variants}});
    return words.join("join.lines", std::array{text, variant});
}

} // namespace burrowbound::lab
