#include "view/feedback.hpp"

#include "sheets/palette.hpp"

namespace burrowbound {
namespace {

Feedback usual_feedback(Event event) {
    using enum Particle;
    using enum Spread;
    switch (event) {
    case Event::HeroHurt: return {{HitStar, 1}, {Star, 3, 26, Upward}, 10, 5, palette::fire[2]};
    case Event::HeroDied: return {{Ring, 1}, {Star, 6, 36, Upward}, 14, 8, palette::fire[2]};
    case Event::EnemyKilled: return {{Puff, 4, 14}, {Sparkle, 5, 36}, 4, 3};
    case Event::GemTaken: return {{Ring, 1}, {Glint, 5, 26}};
    case Event::KeyTaken:
    case Event::TreasureTaken:
    case Event::StarTaken: return {{Ring, 1}, {Sparkle, 8, 40}, 0, 4, palette::white};
    case Event::LockOpened: return {{Puff, 3, 12}, {Sparkle, 8, 40}, 6, 3};
    case Event::LockRefused: return {{Dust, 2, 12}, {}, 3};
    case Event::StageWon: return {{Confetti, 28, 64, Upward}, {Sparkle, 8, 48}};
    case Event::SiblingFreed: return {{Heart, 6, 24}, {Confetti, 16, 48, Upward}, 0, 6};
    case Event::ClayBroke: return {{Dust, 4, 18}, {Shard, 8, 36, Upward}, 6, 4};
    case Event::TollPaid: return {{Ring, 1}, {Sparkle, 8, 44, Upward}, 6, 4};
    case Event::SweetEaten: return {{Heart, 3, 16}};
    case Event::Reborn: return {{Ring, 1}, {Star, 12, 52}, 14, 10, palette::fire[4]};
    case Event::Dived: return {{Shard, 5, 30, Upward}, {}, 3};
    case Event::Surfaced: return {{Ring, 1}, {Shard, 8, 44, Upward}, 5, 2};
    case Event::Dashed: return {{Ring, 1}, {Dust, 3, 14}, 2};
    case Event::TunnelTurned: return {{HitStar, 1}, {Glint, 2, 24}, 3};
    case Event::WallKicked: return {{Dust, 3, 14}, {Sparkle, 1, 10}};
    case Event::SwordBounced: return {{Ring, 1}, {Glint, 4, 34, Sideways}, 4, 3};
    case Event::Parried: return {{HitStar, 1}, {Glint, 6, 44}, 3, 4};
    case Event::AirHopped: return {{Ring, 1}, {Puff, 2, 16, Sideways}};
    case Event::Quaked: return {{Ring, 1}, {Dust, 6, 40}, 5};
    case Event::Ignited:
    case Event::Scorched: return {{Sparkle, 3, 20, Upward}, {Dust, 1, 10, Upward}};
    case Event::Flared: return {{HitStar, 1}, {Sparkle, 6, 44}, 7};
    case Event::Frozen:
    case Event::Curled: return {{Glint, 5, 28}};
    case Event::Chilled: return {{Glint, 8, 60}, {}, 0, 0, palette::water[4]};
    case Event::Shattered: return {{Ring, 1}, {Drop, 8, 40, Upward}, 5};
    case Event::Steamed: return {{HitStar, 1}, {Drop, 6, 40, Upward}, 7};
    case Event::Bowled: return {{HitStar, 1}, {Star, 3, 30, Upward}, 4};
    case Event::Drilled: return {{HitStar, 1}, {Shard, 4, 36}, 3};
    case Event::GustThrown: return {{Leaf, 2, 18}};
    case Event::BurrowRestored: return {{Ring, 1}, {Sparkle, 5, 28}};
    case Event::ClayFormed: return {{Ring, 1}, {Shard, 5, 18}};
    case Event::TruffleFound: return {{Star, 1, 34, Upward}, {Sparkle, 4, 22}};
    case Event::Jumped: return {{Dust, 2, 9, Sideways}};
    case Event::Landed: return {{Dust, 2, 20, Sideways}};
    case Event::Skidded:
    case Event::EnemyHopped: return {{Dust, 2, 8, Upward}};
    case Event::HeadBumped: return {{Star, 2, 14, Sideways}};
    case Event::BlockOpened: return {{Sparkle, 4, 30, Upward}, {Dust, 2, 20, Sideways}, 3};
    case Event::CoinTaken: return {{Sparkle, 3, 18}};
    case Event::Stomped: return {{HitStar, 1}, {Dust, 4, 26, Sideways}, 4, 3};
    case Event::Sprung:
    case Event::SwitchPressed: return {{Ring, 1}, {Dust, 4, 24, Sideways}};
    case Event::ShieldTaken:
    case Event::SwitchRevealed: return {{Ring, 1}, {Glint, 8, 36}};
    case Event::ShieldLost: return {{Ring, 1}, {Drop, 8, 36, Upward}, 8, 5, palette::water[4]};
    case Event::CheckpointReached: return {{Confetti, 12, 44, Upward}, {Ring, 1}};
    case Event::Respawned: return {{Puff, 4, 18}, {Glint, 5, 34}};
    case Event::PlantBit: return {{Leaf, 2, 20, Upward}};
    case Event::ShotBurst:
    case Event::CannonFired: return {{Puff, 2, 8}};
    case Event::GoldenCarrotTaken:
        return {{Sparkle, 12, 52}, {Star, 5, 34, Upward}, 0, 6, palette::fire[4]};
    case Event::WallParted: return {{Dust, 4, 20}, {Glint, 3, 26}};
    case Event::LedgeCracked:
    case Event::GumballBounced: return {{Dust, 2, 10, Sideways}};
    case Event::LedgeCrumbled: return {{Shard, 3, 10}, {Dust, 1}};
    case Event::EnemyReturned:
    case Event::LedgeGrewBack: return {{Glint, 2, 12}};
    case Event::MushroomBounced: return {{Dust, 4, 22, Sideways}};
    case Event::MushroomPounded: return {{Ring, 1}, {Sparkle, 6, 44, Upward}, 5, 2};
    case Event::UpdraftCaught: return {{Leaf, 3, 34, Upward}};
    case Event::SandEntered: return {{Dust, 4, 16, Upward}};
    case Event::JellyRebounded: return {{Ring, 1}, {Sparkle, 5, 34}, 3, 2};
    case Event::IceScraped: return {{Glint, 3, 18, Upward}};
    case Event::CollapseBegan: return {{}, {}, 30};
    case Event::CollapseRumbled: return {{Shard, 6, 56, Upward}, {}, 6};
    case Event::BoarSnorted:
    case Event::BoarCharged: return {{Dust, 3, 18, Sideways}};
    case Event::BoarStopped: return {{Star, 3, 24, Upward}, {Dust, 2, 22, Sideways}, 3};
    case Event::WormStirred: return {{Dust, 3, 14, Upward}};
    case Event::WormBurst: return {{Shard, 5, 44, Upward}, {Dust, 4, 22, Sideways}, 3};
    case Event::IcicleShivered: return {{Glint, 2, 10}};
    case Event::IcicleShattered: return {{Drop, 6, 30, Upward}, {Glint, 3, 24, Sideways}};
    case Event::SwordSwungHard: return {{Dust, 2, 18, Sideways}};
    case Event::SpinReady: return {{Ring, 1}, {Glint, 4, 22}};
    case Event::SwordSpun: return {{Dust, 6, 34}};
    case Event::EnemyHit: return {{HitStar, 1}, {Sparkle, 2, 30}, 3, 3};
    case Event::Deflected: return {{HitStar, 1}, {Glint, 3, 34}, 0, 2};
    case Event::EnemyStunned: return {{Star, 3, 22, Upward}, {}, 0, 2};
    case Event::EnemyWoundUp:
    case Event::BoomerangCaught: return {{Glint, 1}};
    case Event::BombThrown: return {{Sparkle, 2, 14, Upward}};
    case Event::BombLanded: return {{Dust, 2, 14, Sideways}};
    case Event::RadishBurst: return {{Shard, 8, 52, Upward}, {Sparkle, 8, 56}, 14, 4};
    case Event::VineThrown: return {{Leaf, 2, 16, Upward}};
    case Event::VineCaught: return {{Ring, 1}, {Leaf, 4, 24, Upward}, 3, 2};
    case Event::ShotFired: return {{Ring, 1}};
    case Event::SlimeSplit: return {{Puff, 1}, {Leaf, 6, 26, Upward}};
    case Event::DoorsOpened: return {{}, {}, 4};
    case Event::DoorsClosed: return {{}, {}, 6};
    case Event::EnemyAttacked:
    case Event::BlockPushed:
    case Event::PotLifted: return {{Dust, 2, 16, Sideways}};
    case Event::CrystalStruck: return {{Ring, 1}, {Glint, 6, 32}, 4, 2};
    case Event::LampLit: return {{Ring, 1}, {Sparkle, 6, 28, Upward}, 0, 2};
    case Event::LampsOut: return {{Puff, 3, 10, Upward}};
    case Event::RockBroken: return {{Puff, 2, 14}, {Shard, 7, 38, Upward}, 5};
    case Event::Unearthed: return {{Dust, 4, 20, Upward}, {Shard, 3, 26, Upward}};
    case Event::Glided: return {{Glint, 2, 14, Sideways}};
    case Event::GlideStopped: return {{Glint, 3, 24}, {}, 2};
    case Event::PlatePressed: return {{Ring, 1}, {Glint, 4, 26}};
    case Event::PuzzleSolved: return {{Ring, 1}, {Sparkle, 10, 44}, 5, 4};
    case Event::PuzzleReset: return {{Puff, 4, 16}, {}, 3};
    case Event::SecretFound: return {{Puff, 5, 20}, {Shard, 8, 40, Upward}, 10, 6};
    case Event::ShortcutOpened: return {{Shard, 4, 30, Upward}, {Sparkle, 6, 32}, 5};
    case Event::PotBroken: return {{Dust, 3, 16}, {Shard, 6, 32, Upward}, 3};
    case Event::ChestOpened: return {{Sparkle, 7, 40, Upward}, {Ring, 1}};
    case Event::HeartTaken: return {{Heart, 4, 18}, {Ring, 1}};
    case Event::HeroFell: return {{Dust, 5, 18}, {}, 6};
    case Event::Splashed: return {{Ring, 1}, {Drop, 8, 32, Upward}};
    case Event::EnemyArrived: return {{Puff, 4, 16}, {Ring, 1}};
    case Event::EnemySummoned: return {{Glint, 4, 22, Upward}};
    case Event::EnemyHealed: return {{Heart, 3, 14}, {Ring, 1}};
    case Event::WardBroken: return {{Ring, 1}, {Drop, 6, 30, Upward}, 0, 2};
    case Event::HazardMarked: return {{Dust, 1}};
    case Event::RootsRose: return {{Dust, 3, 18, Upward}, {}, 3};
    case Event::RockFell: return {{Dust, 3, 20, Sideways}, {Shard, 4, 30, Upward}, 5};
    case Event::BombBurst: return {{Puff, 7, 34}, {Sparkle, 6, 48}, 10};
    case Event::WaveSent: return {{Dust, 6, 34}, {}, 6};
    case Event::BeamFired: return {{Glint, 4, 30}, {}, 4};
    case Event::ArenaChanged: return {{}, {}, 24};
    case Event::BossOpened: return {{Ring, 1}, {Star, 8, 44, Upward}, 14, 8, palette::fire[4]};
    case Event::BossRoared: return {{Ring, 1}, {}, 30};
    case Event::BossSlammed: return {{Puff, 6, 44, Sideways}, {Shard, 5, 40, Upward}, 14};
    case Event::BossDefeated:
        return {{Puff, 12, 56}, {Star, 12, 56, Upward}, 36, 14, palette::white};
    default: return {};
    }
}

/// From above, dust would hide the rabbit, and a freeze at every dive would stutter.
Feedback feedback_from_above(Event event) {
    using enum Particle;
    switch (event) {
    case Event::Dived: return {{Shard, 4, 34, Spread::Sideways}};
    case Event::Surfaced:
        return {{Shard, 6, 52, Spread::Sideways}, {Shard, 2, 64, Spread::Upward}, 3};
    case Event::SwordSpun: return {{}, {}, 3};
    default: return usual_feedback(event);
    }
}

} // namespace

Feedback feedback_for(Event event, Outlook outlook) {
    return outlook == Outlook::Above ? feedback_from_above(event) : usual_feedback(event);
}

} // namespace burrowbound
