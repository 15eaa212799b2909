#include "sim/platformer/terrain.hpp"

#include "sim/platformer/haunts.hpp"

#include <burrowbound/error.hpp>

namespace burrowbound::platformer {
namespace {

/// Higher than any hero can jump from the top row.
constexpr int open_sky_row = -128;

constexpr auto tile_traits = [] {
    std::array<Traits, index_of(Tile::Spikes) + 1> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (is_solid(static_cast<Tile>(index))) table[index] = trait::solid;
    }
    table[index_of(Tile::Platform)] = trait::one_way;
    table[index_of(Tile::Ladder)] = trait::ladder | trait::one_way;
    table[index_of(Tile::Spikes)] = trait::spikes;
    return table;
}();

constexpr Traits object_traits(ObjectType type) {
    switch (type) {
    case ObjectType::Block: return trait::solid;
    case ObjectType::HiddenBlock: return trait::hidden;
    case ObjectType::Lock: return trait::lock;
    case ObjectType::Spring: return trait::spring;
    case ObjectType::Coin:
    case ObjectType::Key: return trait::item;
    default: return 0;
    }
}

template <class Placed>
void require_in_order(const std::vector<Placed>& list, int width, int height) {
    int column = 0;
    for (const Placed& placed : list) {
        if (!Rect{column, 0, width - column, height}.contains(placed.cell)) {
            throw InputError{"the level's objects and enemies must be inside it, in column order"};
        }
        column = placed.cell.x;
    }
}

} // namespace

Terrain::Terrain(std::shared_ptr<const GameLevel> level, Hero hero)
    : level_{std::move(level)}, hero_{std::move(hero)}, width_{level_->tiles.width()},
      height_{level_->tiles.height()} {
    require_in_order(level_->objects, width_, height_);
    require_in_order(level_->entities, width_, height_);
    lay_tiles();
    lay_objects();
    if (!start_ || !flag_) throw InputError{"the level needs a start and a finish"};
    if (!room_at(*start_))
        throw InputError{"the hero is too big for the place where the level starts"};
    finish_ = pole_at(level_->objects[*flag_].cell);
    haunts_.reserve(level_->entities.size());
    for (const Entity entity : level_->entities) haunts_.push_back(find_haunt(*this, entity));
}

void Terrain::lay_tiles() {
    cells_.resize(slot(width_, height_) + 1);
    for (const int wall : {-1, width_}) {
        std::fill_n(&cells_[slot(wall, -1)], height_ + 2, trait::solid);
    }
    for (int column = 0; column < width_; ++column) {
        Traits* cell = &cells_[slot(column, 0)];
        Tile above = Tile::Sky;
        for (const Tile here : level_->tiles.column(column)) {
            const bool rung = here == Tile::Ladder && above == Tile::Ladder;
            *cell++ = rung ? trait::ladder : tile_traits[index_of(here)];
            above = here;
        }
    }
}

void Terrain::lay_objects() {
    const auto& objects = level_->objects;
    const int count = static_cast<int>(objects.size());
    first_object_.reserve(width_ + 1);
    for (int index = 0; index < count; ++index) {
        const auto [type, prize, cell] = objects[index];
        first_object_.resize(cell.x + 1, index);
        cells_[slot(cell.x, cell.y)] |= object_traits(type);
        if (type == ObjectType::Start && !start_) start_ = index;
        if (type == ObjectType::Flag && !flag_) flag_ = index;
        if (type == ObjectType::Key && !key_) key_ = index;
        if (type == ObjectType::Lock && !lock_) lock_ = index;
    }
    first_object_.resize(width_ + 1, count);
    for (const LevelObject& object : objects) {
        if (object.type != ObjectType::Checkpoint) continue;
        const Rect pole = pole_at(object.cell);
        for (int row = std::max(pole.y, -1); row < pole.bottom(); ++row) {
            cells_[slot(pole.x, row)] |= trait::item;
        }
    }
}

std::optional<int> Terrain::block_at(Point cell) const {
    const auto [first, last] = objects_in(cell.x, cell.x);
    for (int index = first; index < last; ++index) {
        const LevelObject& object = level_->objects[index];
        const bool block =
            object.type == ObjectType::Block || object.type == ObjectType::HiddenBlock;
        if (block && object.cell == cell) return index;
    }
    return std::nullopt;
}

Point Terrain::arrival_at(int object) const {
    const auto feet = room_at(object);
    return feet ? *feet : *room_at(*start_);
}

/// On top of whatever fills the object's cell. A hero who is wider than the cell stands to one side
/// if need be, or higher up, but never beyond a roof.
std::optional<Point> Terrain::room_at(int object) const {
    constexpr Traits filled = trait::solid | trait::changeable;
    Point cell = level_->objects[object].cell;
    while ((at(cell.x, cell.y) & filled) != 0) --cell.y;
    const int overhang = std::max(hero_.size.x - tile, 0) / 2;
    for (; cell.y >= -1 && (at(cell.x, cell.y) & filled) == 0; --cell.y) {
        for (const int shift : {0, overhang, -overhang, overhang - tile, tile - overhang}) {
            const Point feet = feet_in(cell) + Point{shift, 0};
            if (std::abs(shift) <= overhang && Surroundings{*this}.has_room(feet, filled))
                return feet;
        }
    }
    return std::nullopt;
}

Rect Terrain::pole_at(Point cell) const {
    int top = cell.y;
    while (top > 0 && (at(cell.x, top - 1) & trait::solid) == 0) --top;
    // Only what stands on solid ground can be sealed in. Some generators of levels put the flag on
    // a platform and then build over it.
    if (top == 0 || (at(cell.x, cell.y + 1) & trait::one_way) != 0) top = open_sky_row;
    int floor = cell.y + 1;
    while (floor < height_ && (at(cell.x, floor) & trait::floor) == 0) ++floor;
    // Over a chasm it hangs where it was drawn: falling past below it is no way to reach it.
    if (floor == height_) floor = cell.y + 1;
    return {cell.x, top, 1, floor - top};
}

Traits Surroundings::changed(Traits traits, Point cell) const {
    if ((traits & trait::lock) != 0) {
        return static_cast<Traits>(unlocked ? traits & ~trait::lock : traits | trait::solid);
    }
    const bool revealed = used && used->has(*terrain.block_at(cell));
    return static_cast<Traits>(revealed ? (traits & ~trait::hidden) | trait::solid : traits);
}

} // namespace burrowbound::platformer
