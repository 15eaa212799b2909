#include "bot/platformer/prover.hpp"
#include "trial/pack_trial.hpp"
#include "trial/routes.hpp"
#include "trial/strips.hpp"

#include <burrowbound/column_rules.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::trial {
namespace {

/// A jump spans at most six columns: two of gap, and two on each side that may hold a block.
constexpr int columns_in_a_jump = 6;

/// Whether a cannon could hit a hero who stands on the ground beyond either end of its piece.
bool fires_along_ground(const TileMap& tiles, Point cannon) {
    return std::ranges::any_of(std::array{-1, 1}, [&](int step) {
        Point cell = cannon + Point{step, 0};
        while (tiles.contains(cell) && !is_solid(tiles.at(cell))) cell.x += step;
        return !tiles.contains(cell) && tiles.has_topper(cell + Point{-step, 1});
    });
}

std::optional<Strip> impassable_strip(const Hero& hero) {
    // The repairs are made for this hero, and no pack can change them.
    if (hero == classic_hero()) return std::nullopt;
    for (const Strip& strip : emitted_strips(columns_in_a_jump)) {
        if (Routes{level_around(strip).level, hero}.fault()) return strip;
    }
    return std::nullopt;
}

class PieceTrial {
public:
    PieceTrial(const Piece& piece, const Hero& hero) : piece_{piece}, hero_{hero} {}

    /// What cannot be crossed would fail every later test as well, and for the same reason.
    Problems run(int join_columns) {
        if (piece_.role != PieceRole::Start) check_margin(0, piece_.entry);
        if (piece_.role != PieceRole::Finish) {
            check_margin(piece_.tiles.width() - Piece::margin, piece_.exit);
        }
        check_footing();
        if (can_cross("") &&
            std::ranges::all_of(emitted_strips(join_columns),
                                [&](const Strip& strip) { return can_cross(strip); })) {
            const TrialLevel bare = level_around("", &piece_);
            for (const Point cell : prizes_out_of_reach(bare.level, hero_)) {
                note(cell - bare.corner, "this coin or block cannot be had");
            }
            if (!piece_.entities.empty()) try_with_enemies();
        }
        return std::move(problems_);
    }

private:
    void note(Point cell, std::string_view cause) {
        problems_.emplace_back(
            piece_.source_of(cell),
            fmt::format("{}{}: {}", piece_.name.text, piece_.mirrored ? ", mirrored" : "", cause));
    }

    void check_margin(int first, int lift) {
        const TileMap& tiles = piece_.tiles;
        const Rect margin{first, 0, Piece::margin, tiles.height()};
        const int surface = tiles.height() - column_rules::ground_rows - lift;
        const char* const cause = "a piece needs two columns of plain, level ground at this end";
        for (int y = 0; y < tiles.height(); ++y) {
            for (int x = margin.x; x < margin.right(); ++x) {
                if (tiles.at({x, y}) != (y < surface ? Tile::Sky : Tile::Ground)) {
                    return note({x, y}, cause);
                }
            }
        }
        for (const auto [type, prize, cell] : piece_.objects) {
            const bool passable = type == ObjectType::Bush || type == ObjectType::Coin ||
                                  type == ObjectType::Key || type == ObjectType::Start;
            if (!passable && margin.contains(cell)) return note(cell, cause);
        }
    }

    void check_footing() {
        const TileMap& tiles = piece_.tiles;
        for (const LevelObject object : piece_.objects) {
            const auto on_ground = [&](int shift) {
                const int x = std::clamp(object.cell.x + shift, 0, tiles.width() - 1);
                return tiles.has_topper({x, object.cell.y + 1});
            };
            if (object.type == ObjectType::Bush && !on_ground(0)) {
                note(object.cell, "this bush does not stand on the ground");
            }
            if (is_safe_place(object.type) && !(on_ground(-1) && on_ground(0) && on_ground(1))) {
                note(object.cell, "this needs level ground under it and on both sides");
            }
        }
        for (const auto [type, cell] : piece_.entities) {
            const Tile below = tiles.at(cell + Point{0, 1});
            if (tiles.at(cell) == Tile::Sky && !is_solid(below) && below != Tile::Platform) {
                note(cell, "this enemy has nothing to stand on");
            }
            if (type == EntityType::Cannon && fires_along_ground(tiles, cell)) {
                note(cell, "this cannon fires along the ground and out of its piece, where a hero "
                           "may be waiting at a checkpoint");
            }
        }
    }

    /// The two sides of a piece are too far apart to share a jump, so one run tries a strip on
    /// each.
    bool can_cross(const Strip& strip) {
        const TrialLevel around = level_around(strip, &piece_, strip);
        const auto fault = Routes{around.level, hero_}.fault();
        if (!fault) return true;
        note(fault->cell - around.corner,
             strip.empty() ? fault->cause
                           : fmt::format("{}, next to {}", fault->cause, described(strip)));
        return false;
    }

    void try_with_enemies() {
        // So far from both ends that none of the enemies is left out for their sake.
        auto [level, corner] = level_around("ggg", &piece_);
        for (const Entity entity : piece_.entities) {
            level.entities.push_back({entity.type, entity.cell + corner});
        }
        clear_safe_places(level);
        if (piece_.role == PieceRole::Finish) {
            const Point beside_start = level.objects[0].cell + Point{1, 0};
            level.objects.insert(level.objects.begin() + 1, {ObjectType::Key, {}, beside_start});
        }
        const platformer::World world{std::make_shared<const GameLevel>(level), {}, hero_};
        const bot::Proof proof = bot::prove(world, {.plain_jumps = true});
        if (proof.verdict != bot::Verdict::Proven) {
            note(proof.stuck_at - corner, "the bot finds no way past the enemies here");
        }
        if (const auto cell = unsafe_place(world)) {
            note(*cell - corner, "an enemy reaches a hero who waits at a start or checkpoint here");
        }
    }

    const Piece& piece_;
    const Hero& hero_;
    Problems problems_;
};

} // namespace

Problems try_piece(const Piece& piece, const Hero& hero, int join_columns) {
    return PieceTrial{piece, hero}.run(join_columns);
}

Problems try_pieces(const Pack& pack, const Hero& hero) {
    Problems problems;
    if (pack.level_count() == 0) return problems;
    for (const Pattern& pattern : pack.patterns()) append(problems, try_pattern(pattern, hero));
    if (pack.pieces().empty()) return problems;
    const auto strip = impassable_strip(hero);
    if (strip) {
        problems.emplace_back(pack.hero(),
                              "this hero cannot cross all that lies between pieces, such as " +
                                  described(*strip));
    }
    // No piece is to blame for columns that the hero cannot cross anywhere.
    const int join_columns = strip ? 0 : Piece::margin;
    bool sound = true;
    for (const Piece& piece : pack.pieces()) {
        if (piece.mirrored && !sound) continue;
        const Problems found = try_piece(piece, hero, join_columns);
        append(problems, found);
        sound = found.empty();
    }
    return problems;
}

} // namespace burrowbound::trial
