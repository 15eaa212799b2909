#pragma once

#include "sim/dungeon/actors.hpp"

/// Times are in ticks, distances in subpixels, speeds in subpixels a tick and health in half
/// hearts.
namespace burrowbound::dungeon {

struct Tuning {
    // The hero.
    int hero_radius = px(5);
    int walk_speed = 24;
    int carry_speed = 20;
    int wade_speed = 14;
    /// How far off a gap or doorway the hero may be and still be steered into it.
    int nudge = px(7);
    int door_nudge = px(14);
    int press_buffer = 8;
    int lean_ticks = 10;
    /// How far ahead of the hero's centre a pot, chest, block or lock can be handled.
    int arm_reach = px(12);
    int pickup_reach = px(11);
    int switch_reach = px(9);
    /// The hero falls once this far over a pit's edge.
    int toehold = px(2);
    int lift_ticks = 12;
    int throw_ticks = 8;
    int cheer_ticks = 48;
    int fall_ticks = 36;
    int death_ticks = 100;
    int win_ticks = 60;

    // Combat.
    int swing_ticks = 14;
    int blade_ticks = 8;
    int sword_reach = px(24);
    int sword_half_width = px(18);
    int sword_damage = 1;
    int hurt_ticks = 12;
    int blink_ticks = 80;
    int hero_knockback = px(4);
    int recoil = px(2);
    int enemy_knockback = px(5);
    /// Longer than the blade is out, so that a swing hits once.
    int flash_ticks = 12;
    int boss_flash_ticks = 26;
    int stagger_ticks = 20;

    // Pots and the boomerang.
    int pot_speed = px(4);
    int pot_flight_ticks = 16;
    int pot_radius = px(7);
    int pot_damage = 3;
    int boomerang_speed = px(4);
    int boomerang_ticks = 24;
    int boomerang_radius = px(6);
    int stun_ticks = 130;

    // Enemies.
    /// Waking and the shortest wind-up add up to more than a second.
    int waking_ticks = 42;
    int waking_spread = 24;
    /// No enemy is nearer than this to the hero who comes in by a door.
    int entrance_clearance = px(40);
    int aim_error = px(12);
    int skeleton_too_near = px(56);
    int skeleton_too_far = px(104);
    int ghost_haunt_distance = px(40);
    int beetle_turn_ticks = 36;
    int beetle_lane = px(12);
    int bone_speed = px(2);
    int bone_radius = px(3);
    int bone_damage = 1;
    int enemy_fall_ticks = 24;

    // Bosses.
    int roar_ticks = 60;
    int dying_ticks = 96;
    /// The shorter announcement given between the attacks of an enraged boss's flurry.
    int flurry_wind_up = 32;
    int slam_reach = px(24);
    int most_minions = 4;
    int burrow_speed = 22;
    int rock_flight_ticks = 44;
    int rock_reach = px(13);
    int rock_damage = 2;
    int rock_scatter = px(36);

    // Rooms.
    int scroll_ticks = 32;
    int spikes_down = 90;
    int spikes_warning = 26;
    int spikes_up = 40;
    int hazard_damage = 1;
    int drop_bounce = 16;
    int prize_bounce = 48;
    int heart_health = 2;
    int small_gem = 10;
    int large_gem = 50;
    int huge_gem = 250;
    int gem_drop_percent = 40;
    int pot_heart_percent = 15;
    int pot_gem_percent = 30;
    /// Which of a floor's treasure chests, in the order opened, holds its heart container.
    int container_chest = 2;
};
inline constexpr Tuning tuning;

/// Beyond this, the hero has passed through a door.
inline constexpr Rect hero_range = Rect{0, 0, room_span.x, room_span.y}.grown(-tuning.hero_radius);

struct EnemyRules {
    int health;
    int radius;
    int speed;
    int damage;
    /// It attacks only a hero within this distance.
    int range;
    Move move;
    bool flies;
    /// The boomerang kills it instead of stunning it.
    bool frail;
    int score;
};

// clang-format off
inline constexpr std::array<EnemyRules, enemy_kind_count> enemy_table{{
    // health radius speed damage range   move          flies  frail  score
    {  2,     px(6),   5,  1,     px(80),  Move::Hop,    false, false,   20}, // Slime
    {  1,     px(4),   8,  1,     px(64),  Move::Hop,    false, true,    10}, // Slimelet
    {  1,     px(5),  14,  1,     px(110), Move::Swoop,  true,  true,    20}, // Bat
    {  3,     px(6),  12,  1,     px(190), Move::Throw,  false, false,   40}, // Skeleton
    {  2,     px(6),  15,  2,     px(64),  Move::Lunge,  true,  false,   60}, // Ghost
    {  2,     px(6),   8,  2,     px(170), Move::Charge, false, false,   60}, // Beetle
    { 24,     px(11),  6,  1,     px(400), Move::Leap,   false, false,  500}, // SlimeKing
    { 34,     px(11), 10,  2,     px(400), Move::Volley, false, false, 1000}, // BoneWarden
    { 42,     px(11),  8,  2,     px(400), Move::Erupt,  false, false, 2000}, // MoleKing
}};
// clang-format on

struct MoveRules {
    int wind_up;
    int attack;
    int recover;
    /// For a jump, the most that it may be.
    int speed;
    /// In pixels.
    int apex;
};

// clang-format off
inline constexpr std::array<MoveRules, index_of(Move::Hurl) + 1> move_table{{
    // wind_up attack recover speed apex
    {  26,      22,    26,    32,   10}, // Hop
    {  26,      36,    30,    42,    0}, // Swoop
    {  28,      10,    24,     0,    0}, // Throw
    {  32,      24,    56,    36,    0}, // Lunge
    {  32,     110,    70,    50,    0}, // Charge
    {  36,      46,    54,    52,   56}, // Leap
    {  34,      12,    30,     0,    0}, // Volley
    {  42,      10,    60,     0,    0}, // Erupt
    {  36,      14,    36,     0,    0}, // Hurl
}};
// clang-format on

constexpr const EnemyRules& rules_of(EnemyKind kind) { return enemy_table[index_of(kind)]; }
constexpr const MoveRules& rules_of(Move move) { return move_table[index_of(move)]; }

} // namespace burrowbound::dungeon
