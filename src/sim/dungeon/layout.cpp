#include "sim/dungeon/layout.hpp"

#include "base/deck.hpp"
#include "sim/dungeon/dealing.hpp"
#include "sim/dungeon/floor.hpp"
#include "sim/dungeon/tuning.hpp"

#include <numeric>
#include <utility>

namespace burrowbound::dungeon {
namespace {

/// What a mark of a passage becomes, or any other mark itself.
char passage_mark(char mark, const Room& room, Mirror mirror) {
    constexpr std::string_view by_side = "AV<>";
    const std::size_t place = by_side.find(mark);
    if (place == std::string_view::npos) return mark;
    const Side drawn = all_sides[place];
    const bool turned = drawn <= Side::Down ? mirror.top_bottom : mirror.left_right;
    return mark_of(room.door(turned ? opposite(drawn) : drawn) ? Tile::Floor : Tile::Wall);
}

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

void choose_enemies(Furnishing& furnishing, const Dungeon& dungeon, int room_index) {
    const Encounter& rules = *dungeon.design().encounter;
    Rng& rng = furnishing.rng;
    // Rooms are built outward from the start, so the first few make a gentle opening.
    const bool opening = room_index <= 2;
    const int count =
        opening ? rules.fewest_enemies : rng.between(rules.fewest_enemies, rules.most_enemies);
    const auto& names = opening ? rules.opening : rules.enemies;
    const auto draw = [&] {
        return &enemy_called(names[rng.below(static_cast<int>(names.size()))], dungeon.pack);
    };
    const EnemyKind* first = draw();
    const EnemyKind* second = draw();
    for (int i = 0; i < count; ++i) furnishing.enemies.push_back(i % 2 == 0 ? first : second);
}

} // namespace

Marks::Marks(const Layout& layout, const Room& room, const Furnishing& furnishing) {
    std::array<char, 256> becomes{};
    std::iota(becomes.begin(), becomes.begin() + 127, char{});
    const auto slot = [&](char mark) -> char& { return becomes[static_cast<unsigned char>(mark)]; };
    layout.for_each_choice(furnishing.variant,
                           [&](std::string_view digits, std::string_view marks) {
                               for (std::size_t i = 0; i < digits.size(); ++i)
                                   slot(digits[i]) = marks[i];
                           });
    const Mirror mirror = furnishing.mirror;
    for (const char mark : {'A', 'V', '<', '>'}) slot(mark) = passage_mark(mark, room, mirror);
    for (int y = 0; y < Layout::height; ++y) {
        const std::string_view row = layout.rows[mirror.top_bottom ? Layout::height - 1 - y : y];
        for (int x = 0; x < Layout::width; ++x) {
            marks_[y][x] = slot(row[mirror.left_right ? Layout::width - 1 - x : x]);
        }
    }
}

TileSet Marks::all(char mark) const {
    TileSet found;
    for (int y = 0; y < Layout::height; ++y) {
        for (int x = 0; x < Layout::width; ++x) {
            if (marks_[y][x] == mark) found.add(room_floor.corner() + Point{x, y});
        }
    }
    return found;
}

std::optional<Point> Marks::first(char mark) const {
    const TileSet found = all(mark);
    return found.empty() ? std::nullopt : std::optional{found.at(0)};
}

Interior Marks::terrain(const Room& room) const {
    Interior interior = bare_interior(room);
    for (int y = 0; y < Layout::height; ++y) {
        for (int x = 0; x < Layout::width; ++x) {
            interior.set(room_floor.corner() + Point{x, y}, tile_drawn_as(marks_[y][x]));
        }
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
    tiles_in(room_floor).for_each([&](Point tile) {
        const char mark = marks.at(tile);
        if (mark == 'p') interior.pots.push_back({tile, pot_contents(rng)});
        if (mark == 'g')
            interior.pickups.push_back({items::gem, centre_of(tile), tuning.large_gem});
        if (mark == 'e') posts.push_back(centre_of(tile));
        if (mark == 'S') interior.switch_tile = tile;
        if (mark == 'B' && puzzle == Puzzle::PushBlock) interior.block_tile = tile;
        if (mark == 'C' && furnishing.chest) interior.chest_tile = tile;
    });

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
        furnishing.enemies.push_back(&enemy_called(encounter.boss, dungeon.pack));
        break;
    case RoomRole::Start:
        // Later floors begin with a chest, so that nobody goes on without the boomerang.
        furnishing.chest = room.key != 0 || dungeon.stage > 1;
        break;
    default:
        furnishing.mirror.left_right = furnishing.rng.below(2) == 1;
        furnishing.mirror.top_bottom = furnishing.rng.below(2) == 1;
        furnishing.puzzle = puzzle_called(
            dealt_card(encounter.puzzles, room_index, Rng{~floor_rng.state}), dungeon.pack);
        furnishing.chest = room.key != 0 || room.treasure;
        choose_enemies(furnishing, dungeon, room_index);
        break;
    }
    const Layout& layout = choose_layout(role, dungeon, room_index, floor_rng);
    furnishing.variant = furnishing.rng.branch(0).below(layout.variant_count());
    return furnish(layout, room, furnishing);
}

} // namespace burrowbound::dungeon
