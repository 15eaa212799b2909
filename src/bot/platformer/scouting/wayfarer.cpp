#include "bot/platformer/scouting/wayfarer.hpp"

#include <cstdlib>

namespace burrowbound::platformer::scouting {
namespace {

/// How much trouble a kind of prize is worth.
struct Appetite {
    /// In cells, each way.
    Point sight;
    int detour = 0;
    std::int64_t patience = 0;
};

constexpr Appetite for_coins{{6, 5}, 11 * stride, 1'500};
constexpr Appetite for_carrots{{10, 7}, 36 * stride, 15'000};
constexpr int most_attempts = 2;
constexpr int least_progress = 4 * stride;

const Appetite* appetite_for(ObjectType type) {
    if (type == ObjectType::Coin) return &for_coins;
    return type == ObjectType::GoldenCarrot ? &for_carrots : nullptr;
}

auto rests_within(int distance) {
    return [distance](const Traveller& traveller) {
        return traveller.distance() <= distance && traveller.can_rest();
    };
}

} // namespace

Wayfarer::Wayfarer(const World& world, std::int64_t patience)
    : onward_{world}, patience_{patience} {}

void Wayfarer::set_out(const World& world, Input held) {
    here_.emplace(world, onward_, held);
    choose_stretch();
}

bool Wayfarer::run(std::int64_t& work) {
    while (search_->run(work)) {
        if (search_->has_arrived() || !detour_) return true;
        attempts_[prize_] = most_attempts;
        choose_stretch();
    }
    return false;
}

/// Of those in sight, the one that would be passed first.
std::optional<int> Wayfarer::next_prize() const {
    const World& world = here_->world;
    const Point hero = cell_of(here_->body().position);
    const int columns = for_carrots.sight.x;
    std::optional<int> best;
    int best_order = 0;
    for (auto [index, last] = world.terrain().objects_in(hero.x - columns, hero.x + columns);
         index < last; ++index) {
        const auto [type, prize, cell] = world.level().objects[index];
        const Appetite* const appetite = appetite_for(type);
        if (appetite == nullptr || world.is_used(index)) continue;
        const Point apart{std::abs(cell.x - hero.x), std::abs(cell.y - hero.y)};
        if (apart.x > appetite->sight.x || apart.y > appetite->sight.y) continue;
        const auto tried = attempts_.find(index);
        if (tried != attempts_.end() && tried->second >= most_attempts) continue;
        const int behind = onward_.distance(here_->leg, feet_in(cell)) - here_->distance();
        if (behind > (world.level().collapse > 0 ? 0 : appetite->detour / 2)) continue;
        const int order = stride * (apart.x + apart.y) - behind;
        if (best && order >= best_order) continue;
        best = index;
        best_order = order;
    }
    return best;
}

void Wayfarer::choose_stretch() {
    const World& world = here_->world;
    const int slack = slack_promised_in(world.level().act);
    const int distance = here_->distance();
    while (const auto index = here_->has_footing() ? next_prize() : std::nullopt) {
        const auto [type, prize, cell] = world.level().objects[*index];
        const Appetite& appetite = *appetite_for(type);
        const Rect area = Rect{cell.x, cell.y, 1, 1}.grown(appetite.sight.x + appetite.sight.y);
        detour_ = onward_.by_way_of(world, cell, area);
        prize_ = *index;
        ++attempts_[prize_];
        if (detour_->field(0).distance(here_->body().position) > appetite.detour) continue;
        search_.emplace(Traveller{world, *detour_, here_->held},
                        Terms{.slack = slack,
                              .strict = true,
                              .patience = appetite.patience,
                              .suffices = rests_within(distance + appetite.detour),
                              .amply = true});
        return;
    }
    detour_.reset();
    // In the air, any safe landing is welcome.
    const int limit = here_->has_footing() ? distance - least_progress : Field::far;
    search_.emplace(*here_, Terms{.slack = slack,
                                  .patience = patience_,
                                  .suffices = rests_within(limit),
                                  .amply = true});
}

} // namespace burrowbound::platformer::scouting
