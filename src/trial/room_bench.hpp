#pragma once

#include "sim/dungeon/world.hpp"
#include "trial/pack_trial.hpp"

/// What the trials of classic layouts and of a tool's floors share.
namespace burrowbound::trial {

/// A set of doors has a bit for each side.
inline constexpr unsigned door_sets = 16;

/// A room with a neighbour behind each door of a set.
Dungeon crossing(unsigned doors);

/// Whether something can be handled from a tile of `reach`.
bool beside(const dungeon::TileSet& reach, Point tile);

/// Gathers the problems of one layout, however it is furnished.
class RoomTrial {
public:
    virtual ~RoomTrial() = default;

protected:
    /// A place is blamed once, however many furnishings it spoils.
    void require(bool holds, Point tile, std::string_view cause);
    /// Returns whether all of the way in from that side is in reach.
    bool check_door(const dungeon::Interior& interior, const dungeon::TileSet& reach, Side side);
    void check_chest(const dungeon::Interior& interior, const dungeon::TileSet& reach);
    void check_post(const dungeon::TileSet& reach, Point post, Side door);
    void check_arena(const dungeon::TileSet& reach);

    const Problems& problems() const { return problems_; }

private:
    virtual Excerpt source_of(Point tile) const = 0;
    /// How the room is furnished just now, as the end of a sentence.
    virtual std::string circumstances() const = 0;

    Problems problems_;
};

/// The floors that deal a layout, of those that have a tool or those that have none.
std::vector<int> floors_dealing(const Layout& layout, const Pack& pack, bool with_tool);

/// A floor whose first room is `inside`, with a door on every side. The hero comes in by `entrance`
/// and has to beat its boss, or else leave by `exit` with its key, if it has one.
struct Errand {
    Dungeon plan;
    dungeon::Interior inside;
    Side entrance = Side::Down;
    Inventory inventory;
};
Errand errand_on(const Pack& pack, int floor, RoomRole role, Side entrance, Side exit);

/// Where the bot gets stuck, if it does. It cannot be hurt, since the question is whether the room
/// works and not how hard it is.
std::optional<Point> run_errand(Errand errand);

/// For a layout of floors with a tool.
Problems try_site(const Layout& layout, const Pack& pack);

} // namespace burrowbound::trial
