// An open level: pieces from left to right, joined by plain ground or a lantern.
#include "gen/course/course.hpp"
#include "gen/course/stamp.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

/// A lantern comes at the first join after this many columns.
constexpr int columns_between_lanterns = 64;
/// Joins lead back toward the starting height once the ground is this far from it.
constexpr int usual_drift = 3;

Piece level_ground(int columns) {
    Piece ground{.name = {"Path"}, .entry = 1, .exit = 1, .tiles = {columns, 2}};
    stamping::fill(ground.tiles, {0, 1, columns, 1}, Tile::Ground);
    return ground;
}

/// As wide as it must be to keep the enemies on both sides away.
Piece lantern_between(const Piece& left, const Piece& right) {
    const auto room_for = [](int free_columns) { return std::max(1, calm_columns - free_columns); };
    const int before =
        room_for(left.entities.empty() ? calm_columns
                                       : left.tiles.width() - 1 - left.entities.back().cell.x);
    const int after = room_for(right.entities.empty() ? calm_columns : right.entities[0].cell.x);
    Piece ground = level_ground(before + 1 + after);
    ground.name = {"Lantern"};
    ground.objects.push_back({ObjectType::Checkpoint, Prize::None, {before, 0}});
    return ground;
}

/// On open ground that nothing else stands on.
void plant_bushes(Piece& piece, Rng rng, Chance chance) {
    const TileMap& tiles = piece.tiles;
    for (int x = 0; x < tiles.width(); ++x) {
        if (!rng.roll(chance)) continue;
        const auto column = tiles.column(x);
        const auto first =
            std::ranges::find_if(column, [](Tile tile) { return tile != Tile::Sky; });
        const Point cell{x, static_cast<int>(first - column.begin()) - 1};
        if (cell.y < 0 || first == column.end() || *first != Tile::Ground ||
            std::ranges::count(piece.objects, cell, &LevelObject::cell) > 0 ||
            std::ranges::count(piece.entities, cell, &Entity::cell) > 0) {
            continue;
        }
        piece.objects.push_back({ObjectType::Bush, Prize::None, cell});
    }
    stamping::put_in_order(piece);
}

class OpenCourse {
public:
    OpenCourse(Course& course, Rng rng) : course_{course}, rng_{rng} {}

    void add(const Dealt& dealt, PatternRole role) {
        Piece piece = dealt.drawn();
        if (!course_.pieces.empty()) {
            const bool due = columns_ - last_lantern_ >= columns_between_lanterns ||
                             (role == PatternRole::Flourish &&
                              columns_ - last_lantern_ >= columns_between_lanterns / 2);
            if (due && role != PatternRole::Finish) {
                last_lantern_ = columns_;
                append(lantern_between(course_.pieces.back(), piece));
            } else if (const int columns = rng_.between(0, 2); columns > 0) {
                append(level_ground(columns));
            }
            height_ += step();
        }
        const Rect area{columns_, 0, piece.tiles.width(), piece.tiles.height()};
        course_.record.placements.push_back({dealt.pattern, dealt.variant, dealt.mirrored, area});
        append(std::move(piece));
        if (role == PatternRole::Start) usual_height_ = height_;
    }

    /// Only now is it known how low and how high the level goes.
    void finish(Chance bush) {
        std::vector<PieceSite>& sites = course_.sites;
        int lowest = 0;
        for (std::size_t index = 0; index < sites.size(); ++index) {
            lowest = std::min(lowest, sites[index].lift - course_.pieces[index].entry);
        }
        for (std::size_t index = 0; index < sites.size(); ++index) {
            Piece& piece = course_.pieces[index];
            plant_bushes(piece, rng_.branch(index), bush);
            sites[index].piece = &piece;
            sites[index].lift += stamping::bedrock_rows - lowest;
            const int top = sites[index].lift - piece.entry + piece.tiles.height();
            course_.rows = std::max(course_.rows, top + stamping::sky_rows);
        }
        for (Placement& placed : course_.record.placements) {
            placed.area.y =
                std::ranges::find(sites, placed.area.x, &PieceSite::begin)->corner(course_.rows).y;
        }
        sites.push_back({nullptr, columns_, columns_});
    }

private:
    /// Two rows at most, which any hero can jump.
    int step() {
        if (std::abs(height_ - usual_height_) <= usual_drift) return 0;
        return (height_ > usual_height_ ? -1 : 1) * rng_.between(1, 2);
    }

    void append(Piece piece) {
        course_.sites.push_back({nullptr, columns_, columns_ + piece.tiles.width(), height_});
        columns_ += piece.tiles.width();
        height_ += piece.exit - piece.entry;
        course_.pieces.push_back(std::move(piece));
    }

    Course& course_;
    Rng rng_;
    int columns_ = 0;
    /// Of the ground at the right end, and where the start ends.
    int height_ = 0;
    int usual_height_ = 0;
    int last_lantern_ = 0;
};

} // namespace

void lay_open_course(Course& course, Dealer& dealer, Rng rng, Chance bush) {
    OpenCourse open{course, rng};
    for (const ArcBeat& beat : dealer.arc()) {
        Way way;
        if (beat.role != PatternRole::Start) way.entry = Side::Left;
        if (beat.role != PatternRole::Finish) way.exit = Side::Right;
        // Only a fork may be missing from a pack that was accepted.
        if (const Dealt dealt = dealer.deal(beat, way)) open.add(dealt, beat.role);
    }
    open.finish(bush);
}

} // namespace burrowbound
