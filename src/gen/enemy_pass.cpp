#include <burrowbound/level_maker.hpp>

#include "gen/course/course.hpp"
#include "gen/level_plan.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

Rng snail_dice(const LevelOptions& options) {
    return Rng::stream(options.seed.value(), Stream::Enemies, options.stage);
}

std::uint32_t roll_at(Rng dice, int x) { return static_cast<std::uint32_t>(dice.branch(x).state); }

/// A column's roll does not depend on its ground, so only a hit needs the scan.
void roll_snails(GameLevel& level, int begin, int end, Rng dice, Chance chance) {
    for (int x = begin; x < end; ++x) {
        if (!chance.hit_by(roll_at(dice, x))) continue;
        if (const auto ground = first_ground(level.tiles, x))
            level.entities.push_back({EntityType::Snail, {x, *ground - 1}});
    }
}

} // namespace

std::optional<int> first_ground(const TileMap& tiles, int column) {
    const auto cells = tiles.column(column);
    const auto ground = std::ranges::find(cells, Tile::Ground);
    if (ground == cells.end()) return std::nullopt;
    return static_cast<int>(ground - cells.begin());
}

std::uint32_t snail_roll(const LevelOptions& options, int column) {
    return roll_at(snail_dice(options), column);
}

void clear_safe_places(GameLevel& level, int reach) {
    auto kept = level.entities.begin();
    auto next = kept;
    for (const LevelObject object : level.objects) {
        if (!is_safe_place(object.type)) continue;
        for (; next != level.entities.end() && next->cell.x <= object.cell.x + reach; ++next) {
            if (next->cell.x < object.cell.x - reach) *kept++ = *next;
        }
    }
    level.entities.erase(kept, next);
}

void place_enemies(GameLevel& level, const LevelOptions& options) {
    const Rng rng = snail_dice(options);
    level.entities.clear();
    level.entities.reserve(level.tiles.width() / 8 + 4);
    int x = 0;
    const auto course = plan_course(options);
    for (const PieceSite& site : course ? course->sites : plan_pieces(options)) {
        roll_snails(level, x, site.begin, rng, options.snail);
        x = site.end;
        if (site.piece == nullptr) break;
        const Point corner = site.corner(level.tiles.height());
        for (const Entity entity : site.piece->entities) {
            level.entities.push_back({entity.type, entity.cell + corner});
        }
    }
    // A course has put its lanterns where it is calm, and its way may need every enemy.
    if (course) return;
    // The classroom rules keep no distance, but a snail never stands inside the hero or the flag.
    clear_safe_places(level, options.raw ? 0 : calm_columns);
}

GameLevel generate_level(const LevelOptions& options) {
    GameLevel level = LevelMaker::generate(options);
    place_enemies(level, options);
    return level;
}

} // namespace burrowbound
