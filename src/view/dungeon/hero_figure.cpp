#include "view/dungeon/figures.hpp"

#include "sim/dungeon/tuning.hpp"

#include <utility>

namespace burrowbound::dungeon {
namespace {

/// The columns of the rabbit's sheet, in the rows that face a way and then in the last row.
namespace rabbit {
constexpr int rest = 0, blink = 1, twitch = 2, walk = 3, swing = 7, crouch = 9, carry = 10;
constexpr int push = 14, hurt = 16;
constexpr int cheer = 0, fall = 2, slump = 5, sprawl = 6;
constexpr int last_row = 3;
constexpr int sole = 6;
/// The columns of the burrower's sheet.
constexpr int plunge = 0, heels = 1, mound = 2, burst = 4, leap = 5, descend = 6;
/// Counted from surfacing.
constexpr int burst_ticks = 3, apex_ticks = 9, landing_ticks = 14;
} // namespace rabbit

struct RabbitFrame {
    int column;
    int row;
    bool mirror = false;
};

RabbitFrame facing_frame(int column, Side facing) {
    return {column, facing == Side::Down ? 0 : facing == Side::Up ? 1 : 2, facing == Side::Left};
}

int resting_column(int timer) {
    const int beat = timer / 8 % 32;
    return beat == 12 ? rabbit::blink : beat == 24 || beat == 26 ? rabbit::twitch : rabbit::rest;
}

RabbitFrame defeat_frame(int timer) {
    constexpr std::array spin{Side::Down, Side::Left, Side::Up, Side::Right};
    if (timer < 32) return facing_frame(rabbit::hurt, spin[timer / 4 % spin.size()]);
    return {timer < 56 ? rabbit::slump : rabbit::sprawl, rabbit::last_row};
}

/// The second swing is the first one backwards.
bool follows_through(const Body& hero) {
    const Sword& sword = hero.gear.sword;
    if (!sword.swinging()) return hero.timer >= tuning.blade_ticks;
    return sword.blade_out() == (sword.swing == Swing::Second);
}

/// Ticks since it came out of the ground, while it is still on the leap that follows.
std::optional<int> leaping(const Body& hero) {
    const int since = gear_tuning.dive_rest - hero.gear.dive.rest;
    if (hero.gear.dive.rest == 0 || since >= rabbit::landing_ticks || hero.pose > Pose::Swing)
        return std::nullopt;
    return std::max(since, 0);
}

int leap_column(int since) {
    return since < rabbit::burst_ticks  ? rabbit::burst
           : since < rabbit::apex_ticks ? rabbit::leap
                                        : rabbit::descend;
}

int leap_height(int since) {
    return std::max((since - 1) * (rabbit::landing_ticks - since) / 5, 0);
}

RabbitFrame frame_of(const Body& hero) {
    const auto facing = [&](int column) { return facing_frame(column, shown_facing(hero)); };
    const int timer = hero.timer;
    switch (hero.pose) {
    case Pose::Stand: return facing(hero.carrying ? rabbit::carry + 1 : resting_column(timer));
    case Pose::Walk: return facing((hero.carrying ? rabbit::carry : rabbit::walk) + timer / 6 % 4);
    case Pose::Push: return facing(rabbit::push + timer / 9 % 2);
    case Pose::Swing: return facing(rabbit::swing + int{follows_through(hero)});
    case Pose::Dive:
        return facing(timer < 3   ? rabbit::plunge
                      : timer < 5 ? rabbit::heels
                                  : rabbit::mound + timer / 2 % 2);
    case Pose::Lash:
    case Pose::Pulled:
    case Pose::Throw: return facing(rabbit::swing);
    case Pose::Lift: return facing(2 * timer < hero.duration ? rabbit::crouch : rabbit::carry);
    case Pose::Hurt: return facing(rabbit::hurt);
    case Pose::Fall:
        return {rabbit::fall + std::min(3 * timer / std::max(hero.duration, 1), 2),
                rabbit::last_row};
    case Pose::Dead: return defeat_frame(timer);
    case Pose::Cheer: return {rabbit::cheer, rabbit::last_row};
    case Pose::Win: break;
    }
    return {rabbit::cheer + timer / 8 % 2, rabbit::last_row};
}

} // namespace

void Figures::add_hero(const Body& hero, bool grasping) {
    if (hero.gear.bomb.fuse > 0) add_bomb(hero.gear.bomb);
    const std::size_t first = figures_.size();
    const Point at = to_pixels(hero.position);
    const std::optional<int> leap = leaping(hero);
    const bool bursts = leap && is_free(hero) && !hero.carrying;
    const RabbitFrame frame = bursts ? facing_frame(leap_column(*leap), hero.facing)
                              : grasping && is_free(hero) ? facing_frame(rabbit::push, hero.facing)
                                                          : frame_of(hero);
    const bool in_earth = burrowed(hero) || (bursts && frame.column == rabbit::burst);
    const Sheet& sheet = bursts || in_earth ? painter_.art.burrower : painter_.art.rabbit;
    Sprite sprite = sheet.cell(frame.column, frame.row);
    DrawStyle style{.mirror = frame.mirror};
    if (hero.pose == Pose::Hurt) {
        style.tint = with_alpha(palette::fire[2], hero.timer < 4 ? 200 : 90);
    } else if (hero.blink > 0 && (!painter_.flash || hero.blink / 4 % 2 == 0)) {
        style.opacity = 140;
    }

    int sole = rabbit::sole;
    int height = leap && !in_earth ? leap_height(*leap) : hero.pose == Pose::Pulled ? 3 : 0;
    if (hero.pose == Pose::Win) {
        // A hop of joy, and then down the hole.
        const int hop = hero.duration / 2;
        height = hero.timer * (hop - hero.timer) / 18;
        if (height < 0) sprite = top_of(sprite, -std::exchange(height, 0));
    } else if (hero.pose != Pose::Fall && !in_earth) {
        sprite = footing(sprite, at, sole);
    }
    const bool held_behind = shown_facing(hero) == Side::Up;
    if (held_behind) add_held(hero, at);
    stand(sprite, at, sole, height, style);
    Figure& body = figures_[figures_.size() - 1];
    if (!held_behind) add_held(hero, at);

    keep_in_sight(first, body);

    const bool in_doorway = !pixels_of(room_floor).grown(-4).contains(at);
    for (std::size_t i = first; i < figures_.size(); ++i) figures_[i].in_doorway = in_doorway;
}

void Figures::keep_in_sight(std::size_t first, Figure& body) {
    if (!boss_) return;
    const Figure& boss = figures_[*boss_];
    const Rect covered{boss.corner.x, boss.corner.y, boss.sprite.area.width,
                       boss.sprite.area.height};
    const Rect own{body.corner.x, body.corner.y, body.sprite.area.width, body.sprite.area.height};
    if (!covered.overlaps(own)) return;
    for (std::size_t i = first; i < figures_.size(); ++i) {
        figures_[i].depth = std::max(figures_[i].depth, boss.depth);
    }
    if (!covered.grown(tile_size / 4).contains(own.centre())) return;
    body.halo = palette::white;
    // Half clear, as it is after a hit, it would be lost against the boss.
    if (body.style.opacity == 255) return;
    body.style.opacity = 255;
    body.style.tint = with_alpha(palette::fire[2], 70);
}

void Figures::add_held(const Body& hero, Point at) {
    const DungeonArt& art = painter_.art;
    if (hero.gear.sword.swinging() || (is_free(hero) && !hero.carrying && is_charging(hero))) {
        add_blade(hero, at);
    } else if (hero.pose == Pose::Lash || hero.pose == Pose::Pulled) {
        add_vine(hero);
    } else if (hero.pose == Pose::Swing) {
        const int frame =
            int{hero.timer >= 2} + int{hero.timer >= 5} + int{hero.timer >= tuning.blade_ticks};
        const Sprite sword = art.sword.cell(frame, static_cast<int>(hero.facing));
        stand(sword, at, sword.area.height / 2, hero.facing == Side::Up ? 5 : 1);
    } else if (hero.pose == Pose::Cheer) {
        const Point prize = at - Point{0, 18 + std::min(hero.timer, 8)};
        circle_stars(prize, 12);
        overlay(art.item(hero.prize, painter_.boss_key), prize);
    } else if (hero.carrying) {
        // The pot swings up from in front of the rabbit.
        const int low = hero.pose == Pose::Lift ? std::max(tuning.lift_ticks - hero.timer, 0) : 0;
        const int step = hero.pose == Pose::Walk ? hero.timer / 6 % 2 : 1;
        overlay(art.prop(Prop::Pot),
                at + offset(hero.facing) * low - Point{0, 16 + step - low * low / 10});
    }
}

} // namespace burrowbound::dungeon
