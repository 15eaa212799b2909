#include "sim/platformer/terrain.hpp"

#include "sim/platformer/enemies.hpp"
#include "sim/platformer/mechanic.hpp"

namespace burrowbound::platformer {
namespace {

/// Higher than any hero can jump from the top row.
constexpr int open_sky_row = -128;

Traits traits_of(const Mechanic& mechanic) {
    return static_cast<Traits>(mechanic.traits | (mechanic.touch ? trait::reactive : 0) |
                               (mechanic.shift || mechanic.shift_tile ? trait::shifting : 0));
}

/// For each column, and one more, the index of the first in it or beyond it.
template <class Placed>
std::vector<int> index_by_column(const std::vector<Placed>& list, int width, int height) {
    std::vector<int> firsts;
    firsts.reserve(width + 1);
    Point last;
    int index = 0;
    for (const Placed& placed : list) {
        const Point cell = placed.cell;
        if (!Rect{0, 0, width, height}.contains(cell) ||
            std::pair{cell.x, cell.y} < std::pair{last.x, last.y}) {
            throw InputError{"the level's objects and enemies must be inside it, in column order"};
        }
        firsts.resize(cell.x + 1, index++);
        last = cell;
    }
    firsts.resize(width + 1, index);
    return firsts;
}

} // namespace

Terrain::Terrain(std::shared_ptr<const GameLevel> level, Hero hero)
    : level_{std::move(level)}, hero_{std::move(hero)}, width_{level_->tiles.width()},
      height_{level_->tiles.height()} {
    first_object_ = index_by_column(level_->objects, width_, height_);
    first_entity_ = index_by_column(level_->entities, width_, height_);
    lay_tiles();
    lay_objects();
    if (!start_ || !flag_) throw InputError{"the level needs a start and a finish"};
    if (!room_at(*start_)) throw NoRoomAtStart{};
    raise_poles();
    find_haunts();
    if (lively_ || level_->collapse != 0) enliven();
}

void Terrain::enliven() {
    lively_ = true;
    modelled_ &= level_->collapse == 0;
    movers_ = find_movers(level_->tiles, 0, width_ - 1);
    const auto to_rise = [&](int pixels) { return hero_.gravity.speed_to_rise(pixels * pixel); };
    land_speeds_ = {.updraft = to_rise(10),
                    .updraft_top = to_rise(30),
                    .mushroom = to_rise(52),
                    .jelly_side = to_rise(50),
                    .jelly_top = to_rise(84),
                    .mushroom_plunge = to_rise(100)};
}

void Terrain::lay_tiles() {
    cells_.resize(slot(width_, height_) + 1);
    for (const int wall : {-1, width_}) {
        std::fill_n(&cells_[slot(wall, -1)], height_ + 2, trait::solid);
    }
    std::array<Traits, mechanics::of_tiles.size()> traits{};
    for (std::size_t index = 0; index < traits.size(); ++index) {
        const auto kind = static_cast<Tile>(index);
        traits[index] = traits_of(mechanic_of(kind)) | (is_solid(kind) ? trait::solid : Traits{});
    }
    std::array<bool, traits.size()> present{};
    for (int column = 0; column < width_; ++column) {
        Traits* cell = &cells_[slot(column, 0)];
        Tile above = Tile::Sky;
        for (const Tile here : level_->tiles.column(column)) {
            const bool rung = here == Tile::Ladder && above == Tile::Ladder;
            *cell++ = rung ? trait::ladder : traits[index_of(here)];
            present[index_of(here)] = true;
            above = here;
        }
    }
    for (std::size_t index = 0; index < present.size(); ++index) {
        modelled_ &= !present[index] || mechanics::of_tiles[index]->modelled;
        lively_ |= present[index] && mechanics::of_tiles[index]->lively;
    }
    for (const Tile kind : {Tile::GustLeft, Tile::GustRight, Tile::Sunblock, Tile::Moonblock}) {
        keeps_time_ |= present[index_of(kind)];
    }
}

void Terrain::lay_objects() {
    int index = 0;
    for (const auto [type, prize, cell] : level_->objects) {
        cells_[slot(cell.x, cell.y)] |= traits_of(mechanic_of(type));
        modelled_ &= mechanic_of(type).modelled;
        if (type == ObjectType::Start && !start_) start_ = index;
        if (type == ObjectType::Flag && !flag_) flag_ = index;
        if (type == ObjectType::Key && !key_) key_ = index;
        if (type == ObjectType::Lock && !lock_) lock_ = index;
        ++index;
    }
}

/// Goes down each column once, however many poles are in it.
void Terrain::raise_poles() {
    Point seen{-1, 0};
    int top = 0;
    int floor = 0;
    for (int index = 0; index < std::ssize(level_->objects); ++index) {
        const auto [type, prize, cell] = level_->objects[index];
        if (type != ObjectType::Checkpoint && index != flag_) continue;
        if (cell.x != seen.x) {
            seen = {cell.x, 0};
            top = open_sky_row;
            floor = 0;
            for (int row = -1; row <= height_; ++row) cells_[slot(cell.x, row)] |= trait::pole;
        }
        for (; seen.y < cell.y; ++seen.y) {
            if ((at(cell.x, seen.y) & trait::solid) != 0) top = seen.y + 1;
        }
        floor = std::max(floor, cell.y + 1);
        while (floor < height_ && (at(cell.x, floor) & trait::floor) == 0) ++floor;

        const bool unroofed = level_->flag_rule == FlagRule::OverRoofedPlanks &&
                              (at(cell.x, cell.y + 1) & trait::one_way) != 0;
        const int from = unroofed ? open_sky_row : top;
        // Over a chasm it hangs where it was drawn: falling past below it is no way to reach it.
        const Rect cells{cell.x, from, 1, (floor == height_ ? cell.y + 1 : floor) - from};
        if (index == flag_) {
            const bool anywhere = level_->flag_rule == FlagRule::AnyHeight;
            finish_ = anywhere ? Rect{cell.x, open_sky_row, 1, height_ - open_sky_row} : cells;
        } else {
            poles_.push_back({index, cells});
        }
    }
}

void Terrain::find_haunts() {
    haunts_.reserve(level_->entities.size());
    entities_by_floor_.resize(level_->entities.size() > tuning.crowd_limit ? height_ + 1 : 0);
    for (const auto [type, cell] : level_->entities) {
        const Haunt haunt = kind_of(type).find_haunt(*this, cell);
        if (const int row = to_cell(haunt.floor); row < std::ssize(entities_by_floor_)) {
            entities_by_floor_[row].push_back(static_cast<int>(haunts_.size()));
        }
        haunts_.push_back(haunt);
        modelled_ &= kind_of(type).modelled;
    }
}

std::span<const int> Terrain::entities_on(int row, IndexRange among) const {
    if (row < 0 || row >= std::ssize(entities_by_floor_)) return {};
    const std::vector<int>& all = entities_by_floor_[row];
    return {std::ranges::lower_bound(all, among.first), std::ranges::lower_bound(all, among.last)};
}

std::span<const Pole> Terrain::poles_in(int first, int last) const {
    const auto column = [](const Pole& pole) { return pole.cells.x; };
    return {std::ranges::lower_bound(poles_, first, {}, column),
            std::ranges::upper_bound(poles_, last, {}, column)};
}

IndexRange Terrain::objects_at(Point cell) const {
    const auto [first, last] = objects_in(cell.x, cell.x);
    const auto all = level_->objects.begin();
    const auto [from, to] = std::ranges::equal_range(
        all + first, all + last, cell.y, {}, [](LevelObject object) { return object.cell.y; });
    return {static_cast<int>(from - all), static_cast<int>(to - all)};
}

std::optional<int> Terrain::block_at(Point cell) const {
    for (auto [index, last] = objects_at(cell); index < last; ++index) {
        const ObjectType type = level_->objects[index].type;
        if (type == ObjectType::Block || type == ObjectType::HiddenBlock) return index;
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
    const int spare = overhang();
    for (; cell.y >= -1 && (at(cell.x, cell.y) & filled) == 0; --cell.y) {
        for (const int shift : {0, spare, -spare, spare - tile, tile - spare}) {
            const Point feet = feet_in(cell) + Point{shift, 0};
            if (std::abs(shift) <= spare && Surroundings{*this}.has_room(feet, filled)) return feet;
        }
    }
    return std::nullopt;
}

[[gnu::noinline]] Traits Surroundings::between(Point first, Point last) const {
    Traits traits = 0;
    for (int column = first.x; column <= last.x; ++column) {
        for (int row = first.y; row <= last.y; ++row) traits |= at(column, row);
    }
    return traits;
}

[[gnu::noinline]] Traits Surroundings::changed(Traits traits, Point cell) const {
    if ((traits & trait::shifting) != 0) {
        if (const auto shift = mechanic_of(terrain.level().tiles.at(cell)).shift_tile) {
            return traits | shift(*this, cell);
        }
        for (auto [index, last] = terrain.objects_at(cell); index < last; ++index) {
            const auto shift = mechanic_of(terrain.level().objects[index].type).shift;
            if (shift) traits |= shift(*this, index);
        }
        return traits;
    }
    if ((traits & trait::lock) != 0) {
        return static_cast<Traits>(unlocked ? traits & ~trait::lock : traits | trait::solid);
    }
    const bool revealed = used && used->has(terrain.block_at(cell).value());
    return static_cast<Traits>(revealed ? (traits & ~trait::hidden) | trait::solid : traits);
}

} // namespace burrowbound::platformer
