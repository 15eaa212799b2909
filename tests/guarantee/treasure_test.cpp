#include "support/catch.hpp"
#include "trial/routes.hpp"
#include "trial/strips.hpp"

#include <algorithm>

namespace burrowbound::trial {
namespace {

using namespace platformer;

/// The height of each coin above the floor, column by column, and the jump that it stands for.
struct ArcShape {
    std::vector<int> heights;
    bool running = false;
};

/// The indices of the coins, if an arc of this shape begins at `first`.
std::vector<int> arc_from(const GameLevel& level, Point first, const ArcShape& shape) {
    const auto coin_at = [&](Point cell) {
        return std::ranges::find(level.objects, LevelObject{ObjectType::Coin, {}, cell});
    };
    // An arc is hollow: a heap of coins is not one.
    if (coin_at(first + Point{1, 0}) != level.objects.end()) return {};
    std::vector<int> arc;
    for (const int height : shape.heights) {
        const Point cell = first + Point{static_cast<int>(arc.size()), shape.heights[0] - height};
        const auto coin = coin_at(cell);
        if (coin == level.objects.end()) return {};
        arc.push_back(static_cast<int>(coin - level.objects.begin()));
    }
    return arc;
}

/// From how many pixels of floor one full jump takes a whole arc and lands safely.
int take_offs_tracing(const World& start, const std::vector<int>& arc, const ArcShape& shape) {
    const Surroundings around = start.surroundings();
    const Point below = start.level().objects[arc[0]].cell + Point{0, shape.heights[0] - 1};
    const Input jump = Button::Right | Button::Jump | (shape.running ? Button::Run : Button::Jump);
    int count = 0;
    for (int shift = -2 * tile_size; shift <= tile_size; ++shift) {
        Body hero = hero_at(feet_in(below) + Point{shift * pixel, 0}, around);
        if (hero.stance != Stance::Ground || !around.has_room(hero.position)) continue;
        hero.velocity.x = shape.running ? classic_hero().run_speed : classic_hero().walk_speed;
        World world = with_hero(start, hero);
        do {
            world.step(jump);
        } while (world.hero().stance == Stance::Air && !world.is_dying());
        const auto taken = [&](int coin) { return world.is_used(coin); };
        count += !world.is_dying() && std::ranges::all_of(arc, taken) ? 1 : 0;
    }
    return count;
}

} // namespace

TEST_CASE("an arc of coins traces a real jump") {
    // The longest comes first, since its top has the shape of another.
    const std::array<ArcShape, 3> shapes{{{{3, 5, 6, 6, 5, 3}, true}, {{2, 3, 3, 2}}, {{3, 4, 3}}}};
    std::array<int, 3> found{};
    for (const Pack classic; const Piece& piece : classic.pieces()) {
        const World world{std::make_shared<const GameLevel>(level_around("", &piece).level)};
        std::set<int> traced;
        for (std::size_t kind = 0; kind < shapes.size(); ++kind) {
            for (const LevelObject object : world.level().objects) {
                const std::vector<int> arc = arc_from(world.level(), object.cell, shapes[kind]);
                if (arc.empty() || traced.contains(arc[1])) continue;
                traced.insert(arc.begin(), arc.end());
                ++found[kind];
                INFO(piece.name.text << ": column " << object.cell.x);
                CHECK(take_offs_tracing(world, arc, shapes[kind]) >= promised_window / 2);
            }
        }
    }
    CHECK(std::ranges::min(found) > 0);
}

} // namespace burrowbound::trial
