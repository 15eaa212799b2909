#pragma once

#include "sheets/image.hpp"
#include "sim/events.hpp"

/// What each event looks like.
namespace burrowbound {

/// The rows of the particle sheet.
enum class Particle : std::uint8_t {
    Dust,
    Puff,
    Sparkle,
    Glint,
    HitStar,
    Ring,
    Shard,
    Drop,
    Star,
    Heart,
    Leaf,
    Confetti,
};

enum class Outlook : std::uint8_t { Side, Above };

enum class Spread : std::uint8_t { Around, Upward, Sideways };

struct Spray {
    Particle particle = Particle::Dust;
    int count = 0;
    int speed = 0;
    Spread spread = Spread::Around;
};

struct Feedback {
    Spray first;
    Spray second;
    /// In ticks.
    int shake = 0;
    int freeze = 0;
    Colour flash = 0;
};

Feedback feedback_for(Event event, Outlook outlook);

} // namespace burrowbound
