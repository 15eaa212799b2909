#include "bot/dungeon/walker.hpp"

#include "sim/dungeon/tuning.hpp"

namespace burrowbound::dungeon::piloting {
namespace {

/// Grows outward from the goals until it meets `from`. The last two rings then hold the next step.
std::optional<Point> next_tile(Point from, const TileSet& goals, TileSet blocked) {
    if (goals.has(from)) return from;
    blocked.remove(from);
    TileSet two_away;
    TileSet one_away = goals;
    for (;;) {
        const TileSet ring = spread(one_away, blocked);
        if (ring.has(from)) break;
        if (ring == one_away) return std::nullopt;
        two_away = one_away;
        one_away = ring;
    }
    for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        if (two_away.has(from + way) && !blocked.has(from + Point{way.x, 0}) &&
            !blocked.has(from + Point{0, way.y})) {
            return from + way;
        }
    }
    return from + offset(*std::ranges::find_if(
                      all_sides, [&](Side side) { return one_away.has(from + offset(side)); }));
}

/// Whether spikes would rise before a couple of tiles of them could be crossed.
bool spikes_threaten(const World& world) {
    constexpr int crossing_ticks = 32;
    const int clock = world.live().room_clock;
    return spikes_at(clock) == Spikes::Up || spikes_at(clock + crossing_ticks) == Spikes::Up;
}

} // namespace

Input steer(Point way, int slack) {
    Input input;
    if (magnitude(way.x) > slack) input = input | (way.x < 0 ? Button::Left : Button::Right);
    if (magnitude(way.y) > slack) input = input | (way.y < 0 ? Button::Up : Button::Down);
    return input;
}

std::optional<Input> line_up(const World& world, Side facing, int slack) {
    const Point hero = world.hero().position;
    const Point aside = across(offset(facing));
    const Input input = steer(aside * dot(centre_of(tile_of(hero)) - hero, aside), slack);
    return input == Input{} ? std::nullopt : std::optional{input};
}

void Walker::find_way(const World& world) {
    const TileSet blocked = world.live().room.solved ? blocked_ : blocked_ | world.terrain().ice;
    link_.reset();
    next_ = next_tile(from_, goals_, blocked);
    if (next_) return;
    TileSet starts;
    for (const Link& link : first_links(world, from_, goals_)) {
        starts.add(link.from);
        if (link.from == from_) link_ = link;
    }
    if (!starts.empty()) next_ = next_tile(from_, starts, blocked);
}

std::optional<Input> Walker::toward(const World& world, const TileSet& goals,
                                    const TileSet& blocked) {
    const Point hero = world.hero().position;
    const Point from = tile_of(within_walls(hero, 1));
    if (from != from_ || goals != goals_ || blocked != blocked_ ||
        (!next_ && kit_of(world.inventory(), world.hero_spec()) != kit_)) {
        from_ = from;
        goals_ = goals;
        blocked_ = blocked;
        kit_ = kit_of(world.inventory(), world.hero_spec());
        find_way(world);
    }
    if (!next_) return std::nullopt;
    // From a doorway the only way is back in.
    if (const Point here = tile_of(hero); here != from) return steer(from - here, 0);
    const TileSet& spikes = world.terrain().spikes;
    const bool onto_spikes = spikes.has(link_ ? link_->to : *next_) && !spikes.has(from);
    if (onto_spikes && spikes_threaten(world)) return Input{};
    if (link_) return take_link(world, *link_);
    return *next_ == from ? Input{} : steer(centre_of(*next_) - hero, px(2));
}

std::optional<Input> Walker::toward(const World& world, Point position) {
    const Point tile = tile_of(position);
    const TileSet& blocked = world.obstacles().walkers;
    if (blocked.has(tile)) return std::nullopt;
    const Point hero = world.hero().position;
    if (tile == tile_of(hero)) return steer(position - hero, tuning.walk_speed);
    return toward(world, only_tile(tile), blocked);
}

} // namespace burrowbound::dungeon::piloting
