#include "formats/tiled/level_parts.hpp"

#include "base/enum_names.hpp"
#include "base/limits.hpp"

namespace burrowbound::tiled {

using platformer::ObjectPicture;
using platformer::SheetCell;

bool holds_prize(ObjectType type) {
    return type == ObjectType::Block || type == ObjectType::HiddenBlock;
}

std::optional<Part> part_named(const std::string& type) {
    const std::string name = plain_name(type);
    if (const auto object = enum_named<ObjectType>(name)) return *object;
    if (const auto entity = enum_named<EntityType>(name)) return *entity;
    if (const auto tile = enum_named<Tile>(name)) return *tile;
    return std::nullopt;
}

std::optional<Part> part_shown_by(SheetCell cell) {
    if (cell.column >= cell.sheet->columns || cell.row >= cell.sheet->rows) return std::nullopt;
    if (cell.sheet == &platformer::enemy_sheet) {
        if (cell.row >= std::ssize(enum_names<EntityType>())) return std::nullopt;
        return static_cast<EntityType>(cell.row);
    }
    if (cell.sheet == &platformer::biome_enemy_sheet) {
        return static_cast<EntityType>(platformer::enemy_sheet.rows + cell.row);
    }
    const SheetCell carrot = platformer::object_cell(ObjectType::GoldenCarrot);
    if (cell.sheet == carrot.sheet && cell.row == carrot.row) {
        if (cell.column < platformer::golden_carrot_frames) return ObjectType::GoldenCarrot;
        // From here on the row is a further part of the objects' sheet.
    } else if (cell.sheet != &platformer::object_sheet) {
        return platformer::tile_shown_by(cell);
    }
    // The sheet holds several frames or states of some objects, each after the first.
    using enum ObjectPicture;
    const auto from = [&](ObjectPicture first, ObjectPicture next) {
        return in_range(cell.number(), static_cast<int>(first), static_cast<int>(next) - 1);
    };
    if (in_range(cell.number(), static_cast<int>(Block), static_cast<int>(UsedBlock)))
        return ObjectType::Block;
    if (from(Lock, Coin)) return ObjectType::Lock;
    if (from(Coin, Gem)) return ObjectType::Coin;
    if (from(Key, Spring)) return ObjectType::Key;
    if (from(Spring, Shield)) return ObjectType::Spring;
    for (std::size_t i = 0; i < enum_names<ObjectType>().size(); ++i) {
        const auto type = static_cast<ObjectType>(i);
        if (platformer::object_cell(type) == cell) return type;
    }
    return std::nullopt;
}

Part part_meant_by(const legend::Meaning& meaning) {
    if (meaning.entity) return *meaning.entity;
    return meaning.object ? Part{*meaning.object} : Part{meaning.tile};
}

std::string_view name_of(Part part) {
    return std::visit([](auto type) -> std::string_view { return enum_name(type); }, part);
}

Tile tile_for(Collision collision) {
    return std::array{Tile::Sky, Tile::Ground, Tile::Platform}.at(index_of(collision));
}

Collision collision_of(Part part) {
    const auto* const tile = std::get_if<Tile>(&part);
    if (!tile)
        return part == Part{ObjectType::Block} || part == Part{ObjectType::Lock} ? Collision::Solid
                                                                                 : Collision::None;
    // It is the sunblocks' turn when a level begins.
    if (is_solid(*tile) || *tile == Tile::Sunblock) return Collision::Solid;
    return *tile == Tile::Platform || *tile == Tile::Crumble ? Collision::OneWay : Collision::None;
}

} // namespace burrowbound::tiled
