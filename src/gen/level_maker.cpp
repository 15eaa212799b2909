#include <burrowbound/level_maker.hpp>

#include "gen/course/course.hpp"
#include "gen/course/stamp.hpp"
#include "gen/level_plan.hpp"
#include "gen/level_theme.hpp"

#include <burrowbound/column_rules.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

using Shape = ColumnShape;

constexpr std::uint32_t first_roll(std::uint64_t pair) { return static_cast<std::uint32_t>(pair); }
constexpr std::uint32_t second_roll(std::uint64_t pair) { return first_roll(pair >> 32U); }

/// By the lowest bits of the block's roll, which have no say in whether it hits.
constexpr Prize prize_for(std::uint32_t roll) {
    const std::uint32_t ticket = roll % 32;
    if (ticket == 0) return Prize::Star;
    if (ticket <= 2) return Prize::Shield;
    return ticket < 16 ? Prize::None : Prize::Gem;
}

/// The free row on top of a column. Over a chasm, the one that ground would have.
constexpr int standing_row(Shape shape, int rows) {
    return rows - 1 - std::max(column_rules::solid_rows(shape), column_rules::ground_rows);
}

constexpr int block_row(Shape shape, int rows) {
    return standing_row(shape, rows) - column_rules::free_rows_under_block;
}

std::shared_ptr<const Course> valid_course(const LevelOptions& options) {
    options.validate();
    return plan_course(options);
}

GameLevel blank_level(const LevelOptions& options, const Course* course) {
    const LevelDesign design = options.pack.level(options.stage);
    GameLevel level{options.seed, options.stage, std::string{design.title.text}, theme_for(options),
                    course != nullptr ? TileMap{course->columns(), course->rows}
                                      : TileMap{options.width.value_or(design.columns),
                                                options.height.value_or(design.rows)}};
    if (design.biomes.empty()) return level;
    level.act = design.act;
    level.biome = options.chosen_biome();
    if (!options.raw) {
        level.shape = options.chosen_shape();
        level.collapse = design.collapse;
    }
    return level;
}

} // namespace

LevelMaker::LevelMaker(const LevelOptions& options)
    : pack_{options.pack}, course_{valid_course(options)},
      level_{blank_level(options, course_.get())},
      chances_{options.chasm, options.pillar, options.block, options.bush}, raw_{options.raw},
      gaps_{options.gaps}, rng_{Rng::stream(options.seed.value(), Stream::Columns, options.stage)},
      sites_{course_ ? course_->sites : plan_pieces(options)} {
    const int columns = level_.tiles.width();
    level_.objects.reserve((options.stage == 1 ? columns / 4 : columns) + 16);
    if (options.dice == Dice::Shared) share_dice();
    if (raw_) plan_raw_level();
}

/// Each column takes what it needs from one stream: a roll for a chasm, three more if it has
/// ground, and one to choose the kind of each block and bush.
void LevelMaker::share_dice() {
    Rng stream = rng_;
    int rolls = 0;
    bool after_chasm = false;
    turns_.resize(level_.tiles.width() + 1);
    for (Turn& turn : turns_) {
        const auto next = [&] {
            ++rolls;
            return stream.next32();
        };
        const auto hits = [&](Feature feature) {
            const std::size_t index = index_of(feature);
            const std::uint32_t value = next();
            turn.pairs[index / 2] |= std::uint64_t{value} << (index % 2 * 32);
            return chances_[index].hit_by(value);
        };
        turn.rolls_before = rolls;
        after_chasm = hits(Feature::Chasm) && !(gaps_ == Gaps::Space && after_chasm);
        if (after_chasm) continue;
        hits(Feature::Pillar);
        if (hits(Feature::Block)) turn.prize = next();
        if (hits(Feature::Bush)) next();
    }
}

/// Looks ahead for the last ground, where the flag goes, and for the columns to fill.
void LevelMaker::plan_raw_level() {
    settle_shape(0);
    const int columns = level_.tiles.width();
    const int widest = std::array{columns, 1, column_rules::widest_gap}[index_of(gaps_)];
    for (int x = 0, gap = 0; x < columns; ++x) {
        const bool chasm = chances_[index_of(Feature::Chasm)].hit_by(first_roll(draw(x, {})));
        gap = chasm ? gap + 1 : 0;
        if (gap > widest) {
            gap = 0;
            if (gaps_ == Gaps::Fill) fills_.push_back(x);
        }
        if (gap == 0) raw_flag_column_ = x;
    }
    // With no ground to go to, the flag hangs over the last column.
    if (raw_flag_column_ == 0) raw_flag_column_ = columns - 1;
}

GameLevel LevelMaker::generate(const LevelOptions& options) {
    LevelMaker maker{options};
    while (!maker.done()) maker.step();
    return std::move(maker.level_);
}

/// Two rolls: the one for `first`, and the next. Any column's can be had without the others'.
inline std::uint64_t LevelMaker::draw(int x, Feature first) const {
    if (!turns_.empty()) return turns_[x].pairs[index_of(first) / 2];
    return rng_.branch(2 * static_cast<std::uint64_t>(x) + index_of(first) / 2).state;
}

/// Makes column x the next one, and decides whether it is a chasm, ground or a pillar.
inline void LevelMaker::settle_shape(int x) {
    const std::uint64_t rolls = draw(x, Feature::Chasm);
    const bool chasm = chances_[index_of(Feature::Chasm)].hit_by(first_roll(rolls));
    const bool pillar = chances_[index_of(Feature::Pillar)].hit_by(second_roll(rolls));
    left_ = {here_, left_[0]};
    here_ = next_;
    if (x == sites_[site_].begin) {
        next_ = Shape::Ground;
    } else if (raw_) {
        const bool forced = gaps_ == Gaps::Space && here_ == Shape::Chasm;
        next_ = column_rules::rolled_shape(chasm && !forced, pillar);
    } else {
        next_ = column_rules::repaired_shape({here_, left_[0]}, chasm, pillar);
    }
}

/// Why the latest column can have no block, if it cannot. `rows` leaves out any lift of the ground.
inline std::optional<Repair> LevelMaker::block_repair(int rows) const {
    if (block_row(here_, rows) < 0) return Repair::BlockAboveLevel;
    return raw_ ? std::nullopt : column_rules::block_repair(left_[0], here_, next_);
}

inline void LevelMaker::make_classroom_column(int x) {
    settle_shape(x + 1);
    const bool ground = here_ != Shape::Chasm;
    const int rows = level_.tiles.height() - sites_[site_].lift;
    const Point standing{x, standing_row(here_, rows)};
    const std::uint64_t rolls = draw(x, Feature::Block);
    const bool block = chances_[index_of(Feature::Block)].hit_by(first_roll(rolls));
    const bool bush = chances_[index_of(Feature::Bush)].hit_by(second_roll(rolls));

    if (ground) std::ranges::fill(level_.tiles.column(x).subspan(standing.y + 1), Tile::Ground);
    if (block && ground && !block_repair(rows)) {
        const Prize prize = prize_for(turns_.empty() ? first_roll(rolls) : turns_[x].prize);
        level_.objects.push_back({ObjectType::Block, prize, {x, block_row(here_, rows)}});
    }
    if (raw_ && (x == 0 || x == raw_flag_column_)) {
        const ObjectType end = x == 0 ? ObjectType::Start : ObjectType::Flag;
        level_.objects.push_back({end, Prize::None, standing});
    } else if (bush && ground) {
        level_.objects.push_back({ObjectType::Bush, Prize::None, standing});
    }
}

inline void LevelMaker::copy_piece_column(int x) {
    const PieceSite site = sites_[site_];
    const Piece& piece = *site.piece;
    const Point corner = site.corner(level_.tiles.height());
    stamping::set_column(level_.tiles.column(x), piece.tiles.column(x - corner.x), corner.y);
    for (; site_object_ < piece.objects.size(); ++site_object_) {
        LevelObject object = piece.objects[site_object_];
        object.cell += corner;
        if (object.cell.x != x) break;
        if (object.type == ObjectType::Block && object.prize == Prize::None) {
            object.prize = prize_for(first_roll(draw(x, Feature::Block)));
        }
        level_.objects.push_back(object);
    }
    if (x + 1 < site.end) return;
    ++site_;
    site_object_ = 0;
    here_ = next_ = Shape::Ground;
    settle_shape(x + 1);
}

void LevelMaker::fill_column() {
    if (done()) return;
    const auto column = level_.tiles.column(fills_[fills_made_++]);
    std::ranges::fill(column.last(column_rules::ground_rows), Tile::Ground);
}

void LevelMaker::step() {
    if (made_ == level_.tiles.width()) return fill_column();
    const int x = made_++;
    if (x < sites_[site_].begin) {
        make_classroom_column(x);
    } else {
        copy_piece_column(x);
    }
}

ColumnReport LevelMaker::report() const {
    if (fills_made_ > 0) {
        ColumnReport fill{.column = fills_[fills_made_ - 1], .repairs = {Repair::FilledAfterwards}};
        fill.rolls.fill({.made = false});
        return fill;
    }
    const int x = made_ - 1;
    ColumnReport report{x};
    for (const Feature first : {Feature::Chasm, Feature::Block}) {
        const std::uint64_t pair = draw(x, first);
        const std::size_t index = index_of(first);
        report.rolls[index] = {first, first_roll(pair), chances_[index]};
        report.rolls[index + 1] = {static_cast<Feature>(index + 1), second_roll(pair),
                                   chances_[index + 1]};
    }
    if (!turns_.empty()) {
        report.rolls_before = turns_[x].rolls_before;
        report.rolls_made = turns_[x + 1].rolls_before - report.rolls_before;
        for (Roll& roll : std::span{report.rolls}.subspan(1)) roll.made = here_ != Shape::Chasm;
    }
    const auto hit = [&](Feature feature) { return report.rolls[index_of(feature)].hit(); };
    const auto note = [&](std::optional<Repair> repair) {
        if (repair) report.repairs.push_back(*repair);
    };

    const PieceSite& site = sites_[site_ > 0 && x < sites_[site_ - 1].end ? site_ - 1 : site_];
    if (x >= site.begin) {
        report.piece = site.piece->name.text;
        const bool overruled = std::ranges::any_of(report.rolls, &Roll::hit);
        if (overruled && site.piece->role <= PieceRole::Finish) note(Repair::Reserved);
        return report;
    }

    report.shape = here_;
    if (here_ == Shape::Chasm) return report;
    if (hit(Feature::Chasm))
        note(raw_ ? Repair::GroundAfterChasm : column_rules::chasm_repair(left_));
    if (!raw_ && hit(Feature::Pillar)) note(column_rules::pillar_repair(left_));
    if (hit(Feature::Block)) note(block_repair(level_.tiles.height() - site.lift));
    return report;
}

} // namespace burrowbound
