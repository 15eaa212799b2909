#pragma once

#include "sim/inventory.hpp"
#include "sim/relics/ailments.hpp"
#include "sim/sword.hpp"

#include <optional>
#include <vector>

/// What relics do in a fight, written once for both worlds. Lengths are in pixels. Those that touch
/// only the inventory are in adventure/fortune.hpp.
namespace burrowbound::relics {

/// Something that a relic has let loose.
struct Spark {
    enum class Kind : std::uint8_t {
        // Rings, which act once on all that they cover.
        Quake,
        Crack,
        Pop,
        Flare,
        Rebirth,
        Blast,
        Chill,
        Blizzard,
        Steam,
        /// It follows enemies about, and acts again and again.
        Twister,
        /// It lies still, and acts on whatever touches it.
        Flame,
        // Missiles, which act on the first thing that they meet.
        Tremor,
        Ember,
        Gust,
        Shard,
        Bolt,
    };

    Kind kind = Kind::Quake;
    Point at;
    Point velocity;
    int age = 0;

    BURROWBOUND_FIELDS(kind, at, velocity, age)
};

enum class Element : std::uint8_t { None, Earth, Fire, Frost };

struct SparkRule {
    int life = 0;
    int radius = 0;
    int damage = 0;
    Element element = Element::None;
    /// The age from which it acts, so that a missile first gets clear of what made it.
    int armed = 1;
};

const SparkRule& rule_of(Spark::Kind kind);
constexpr bool is_ring(Spark::Kind kind) { return kind < Spark::Kind::Twister; }
constexpr bool is_missile(Spark::Kind kind) { return kind > Spark::Kind::Flame; }

/// All that relics keep in a world, but for the enemies' ailments.
struct Magic {
    static constexpr std::size_t most_sparks = 96;
    static constexpr int most_truffles = 15;
    static constexpr int tailwind_ticks = 30;
    static constexpr int temper_ticks = 8 * 60;
    static constexpr int blows_to_a_boil = 8;

    std::vector<Spark> sparks;
    /// A tick's travel for frozen enemies that have been hit.
    Point curl;
    /// For how long the hero has been in a Burrow, or out of one.
    int burrowed = 0;
    int surfaced = 0;
    /// For so long, the next swing is a spin.
    int tailwind = 0;
    /// For so long, the sword hurts double.
    int temper = 0;
    /// The blows landed since the kettle last boiled over.
    int simmer = 0;
    /// The ticks of digging toward the next find, and the finds of this stage.
    int dug = 0;
    int truffles = 0;
    bool truffle_eaten = false;
    bool clay_spent = false;
    bool claw_ready = false;
    bool twin_spent = false;

    /// For a hero who is now somewhere else.
    void leave_behind() {
        sparks.clear();
        burrowed = 0;
    }
    /// For one that came from a file.
    bool is_sound() const;

    BURROWBOUND_FIELDS(sparks, curl, burrowed, surfaced, tailwind, temper, simmer, dug, truffles,
                       truffle_eaten, clay_spent, claw_ready, twin_spent)
};

/// An enemy as relics see it.
struct Foe {
    Point at;
    int radius = 0;
    Ailments* ailments = nullptr;
    bool stunned = false;
    /// A boss: it burns and chills, but nothing holds or moves it.
    bool mighty = false;
    /// Only a burn gets through.
    bool armoured = false;
};

/// What a world lends to the relics. A foe's number holds for as long as a call on Rules lasts.
class Arena {
public:
    Arena() = default;
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    virtual ~Arena() = default;

    virtual int foe_count() const = 0;
    /// Nothing for one that is dead, out of reach, or proof against relics.
    virtual std::optional<Foe> foe(int number) const = 0;
    /// These two spare most ticks a look at each foe. They may count an enemy that is no foe.
    virtual bool has_foe_near(Point at, int reach) const = 0;
    virtual bool has_ailing_foe() const = 0;
    /// A shield may turn it. With nowhere that it comes from, as for a burn, it neither staggers
    /// nor is turned. A death leads to Rules::killed.
    virtual void wound(int number, int damage, std::optional<Point> from) = 0;
    /// Makes it still and harmless.
    virtual void hold(int number, int ticks) = 0;
    /// False if something is in the way.
    virtual bool shove(int number, Point by) = 0;
    /// Whether a missile can be here.
    virtual bool is_open(Point at) const = 0;
    virtual void restore_burrow() = 0;
};

/// The hero as relics see it.
struct Bearer {
    Point at;
    /// Where the sword points: one step up, down, left or right.
    Point aim;
    bool burrowing = false;
    /// With earth all round, which above ground a dash is not.
    bool digging = false;
};

// What the worlds' own moves ask.
/// How far off the lodestone draws coins and hearts.
inline constexpr int lodestone_reach = 64;
int charge_rate(const Inventory& inventory);
/// How much further the sword reaches.
int sword_growth(const Inventory& inventory);

/// The relics' part in a tick. A world makes one only for a hero who has a relic.
class Rules {
public:
    Rules(Magic& magic, Inventory& inventory, Sword& sword, Bearer hero, Arena& arena,
          Events& events)
        : magic_{magic}, inventory_{inventory}, sword_{sword}, hero_{hero}, arena_{arena},
          events_{events} {}

    /// After the hero has moved and swung, and before enemies can hurt it.
    void step();
    /// The sword is about to land, perhaps from above. Returns the damage that it is now to do.
    int struck(int number, int damage, bool bounces);
    void killed(Point at, const Ailments& ailments);
    /// Last in the tick: what follows from a hit, a parry, a lantern or a room won.
    void answer_events();

private:
    bool has(Relic relic) const { return inventory_.has(relic); }

    // powers.cpp: when each relic acts.
    void burrow();
    void dig();
    void surface();
    void pass_foes();
    void swing();
    void split_ground();
    int extra_damage(const Foe& foe, int damage) const;
    void draw_foes_in();
    void flare_up();
    void split_shot(Point at);

    // elements.cpp: what follows.
    void loose(Spark::Kind kind, Point at, Point velocity = {});
    void batter(int number, int damage);
    void move_sparks();
    void steer_twister(Spark& twister) const;
    bool touch_foes(const Spark& spark);
    void afflict(int number, Element element);
    void age_ailments();
    void burn(int number, const Foe& foe);
    std::optional<Point> nearest_foe(Point from, bool unlit = false) const;
    void send(Spark::Kind kind, Point from);
    void slide(int number, const Foe& foe);

    Magic& magic_;
    Inventory& inventory_;
    Sword& sword_;
    Bearer hero_;
    Arena& arena_;
    Events& events_;
};

/// To within a twelfth, which is near enough for a reach.
constexpr int distance(Point a, Point b) {
    const int x = std::max(a.x - b.x, b.x - a.x);
    const int y = std::max(a.y - b.y, b.y - a.y);
    return std::max(x, y) + std::min(x, y) * 3 / 8;
}

/// A step of this length, at most, from one place toward another.
constexpr Point step_toward(Point from, Point to, int length) {
    const int whole = std::max(distance(from, to), length);
    const auto part = [&](int way) {
        return (2 * way * length + (way < 0 ? -whole : whole)) / (2 * whole);
    };
    return {part(to.x - from.x), part(to.y - from.y)};
}

} // namespace burrowbound::relics
