#include "view/effects.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound {
namespace {

constexpr int mote_scale = 16;
constexpr int particle_frames = 4;
constexpr std::size_t max_motes = 256;
constexpr int floating_text_ticks = 40;
constexpr int flash_life = 8;
constexpr int flash_depth = 14;

struct ParticleMotion {
    int life;
    int gravity;
    /// Sixteenths of the speed that are kept each tick.
    int glide;
    /// Tumbles through its frames again and again, rather than once over its life.
    bool tumbles;
};

constexpr std::array<ParticleMotion, index_of(Particle::Confetti) + 1> particle_motions{{
    {16, 0, 15, false},  // Dust
    {20, 0, 15, false},  // Puff
    {20, 0, 14, false},  // Sparkle
    {20, 0, 14, false},  // Glint
    {10, 0, 16, false},  // HitStar
    {12, 0, 16, false},  // Ring
    {22, 3, 16, true},   // Shard
    {20, 3, 16, false},  // Drop
    {22, 2, 16, true},   // Star
    {30, -1, 14, false}, // Heart
    {28, 1, 15, true},   // Leaf
    {56, 1, 15, true},   // Confetti
}};

/// A direction, 16 long, for particle `number` of a spray.
Point spray_heading(const Spray& spray, int number, int turn, Rng& rng) {
    constexpr std::array sine{0, 6, 11, 15, 16, 15, 11, 6, 0, -6, -11, -15, -16, -15, -11, -6};
    if (spray.spread == Spread::Sideways) return {number % 2 == 0 ? 16 : -16, -rng.below(5)};
    if (spray.spread == Spread::Upward) {
        return {(2 * number + 1) * 12 / spray.count - 12, -rng.between(11, 18)};
    }
    const int angle = turn + number * 16 / spray.count;
    return {sine[angle % 16], sine[(angle + 4) % 16]};
}

} // namespace

Effects::Effects(const SheetLoader& load)
    : sheet_{load({"particles.png", 16, 16, particle_frames, particle_motions.size()})},
      font_{text_font, load} {}

void Effects::add(const Events& events, Outlook outlook) {
    for (const PlacedEvent event : events) add(event, outlook);
}

void Effects::add(PlacedEvent event, Outlook outlook) {
    const Feedback feedback = feedback_for(event.event, outlook);
    for (const Spray& spray : {feedback.first, feedback.second}) {
        const int turn = rng_.below(16);
        for (int number = 0; number < spray.count && motes_.size() < max_motes; ++number) {
            const Point heading = spray_heading(spray, number, turn, rng_);
            const int speed = rng_.between(spray.speed * 3 / 4, spray.speed);
            const int life = particle_motions[index_of(spray.particle)].life;
            const Point velocity = heading * speed / 16;
            // A head start, so that the first frame is already a spray.
            motes_.push_back({spray.particle, event.at() * mote_scale + velocity * 2, velocity,
                              life + rng_.below(life / 4)});
        }
    }
    shake_ticks_ = std::max(shake_ticks_, feedback.shake);
    freeze_ticks_ = std::max(freeze_ticks_, feedback.freeze);
    if (feedback.flash != 0) {
        flash_colour_ = feedback.flash;
        flash_ticks_ = flash_life;
    }
}

void Effects::add_text(std::string text, Point at, Colour colour) {
    texts_.push_back({std::move(text), at, colour});
}

void Effects::update() {
    for (Mote& mote : motes_) {
        const ParticleMotion& motion = particle_motions[index_of(mote.particle)];
        mote.at += mote.velocity;
        mote.velocity = mote.velocity * motion.glide / 16 + Point{0, motion.gravity};
        ++mote.age;
    }
    std::erase_if(motes_, [](const Mote& mote) { return mote.age >= mote.life; });
    for (FloatingText& text : texts_) ++text.age;
    std::erase_if(texts_, [](const FloatingText& text) { return text.age >= floating_text_ticks; });
    shake_ticks_ = std::max(0, shake_ticks_ - 1);
    flash_ticks_ = std::max(0, flash_ticks_ - 1);
}

void Effects::clear() {
    motes_.clear();
    texts_.clear();
    shake_ticks_ = flash_ticks_ = freeze_ticks_ = 0;
}

void Effects::draw(Canvas canvas, Point camera) const {
    for (const Mote& mote : motes_) {
        const int frame = particle_motions[index_of(mote.particle)].tumbles
                              ? (mote.age / 5 + mote.life) % particle_frames
                              : mote.age * particle_frames / mote.life;
        canvas.draw(sheet_.cell(frame, static_cast<int>(mote.particle)),
                    mote.at / mote_scale - camera - Point{7, 7});
    }
    for (const auto& [text, at, colour, age] : texts_) {
        const int left = floating_text_ticks - age;
        const int rise = 22 - 14 * left * left / (floating_text_ticks * floating_text_ticks);
        font_.draw(canvas, text, at - camera - Point{0, rise},
                   {colour, Align::Centre, Edge::Outline});
    }
}

void Effects::draw_flash(Canvas canvas, const SceneOptions& options) const {
    if (!options.flash || flash_ticks_ == 0) return;
    for (int inset = 0; inset < flash_depth; ++inset) {
        const int alpha = flash_ticks_ * 20 * (flash_depth - inset) / flash_depth;
        canvas.outline(canvas.bounds().grown(-inset), with_alpha(flash_colour_, alpha));
    }
}

Point Effects::shake(const SceneOptions& options) const {
    constexpr std::array<Point, 4> jolts{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
    if (!options.shake || shake_ticks_ == 0) return {};
    return jolts[shake_ticks_ / 2 % jolts.size()] * (shake_ticks_ > 6 ? 2 : 1);
}

int Effects::take_freeze() { return std::exchange(freeze_ticks_, 0); }

} // namespace burrowbound
