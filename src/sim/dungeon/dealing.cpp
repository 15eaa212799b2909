#include "sim/dungeon/dealing.hpp"

#include "base/deck.hpp"
#include "sim/dungeon/encounters.hpp"
#include "sim/dungeon/floor.hpp"
#include "sim/dungeon/terrain.hpp"

#include <algorithm>
#include <string>

namespace burrowbound::dungeon {
namespace {

/// In the order of obstacle_names.
constexpr std::array obstacle_tiles{Tile::Pit, Tile::Spikes, Tile::Water, Tile::Fence};
static_assert(obstacle_tiles.size() == obstacle_names.size());

constexpr int loose_coins_per_floor = coins_per_floor * 2 / 5;
/// Over and above the floor's coins.
constexpr int secret_hoard = 30;

ObstacleSet obstacles_among(std::string_view marks) {
    ObstacleSet found;
    for (std::size_t kind = 0; kind < obstacle_tiles.size(); ++kind) {
        found[kind] = marks.find(mark_of(obstacle_tiles[kind])) != std::string_view::npos;
    }
    return found;
}

/// What a room may hold. Any one obstacle may be met alone, but only known ones are mixed.
struct Syllabus {
    ObstacleSet known;
    /// If it is a lesson, the one obstacle that it must have.
    ObstacleSet lesson;

    bool allows(ObstacleSet found) const {
        return lesson.any() ? found == lesson : found.count() < 2 || (found & ~known).none();
    }
};

/// Any that the syllabus allows, each as likely as another.
std::optional<int> variant_for(const Layout& layout, const Syllabus& syllabus, Rng rng) {
    ObstacleSet fixed;
    for (const std::string_view row : layout.rows) fixed |= obstacles_among(row);
    const int count = layout.variant_count();
    std::optional<int> chosen;
    for (int variant = 0, allowed = 0; variant < count; ++variant) {
        ObstacleSet found = fixed;
        layout.for_each_choice(variant, [&](std::string_view, std::string_view marks) {
            found |= obstacles_among(marks);
        });
        if (syllabus.allows(found) && rng.below(++allowed) == 0) chosen = variant;
    }
    return chosen;
}

/// Now and then, so that the bomb is worth carrying after its gate. A lone rock holds coins.
void crack_a_block(Interior& interior, Rng& rng) {
    const TileSet blocks = interior.all(Tile::Block) & spread(interior.all(Tile::Floor), {});
    if (blocks.empty() || rng.below(2) == 0) return;
    interior.set(blocks.at(rng.below(blocks.size())), Tile::Rock);
}

/// So that nobody searches where there is nothing to find. Pots stay where there are enemies to
/// throw them at.
void clear_hiding_places(Interior& interior) {
    interior.all(Tile::Earth).for_each([&](Point tile) { interior.set(tile, Tile::Floor); });
    if (!interior.enemies.empty()) return;
    interior.pots.erase_if([](const Stash& pot) { return pot.item == nullptr; });
}

class Dealer {
public:
    explicit Dealer(const Dungeon& dungeon)
        : dungeon_{dungeon}, design_{dungeon.design()}, tree_{dungeon},
          rng_{Rng::stream(dungeon.seed.value(), Stream::Interior, dungeon.stage)} {
        for (int room = 0; room < tree_.size(); ++room) {
            deepest_ = std::max(deepest_, tree_.depth(room));
        }
    }

    Interior deal(int room) const {
        Rng rng = rng_at(room);
        const RoomRole role = role_at(room);
        const auto [layout, variant] = choose(room);
        Furnishing furnishing{.variant = variant};
        if (role != RoomRole::Start && role != RoomRole::Boss) {
            furnishing.mirror.left_right = rng.below(2) == 1;
            furnishing.mirror.top_bottom = rng.below(2) == 1;
        }
        const Room& plan = dungeon_.rooms[room];
        Interior interior =
            furnish_site(*layout, plan, furnishing,
                         {role, tree_.way_back(room), std::clamp(act(), 1, 3), treasure_of(room),
                          share_of(loose_coins_per_floor, room, &Dealer::loose_weight),
                          design_.encounter->heart_drop_percent, rng.branch(1)});
        interior.enemies = enemies_at(dungeon_, *layout, plan, furnishing,
                                      {.depth = tree_.depth(room) * 100 / deepest_,
                                       .place = rank_of(room),
                                       .rng = rng.branch(2)});
        if (!coins_can_be_spent()) {
            clear_hiding_places(interior);
        } else if (role == RoomRole::Secret && interior.chest_tile) {
            enrich(interior, tree_.way_back(room));
        }
        if (!interior.enemies.empty() && role != RoomRole::Boss && role != RoomRole::Miniboss &&
            bomb_is_known() && coins_can_be_spent())
            crack_a_block(interior, rng);
        return interior;
    }

private:
    struct Choice {
        const Layout* layout = nullptr;
        int variant = 0;
    };

    int act() const { return design_.act > 0 ? design_.act : dungeon_.stage; }
    Rng rng_at(int room) const {
        const Point cell = dungeon_.rooms[room].cell;
        return rng_.branch(cell.x).branch(cell.y);
    }
    RoomRole role_at(int room) const {
        const RoomRole role = role_of(dungeon_, room);
        return role == RoomRole::Room ? RoomRole::Fight : role;
    }
    bool bomb_is_known() const {
        for (int floor = 1; floor <= std::min(dungeon_.stage, dungeon_.pack.floor_count());
             ++floor) {
            if (dungeon_.pack.floor(floor).tool.text == "bomb") return true;
        }
        return false;
    }
    /// The last shop comes before the last floor.
    bool coins_can_be_spent() const { return dungeon_.stage < dungeon_.pack.floor_count(); }
    /// Of the floors before the last, one hides a heart container, and the others a hoard.
    void enrich(Interior& interior, Side entrance) const {
        Pickup& treasure = interior.treasure;
        Rng run_rng = Rng::stream(dungeon_.seed.value(), Stream::Interior);
        if (run_rng.below(dungeon_.pack.floor_count() - 1) + 1 != dungeon_.stage) {
            treasure.value += secret_hoard;
            return;
        }
        interior.pickups.push_back(
            {items::coin, centre_of(entrance_tiles(entrance)[0]), treasure.value});
        treasure = {Item::named("heart_container"), {}};
    }
    /// Its place among the rooms of its role.
    int rank_of(int room) const {
        int rank = 0;
        for (int other = 0; other < room; ++other) rank += role_at(other) == role_at(room) ? 1 : 0;
        return rank;
    }

    /// The start gives the floor's first lesson, and the next rooms on the main way the others.
    Syllabus syllabus_of(int room) const {
        Syllabus syllabus;
        for (int floor = 1; floor < std::min(dungeon_.stage, dungeon_.pack.floor_count());
             ++floor) {
            for (const int taught : dungeon_.pack.floor(floor).teaches) syllabus.known.set(taught);
        }
        std::vector<int> classrooms;
        for (int on = tree_.boss(); on != no_room; on = tree_.parent(on)) {
            const RoomRole role = role_at(on);
            if (on == 0 || role == RoomRole::Fight || role == RoomRole::Crossing) {
                classrooms.insert(classrooms.begin(), on);
            }
        }
        for (std::size_t i = 0; i < std::min(classrooms.size(), design_.teaches.size()); ++i) {
            if (!tree_.leads_to(classrooms[i], room)) break;
            (classrooms[i] == room ? syllabus.lesson : syllabus.known).set(design_.teaches[i]);
        }
        return syllabus;
    }

    /// What a layout of this room's role should be drawn for, if anything in particular.
    std::string purpose_of(int room) const {
        const RoomRole role = role_at(room);
        if (role == RoomRole::Gate) return std::string{design_.tool.text};
        if (role == RoomRole::Boss) return "boss_" + std::string{boss_of(dungeon_).name};
        if (role == RoomRole::Miniboss && miniboss_of(dungeon_) != nullptr) {
            return "miniboss_" + std::string{miniboss_of(dungeon_)->name};
        }
        if (role != RoomRole::Puzzle) return {};
        const Rng rng = Rng::stream(dungeon_.seed.value(), Stream::Puzzles, dungeon_.stage);
        return std::string{dealt_card(design_.encounter->puzzles, rank_of(room), rng).text};
    }

    /// How badly a layout suits a room, apart from its obstacles.
    int misfit(const Layout& layout, int room, std::string_view purpose) const {
        if (!purpose.empty()) {
            return layout.name == purpose || layout.purpose.text == purpose ? 0 : 16;
        }
        const int hardest = act() + (2 * tree_.depth(room) > deepest_ ? 1 : 0);
        if (layout.grade == 0) return 0;
        return 2 * std::max({layout.grade - hardest, hardest - 1 - layout.grade, 0});
    }

    /// Rooms of one role draw from one shuffled deck in turn, each the first card that suits it.
    Choice choose(int room) const {
        std::vector<const Layout*> deck;
        for (const Layout& layout : dungeon_.pack.layouts()) {
            if (layout.role == role_at(room) && design_.is_dealt(layout)) deck.push_back(&layout);
        }
        Rng rng = rng_.branch(~std::uint64_t{index_of(role_at(room))});
        for (int size = static_cast<int>(deck.size()); size > 1; --size) {
            std::swap(deck[size - 1], deck[rng.below(size)]);
        }
        std::vector<const Layout*> used;
        Choice choice;
        for (int each = 0; each <= room; ++each) {
            if (role_at(each) != role_at(room)) continue;
            choice = first_that_suits(deck, used, each);
            used.push_back(choice.layout);
        }
        return choice;
    }

    Choice first_that_suits(std::span<const Layout* const> deck,
                            std::span<const Layout* const> used, int room) const {
        constexpr int out_of_turn = 8;
        const Syllabus syllabus = syllabus_of(room);
        const std::string purpose = purpose_of(room);
        const Rng rng = rng_at(room).branch(0);
        Choice best;
        int least = 0;
        for (const Layout* layout : deck) {
            int cost =
                misfit(*layout, room, purpose) + (std::ranges::count(used, layout) > 0 ? 3 : 0);
            if (best.layout != nullptr && cost >= least) continue;
            const auto variant = variant_for(*layout, syllabus, rng);
            cost += variant ? 0 : out_of_turn;
            if (best.layout != nullptr && cost >= least) continue;
            best = {layout, variant.value_or(Rng{rng}.below(layout->variant_count()))};
            least = cost;
            if (cost == 0) break;
        }
        return best;
    }

    int loose_weight(int room) const {
        if (!coins_can_be_spent()) return 0;
        const RoomRole role = role_at(room);
        if (role == RoomRole::Secret) return 4;
        const bool bare = role == RoomRole::Boss || role == RoomRole::Miniboss ||
                          role == RoomRole::Shrine || role == RoomRole::Puzzle;
        return bare ? 0 : tree_.on_main_way(room) ? 1 : 2;
    }
    int chest_weight(int room) const {
        if (dungeon_.rooms[room].key != 0) return 0;
        if (role_at(room) == RoomRole::Secret) return dungeon_.rooms[room].treasure ? 4 : 0;
        return dungeon_.rooms[room].treasure ? 3 : role_at(room) == RoomRole::Puzzle ? 1 : 0;
    }
    /// The shares of all the rooms add up to the whole.
    int share_of(int coins, int room, int (Dealer::*weight)(int) const) const {
        int before = 0;
        int total = 0;
        for (int other = 0; other < tree_.size(); ++other) {
            if (other == room) before = total;
            total += (this->*weight)(other);
        }
        if (total == 0) return 0;
        return coins * (before + (this->*weight)(room)) / total - coins * before / total;
    }

    Pickup last_treasure_of(int room) const {
        if (!dungeon_.rooms[room].treasure) return {};
        const bool secret = role_at(room) == RoomRole::Secret;
        return {secret ? Item::named("heart_container") : items::heart, {}};
    }

    Pickup treasure_of(int room) const {
        if (role_at(room) == RoomRole::Miniboss) return {rules_of(dungeon_).tool, {}};
        if (!coins_can_be_spent()) return last_treasure_of(room);
        if (chest_weight(room) == 0) return {};
        const int coins =
            share_of(coins_per_floor - loose_coins_per_floor, room, &Dealer::chest_weight);
        return {items::coin, {}, std::max(coins, 1)};
    }

    const Dungeon& dungeon_;
    const FloorDesign& design_;
    RoomTree tree_;
    Rng rng_;
    int deepest_ = 1;
};

} // namespace

ObstacleSet obstacles_of(const Interior& interior) {
    ObstacleSet found;
    for (std::size_t kind = 0; kind < obstacle_tiles.size(); ++kind) {
        found[kind] = !interior.all(obstacle_tiles[kind]).empty();
    }
    return found;
}

Interior deal_shaped_interior(const Dungeon& dungeon, int room_index) {
    if (std::ssize(dungeon.rooms) > FloorDesign::most_shaped_rooms + FloorDesign::secret_rooms) {
        throw InputError{"a floor with a tool has at most " +
                         std::to_string(FloorDesign::most_shaped_rooms) + " rooms"};
    }
    return Dealer{dungeon}.deal(room_index);
}

} // namespace burrowbound::dungeon
