#include "bot/platformer/scouting/itinerary.hpp"

#include <algorithm>

namespace burrowbound::platformer::scouting {
namespace {

constexpr bool is_harm(Event event) {
    using enum Event;
    return event == HeroHurt || event == HeroFell || event == HeroDied || event == ShieldLost;
}

constexpr bool is_catch(Event event) {
    using enum Event;
    return event == WallKicked || event == Surfaced || event == Sprung || event == Stomped ||
           event == SwordBounced || event == MushroomBounced || event == MushroomPounded ||
           event == JellyRebounded || event == UpdraftCaught || event == SandEntered;
}

} // namespace

Itinerary::Itinerary(const World& world) : going_{std::make_shared<const Going>(world)} {
    const Terrain& terrain = world.terrain();
    const auto& objects = world.level().objects;
    legs_.push_back({.field = std::make_shared<const Field>(*going_, terrain.finish())});
    if (world.is_flag_raised()) return;
    put_first({.kind = Leg::Kind::Lock, .cell = objects[*terrain.lock()].cell}, going_->bounds());
    if (world.has_key() || !terrain.key()) return;
    put_first({.kind = Leg::Kind::Key, .cell = objects[*terrain.key()].cell}, going_->bounds());
}

Itinerary Itinerary::by_way_of(const World& world, Point cell, std::optional<Rect> area) const {
    Leg leg{.kind = Leg::Kind::Visit, .cell = cell};
    for (auto [index, last] = world.terrain().objects_at(cell); index < last; ++index) {
        const ObjectType type = world.level().objects[index].type;
        if (type != ObjectType::Coin && type != ObjectType::GoldenCarrot) continue;
        leg.kind = Leg::Kind::Take;
        leg.object = index;
    }
    Itinerary longer = *this;
    longer.put_first(leg, area.value_or(going_->bounds()));
    ++longer.errands_;
    return longer;
}

void Itinerary::put_first(Leg leg, Rect area) {
    leg.field = std::make_shared<const Field>(*going_, Rect{leg.cell.x, leg.cell.y, 1, 1}, area);
    leg.beyond = std::min(distance(0, feet_in(leg.cell)), Field::far);
    legs_.insert(legs_.begin(), std::move(leg));
}

bool Itinerary::Leg::is_done(const World& world) const {
    switch (kind) {
    case Kind::Visit: return world.hero_box().overlaps(box_of(cell)) && !world.is_dying();
    case Kind::Take: return world.is_used(object);
    case Kind::Key: return world.has_key();
    case Kind::Lock: return world.is_flag_raised();
    case Kind::Flag: break;
    }
    return false;
}

void Traveller::step(Input input) {
    held = input;
    const bool could_burrow = body().can_burrow;
    const Events events = world.step(input);
    bool caught = !could_burrow && body().can_burrow && body().stance == Stance::Air;
    for (const PlacedEvent placed : events) {
        harms += int{is_harm(placed.event)};
        caught = caught || is_catch(placed.event);
    }
    if (caught) catches = {catches.count + 1, world.ticks(), body().position};
    leg = itinerary->leg_after(leg, world);
}

bool Traveller::can_rest() const {
    constexpr int letting_go_ticks = 5;
    constexpr int resting_ticks = 36;
    if (!has_footing()) return false;
    Traveller resting = *this;
    for (int tick = 0; tick < resting_ticks && resting.is_playing(); ++tick) {
        resting.step(tick < letting_go_ticks ? held : Input{});
        if (resting.harms > harms || !resting.has_footing()) return false;
    }
    return true;
}

} // namespace burrowbound::platformer::scouting
