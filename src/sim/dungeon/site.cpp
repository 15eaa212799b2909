#include "sim/dungeon/dealing.hpp"
#include "sim/dungeon/puzzle_maker.hpp"

#include <algorithm>
#include <vector>

/// Fills one room of a floor with a tool, once its layout and its share of things are chosen.
namespace burrowbound::dungeon {
namespace {

/// Earth is filled first, so that digging is soon learned to pay. What is left lies in the open.
void hide_coins(Interior& interior, const TileSet& open_places, int coins, Rng& rng) {
    interior.all(Tile::Earth).for_each([&](Point tile) { interior.buried.push_back({tile}); });
    const auto fill = [&](auto& stashes) {
        const int count = static_cast<int>(stashes.size());
        for (int i = 0, first = count > 0 ? rng.below(count) : 0; i < count && coins > 0; ++i) {
            if (i > 0 && coins <= open_places.size()) break;
            stashes[(first + i) % count].item = items::coin;
            --coins;
        }
    };
    fill(interior.buried);
    interior.buried.erase_if([](const Stash& stash) { return stash.item == nullptr; });
    if (coins > open_places.size()) fill(interior.pots);
    int places = open_places.size();
    open_places.for_each([&](Point tile) {
        const int heap = (coins + places - 1) / places;
        if (heap > 0) interior.pickups.push_back({items::coin, centre_of(tile), heap});
        coins -= heap;
        --places;
    });
}

/// Hearts are scarce, but a secret room always has one.
void hide_hearts(Pots& pots, Site& site) {
    for (Stash& pot : pots) {
        if (!pot.item && site.rng.below(100) < site.heart_percent) pot.item = items::heart;
    }
    if (site.role != RoomRole::Secret || pots.empty()) return;
    Stash* const empty = std::ranges::find(pots, nullptr, &Stash::item);
    (empty == pots.end() ? pots.begin() : empty)->item = items::heart;
}

} // namespace

Interior furnish_site(const Layout& layout, const Room& room, const Furnishing& furnishing,
                      Site site) {
    const Marks marks{layout, room, furnishing};
    Interior interior = marks.terrain(room);
    interior.layout = layout.name;
    interior.puzzle = puzzle_of(layout);
    marks.all('p').for_each([&](Point tile) { interior.pots.push_back({tile}); });
    if (interior.puzzle == Puzzle::Tool) interior.switch_tile = marks.first('S');
    const std::optional<Point> place = marks.first('C');
    if (room.key != 0 && !room.boss && (site.role == RoomRole::Gate || !place)) {
        // A gate's key cannot wait for its puzzle, and a start or a shrine has no chest.
        const Point tile =
            place.value_or(marks.first('g').value_or(entrance_tiles(site.entrance)[0]));
        interior.pickups.push_back({items::key, centre_of(tile), room.key});
    } else if (place && (room.key != 0 || site.treasure.item)) {
        interior.chest_tile = place;
        interior.treasure = site.treasure;
    } else if (place && site.role == RoomRole::Secret) {
        interior.set(*place, Tile::Cage);
    }
    hide_coins(interior, marks.all('g'), site.loose_coins, site.rng);
    hide_hearts(interior.pots, site);
    if (site.role == RoomRole::Puzzle) make_puzzle(interior, site.entrance, site.grade, site.rng);
    return interior;
}

Posts enemies_at(const Dungeon& dungeon, const Layout& layout, const Room& room,
                 const Furnishing& furnishing, FightSite site) {
    switch (layout.role) {
    case RoomRole::Fight: site.role = FightRole::Fight; break;
    case RoomRole::Crossing: site.role = FightRole::Light; break;
    case RoomRole::Miniboss: site.role = FightRole::Miniboss; break;
    case RoomRole::Boss: site.role = FightRole::Boss; break;
    default: return {};
    }
    std::vector<Point> posts;
    Marks{layout, room, furnishing}.all('e').for_each(
        [&](Point tile) { posts.push_back(centre_of(tile)); });
    site.posts = posts;
    return enemies_for(dungeon, site);
}

} // namespace burrowbound::dungeon
