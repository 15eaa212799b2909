#include <burrowbound/level_maker.hpp>

#include "gen/course/course.hpp"
#include "gen/course/stamp.hpp"
#include "gen/level_plan.hpp"

#include <burrowbound/column_rules.hpp>

#include <algorithm>
#include <numeric>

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

/// Deals a shuffled deck round and round. Each round starts `skip` cards later than the one before,
/// so decks with different skips come back in new combinations.
template <int count>
int deal_look(Rng rng, int turn, int skip) {
    static_assert(count > 3, "a skip must not lead back to the card just dealt");
    const int position = (turn + turn / count * skip) % count;
    std::array<int, count> deck{};
    std::iota(deck.begin(), deck.end(), 0);
    for (int card = 0; card <= position; ++card) {
        std::swap(deck[card], deck[rng.between(card, count - 1)]);
    }
    return deck[position];
}

/// No part of it is the same as in the stage before.
Theme stage_theme(std::uint64_t seed, int stage) {
    const Rng rng = Rng::stream(seed, Stream::Theme);
    return Theme::outdoors(deal_look<Theme::tilesets>(rng.branch(0), stage - 1, 0),
                           deal_look<Theme::toppersets>(rng.branch(1), stage - 1, 1));
}

std::shared_ptr<const Course> valid_course(const LevelOptions& options) {
    options.validate();
    return plan_course(options);
}

GameLevel blank_level(const LevelOptions& options, const Course* course) {
    const LevelDesign design = options.pack.level(options.stage);
    GameLevel level{options.seed, options.stage, std::string{design.title.text},
                    stage_theme(options.seed.value(), options.stage),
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
    const int look = std::min(static_cast<int>(*level.biome), Theme::tilesets - 1);
    level.theme = Theme::outdoors(look, look);
    return level;
}

} // namespace

LevelMaker::LevelMaker(const LevelOptions& options)
    : pack_{options.pack}, course_{valid_course(options)},
      level_{blank_level(options, course_.get())},
      chances_{options.chasm, options.pillar, options.block, options.bush}, raw_{options.raw},
      rng_{Rng::stream(options.seed.value(), Stream::Columns, options.stage)},
      sites_{course_ ? course_->sites : plan_pieces(options)} {
    const int columns = level_.tiles.width();
    level_.objects.reserve((options.stage == 1 ? columns / 4 : columns) + 16);
    if (!raw_) return;
    settle_shape(0);
    const auto is_chasm = [&](int x) { return options.chasm.hit_by(first_roll(draw(x, {}))); };
    raw_flag_column_ = columns - 1;
    while (raw_flag_column_ > 0 && is_chasm(raw_flag_column_)) --raw_flag_column_;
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
        next_ = column_rules::rolled_shape(chasm, pillar);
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
        level_.objects.push_back(
            {ObjectType::Block, prize_for(first_roll(rolls)), {x, block_row(here_, rows)}});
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

void LevelMaker::step() {
    if (done()) return;
    const int x = made_++;
    if (x < sites_[site_].begin) {
        make_classroom_column(x);
    } else {
        copy_piece_column(x);
    }
}

ColumnReport LevelMaker::report() const {
    const int x = made_ - 1;
    ColumnReport report{x};
    for (const Feature first : {Feature::Chasm, Feature::Block}) {
        const std::uint64_t pair = draw(x, first);
        const std::size_t index = index_of(first);
        report.rolls[index] = {first, first_roll(pair), chances_[index]};
        report.rolls[index + 1] = {static_cast<Feature>(index + 1), second_roll(pair),
                                   chances_[index + 1]};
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

    if (here_ == Shape::Chasm) return report;
    if (!raw_ && hit(Feature::Chasm)) note(column_rules::chasm_repair(left_));
    if (!raw_ && hit(Feature::Pillar)) note(column_rules::pillar_repair(left_));
    if (hit(Feature::Block)) note(block_repair(level_.tiles.height() - site.lift));
    return report;
}

} // namespace burrowbound
