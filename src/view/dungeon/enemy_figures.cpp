#include "view/dungeon/figures.hpp"

#include "base/enum_names.hpp"
#include "sim/dungeon/enemies.hpp"
#include "view/dungeon/floor_marks.hpp"

namespace burrowbound::dungeon {
namespace {

bool dazed(const Enemy& enemy) {
    return enemy.mode == Mode::Stunned || enemy.mode >= Mode::Falling ||
           (enemy.mode == Mode::Recover && enemy.move->tires);
}

constexpr int attack_column = 5;
constexpr int flip_ticks = 16;

int enemy_column(const Enemy& enemy, int clock) {
    constexpr int wind_up = 4, daze = 6;
    if (dazed(enemy)) return daze;
    if (enemy.mode == Mode::WindUp) return wind_up;
    if (enemy.underground()) return enemy.timer / 6 % 4;
    if (enemy.mode == Mode::Attack || enemy.move->erupts) return attack_column;
    if (enemy.kind->flies) return (clock + enemy.post.x) / enemy.kind->art.wingbeat % 4;
    return enemy.mode == Mode::Roam ? enemy.timer / 8 % 4 : 0;
}

int enemy_row(const Enemy& enemy) {
    constexpr std::array rows_by_facing{1, 0, 2, 2};
    const EnemyArt& art = enemy.kind->art;
    return art.row + (art.turns ? rows_by_facing[index_of(enemy.facing)] : 0);
}

/// One that is drawn only from the side looks along the lane of its charge.
bool looks_left(const Enemy& enemy) {
    if (enemy.move->tell == Tell::Lane && !enemy.kind->art.turns) {
        if (enemy.mode == Mode::WindUp) return enemy.target.x < enemy.position.x;
        if (enemy.mode == Mode::Attack) return enemy.velocity.x < 0;
    }
    return enemy.facing == Side::Left;
}

int boss_column(const Enemy& boss) {
    constexpr int wind_up = 2, attack = 3, daze = 4, wind_up_throw = 5, throwing = 6, mound = 7;
    constexpr int exposed = 9;
    const bool throws = boss.move->shoots;
    if (boss.underground()) return mound + boss.timer / 5 % 2;
    if (dazed(boss)) return daze;
    switch (boss.mode) {
    case Mode::WindUp: return boss.move->exposes ? exposed : throws ? wind_up_throw : wind_up;
    case Mode::Attack: return throws ? throwing : attack;
    case Mode::Roar: return boss.timer < 10 ? wind_up : attack;
    default: return boss.timer / 12 % 2;
    }
}

/// How far through its mode the enemy is, from 0 to `whole`.
int progress(const Enemy& enemy, int whole) {
    return whole * std::min(enemy.timer, enemy.duration) / std::max(enemy.duration, 1);
}

/// A wind-up glows hotter as the attack nears. Otherwise an opening is pale, and an elite pink.
Colour halo_of(const Enemy& enemy) {
    if (enemy.mode == Mode::WindUp) return palette::fire[2 + std::min(progress(enemy, 3), 2)];
    if (lies_open(enemy)) return palette::water[4];
    return enemy.elite && !enemy.kind->boss() ? palette::candy[2] : 0;
}

bool opens_to_tool(const Enemy& enemy) { return enemy.mode == Mode::WindUp && enemy.move->exposes; }

Point tremble(const Enemy& enemy) {
    const bool shaking =
        enemy.mode == Mode::WindUp || enemy.mode == Mode::Roar || enemy.mode == Mode::Dying;
    return {shaking ? enemy.timer / 2 % 2 : 0, 0};
}

std::optional<Sprite> omen_of(const DungeonArt& art, Tell tell) {
    switch (tell) {
    case Tell::Thorn: return art.attack(AttackArt::Thorn, 2);
    case Tell::Hand: return art.attack(AttackArt::Hand, 2);
    case Tell::Rock: return art.prop(Prop::Rock);
    case Tell::Goo: return art.missile(ShotLook::Glob, 0);
    case Tell::Bomb: return art.attack(AttackArt::Bomb);
    case Tell::Slimelet:
    case Tell::Ant: {
        const Sprite whole = portrait(art, *EnemyKind::named(enum_names<Tell>()[index_of(tell)]));
        return whole.part({0, whole.area.height - 12, whole.area.width, 12});
    }
    default: return std::nullopt;
    }
}

} // namespace

Sprite portrait(const DungeonArt& art, const EnemyKind& kind) {
    const bool hides = !kind.boss() && (kind.move->erupts || (kind.armoured && kind.rooted));
    return art.sheet_for(kind).cell(hides ? attack_column : 0, kind.art.row);
}

DrawStyle Figures::style_of(const Enemy& enemy) const {
    DrawStyle style;
    const int since_hit =
        (enemy.kind->boss() ? tuning.boss_flash_ticks : tuning.flash_ticks) - enemy.flash;
    if (enemy.flash > 0) {
        const int brightest = painter_.flash ? 255 : 110;
        style.tint = with_alpha(palette::white, std::clamp(320 - 40 * since_hit, 0, brightest));
    }
    if (enemy.mode == Mode::Dying) style.tint = with_alpha(palette::white, progress(enemy, 220));
    if (enemy.kind->fades) {
        constexpr int faint = 70;
        const int fading = std::min(enemy.timer * 16, 255 - faint);
        if (enemy.mode == Mode::Hidden) style.opacity = static_cast<std::uint8_t>(255 - fading);
        if (enemy.mode == Mode::WindUp) style.opacity = static_cast<std::uint8_t>(faint + fading);
    }
    return style;
}

void Figures::add_signs(const Enemy& enemy, Point head) {
    if (enemy.elite && !enemy.underground() && enemy.mode < Mode::Falling && !enemy.kind->boss()) {
        overlay(painter_.art.attack(AttackArt::Crest), head + Point{0, 1 - painter_.bob(10)});
        head.y -= 7;
    }
    if (opens_to_tool(enemy)) {
        add_weakness(enemy, head);
    } else if (enemy.mode == Mode::WindUp) {
        const int pop = std::max(4 - enemy.timer, 0);
        overlay(painter_.art.prop(Prop::Alert),
                {head.x, std::max(head.y - 3 + pop, tile_size / 2)});
        if (enemy.kind->keeps_to_lanes) mark_charge(enemy);
        if (const auto omen = omen_of(painter_.art, enemy.move->tell))
            add_bubble(*omen, head, palette::cream);
    } else if (enemy.mode == Mode::Stunned ||
               (dazed(enemy) && (enemy.move->charges || enemy.kind->armoured) &&
                enemy.mode == Mode::Recover)) {
        circle_stars(head, enemy.kind->boss() ? 12 : 7);
    }
}

/// The tool that would bring it down, in a bubble, over a ring that closes as the time runs out.
void Figures::add_weakness(const Enemy& boss, Point at) {
    const int radius = 44 - progress(boss, 28);
    fill_ring(floor_, to_pixels(boss.position), radius - 2, radius,
              with_alpha(palette::water[4], 200));
    for (const Tool tool : all_tools) {
        if (boss.kind->opened_by.has(blow_of(tool)))
            add_bubble(painter_.art.tool(tool), at, palette::water[4]);
    }
}

/// Beside a head, and behind every figure, so that it hides none.
void Figures::add_bubble(Sprite sprite, Point head, Colour colour) const {
    const Point at{head.x + (head.x < room_area.width / 2 ? 26 : -26),
                   std::max(head.y, tile_size) - painter_.bob(6)};
    fill_disc(room_, at, 12, palette::black);
    fill_disc(room_, at, 11, colour);
    draw_centred(room_, sprite, at);
}

void Figures::mark_charge(const Enemy& enemy) const {
    const Point ahead = offset(enemy.facing);
    for (int chevron = 0; chevron < std::min(1 + enemy.timer / 4, 4); ++chevron) {
        const Point tip = to_pixels(enemy.position) + ahead * (16 + 8 * chevron);
        for (int wing = -3; wing <= 3; ++wing) {
            const Point at = tip + across(ahead) * wing - ahead * magnitude(wing);
            floor_.fill({at.x, at.y, 1 + magnitude(ahead.x), 1 + magnitude(ahead.y)},
                        with_alpha(palette::fire[3], 240 - 40 * chevron));
        }
    }
}

void Figures::add_waves(const Enemies& enemies) const {
    constexpr int pitch = 15;
    if (enemies.empty()) return;
    const int waves = std::ranges::max_element(enemies, {}, &Enemy::wave)->wave;
    const Point first = to_pixels(centre_of({door_tiles(Side::Up).right() + 1, 0}));
    for (int wave = 0; wave < waves; ++wave) {
        const Point at = first + Point{wave * pitch, 0};
        fill_disc(room_, at, tile_size / 2, palette::black);
        draw_centred(room_, painter_.art.attack(AttackArt::Rune), at);
    }
}

void Figures::add_enemy(const Enemy& enemy) {
    const Point at = to_pixels(enemy.position);
    if (enemy.mode == Mode::Waiting) {
        if (enemy.wave == 0)
            draw_centred(room_, painter_.art.attack(AttackArt::Rune, painter_.frame(6, 2)),
                         at + Point{0, 3});
        return;
    }
    Sprite sprite = painter_.art.sheet_for(*enemy.kind)
                        .cell(enemy_column(enemy, painter_.clock), enemy_row(enemy));
    DrawStyle style = style_of(enemy);
    style.mirror = looks_left(enemy);
    int sole = enemy.kind->art.sole;
    int height = enemy.height;
    if (enemy.flipped) {
        style.flip = true;
        sole += std::max(sprite.area.height - sole - enemy.kind->art.head, 0);
        height = enemy.timer < flip_ticks ? arc_height(enemy.timer, flip_ticks, 10) : 0;
        shadow(at);
    } else if (enemy.mode == Mode::Falling) {
        const int gone = progress(enemy, 255);
        style.tint = with_alpha(palette::black, gone);
        sprite = top_of(sprite, gone / 16);
    } else if (!enemy.kind->flies && height == 0) {
        sprite = footing(sprite, at, sole);
    } else {
        if (enemy.kind->art.bobs) height += painter_.bob(12);
        if (enemy.mode != Mode::Hidden) shadow(at, Prop::SmallShadow);
    }
    stand(sprite, at + tremble(enemy), sole, height, style, halo_of(enemy));
    if (enemy.warded) overlay(painter_.art.attack(AttackArt::Bubble), at - Point{0, height + 2});
    add_signs(enemy, at - Point{0, height + enemy.kind->art.head});
}

void Figures::add_boss(const Enemy& boss) {
    const Point at = to_pixels(boss.position);
    if (boss.mode == Mode::Attack && boss.move->apex > 0) {
        mark_landing(to_pixels(boss.target), Mark::Slam, boss.timer, boss.duration);
    } else if (boss.mode == Mode::WindUp && boss.move->erupts && !boss.kind->armoured) {
        mark_landing(at, Mark::Slam, boss.timer, boss.duration);
    }
    draw_centred(room_, painter_.art.mark(Mark::BossShadow), at + Point{0, 8});
    const Sprite sprite = painter_.art.sheet_for(*boss.kind)
                              .cell(boss_column(boss), boss.kind->art.row + int{boss.enraged});
    constexpr int sole = 14;
    // Near the top wall a leap is drawn lower, so that all of it stays on the screen.
    const int apex = std::max(boss.move->apex, 1);
    const int headroom = std::min(hud_height + at.y + sole - sprite.area.height, apex);
    stand(sprite, at + tremble(boss), sole, boss.height * headroom / apex, style_of(boss),
          halo_of(boss));
    boss_ = figures_.size() - 1;
    add_signs(boss, at - Point{0, boss.underground() ? 12 : 24});
}

} // namespace burrowbound::dungeon
