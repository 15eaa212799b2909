#pragma once

#include "host/speaker.hpp"

#include <array>
#include <string_view>

namespace burrowbound {

/// Events and cues share one numbering.
constexpr std::size_t effect_index(Event event) { return index_of(event); }
constexpr std::size_t effect_index(Cue cue) { return event_count + index_of(cue); }
inline constexpr std::size_t effect_count = event_count + cue_count;

/// sounds/NAME.wav
struct EffectFile {
    std::size_t effect;
    std::string_view name;
};

inline constexpr auto effect_files = std::to_array<EffectFile>({
    {effect_index(Event::HeroHurt), "hero_hurt"},
    {effect_index(Event::HeroDied), "hero_died"},
    {effect_index(Event::EnemyKilled), "enemy_killed"},
    {effect_index(Event::GemTaken), "gem_taken"},
    {effect_index(Event::KeyTaken), "key_taken"},
    {effect_index(Event::LockOpened), "lock_opened"},
    {effect_index(Event::LockRefused), "lock_refused"},
    {effect_index(Event::StageWon), "stage_won"},
    {effect_index(Event::Jumped), "jumped"},
    {effect_index(Event::Landed), "landed"},
    {effect_index(Event::Skidded), "skidded"},
    {effect_index(Event::Climbed), "climbed"},
    {effect_index(Event::HeadBumped), "head_bumped"},
    {effect_index(Event::BlockOpened), "block_opened"},
    {effect_index(Event::CoinTaken), "coin_taken"},
    {effect_index(Event::Stomped), "stomped"},
    {effect_index(Event::Sprung), "sprung"},
    {effect_index(Event::ShieldTaken), "shield_taken"},
    {effect_index(Event::ShieldLost), "shield_lost"},
    {effect_index(Event::StarTaken), "star_taken"},
    {effect_index(Event::StarFading), "star_fading"},
    {effect_index(Event::CheckpointReached), "checkpoint_reached"},
    {effect_index(Event::Respawned), "respawned"},
    {effect_index(Event::SnailAlerted), "snail_alerted"},
    {effect_index(Event::EnemyHopped), "enemy_hopped"},
    {effect_index(Event::PlantBit), "plant_bit"},
    {effect_index(Event::CannonFired), "cannon_fired"},
    {effect_index(Event::ShotBurst), "shot_burst"},
    {effect_index(Event::SwordSwung), "sword_swung"},
    {effect_index(Event::SwordSwungBack), "sword_swung_back"},
    {effect_index(Event::SwordSwungHard), "sword_swung_hard"},
    {effect_index(Event::SpinReady), "spin_ready"},
    {effect_index(Event::SwordSpun), "sword_spun"},
    {effect_index(Event::EnemyHit), "enemy_hit"},
    {effect_index(Event::Deflected), "deflected"},
    {effect_index(Event::EnemyStunned), "enemy_stunned"},
    {effect_index(Event::EnemyWoundUp), "enemy_wound_up"},
    {effect_index(Event::EnemyAttacked), "enemy_attacked"},
    {effect_index(Event::ShotFired), "shot_fired"},
    {effect_index(Event::SlimeSplit), "slime_split"},
    {effect_index(Event::SwitchPressed), "switch_pressed"},
    {effect_index(Event::SwitchRevealed), "switch_revealed"},
    {effect_index(Event::DoorsOpened), "doors_opened"},
    {effect_index(Event::DoorsClosed), "doors_closed"},
    {effect_index(Event::RoomEntered), "room_entered"},
    {effect_index(Event::BlockPushed), "block_pushed"},
    {effect_index(Event::PotLifted), "pot_lifted"},
    {effect_index(Event::PotThrown), "pot_thrown"},
    {effect_index(Event::PotBroken), "pot_broken"},
    {effect_index(Event::ChestOpened), "chest_opened"},
    {effect_index(Event::HeartTaken), "heart_taken"},
    {effect_index(Event::TreasureTaken), "treasure_taken"},
    {effect_index(Event::BoomerangThrown), "boomerang_thrown"},
    {effect_index(Event::BoomerangCaught), "boomerang_caught"},
    {effect_index(Event::SpikesRose), "spikes_rose"},
    {effect_index(Event::HeroFell), "hero_fell"},
    {effect_index(Event::Splashed), "splashed"},
    {effect_index(Event::BossRoared), "boss_roared"},
    {effect_index(Event::BossSlammed), "boss_slammed"},
    {effect_index(Event::BossDefeated), "boss_defeated"},
    {effect_index(Cue::Move), "menu_move"},
    {effect_index(Cue::Confirm), "menu_confirm"},
    {effect_index(Cue::Back), "menu_back"},
    {effect_index(Cue::Refuse), "menu_refuse"},
    {effect_index(Cue::Pause), "menu_pause"},
    {effect_index(Cue::Map), "menu_map"},
    {effect_index(Cue::Type), "menu_type"},
    {effect_index(Cue::LabVisit), "lab_visit"},
    {effect_index(Cue::LabPush), "lab_push"},
    {effect_index(Cue::LabDoor), "lab_door"},
    {effect_index(Cue::LabRepair), "lab_repair"},
    {effect_index(Cue::LabDone), "lab_done"},
});

/// music/NAME.ogg
struct TuneFile {
    Tune tune;
    std::string_view name;
    bool loops;
};

inline constexpr auto tune_files = std::to_array<TuneFile>({
    {Tune::Title, "title", true},
    {Tune::Overworld, "overworld", true},
    {Tune::Dungeon, "dungeon", true},
    {Tune::Boss, "boss", true},
    {Tune::Victory, "victory", false},
    {Tune::Defeat, "defeat", false},
});

} // namespace burrowbound
