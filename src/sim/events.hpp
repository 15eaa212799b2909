#pragma once

#include <burrowbound/grid.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace burrowbound {

/// What can happen in a tick. Sound, particles and shake are made from these, outside the world.
enum class Event : std::uint8_t {
    // Both games.
    HeroHurt,
    HeroDied,
    EnemyKilled,
    GemTaken,
    KeyTaken,
    LockOpened,
    LockRefused,
    StageWon,
    // The adventure's run.
    ChoiceMoved,
    ChoiceMade,
    ChoiceRefused,
    RelicTaken,
    WareBought,
    ShrineUsed,
    SiblingFreed,
    ClayBroke,
    TollPaid,
    SweetEaten,
    InterestPaid,
    Reborn,
    // Burrow, and the moves that go with it.
    Dived,
    Surfaced,
    Dashed,
    TunnelTurned,
    WallKicked,
    AirHopped,
    Plunged,
    SwordBounced,
    Parried,
    // What relics do in a fight.
    Quaked,
    Ignited,
    Scorched,
    Flared,
    Frozen,
    Chilled,
    Shattered,
    Steamed,
    Curled,
    Bowled,
    Drilled,
    GustThrown,
    BurrowRestored,
    ClayFormed,
    TruffleFound,
    // The platformer.
    Jumped,
    Landed,
    Skidded,
    Climbed,
    HeadBumped,
    BlockOpened,
    CoinTaken,
    Stomped,
    Sprung,
    ShieldTaken,
    ShieldLost,
    StarTaken,
    StarFading,
    CheckpointReached,
    Respawned,
    SnailAlerted,
    EnemyHopped,
    PlantBit,
    CannonFired,
    ShotBurst,
    // Its biomes.
    GoldenCarrotTaken,
    WallParted,
    LedgeCracked,
    LedgeCrumbled,
    LedgeGrewBack,
    MushroomBounced,
    MushroomPounded,
    UpdraftCaught,
    GustRose,
    SandEntered,
    JellyRebounded,
    IceScraped,
    BlocksTicked,
    BlocksSwapped,
    CollapseBegan,
    CollapseRumbled,
    BeeBristled,
    BoarSnorted,
    BoarCharged,
    BoarStopped,
    WormStirred,
    WormBurst,
    GumballBounced,
    IcicleShivered,
    IcicleShattered,
    WispFlared,
    WispDarted,
    EnemyReturned,
    // The dungeon.
    SwordSwung,
    SwordSwungBack,
    SwordSwungHard,
    SpinReady,
    SwordSpun,
    EnemyHit,
    Deflected,
    EnemyStunned,
    EnemyWoundUp,
    EnemyAttacked,
    ShotFired,
    SlimeSplit,
    SwitchPressed,
    SwitchRevealed,
    DoorsOpened,
    DoorsClosed,
    RoomEntered,
    BlockPushed,
    CrystalStruck,
    LampLit,
    LampsOut,
    RockBroken,
    Unearthed,
    Glided,
    GlideStopped,
    PlatePressed,
    PuzzleSolved,
    PuzzleReset,
    SecretFound,
    ShortcutOpened,
    PotLifted,
    PotThrown,
    PotBroken,
    ChestOpened,
    HeartTaken,
    TreasureTaken,
    BoomerangThrown,
    BoomerangCaught,
    BombThrown,
    BombLanded,
    RadishBurst,
    VineThrown,
    VineCaught,
    ToolSwapped,
    ToolReady,
    SpikesRose,
    HeroFell,
    Splashed,
    EnemyArrived,
    EnemySummoned,
    EnemyHealed,
    WardBroken,
    HazardMarked,
    RootsRose,
    RockFell,
    BombBurst,
    WaveSent,
    BeamFired,
    ArenaChanged,
    BossOpened,
    BossRoared,
    BossSlammed,
    BossDefeated,
};
inline constexpr std::size_t event_count = index_of(Event::BossDefeated) + 1;

struct PlacedEvent {
    Event event;
    /// In pixels of the level, or of the room that the hero is in after the tick.
    int x;
    int y;

    Point at() const { return {x, y}; }
};

/// All of a tick's events, however many. Most ticks have none, and allocate nothing.
class Events : public std::vector<PlacedEvent> {
public:
    void add(Event event, Point at) { push_back({event, at.x, at.y}); }
    bool has(Event event) const {
        return std::ranges::find(*this, event, &PlacedEvent::event) != end();
    }
};

} // namespace burrowbound
