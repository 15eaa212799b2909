#include "states/lab/sampler.hpp"

#include "bot/platformer/prover.hpp"
#include "bot/stage_measures.hpp"
#include "sheets/dungeon_sheets.hpp"
#include "states/cycle.hpp"
#include "states/lab/growth.hpp"
#include "states/lab/thumbnails.hpp"
#include "states/navigation.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int most_sampled_rooms = 20'000;
constexpr int most_sampled_shaped_rooms = 30;
constexpr int widest_sampled_grid = 500;
constexpr std::int64_t most_sampled_tiles = 1'000'000;
constexpr std::int64_t most_proved_tiles = 30'000;
/// Of dealing a level's patterns, which both its maker and its enemy pass do.
constexpr std::int64_t dealing_cost = 2'000;

int side_in_use(const DungeonOptions& options) {
    return std::min(options.grid_side(), 2 * options.room_count());
}

/// A level of patterns has about a screen of tiles for each.
std::int64_t tiles_in(const LevelOptions& options) {
    const LevelDesign design = options.pack.level(options.stage);
    return std::max(std::int64_t{design.length} * 1'000,
                    std::int64_t{options.width.value_or(design.columns)} *
                        options.height.value_or(design.rows));
}

bool is_too_large(const Subject& subject, Measure measure) {
    if (const auto* level = std::get_if<LevelOptions>(&subject))
        return tiles_in(*level) >
               (measure == Measure::Verdict ? most_proved_tiles : most_sampled_tiles);
    const auto& floor = std::get<DungeonOptions>(subject);
    return side_in_use(floor) > widest_sampled_grid ||
           floor.room_count() > (floor.shaped() ? most_sampled_shaped_rooms : most_sampled_rooms);
}

int depth_of(const Dungeon& dungeon) {
    const RoomTree tree{dungeon};
    int depth = 0;
    for (int room = 0; room < tree.size(); ++room) depth = std::max(depth, tree.depth(room));
    return depth;
}

int lean_of(const Dungeon& dungeon) {
    int lean = 0;
    for (const Room& room : dungeon.rooms)
        lean += std::clamp(room.cell.x - dungeon.start().x, -1, 1);
    return lean;
}

/// Each time that a cell came into the queue after its first. Needs growth to have just ended.
int times_queued_again(const DungeonGenerator& generator) {
    const std::vector<Room>& rooms = generator.dungeon().rooms;
    const Rect cells = dungeon::bounds_of(generator.dungeon()).grown(1);
    std::vector<bool> seen(static_cast<std::size_t>(cells.width) * cells.height);
    const auto mark_of = [&](Point cell) {
        return seen[(cell.y - cells.y) * cells.width + cell.x - cells.x];
    };
    for (const Room& room : rooms) mark_of(room.cell) = true;
    int again = generator.taken() - static_cast<int>(rooms.size());
    for (const Point cell : waiting_cells(generator)) {
        if (mark_of(cell)) ++again;
        mark_of(cell) = true;
    }
    return again;
}

int measure_of(Measure measure, const Dungeon& floor, int counted) {
    switch (measure) {
    case Measure::Rooms: return static_cast<int>(floor.rooms.size());
    case Measure::Depth: return depth_of(floor);
    case Measure::DeadEnds: return dead_ends(floor);
    case Measure::Height: return dungeon::bounds_of(floor).height;
    case Measure::Lean: return lean_of(floor);
    default: return counted;
    }
}

std::ptrdiff_t measure_of(Measure measure, const GameLevel& level, int counted) {
    const auto objects = [&](ObjectType type) {
        return std::ranges::count(level.objects, type, &LevelObject::type);
    };
    switch (measure) {
    case Measure::Chasms: return std::ssize(gap_widths(level));
    case Measure::WidestGap: return widest(gap_widths(level));
    case Measure::Blocks: return objects(ObjectType::Block);
    case Measure::Bushes: return objects(ObjectType::Bush);
    case Measure::Enemies: return std::ssize(level.entities);
    default: return counted;
    }
}

int counted_in(const ColumnReport& report, Measure measure) {
    if (measure == Measure::Pillars)
        return int{report.piece.empty() && report.shape == ColumnShape::Pillar};
    return static_cast<int>(std::ssize(report.repairs) -
                            std::ranges::count(report.repairs, Repair::Reserved));
}

} // namespace

Measure next_measure(Measure measure, int direction) {
    constexpr int of_dungeons = index_of(Measure::Chasms);
    const int first = measure < Measure::Chasms ? 0 : of_dungeons;
    const int count = first == 0 ? of_dungeons : static_cast<int>(Measure::Enemies) + 1 - first;
    return static_cast<Measure>(first +
                                cycled(static_cast<int>(measure) - first, direction, count));
}

Sampler::Sampler(Subject subject, Measure measure)
    : subject_{std::move(subject)}, measure_{measure}, too_large_{is_too_large(subject_, measure)} {
}

Subject Sampler::subject_of(int sample) const {
    return with_seed(subject_, seed_in(subject_).plus(sample));
}

std::int64_t Sampler::fixed_cost() const {
    if (stage_ == Stage::Make || stage_ == Stage::Prove) return 0;
    if (const auto* floor = std::get_if<DungeonOptions>(&subject_))
        return 50 + floor->room_count() / 3 + side_in_use(*floor) * side_in_use(*floor) / 30;
    const auto& level = std::get<LevelOptions>(subject_);
    const bool dealt = level.pack.level(level.stage).length > 0;
    return 100 + tiles_in(level) / (stage_ == Stage::Prepare ? 5 : 50) + (dealt ? dealing_cost : 0);
}

void Sampler::advance(std::int64_t& work) {
    const Subject subject = subject_of(count());
    for (const int before = count(); count() == before && work > 0;) {
        // What is too much for the rest of this tick gets the next to itself.
        const bool waits = fixed_cost() > work && work < work_per_tick;
        work -= fixed_cost();
        if (!waits) std::visit([&](const auto& options) { work_on(options, work); }, subject);
    }
}

void Sampler::grow(const DungeonOptions& options, std::int64_t& work) {
    DungeonGenerator& generator = *generator_;
    const bool shaped = options.shaped();
    const std::vector<Room>& rooms = generator.dungeon().rooms;
    for (; work > 0 && stage_ == Stage::Make; --work) {
        generator.step();
        const Phase phase = generator.phase();
        if (phase == Phase::Push && measure_ == Measure::Regrowths && generator.regrown())
            ++counted_;
        if (phase == Phase::Push && measure_ == Measure::QueuedTwice && !generator.growing())
            counted_ = times_queued_again(generator);
        rooms_with_doors_ += int{phase == Phase::Doorways};
        if (phase == Phase::Ways) work -= 8 * std::ssize(rooms) * std::ssize(rooms);
        // No measure needs a classic floor's last step, which cannot be divided.
        if (shaped ? generator.done() : rooms_with_doors_ == std::ssize(rooms))
            stage_ = Stage::Paint;
    }
}

void Sampler::work_on(const DungeonOptions& options, std::int64_t& work) {
    switch (stage_) {
    case Stage::Begin:
        generator_.emplace(options);
        stage_ = Stage::Make;
        break;
    case Stage::Make: grow(options, work); break;
    case Stage::Paint:
        picture_ = thumbnail(generator_->dungeon());
        stage_ = Stage::Measure;
        break;
    default: keep(measure_of(measure_, generator_->dungeon(), counted_));
    }
}

void Sampler::work_on(const LevelOptions& options, std::int64_t& work) {
    switch (stage_) {
    case Stage::Begin:
        maker_.emplace(options);
        stage_ = Stage::Make;
        break;
    case Stage::Make:
        for (; work > 0 && !maker_->done(); work -= 1 + maker_->level().tiles.height() / 50) {
            maker_->step();
            if (measure_ == Measure::Repairs || measure_ == Measure::Pillars)
                counted_ += counted_in(maker_->report(), measure_);
        }
        if (maker_->done()) stage_ = Stage::Paint;
        break;
    case Stage::Paint:
        level_ = std::make_shared<GameLevel>(maker_->level());
        place_enemies(*level_, options);
        picture_ = thumbnail(*level_);
        stage_ = measure_ == Measure::Verdict ? Stage::Prepare : Stage::Measure;
        break;
    case Stage::Measure: keep(static_cast<int>(measure_of(measure_, *level_, counted_))); break;
    case Stage::Prepare:
        prover_ = bot::prover_for(platformer::World{level_, {}, hero_for(options)},
                                  {.plain_jumps = true, .hurried = true});
        stage_ = Stage::Prove;
        break;
    case Stage::Prove:
        // A prover does not tell how much of its allowance it used, so it gets a little at a time.
        // It finishes the move that it is trying, which takes it well past so small a one.
        constexpr std::int64_t allowance = 1'000;
        work -= level_->biome ? 4 * allowance : 5 * allowance / 2;
        if (const auto proof = prover_->advance(allowance)) keep(static_cast<int>(proof->verdict));
    }
}

void Sampler::keep(int value) {
    samples_.push_back({value, std::move(picture_)});
    ++tally_[value];
    stage_ = Stage::Begin;
    rooms_with_doors_ = counted_ = 0;
}

} // namespace burrowbound::lab
