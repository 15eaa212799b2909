#include "bot/dungeon/tactics.hpp"
#include "bot/dungeon/walker.hpp"

/// Under fences, through rocks and over pits.
namespace burrowbound::dungeon::piloting {

std::vector<Link> first_links(const World& world, Point from, const TileSet& goals) {
    const Terrain& terrain = world.terrain();
    if ((terrain.fences | terrain.posts | terrain.rocks).empty()) return {};
    const TileSet& blocked = world.obstacles().walkers;
    const Kit kit = kit_of(world.inventory(), world.hero_spec());
    const TileSet rocks = kit.bomb ? terrain.rocks & blocked : TileSet{};
    const TileSet here = reachable_from(from, blocked);
    // Outward from the goals, a link at a time.
    TileSet near = reachable_from(goals - blocked, blocked);
    std::vector<Link> found;
    for (TileSet before; found.empty() && near != before && !near.has(from);) {
        before = near;
        near = near | (spread(near, {}) & rocks);
        TileSet starts;
        for_each_link(terrain, blocked, kit, tiles_in(room_floor) - blocked - near,
                      [&](const Link& link) {
                          if (!near.has(link.to)) return;
                          starts.add(link.from);
                          if (here.has(link.from)) found.push_back(link);
                      });
        near = near | reachable_from(starts, blocked);
    }
    return found;
}

Input take_link(const World& world, const Link& link) {
    const Input aim = button_toward(link.heading);
    if (const auto shift = line_up(world, link.heading, px(2))) return *shift;
    switch (link.kind) {
    case Link::Kind::Dive: return dive(world, aim);
    case Link::Kind::Pull: return wield(world, Tool::Vine, aim);
    case Link::Kind::Blast: break;
    }
    return world.hero().gear.bomb.fuse > 0 ? Input{} : wield(world, Tool::Bomb, aim);
}

Input dive(const World& world, Input aim) {
    const bool ready = world.hero().gear.dive.rest == 0 && !world.live().held.holds(Button::Burrow);
    return ready ? aim | Button::Burrow : Input{};
}

} // namespace burrowbound::dungeon::piloting
