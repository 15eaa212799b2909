#include "view/platformer/lessons.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace burrowbound::platformer {
namespace {

constexpr int hesitation_ticks = 150;
constexpr int stuck_ticks = 6 * ticks_per_second;
constexpr int desperate_ticks = 2 * stuck_ticks;
constexpr int most_optional_showings = 2;
/// A hint outlasts a jump away from its cause.
constexpr int lingering_ticks = 50;

struct Schooling {
    /// It is shown at once up to this stage.
    int new_until = 1;
    /// Up to this stage no route needs it.
    int optional_until = 0;
};

constexpr Schooling schooling_of(Lesson lesson) {
    constexpr int any_stage = 1000;
    switch (lesson) {
    case Lesson::Surface: return {any_stage};
    case Lesson::WallKick: return {2};
    case Lesson::Rebound: return {4};
    case Lesson::SwordBounce: return {4, 3};
    case Lesson::Snuff: return {7, any_stage};
    case Lesson::Pound:
    case Lesson::Sword: return {1, any_stage};
    default: return {};
    }
}

} // namespace

/// A leap that ends in a pit, or back where it began, is no headway.
void Lessons::note_headway(const World& world) {
    constexpr Rect surroundings{-6, -3, 13, 7};
    const Point here = cell_of(world.hero().position);
    ++haunted_for_;
    if (world.hero().stance != Stance::Ground || surroundings.moved(haunt_).contains(here)) return;
    haunt_ = here;
    haunted_for_ = 0;
}

bool Lessons::has_learnt(Lesson lesson, const World& world) const {
    const bool bars_the_way =
        lesson != Lesson::Move && world.level().stage > schooling_of(lesson).optional_until;
    return learnt_[index_of(lesson)] && !(bars_the_way && haunted_for_ > stuck_ticks);
}

void Lessons::note_moves(const World& world, const Events& events) {
    const Body& hero = world.hero();
    const auto learn = [&](Lesson lesson, bool made) {
        if (made) learnt_.set(index_of(lesson));
    };
    learn(Lesson::Move, std::abs(hero.velocity.x) >= world.hero_spec().walk_speed);
    learn(Lesson::Jump, events.has(Event::Jumped));
    learn(Lesson::Dash, events.has(Event::Dashed) && hero.stance == Stance::Air);
    learn(Lesson::WallKick, events.has(Event::WallKicked));
    learn(Lesson::Sword, events.has(Event::SwordSwung));
    learn(Lesson::SwordBounce, events.has(Event::SwordBounced));
    learn(Lesson::Snuff, events.has(Event::EnemyKilled) && hero.is_burrowing());
    learn(Lesson::Pound, events.has(Event::MushroomPounded));
    learn(Lesson::Rebound, events.has(Event::JellyRebounded));
    // Each way into soil is a lesson of its own, so this one lasts until a dive downward.
    learn(Lesson::Dig, events.has(Event::Dived) && hero.dig.heading.y > 0);
    dug_ |= events.has(Event::Dived);
}

std::optional<Need> Lessons::find_need(const World& world) const {
    std::vector<Need> needs = needs_in(world);
    std::erase_if(needs, [&](const Need& need) {
        const std::size_t lesson = index_of(need.lesson);
        const bool nags = world.level().stage <= schooling_of(need.lesson).optional_until &&
                          showings_[lesson] >= most_optional_showings &&
                          !(need_ && need_->lesson == need.lesson && need_->cell == need.cell);
        const bool has_dug = need.lesson == Lesson::Dig && need.aim == Point{} && dug_;
        return has_learnt(need.lesson, world) || nags || (has_dug && haunted_for_ <= stuck_ticks);
    });
    if (needs.empty()) return std::nullopt;
    return std::ranges::min(needs, {}, &Need::lesson);
}

void Lessons::update(const World& world, const Events& events) {
    note_moves(world, events);
    note_headway(world);
    const auto need = world.status() == Status::Playing ? find_need(world) : std::nullopt;
    absent_for_ = need ? 0 : absent_for_ + 1;
    const bool over = need_ && (has_learnt(need_->lesson, world) || world.hero().is_burrowing());
    if (over || absent_for_ > lingering_ticks || (need && need_ && need->lesson != need_->lesson)) {
        need_.reset();
        needed_for_ = shown_for_ = 0;
    }
    if (need && !over) need_ = need;
    if (!need_) return;
    const bool is_new = world.level().stage <= schooling_of(need_->lesson).new_until;
    if (++needed_for_ <= hesitation_ticks && !is_new && haunted_for_ <= stuck_ticks) return;
    if (++shown_for_ == 1) ++showings_[index_of(need_->lesson)];
}

bool Lessons::is_desperate() const { return haunted_for_ > desperate_ticks; }

} // namespace burrowbound::platformer
