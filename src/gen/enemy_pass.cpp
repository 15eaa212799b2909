#include <burrowbound/level_maker.hpp>

#include "gen/course/course.hpp"
#include "gen/level_plan.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

void roll_snails(GameLevel& level, int begin, int end, Rng rng, Chance chance) {
    for (int x = begin; x < end; ++x) {
        if (!chance.hit_by(static_cast<std::uint32_t>(rng.branch(x).state))) continue;
        const auto column = level.tiles.column(x);
        const auto ground = std::ranges::find(column, Tile::Ground);
        if (ground == column.end()) continue;
        level.entities.push_back(
            {EntityType::Snail, {x, static_cast<int>(ground - column.begin()) - 1}});
    }
}

} // namespace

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
    const Rng rng = Rng::stream(options.seed.value(), Stream::Enemies, options.stage);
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
