#include "sim/dungeon/puzzle_maker.hpp"

#include "sim/dungeon/solver.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

/// Each maker scatters obstacles, lets the solver explore, and puts the goal where it took the
/// most moves to get. So a solution exists before the puzzle does.
namespace burrowbound::dungeon {
namespace {

/// After this many there is no puzzle.
constexpr int most_drafts = 200;
/// A crystal puzzle must be solvable without it, and no shorter than it should be with it.
constexpr Kit with_boomerang{.boomerang = true};

/// Takes a tile out of a set that is not empty.
Point take_any(TileSet& tiles, Rng& rng) {
    const Point taken = tiles.at(rng.below(tiles.size()));
    tiles.remove(taken);
    return taken;
}

void scatter(Interior& interior, TileSet& field, Tile kind, int count, Rng& rng) {
    for (int i = 0; i < count && !field.empty(); ++i) interior.set(take_any(field, rng), kind);
}

/// A draft as the solver sees it.
struct Study {
    Study(const Interior& interior, Side entrance, Kit kit = {})
        : terrain{interior}, room{first_state(interior, 0)}, board{terrain, room, kit},
          start{board.position_of(entrance_tile(entrance))} {}

    std::vector<Visit> visits_within(int moves) const {
        auto visits = board.explore(
            start, [&](const Visit& visit, const TileSet&) { return visit.moves > moves; });
        if (visits.back().moves > moves) visits.pop_back();
        return visits;
    }

    Terrain terrain;
    RoomState room;
    Board board;
    Position start;
};

// Each of these finishes a draft, and returns the moves that it takes.

int draft_ice(Interior& interior, Side entrance, int wanted, Rng& rng) {
    TileSet field = interior.all(Tile::Ice);
    scatter(interior, field, Tile::Block, field.size() / 11, rng);
    const auto visits = Study{interior, entrance}.visits_within(wanted + 2);
    const Interior bare = interior;
    int most = 0;
    // A slide to somewhere else may cross the tile sooner, so the farthest few are tried.
    for (int place = static_cast<int>(visits.size()) - 1, tried = 0;
         place > 0 && tried < 4 && visits[place].moves > most; --place) {
        const Point stop = visits[place].position.hero;
        if (!field.has(stop)) continue;
        ++tried;
        Interior draft = bare;
        draft.set(stop, Tile::Floor);
        draft.switch_tile = stop;
        const int moves = moves_to_solve(Terrain{draft}, entrance, {}).value_or(0);
        if (moves <= most) continue;
        most = moves;
        interior = draft;
    }
    return most;
}

int draft_blocks(Interior& interior, Side entrance, int wanted, Rng& rng) {
    TileSet field = interior.all(Tile::Paving);
    const bool two = interior.puzzle == Puzzle::TwoBlocks;
    scatter(interior, field, two ? Tile::Block : Tile::Fence, field.size() / 6, rng);
    if (!two) scatter(interior, field, Tile::Block, 2, rng);
    if (field.size() < 4 || field.size() > Interior::most_paving) return 0;
    const Point home = take_any(field, rng);
    interior.block_tile = home;
    if (two) interior.second_block_tile = take_any(field, rng);

    const auto visits = Study{interior, entrance}.visits_within(wanted);
    const auto blocks_of = [](const Visit& visit) { return visit.position.blocks; };
    for (auto goal = visits.end(); --goal != visits.begin();) {
        const auto& blocks = goal->position.blocks;
        if (!std::ranges::all_of(blocks, [&](Point block) { return field.has(block); })) continue;
        if (std::ranges::find(visits, blocks, blocks_of) != goal) continue;
        for (const Point block : blocks) interior.set(block, Tile::Plate);
        return goal->moves;
    }
    return 0;
}

/// The lamps burn a little longer than the best order takes. A draft counts only if at most a
/// quarter of the orders are then quick enough.
int draft_lamps(Interior& interior, Side entrance, int wanted, Rng& rng) {
    const int lamps = std::clamp(wanted - 1, fewest_puzzle_moves, 5);
    TileSet places = interior.all(Tile::Lamp);
    if (places.size() < lamps) return 0;
    scatter(interior, places, Tile::Floor, places.size() - lamps, rng);
    std::vector<int> times;
    for (const Visit& visit : Study{interior, entrance}.visits_within(lamps)) {
        if (visit.moves == lamps) times.push_back(visit.position.clock);
    }
    if (times.empty()) return 0;
    const int best = std::ranges::min(times);
    interior.fuse_ticks = std::min(best + best / 8 + 24, Interior::longest_fuse);
    const auto in_time =
        std::ranges::count_if(times, [&](int ticks) { return ticks <= interior.fuse_ticks; });
    return in_time * 4 <= std::ssize(times) ? wanted : 0;
}

/// The most blows that any floor needs, and the tiles that need them.
std::pair<int, TileSet> farthest_floor(const Interior& interior, Side entrance) {
    const Study study{interior, entrance, with_boomerang};
    TileSet unseen = interior.all(Tile::Floor) - study.terrain.solid;
    std::pair<int, TileSet> farthest;
    study.board.explore(study.start, [&](const Visit& visit, const TileSet& region) {
        if (const TileSet fresh = region & unseen; !fresh.empty()) farthest = {visit.moves, fresh};
        unseen = unseen - region;
        return false;
    });
    return farthest;
}

/// Colours the gaps at random, then changes one gap or crystal at a time while that does no harm.
int draft_crystals(Interior& interior, Side entrance, int wanted, Rng& rng) {
    constexpr int changes = 48;
    const TileSet gaps = interior.all(Tile::RedWall) | interior.all(Tile::BlueWall);
    const TileSet crystals = interior.all(Tile::Crystal);
    if (gaps.empty()) return 0;
    const auto change = [&](Interior& draft, Point tile) {
        const auto [usual, other] = gaps.has(tile) ? std::pair{Tile::RedWall, Tile::BlueWall}
                                                   : std::pair{Tile::Crystal, Tile::Block};
        draft.set(tile, draft.tile(tile) == usual ? other : usual);
    };
    (gaps | crystals).for_each([&](Point tile) {
        if (rng.below(gaps.has(tile) ? 2 : 5) == 0) change(interior, tile);
    });
    auto [moves, tiles] = farthest_floor(interior, entrance);
    for (int i = 0; i < changes && moves < wanted; ++i) {
        TileSet choices = gaps | crystals;
        const Point tile = take_any(choices, rng);
        change(interior, tile);
        if (const auto after = farthest_floor(interior, entrance); after.first >= moves) {
            std::tie(moves, tiles) = after;
        } else {
            change(interior, tile);
        }
    }
    for (const Side side : all_sides) {
        for (const Point tile : entrance_tiles(side)) tiles.remove(tile);
    }
    tiles = tiles - tiles_of(interior.pots);
    if (tiles.empty()) return 0;
    interior.switch_tile = take_any(tiles, rng);
    return moves_to_solve(Terrain{interior}, entrance, {}) ? moves : 0;
}

/// Whether the other doors and the chest can be got to once it is solved.
bool opens_up(const Interior& interior, Side entrance) {
    const TileSet reach = reach_when_solved(Terrain{interior}, entrance, {});
    const bool doors = std::ranges::all_of(all_sides, [&](Side side) {
        return interior.tile(door_tiles(side).corner()) != Tile::Door ||
               reach.has(entrance_tile(side));
    });
    return doors && (!interior.chest_tile || spread(reach, {}).has(*interior.chest_tile));
}

struct Recipe {
    int (*draft)(Interior&, Side entrance, int wanted, Rng&) = nullptr;
    int wanted = 0;
    /// After this many drafts a move fewer will do, and after twice as many, two fewer.
    int patience = 0;
    int fewest = fewest_puzzle_moves;
};

Recipe recipe_for(Puzzle puzzle, int grade) {
    const int usual = fewest_puzzle_moves + grade;
    switch (puzzle) {
    case Puzzle::Ice: return {draft_ice, usual, 16};
    case Puzzle::Torches: return {draft_lamps, usual, 8};
    case Puzzle::Crystals: return {draft_crystals, usual - 1, 6};
    case Puzzle::Fences: return {draft_blocks, usual, 50};
    // Two blocks take four pushes between them with no thought at all.
    default: return {draft_blocks, usual + 1, 8, fewest_puzzle_moves + 1};
    }
}

} // namespace

bool make_puzzle(Interior& interior, Side entrance, int grade, Rng rng) {
    const auto [finish, wanted, patience, fewest] = recipe_for(interior.puzzle, grade);
    const Interior drawn = interior;
    int most = fewest - 1;
    for (int drafts = 0; drafts < most_drafts; ++drafts) {
        if (most >= std::max(wanted - drafts / patience, fewest)) break;
        Interior draft = drawn;
        const int moves = finish(draft, entrance, wanted, rng);
        if (moves <= most || !opens_up(draft, entrance)) continue;
        most = moves;
        interior = draft;
    }
    if (most >= fewest) return true;
    interior.puzzle = Puzzle::Open;
    for (const Tile kind : {Tile::Ice, Tile::RedWall, Tile::BlueWall, Tile::Lamp, Tile::Crystal}) {
        drawn.all(kind).for_each([&](Point tile) { interior.set(tile, Tile::Floor); });
    }
    return false;
}

std::optional<int> moves_to_solve(const Terrain& terrain, Side entrance, Kit kit) {
    const RoomState room = first_state(terrain.interior, 0);
    const Board board{terrain, room, kit};
    const auto way = board.solve(board.position_of(entrance_tile(entrance)));
    if (!way || way->back().position.clock > terrain.interior.fuse_ticks) return std::nullopt;
    return way->back().moves;
}

TileSet reach_when_solved(const Terrain& terrain, Side entrance, Kit kit) {
    const TileSet blocked = terrain.solid | terrain.pits | terrain.rocks | terrain.plates |
                            tiles_of(terrain.interior.pots);
    return reachable_with(terrain, blocked, kit, entrance_tile(entrance));
}

} // namespace burrowbound::dungeon
