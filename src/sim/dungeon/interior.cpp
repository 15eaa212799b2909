#include "sim/dungeon/interior.hpp"

#include "sim/dungeon/dealing.hpp"
#include "sim/dungeon/floor.hpp"
#include "sim/dungeon/layout.hpp"
#include "sim/dungeon/tuning.hpp"

#include <vector>

namespace burrowbound::dungeon {
namespace {

/// In the order of Tile. A door has none, as it is never within the walls.
constexpr std::string_view tile_marks = ".X #TO~^=:_%I*rbt,o&KL";
static_assert(tile_marks.size() == index_of(Tile::Landmark) + 1);

RoomRole classic_role(RoomRole role) { return role > RoomRole::Boss ? RoomRole::Room : role; }

const Item* pot_contents(Rng& rng) {
    const int roll = rng.below(100);
    if (roll < tuning.pot_heart_percent) return items::heart;
    return roll < tuning.pot_heart_percent + tuning.pot_gem_percent ? items::gem : nullptr;
}

const Layout& choose_layout(RoomRole role, const Dungeon& dungeon, int room_index, Rng rng) {
    const FloorDesign& floor = dungeon.design();
    std::vector<const Layout*> deck;
    deck.reserve(dungeon.pack.layouts().size());
    for (const Layout& layout : dungeon.pack.layouts()) {
        if (layout.role == role && floor.is_dealt(layout)) deck.push_back(&layout);
    }
    return *dealt_card(std::move(deck), room_index, rng);
}

/// What a pack's name stands for. A pack that was opened to be played has no unknown ones.
template <class Found>
Found known(Found found, const Dungeon& dungeon) {
    if (!found) throw PackError{dungeon.pack.name(), unknown_names(dungeon.pack)};
    return found;
}

void choose_enemies(Furnishing& furnishing, const Dungeon& dungeon, int room_index) {
    const Encounter& rules = *dungeon.design().encounter;
    Rng& rng = furnishing.rng;
    // Rooms are built outward from the start, so the first few make a gentle opening.
    const bool opening = room_index <= 2;
    const int count =
        opening ? rules.fewest_enemies : rng.between(rules.fewest_enemies, rules.most_enemies);
    const auto& names = opening ? rules.opening : rules.enemies;
    const auto draw = [&] {
        return known(EnemyKind::named(names[rng.below(static_cast<int>(names.size()))].text),
                     dungeon);
    };
    const EnemyKind* first = draw();
    const EnemyKind* second = draw();
    for (int i = 0; i < count; ++i) furnishing.enemies.push_back(i % 2 == 0 ? first : second);
}

} // namespace

Tile tile_drawn_as(char mark) {
    static constexpr auto by_mark = [] {
        std::array<Tile, 256> tiles{};
        for (std::size_t kind = 0; kind < tile_marks.size(); ++kind) {
            if (tile_marks[kind] == ' ') continue;
            tiles[static_cast<unsigned char>(tile_marks[kind])] = static_cast<Tile>(kind);
        }
        return tiles;
    }();
    return by_mark[static_cast<unsigned char>(mark)];
}

char mark_of(Tile tile) { return tile_marks[index_of(tile)]; }

TileSet Interior::all(Tile kind) const {
    TileSet found;
    for (int y = room_floor.y; y < room_floor.bottom(); ++y) {
        for (int x = room_floor.x; x < room_floor.right(); ++x) {
            found.rows[y] |= (tiles[y][x] == kind ? 1U : 0U) << x;
        }
    }
    return found;
}

Interior bare_interior(const Room& room) {
    Interior interior;
    for (int y = 0; y < room_rows; ++y) {
        for (int x = 0; x < room_columns; ++x) {
            if (!room_floor.contains({x, y})) interior.tiles[y][x] = Tile::Wall;
        }
    }
    for (const Side side : all_sides) {
        if (!room.door(side)) continue;
        const Rect door = door_tiles(side);
        interior.tiles[door.y][door.x] = Tile::Door;
        interior.tiles[door.bottom() - 1][door.right() - 1] = Tile::Door;
    }
    return interior;
}

Interior furnish(const Layout& layout, const Room& room, Furnishing furnishing) {
    Rng& rng = furnishing.rng;
    const Puzzle puzzle = furnishing.puzzle;
    const Marks marks{layout, room, furnishing};
    Interior interior = marks.terrain(room);
    interior.layout = layout.name;
    interior.puzzle = puzzle;

    FixedVector<Point, Posts::max_size()> posts;
    for (int y = 0; y < room_floor.height; ++y) {
        for (int x = 0; x < room_floor.width; ++x) {
            const Point tile = room_floor.corner() + Point{x, y};
            const char mark = marks.at(tile);
            if (mark == 'p') interior.pots.push_back({tile, pot_contents(rng)});
            if (mark == 'g') {
                interior.pickups.push_back({items::gem, centre_of(tile), tuning.large_gem});
            }
            if (mark == 'e') posts.push_back(centre_of(tile));
            if (mark == 'S') interior.switch_tile = tile;
            if (mark == 'B' && puzzle == Puzzle::PushBlock) interior.block_tile = tile;
            if (mark == 'C' && furnishing.chest) interior.chest_tile = tile;
        }
    }

    if (puzzle == Puzzle::UnderPot) {
        Stash& pot = interior.pots[rng.below(static_cast<int>(interior.pots.size()))];
        pot.item = nullptr;
        interior.switch_tile = pot.tile;
    }

    int free_posts = static_cast<int>(posts.size());
    for (const EnemyKind* kind : furnishing.enemies) {
        if (kind->boss()) {
            interior.enemies.push_back({kind, room_span / 2});
        } else if (free_posts > 0) {
            Point& post = posts[rng.below(free_posts)];
            interior.enemies.push_back({kind, post});
            post = posts[--free_posts];
        }
    }
    return interior;
}

Interior deal_interior(const Dungeon& dungeon, int room_index) {
    if (dungeon.design().has_tool()) return deal_shaped_interior(dungeon, room_index);
    const Room& room = dungeon.rooms[room_index];
    const Rng floor_rng = Rng::stream(dungeon.seed.value(), Stream::Interior, dungeon.stage);
    const Encounter& encounter = *dungeon.design().encounter;
    const RoomRole role = classic_role(role_of(dungeon, room_index));

    Furnishing furnishing{.rng = floor_rng.branch(room.cell.x).branch(room.cell.y)};
    switch (role) {
    case RoomRole::Boss:
        furnishing.puzzle = Puzzle::Boss;
        furnishing.enemies.push_back(known(EnemyKind::named(encounter.boss.text), dungeon));
        break;
    case RoomRole::Start:
        // Later floors begin with a chest, so that nobody goes on without the boomerang.
        furnishing.chest = room.key != 0 || dungeon.stage > 1;
        break;
    default:
        furnishing.mirror.left_right = furnishing.rng.below(2) == 1;
        furnishing.mirror.top_bottom = furnishing.rng.below(2) == 1;
        furnishing.puzzle = *known(
            puzzle_named(dealt_card(encounter.puzzles, room_index, Rng{~floor_rng.state}).text),
            dungeon);
        furnishing.chest = room.key != 0 || room.treasure;
        choose_enemies(furnishing, dungeon, room_index);
        break;
    }
    const Layout& layout = choose_layout(role, dungeon, room_index, floor_rng);
    furnishing.variant = furnishing.rng.branch(0).below(layout.variant_count());
    return furnish(layout, room, furnishing);
}

} // namespace burrowbound::dungeon
