#include "view/platformer/moves_view.hpp"

#include "view/sword_art.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace burrowbound::platformer {
namespace {

/// The first cell of each animation in the sheet of moves.
namespace move_cell {
constexpr int star = 10, ball = 12, slide = 36, kick = 38, swing = 40, plunge = 46;
constexpr int floor_splash = 48, wall_splash = 52, bore = 56, rim = 60, churn = 64, scrape = 68,
              rush = 72;
/// By heading: up, level and down, each straight and then sideways.
constexpr std::array<std::array<int, 2>, 3> dash{{{4, 2}, {0, 0}, {8, 6}}};
constexpr std::array<std::array<int, 2>, 3> corkscrew{{{20, 28}, {16, 16}, {24, 32}}};
} // namespace move_cell

/// From the feet up to the middle of a cell, for a pose that stands.
constexpr Point standing_middle{0, -9};
constexpr int echo_life = 10;
constexpr int bore_life = 48;
constexpr int splash_life = 20;
// A burst shoots out, spreads its arms, and ends in a somersault.
constexpr int shooting_ticks = 4, star_ticks = 12, tumble_ticks = 12;

int by_heading(const std::array<std::array<int, 2>, 3>& cells, Point heading) {
    return cells.at(heading.y + 1).at(std::abs(heading.x));
}

bool is_ready(const Body& hero) { return hero.can_burrow || hero.is_burrowing(); }

} // namespace

std::optional<MovesView::Figure> MovesView::next_figure(const World& world) const {
    const Body& hero = world.hero();
    const Fencing& fencing = world.fencing();
    const Sword& sword = fencing.sword;
    const int flutter = tick_ / 3 % 2;
    const bool aloft = hero.stance == Stance::Air;
    const auto flying = [&](int cell) { return Figure{cell, world.hero_pixel(), hero.facing < 0}; };
    const auto standing = [&](int cell, bool mirror) {
        return Figure{cell, to_pixels(hero.position) + standing_middle, mirror};
    };
    if (world.is_dying() || world.status() != Status::Playing) return std::nullopt;
    if (hero.stance == Stance::Tunnel) {
        return flying(by_heading(move_cell::corkscrew, hero.dig.heading) + tick_ / 3 % 4);
    }
    if (hero.is_dashing() || (aloft && since_burst_ < shooting_ticks)) {
        Figure figure = flying(by_heading(move_cell::dash, hero.dig.heading) + flutter);
        // Along the ground, its paws are not to sink in.
        if (!aloft) figure = {flutter, figure.middle - Point{0, 2}, figure.mirror};
        return figure;
    }
    if (fencing.plunge > 0) return standing(move_cell::plunge + flutter, hero.facing < 0);
    if (sword.swing == Swing::Spin && sword.blade_out())
        return flying(move_cell::ball + sword.timer / 2 % 4);
    if (sword.swinging() && sword.swing != Swing::Spin) {
        const Stroke stroke = stroke_of(sword.swing);
        const bool follows = sword.timer >= stroke.blade_ticks / 3;
        const int pair = fencing.aim == Side::Up ? 1 : static_cast<int>(sword.swing) - 1;
        const bool leftward = fencing.aim == Side::Up ? hero.facing < 0 : fencing.aim == Side::Left;
        // On the run the pose is cut short, or the rabbit would seem to slide.
        if (hero.velocity.x == 0 || sword.timer < stroke.blade_ticks + 3) {
            return standing(move_cell::swing + 2 * pair + int{follows}, leftward);
        }
    }
    if (!aloft) return std::nullopt;
    if (hero.sliding) return standing(move_cell::slide + tick_ / 5 % 2, hero.facing < 0);
    if (hero.kick_ticks > 0) return standing(move_cell::kick + flutter, hero.facing < 0);
    if (since_tumble_ < tumble_ticks) return flying(move_cell::ball + since_tumble_ / 3 % 4);
    if (since_burst_ < star_ticks) return standing(move_cell::star + flutter, hero.facing < 0);
    return std::nullopt;
}

/// On the face of soil that was crossed, which for a slant is a floor or a roof if one is there.
void MovesView::add_splash(const World& world, Point at, Point outward) {
    const auto snapped = [](int along) { return (along + tile_size / 2) / tile_size * tile_size; };
    const auto is_soil = [&](Point pixels) {
        return world.level().tiles.at(pixels / tile_size) == Tile::Soil;
    };
    const Point face{at.x, snapped(at.y)};
    const Point step{0, outward.y * tile_size / 2};
    if (outward.x == 0 || (is_soil(face - step) && !is_soil(face + step))) {
        splashes_.push_back({{move_cell::floor_splash, face}, outward.y > 0});
    } else {
        splashes_.push_back({{move_cell::wall_splash, {snapped(at.x), at.y}, outward.x < 0}});
    }
}

void MovesView::update(const World& world, const Events& events) {
    const Body& hero = world.hero();
    if (!world.hero_spec().has_adventure_moves() && !world.hero_spec().sword) return;
    ++tick_;
    for (int* since : {&since_burst_, &since_tumble_, &since_ready_})
        *since = std::min(*since + 1, long_ago);
    for (const auto& [traces, life] :
         {std::pair{&echoes_, echo_life}, {&bore_, bore_life}, {&splashes_, splash_life}}) {
        for (Trace& trace : *traces) ++trace.age;
        std::erase_if(*traces, [oldest = life](const Trace& trace) { return trace.age >= oldest; });
    }
    if (hero.stance != Stance::Air || hero.is_dashing() || events.has(Event::HeroHurt)) {
        since_burst_ = since_tumble_ = long_ago;
    }
    for (const PlacedEvent& placed : events) {
        if (placed.event == Event::Dived) add_splash(world, placed.at(), hero.dig.heading * -1);
        if (placed.event == Event::Surfaced) add_splash(world, placed.at(), hero.dig.heading);
    }
    if (events.has(Event::Surfaced)) since_burst_ = 0;
    if (since_burst_ == star_ticks || events.has(Event::SwordBounced) ||
        events.has(Event::AirHopped)) {
        since_tumble_ = 0;
    }
    if (is_ready(hero) && !was_ready_) since_ready_ = 0;
    was_ready_ = is_ready(hero);

    if (figure_ && tick_ % 3 == 0 && (hero.is_dashing() || since_burst_ < star_ticks)) {
        echoes_.push_back({*figure_});
    }
    figure_ = next_figure(world);
    if (hero.stance == Stance::Tunnel || events.has(Event::Surfaced)) {
        bore_.push_back({{0, world.hero_pixel() + Point{tick_ % 2, tick_ / 2 % 2}, tick_ % 3 == 0},
                         tick_ % 2 == 0});
    }
}

Sprite MovesView::with_scarf(Sprite frame, const World& world, Image& store) const {
    const bool gleams = since_ready_ < 5;
    const bool has_two = world.inventory().has(Relic::TwinTunnel) && !world.hero().dig.spare_used;
    if (was_ready_ && !gleams && !has_two) return frame;
    using namespace palette;
    const std::array shades = gleams       ? std::array{fire[2], white, white}
                              : was_ready_ ? std::array{leaf[0], leaf[1], leaf[2]}
                                           : std::array{water[0], water[1], water[2]};
    store = Image{frame.area.width, frame.area.height};
    for (Point at; at.y < store.height; ++at.y) {
        for (at.x = 0; at.x < store.width; ++at.x) {
            const Colour colour = frame.at(at);
            store.at(at) = colour;
            for (std::size_t shade = 0; shade < shades.size(); ++shade) {
                if (colour == fire[shade]) store.at(at) = shades[shade];
            }
        }
    }
    return {&store, store.bounds()};
}

/// A dark hole with a rim of loose soil, which caves in behind the rabbit.
void MovesView::draw_tunnel(const Canvas& canvas, const PlatformerArt& art,
                            const World& world) const {
    for (const int first : {move_cell::rim, move_cell::bore}) {
        for (const auto& [figure, flip, age] : bore_) {
            const Sprite sprite = art.moves.cell(first + std::clamp((age - 8) / 10, 0, 3));
            const Point middle = figure.middle / tile_size;
            for (int near = 0; near < 9; ++near) {
                const Point cell = middle + Point{near % 3 - 1, near / 3 - 1};
                if (world.level().tiles.at(cell) != Tile::Soil) continue;
                draw_centred(canvas.clipped(pixels_of(cell)), sprite, figure.middle,
                             {figure.mirror, flip});
            }
        }
    }
}

void MovesView::draw_behind(const Canvas& canvas, const PlatformerArt& art, const World& world,
                            const SceneOptions& options) const {
    for (const auto& [figure, flip, age] : echoes_) {
        const Colour tint = age < echo_life / 3 ? palette::white : palette::fire[age < 7 ? 4 : 3];
        draw_centred(canvas, art.moves.cell(figure.cell), figure.middle,
                     {figure.mirror, flip, tint, static_cast<std::uint8_t>(190 - 16 * age)});
    }
    const Body& hero = world.hero();
    if (hero.sliding && !world.is_dying()) {
        draw_centred(canvas, art.moves.cell(move_cell::scrape + tick_ / 4 % 4), world.hero_pixel(),
                     {.mirror = hero.facing < 0});
    }
    const Sword& sword = world.fencing().sword;
    if (figure_ || sword.swinging() || sword.charge < Sword::buffer_ticks || world.is_dying())
        return;
    // Held back for the spin, and brighter as that comes nearer.
    const Sprite held = art.blade.cell(static_cast<int>(Side::Left), blade_ready_row);
    const Point paw = world.hero_pixel() + Point{0, -1};
    const bool mirror = hero.facing < 0;
    if (sword.spin_ready() && (!options.flash || tick_ / 4 % 2 == 0)) {
        for (const Point side : side_offsets)
            draw_centred(canvas, held, paw + side, {.mirror = mirror, .tint = palette::white});
    }
    const auto warmth = static_cast<unsigned>(150 * sword.charge / Sword::charge_ticks);
    draw_centred(canvas, held, paw,
                 {.mirror = mirror, .tint = with_alpha(palette::water[3], warmth)});
}

void MovesView::draw_in_front(const Canvas& canvas, const PlatformerArt& art,
                              const World& world) const {
    const Body& hero = world.hero();
    const Point nose = world.hero_pixel() +
                       hero.dig.heading * (hero.dig.heading.x * hero.dig.heading.y == 0 ? 14 : 10);
    if (hero.stance == Stance::Tunnel && world.level().tiles.at(nose / tile_size) == Tile::Soil) {
        draw_centred(canvas, art.moves.cell(move_cell::churn + tick_ / 2 % 4), nose);
    }
    for (const auto& [figure, flip, age] : splashes_) {
        draw_centred(canvas, art.moves.cell(figure.cell + age * 4 / splash_life), figure.middle,
                     {figure.mirror, flip});
    }
    if (!figure_) return;
    // An arc stops at the ground.
    Rect open = canvas.bounds();
    if (hero.stance == Stance::Ground) open.height = to_pixels(hero.position.y) + 2 - open.y;
    draw_blade(canvas.clipped(open), art, world);
}

void MovesView::draw_blade(const Canvas& canvas, const PlatformerArt& art,
                           const World& world) const {
    const Fencing& fencing = world.fencing();
    const Sword& sword = fencing.sword;
    const Point middle = world.hero_pixel();
    const bool mirror = figure_->mirror;
    constexpr int down = static_cast<int>(Side::Down);
    if (fencing.plunge > 0) {
        const int age = Fencing::plunge_ticks - fencing.plunge;
        draw_centred(canvas, art.moves.cell(move_cell::rush + age / 3 % 2), middle + Point{0, 19});
        return draw_centred(canvas, art.blade.cell(down, blade_ready_row),
                            middle + Point{1, std::min(age, 2) - 1});
    }
    if (!sword.swinging()) return;
    if (sword.swing == Swing::Spin) {
        constexpr std::array round{Side::Right, Side::Down, Side::Left, Side::Up};
        const int way = static_cast<int>(round.at(sword.timer / 2 % 4));
        if (sword.blade_out())
            draw_centred(canvas, art.blade.cell(way, blade_spin_row), middle, {.mirror = mirror});
        return;
    }
    const bool overhead = fencing.aim == Side::Up;
    const bool back = sword.swing == Swing::Second;
    const Sheet& sheet = sword.swing == Swing::Third ? art.blade : art.sword;
    // The last frame of a downward swing would bury the sword in the ground.
    const int lift = overhead || back ? 0 : 3;
    draw_centred(
        canvas, sheet.cell(swing_frame(sword), static_cast<int>(overhead ? Side::Up : Side::Right)),
        middle - Point{0, lift},
        {.mirror = mirror != (back && overhead), .flip = back && !overhead});
}

} // namespace burrowbound::platformer
