// What the biomes' ground and air do to a hero who moves through them.
#include "base/fixed_vector.hpp"
#include "sim/platformer/clock.hpp"
#include "sim/platformer/hero_move.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int gust_speed = pixel;
/// What an updraft adds to a vertical speed in a tick, before gravity.
constexpr int updraft_pull = 4 * Gravity::per_tick;
constexpr int sinking_speed = tile / 48 + 1;
/// Accelerations on ice: with a direction held, with none, and beyond running speed.
constexpr int ice_grip = 2 * Hero::acceleration_parts;
constexpr int ice_drag = Hero::acceleration_parts * 15 / 16;
constexpr int ice_glide = Hero::acceleration_parts / 8;
constexpr int jelly_fling_speed = 7 * pixel / 2;
/// For this long the fling cannot be steered, since the player is still pushing toward the jelly.
constexpr int jelly_fling_ticks = 10;

} // namespace

[[gnu::noinline]] std::optional<Point> move_hero_among_movers(Body& body, Input input,
                                                              Surroundings around, Events& events,
                                                              Knacks knacks) {
    FixedVector<Deck, 8> decks;
    const Rect box = box_at(body.position, around.terrain.hero().size);
    const int column = to_cell(body.position.x);
    // As far as a fall can go in one tick.
    const Rect near{box.x - tile, box.y, box.width + 2 * tile, box.height + 8 * tile};
    for (const Mover& mover :
         movers_near(around.terrain.movers(), column - Mover::reach, column + Mover::reach)) {
        const Deck deck = mover.deck_at(around.ticks);
        if (deck.box.overlaps(near)) decks.push_back(deck);
    }
    around.decks = {decks.begin(), decks.end()};
    return HeroMove{body, input, around, events, knacks}.run();
}

Tile HeroMove::tile_at(Point place) const {
    return around_.terrain.level().tiles.at(to_cell(place));
}

Point HeroMove::middle() const { return body_.position - Point{0, hero_.size.y / 2}; }

/// Whether the hero's soles rest on this, and its middle is not over some other floor.
bool HeroMove::stands_on_a(Traits kind) const {
    if (body_.stance != Stance::Ground || body_.position.y % tile != 0) return false;
    const int row = to_cell(body_.position.y);
    const Traits under_middle = around_.at(to_cell(body_.position.x), row);
    const bool firm = (under_middle & trait::floor) != 0;
    return ((firm ? under_middle : across(body_.position.x, row)) & kind) != 0;
}

bool HeroMove::is_wading() const {
    return tile_at(body_.position - Point{0, 1}) == Tile::Quicksand;
}

[[gnu::noinline, gnu::flatten]] void HeroMove::move_through_land() {
    const Tile was_in = tile_at(middle());
    const bool was_wading = is_wading();
    if (was_wading && body_.stance == Stance::Air && body_.velocity.y >= 0) {
        // Quicksand can be jumped from until it has closed overhead.
        const bool head_is_out = tile_at(body_.position - Point{0, tile + 1}) != Tile::Quicksand;
        body_.ledge_grace = head_is_out ? static_cast<std::uint8_t>(hero_.ledge_grace) : 0;
    }
    const bool had_burrow = body_.can_burrow;
    const bool burrowed = move();
    if (body_.stance == Stance::Tunnel) return;
    // A dive counts until it lands, even if the dash itself has run out.
    const bool diving = (burrowed || !had_burrow) && body_.dig.heading.y > 0;
    if (diving && stands_on_a(trait::jelly)) {
        spring_up(around_.terrain.land_speeds().jelly_top, Event::JellyRebounded);
    } else if (burrowed) {
        rebound();
    } else {
        be_blown();
    }
    if (stands_on_a(trait::bouncy)) bounce_off_mushroom(diving || body_.plunging);

    const Tile now_in = tile_at(middle());
    if (!body_.is_burrowing() && (now_in == Tile::Updraft || is_wading())) body_.can_burrow = true;
    if (is_wading() && !was_wading) report(Event::SandEntered);
    if (now_in == was_in) return;
    if (now_in == Tile::Updraft) report(Event::UpdraftCaught);
    if (now_in == Tile::FalseWall) events_.add(Event::WallParted, to_pixels(middle()));
}

/// True if ice has taken the place of the usual steering.
[[gnu::noinline]] bool HeroMove::slide_on_ice() {
    if (!stands_on_a(trait::ice)) return false;
    const int onward = push_.x * body_.velocity.x;
    if (onward < 0 && !body_.skidding) report(Event::IceScraped);
    body_.skidding = onward < 0;
    accelerate(push_.x * hero_.walk_speed, onward > hero_.walk_speed ? ice_glide
                                           : push_.x == 0            ? ice_drag
                                                                     : ice_grip);
    return true;
}

/// After steering. True if quicksand has taken the place of gravity.
[[gnu::noinline]] bool HeroMove::wade_or_float() {
    const LandSpeeds& speeds = around_.terrain.land_speeds();
    if (tile_at(middle()) == Tile::Updraft) {
        const bool at_top = tile_at(middle() - Point{0, tile}) != Tile::Updraft;
        const int wanted = at_top ? speeds.updraft_top : speeds.updraft;
        if (body_.stance == Stance::Ground) launch(body_, 0, false);
        if (body_.velocity.y > -wanted) {
            body_.velocity.y = std::max(body_.velocity.y - updraft_pull, -wanted);
            body_.jumping = false;
        }
    }
    if (!is_wading() || body_.velocity.y < 0) return false;
    body_.velocity = {std::clamp(body_.velocity.x, -hero_.walk_speed / 2, hero_.walk_speed / 2), 0};
    body_.jumping = false;
    if (body_.stance == Stance::Air) fall(sinking_speed);
    return true;
}

void HeroMove::be_blown() {
    const Tile air = tile_at(middle());
    if (air != Tile::GustLeft && air != Tile::GustRight) return;
    if (!gusts_blow(around_.ticks) || body_.stance == Stance::Ladder) return;
    const int speed = body_.stance == Stance::Ground ? gust_speed / 2 : gust_speed;
    move_across(air == Tile::GustLeft ? -speed : speed);
    find_footing();
}

/// Jelly throws back a Burrow that has run into its side.
void HeroMove::rebound() {
    const int way = body_.dig.heading.x;
    const int nose = body_.position.x + (way > 0 ? half_width_ : -half_width_ - 1);
    const Rect ahead{nose, body_.position.y - hero_.size.y, 1, hero_.size.y};
    if (way == 0 || (around_.under(ahead) & trait::jelly) == 0) return;
    spring_up(around_.terrain.land_speeds().jelly_side, Event::JellyRebounded);
    body_.facing = -way;
    body_.velocity.x = -way * jelly_fling_speed;
    body_.kick_ticks = jelly_fling_ticks;
}

void HeroMove::bounce_off_mushroom(bool plunging) {
    const LandSpeeds& speeds = around_.terrain.land_speeds();
    spring_up(plunging ? speeds.mushroom_plunge : speeds.mushroom,
              plunging ? Event::MushroomPounded : Event::MushroomBounced);
}

void HeroMove::spring_up(int speed, Event event) {
    launch(body_, speed, false);
    body_.refresh();
    body_.dig.rest = 0;
    report(event);
}

} // namespace burrowbound::platformer
