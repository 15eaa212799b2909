#pragma once

#include <burrowbound/game_level.hpp>
#include <burrowbound/level_options.hpp>
#include <burrowbound/rng.hpp>

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace burrowbound {

/// What every column rolls for, in this order.
enum class Feature : std::uint8_t { Chasm, Pillar, Block, Bush };

constexpr std::string_view name(Feature feature) {
    return std::array{"chasm", "pillar", "block", "bush"}[index_of(feature)];
}

enum class ColumnShape : std::uint8_t { Chasm, Ground, Pillar };

constexpr std::string_view name(ColumnShape shape) {
    return std::array{"chasm", "ground", "pillar"}[index_of(shape)];
}

struct Roll {
    Feature feature = Feature::Chasm;
    /// Uniform over 32 bits: as a fraction of 2^32, it hits when it is below the chance.
    std::uint32_t value = 0;
    Chance chance;
    /// With shared dice, a chasm makes no roll but its own.
    bool made = true;

    constexpr bool hit() const { return made && chance.hit_by(value); }
};

/// Why a column is not what its rolls asked for.
enum class Repair : std::uint8_t {
    GapTooWide,
    LandingTooShort,
    WideGapAfterPillar,
    PillarAfterWideGap,
    BlockBesideGap,
    BlockBesidePillar,
    BlockAboveLevel,
    /// The column is part of the start, a checkpoint, the key's place or the finish.
    Reserved,
    /// The classroom's two: see Gaps.
    GroundAfterChasm,
    FilledAfterwards,
};

/// What was done, in two words or three.
constexpr std::string_view name(Repair repair) {
    return std::array{"gap filled",    "landing widened", "gap narrowed",  "pillar removed",
                      "block removed", "block removed",   "block removed", "rolls set aside",
                      "ground forced", "gap filled"}[index_of(repair)];
}

struct ColumnReport {
    int column = 0;
    /// Made for every column, even one that a drawn piece takes the place of.
    std::array<Roll, 4> rolls{};
    /// The name of the drawn piece that the column belongs to; empty for a classroom column.
    std::string_view piece;
    std::vector<Repair> repairs;
    /// What a classroom column became.
    ColumnShape shape = ColumnShape::Ground;
    /// With shared dice, how many rolls the columns before it made, and how many it made.
    int rolls_before = 0;
    int rolls_made = 0;

    /// Whether the step went back to fill this column, and so made no rolls.
    bool filled() const { return !repairs.empty() && repairs[0] == Repair::FilledAfterwards; }
};

/// Where a level has a drawn piece in place of classroom columns.
struct PieceSite {
    const Piece* piece = nullptr;
    int begin = 0;
    int end = 0;
    /// How many rows above the classroom's the ground lies in the columns that lead up to it.
    int lift = 0;

    /// Where the piece's top left cell lies in a level of this many rows.
    Point corner(int rows) const {
        return {begin, rows - piece->tiles.height() - (lift - piece->entry)};
    }
};

struct Course;

/// Makes a level one column at a time. A copy carries on exactly as the original would.
class LevelMaker {
public:
    /// Throws InputError for a request that cannot be met.
    explicit LevelMaker(const LevelOptions& options);

    /// Every step in one go. The level has no enemies: see place_enemies and generate_level.
    static GameLevel generate(const LevelOptions& options);

    /// Makes the next column. After the last, with Gaps::Fill, each step fills one. Does nothing
    /// once done.
    void step();

    bool done() const { return made_ == level_.tiles.width() && fills_made_ == fills_.size(); }
    int columns_made() const { return made_; }
    /// The level at its full size, empty from columns_made() on.
    const GameLevel& level() const { return level_; }
    /// How the latest step's column came about. Needs columns_made() > 0.
    ColumnReport report() const;

private:
    /// A column's turn at the shared stream.
    struct Turn {
        /// As draw() gives them.
        std::array<std::uint64_t, 2> pairs{};
        std::uint32_t prize = 0;
        int rolls_before = 0;
    };

    void share_dice();
    void plan_raw_level();
    void fill_column();
    void make_classroom_column(int x);
    void copy_piece_column(int x);
    void settle_shape(int x);
    std::optional<Repair> block_repair(int rows) const;
    std::uint64_t draw(int x, Feature first) const;

    /// These two keep alive the pieces that the sites point to.
    Pack pack_;
    /// Null unless the level is made of patterns.
    std::shared_ptr<const Course> course_;
    GameLevel level_;
    /// By Feature.
    std::array<Chance, 4> chances_;
    bool raw_;
    Gaps gaps_;
    Rng rng_;
    /// Empty unless the dice are shared. It has one more than there are columns.
    std::vector<Turn> turns_;
    /// The columns that Gaps::Fill goes back to.
    std::vector<int> fills_;
    std::size_t fills_made_ = 0;
    /// Ends with an empty site past the last column.
    std::vector<PieceSite> sites_;
    int raw_flag_column_ = 0;

    int made_ = 0;
    /// The first site that is not finished, and the first of its objects that is not placed.
    std::size_t site_ = 0;
    std::size_t site_object_ = 0;
    /// The latest column, the two to its left (nearest first), and the next to be made. That one is
    /// settled ahead, since a block must know both its neighbours.
    ColumnShape here_ = ColumnShape::Ground;
    std::array<ColumnShape, 2> left_{here_, here_};
    ColumnShape next_ = here_;
};

/// The enemy pass scans a column from the top for the row of its first ground, and rolls there.
std::optional<int> first_ground(const TileMap& tiles, int column);
std::uint32_t snail_roll(const LevelOptions& options, int column);

/// The enemy pass, for a level that LevelMaker made from the same options.
void place_enemies(GameLevel& level, const LevelOptions& options);

/// Where the hero appears or finishes.
constexpr bool is_safe_place(ObjectType type) {
    return type == ObjectType::Start || type == ObjectType::Checkpoint || type == ObjectType::Flag;
}

/// No enemy starts this near a safe place. None strays farther from home.
inline constexpr int calm_columns = 5;

/// The end of the enemy pass: removes the enemies within `reach` columns of a safe place.
void clear_safe_places(GameLevel& level, int reach = calm_columns);

/// A level ready to play: LevelMaker's columns, then the enemy pass.
GameLevel generate_level(const LevelOptions& options);

} // namespace burrowbound
