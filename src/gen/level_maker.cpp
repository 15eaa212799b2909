#include <burrowbound/level_maker.hpp>

#include "gen/column_rules.hpp"
#include "gen/level_plan.hpp"
#include "gen/theme.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

using column_rules::Shape;

constexpr Shape shape_at(std::uint32_t shapes, unsigned back) {
    return static_cast<Shape>(shapes >> 2 * back & 3U);
}

constexpr std::uint32_t level_ground = 0x5555'5555U;
static_assert(shape_at(level_ground, 1) == Shape::Ground);

// Rolls cannot be predicted, so the rules are looked up in tables rather than branched on.

/// By whether the level is raw; then by the two columns to the left, the chasm and the pillar roll.
constexpr auto shape_table = [] {
    std::array<std::array<Shape, 64>, 2> table{};
    for (unsigned index = 0; index < 64; ++index) {
        const bool chasm = (index & 2U) != 0;
        const bool pillar = (index & 1U) != 0;
        table[0][index] =
            column_rules::repaired_shape({shape_at(index, 1), shape_at(index, 2)}, chasm, pillar);
        table[1][index] = column_rules::rolled_shape(chasm, pillar);
    }
    return table;
}();

/// By whether the level is raw; then by the shapes of a column and its two neighbours.
constexpr auto block_table = [] {
    std::array<std::array<bool, 64>, 2> table{};
    for (unsigned index = 0; index < 64; ++index) {
        const Shape here = shape_at(index, 1);
        table[1][index] = here != Shape::Chasm;
        table[0][index] = table[1][index] &&
                          !column_rules::block_repair(shape_at(index, 2), here, shape_at(index, 0));
    }
    return table;
}();

/// The bottom of a column of each shape.
constexpr auto column_feet = [] {
    std::array<std::array<Tile, column_rules::solid_rows(Shape::Pillar)>, 3> feet{};
    for (const Shape shape : {Shape::Ground, Shape::Pillar}) {
        std::fill_n(feet[index_of(shape)].rbegin(), column_rules::solid_rows(shape), Tile::Ground);
    }
    return feet;
}();

/// By the lowest bits of the block's roll, which have no say in whether it hits.
constexpr auto block_prizes = [] {
    std::array<Prize, 32> prizes{Prize::Star, Prize::Shield, Prize::Shield};
    std::fill_n(prizes.rbegin(), 16, Prize::Gem);
    return prizes;
}();

constexpr std::uint32_t first_roll(std::uint64_t pair) { return static_cast<std::uint32_t>(pair); }
constexpr std::uint32_t second_roll(std::uint64_t pair) { return first_roll(pair >> 32U); }

constexpr Prize prize_for(std::uint32_t roll) { return block_prizes[roll % block_prizes.size()]; }

/// The free row on top of a column. Over a chasm, the one that ground would have.
constexpr int standing_row(Shape shape, int rows) {
    return rows - 1 - std::max(column_rules::solid_rows(shape), column_rules::ground_rows);
}

constexpr int block_row(Shape shape, int rows) {
    return standing_row(shape, rows) - column_rules::free_rows_under_block;
}

/// On raised ground, the last tile goes on down to the bottom of the level.
inline void lay_tiles(std::span<const Tile> tiles, std::span<Tile> column) {
    std::ranges::copy(tiles, column.begin());
    std::ranges::fill(column.subspan(tiles.size()), tiles.back());
}

GameLevel blank_level(const LevelOptions& options) {
    options.validate();
    return {options.seed, options.stage, std::string{options.pack.level(options.stage).title.text},
            stage_theme(options.seed.value(), options.stage),
            TileMap{options.column_count(), options.row_count()}};
}

} // namespace

LevelMaker::LevelMaker(const LevelOptions& options)
    : pack_{options.pack}, level_{blank_level(options)},
      chances_{options.chasm, options.pillar, options.block, options.bush}, raw_{options.raw},
      rng_{Rng::stream(options.seed.value(), Stream::Columns, options.stage)},
      sites_{plan_pieces(options)}, shapes_{level_ground} {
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

inline void LevelMaker::settle_shape(int x) {
    const std::uint64_t rolls = draw(x, Feature::Chasm);
    const unsigned chasm = chances_[index_of(Feature::Chasm)].hit_by(first_roll(rolls)) ? 2 : 0;
    const unsigned pillar = chances_[index_of(Feature::Pillar)].hit_by(second_roll(rolls)) ? 1 : 0;
    shapes_ <<= 2U;
    const Shape shape = shape_table[raw_ ? 1 : 0][(shapes_ & 63U) | chasm | pillar];
    shapes_ |= static_cast<std::uint32_t>(x == sites_[site_].begin ? Shape::Ground : shape);
}

inline void LevelMaker::make_classroom_column(int x) {
    settle_shape(x + 1);
    const Shape shape = shape_at(shapes_, 1);
    const int rows = level_.tiles.height() - sites_[site_].lift;
    const std::uint64_t rolls = draw(x, Feature::Block);
    const bool block = chances_[index_of(Feature::Block)].hit_by(first_roll(rolls));
    const bool bush = chances_[index_of(Feature::Bush)].hit_by(second_roll(rolls));

    if (block && block_table[raw_ ? 1 : 0][shapes_ & 63U] && block_row(shape, rows) >= 0) {
        level_.objects.push_back(
            {ObjectType::Block, prize_for(first_roll(rolls)), {x, block_row(shape, rows)}});
    }
    if (raw_ && (x == 0 || x == raw_flag_column_)) {
        const ObjectType end = x == 0 ? ObjectType::Start : ObjectType::Flag;
        level_.objects.push_back({end, Prize::None, {x, standing_row(shape, rows)}});
    } else if (bush && shape != Shape::Chasm) {
        level_.objects.push_back({ObjectType::Bush, Prize::None, {x, standing_row(shape, rows)}});
    }
    const auto& foot = column_feet[index_of(shape)];
    lay_tiles(foot, level_.tiles.column(x).subspan(rows - foot.size()));
}

inline void LevelMaker::copy_piece_column(int x) {
    const PieceSite site = sites_[site_];
    const Piece& piece = *site.piece;
    const Point corner = site.corner(level_.tiles.height());
    lay_tiles(piece.tiles.column(x - corner.x), level_.tiles.column(x).subspan(corner.y));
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
    shapes_ = level_ground;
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

    const Shape shape = shape_at(shapes_, 1);
    if (shape == Shape::Chasm) return report;
    const column_rules::Neighbours left{shape_at(shapes_, 2), shape_at(shapes_, 3)};
    std::optional<Repair> block_repair;
    if (block_row(shape, level_.tiles.height()) < 0) block_repair = Repair::BlockAboveLevel;
    if (!raw_) {
        if (hit(Feature::Chasm)) note(column_rules::chasm_repair(left));
        if (hit(Feature::Pillar)) note(column_rules::pillar_repair(left));
        if (!block_repair) {
            block_repair = column_rules::block_repair(left[0], shape, shape_at(shapes_, 0));
        }
    }
    if (hit(Feature::Block)) note(block_repair);
    return report;
}

} // namespace burrowbound
