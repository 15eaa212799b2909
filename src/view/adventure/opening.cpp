#include "view/adventure/opening.hpp"

#include "view/adventure/cards.hpp"
#include "view/adventure/mole_king.hpp"
#include "view/adventure/scenery.hpp"
#include "view/rabbit.hpp"

#include <algorithm>

namespace burrowbound::adventure {
namespace {

constexpr int lawn = 124;
constexpr Point oak_foot{70, lawn + 1};
constexpr Point mole_hole{200, lawn + 1};
constexpr Point sack_foot{234, lawn + 1};
constexpr int tunnel_depth = 26;

/// The tick at which each part of the story begins.
namespace cue {
constexpr int digging = 170;
constexpr int eruption = 340;
constexpr int snatching = 420;
constexpr int escape = 590;
constexpr int getaway = 622;
constexpr int waking = 692;
constexpr int running = 750;
constexpr int leap = 800;
constexpr int dive = 834;
} // namespace cue

constexpr int ticks_between_snatches = 13;
constexpr int snatch_flight = 24;

constexpr std::array<int, sibling_count> places_at_play{14,  120, 44, 156, 304, 98,
                                                        176, 266, 28, 138, 285, 248};

int snatched_at(int number) { return cue::snatching + ticks_between_snatches * number; }

/// Where the Mole King has dug to. He comes in level from the left, and then turns up.
Point tunnel_end(int tick) {
    constexpr int climb = 16;
    const Point corner = mole_hole + Point{0, tunnel_depth};
    if (tick > cue::eruption - climb)
        return along_arc(corner, mole_hole + Point{0, 10}, 0, tick - cue::eruption + climb, climb);
    return along_arc({-16, corner.y}, corner, 0, tick - cue::digging,
                     cue::eruption - climb - cue::digging) +
           Point{0, platformer::hover(tick / 2)};
}

/// And where he has dug to on his way off, to the right and down.
Point escape_end(int tick) {
    return along_arc(mole_hole + Point{0, tunnel_depth}, {screen.width + 60, screen.height - 6}, 4,
                     tick - cue::getaway, cue::waking - cue::getaway);
}

/// The hollow that is left along a way between two ticks.
void draw_hollow(const Canvas& canvas, Point (*way)(int), int from, int until, int size,
                 Colour colour) {
    for (int tick = from; tick <= until; tick += 2) {
        const Point at = way(tick);
        const int rough = size - tick / 6 % 2;
        canvas.fill({at.x - rough, at.y - rough + 3, 2 * rough, 2 * rough - 6}, colour);
        canvas.fill({at.x - rough + 3, at.y - rough, 2 * rough - 6, 2 * rough}, colour);
    }
}

} // namespace

Opening::Opening(const PlatformerArt& art, const DungeonArt& dungeon_art, const UiArt& ui)
    : art_{&art}, dungeon_art_{&dungeon_art}, ui_{&ui}, effects_{art.effects} {}

Events Opening::update() {
    ++tick_;
    Events events;
    if (tick_ > cue::digging && tick_ < cue::eruption && tick_ % 24 == 0)
        events.add(Event::PotBroken, {tunnel_end(tick_).x, lawn});
    if (tick_ == cue::eruption || tick_ == cue::escape + 24)
        events.add(Event::BossSlammed, mole_hole);
    if (tick_ == cue::eruption + 30) events.add(Event::BossRoared, mole_hole - Point{0, 24});
    for (int number = 0; number < sibling_count; ++number) {
        if (tick_ == snatched_at(number))
            events.add(Event::PotLifted, {places_at_play[number], lawn});
    }
    if (tick_ == cue::waking) events.add(Event::Landed, oak_foot);
    if (tick_ == cue::waking + 28) events.add(Event::SnailAlerted, oak_foot);
    if (tick_ == cue::leap) events.add(Event::Jumped, {mole_hole.x - 50, lawn});
    if (tick_ == cue::dive) events.add(Event::Sprung, mole_hole);
    effects_.update();
    effects_.add(events);
    return events;
}

void Opening::draw_tunnel(const Canvas& canvas) const {
    for (const auto& [size, colour] : {std::pair{12, palette::earth[0]}, {10, palette::black}}) {
        const Canvas below = canvas.clipped(screen.moved({0, lawn + 4}));
        draw_hollow(below, tunnel_end, cue::digging, std::min(tick_, cue::eruption), size, colour);
        draw_hollow(below, escape_end, cue::getaway, std::min(tick_, cue::waking), size, colour);
    }
    // Only his crown and his face show in the dark.
    const DrawStyle dim{.tint = with_alpha(palette::black, 60)};
    const KingPose tread = tick_ / 8 % 2 == 0 ? KingPose::Standing : KingPose::Stepping;
    const Sprite head = king_frame(*dungeon_art_, tread).part({15, 8, 18, 21});
    if (tick_ > cue::digging && tick_ < cue::eruption)
        draw_centred(canvas, head, tunnel_end(tick_), dim);
    if (tick_ > cue::getaway) draw_centred(canvas, head, escape_end(tick_), dim);
    if (constexpr int lag = 8; tick_ > cue::getaway + lag) {
        draw_centred(canvas, trimmed(ui_->adventure.furniture(Furniture::Sack)),
                     escape_end(tick_ - lag), dim);
    }
    if (tick_ > cue::dive + 6) {
        draw_centred(canvas, rabbit_frame(art_->rabbit, RabbitPose::Run, tick_),
                     escape_end(tick_ - cue::dive - 6 + cue::getaway) - Point{0, 5});
    }
}

void Opening::draw_sibling(const Canvas& canvas, int number) const {
    const auto who = static_cast<Sibling>(number);
    const int flown = tick_ - snatched_at(number);
    if (flown >= snatch_flight) return;
    Point foot{places_at_play[number], lawn};
    SiblingPose pose = SiblingPose::Idle;
    bool mirror = tick_ < cue::eruption ? (tick_ / 40 + number) % 2 == 0 : foot.x > mole_hole.x;
    if (tick_ < cue::digging + 8) {
        const int beat = (tick_ + 11 * number) % 48;
        if (number % 3 != 2) foot = along_arc(foot, foot, 6 + 4 * (number % 3), beat, 22);
        pose = number % 3 == 2 ? SiblingPose::Idle : SiblingPose::Cheer;
        mirror = number % 2 == 0;
    } else if (tick_ < cue::eruption) {
        // The ground heaves as he passes under it.
        foot = along_arc(foot, foot, 7, tunnel_end(tick_).x - foot.x + 12, 24);
    } else if (flown >= 0) {
        foot = along_arc(foot, sack_foot - Point{0, 12}, 56, flown, snatch_flight);
        pose = SiblingPose::Cry;
        mirror = flown / 4 % 2 == 0;
    } else {
        foot = along_arc(foot, foot, 18, tick_ - cue::eruption, 20) + Point{tick_ / 3 % 2, 0};
        pose = SiblingPose::Cry;
    }
    platformer::stand(canvas, ui_->adventure.sibling(who, pose, tick_), foot, {.mirror = mirror});
}

void Opening::draw_king(const Canvas& canvas) const {
    if (tick_ < cue::eruption) return;
    const Canvas above = canvas.clipped({0, 0, screen.width, lawn + 1});
    const Point buried = mole_hole + Point{0, 52};
    const Point risen = mole_hole - Point{0, 2};
    const bool leaving = tick_ >= cue::escape;
    const Point foot = leaving ? along_arc(risen, buried, 40, tick_ - cue::escape, 30)
                               : along_arc(buried, risen, 44, tick_ - cue::eruption, 28);
    const KingPose pose = tick_ < cue::snatching || leaving         ? KingPose::Roaring
                          : tick_ / ticks_between_snatches % 2 == 0 ? KingPose::Gloating
                                                                    : KingPose::Standing;
    Point sack = along_arc(buried, sack_foot, 60, tick_ - cue::eruption - 30, 28);
    if (leaving) sack = along_arc(sack_foot, buried, 56, tick_ - cue::escape - 10, 30);
    if (tick_ > cue::snatching + snatch_flight) sack += Point{tick_ / 5 % 3 - 1, -(tick_ / 7 % 2)};
    platformer::stand(above, ui_->adventure.furniture(Furniture::Sack), sack);
    platformer::stand(above, king_frame(*dungeon_art_, pose), foot);
    platformer::stand(canvas, ui_->adventure.furniture(Furniture::MoleHole), mole_hole);
}

void Opening::draw_rabbit(const Canvas& canvas) const {
    if (tick_ < cue::waking) return;
    const Point doorstep{oak_foot.x, lawn};
    const Point brink{mole_hole.x - 50, lawn};
    Point foot = along_arc(doorstep, brink, 0, tick_ - cue::running, cue::leap - cue::running);
    RabbitPose pose = tick_ < cue::running ? RabbitPose::Idle : RabbitPose::Run;
    if (tick_ >= cue::leap) {
        constexpr int flight = cue::dive - cue::leap + 6;
        foot = along_arc(brink, mole_hole + Point{4, 28}, 54, tick_ - cue::leap, flight);
        pose = tick_ < cue::leap + flight / 2 ? RabbitPose::Jump : RabbitPose::Fall;
    }
    const int since = tick_ - cue::waking;
    platformer::stand(canvas.clipped({0, 0, screen.width, lawn}),
                      rabbit_frame(art_->rabbit, pose, tick_), foot,
                      {.mirror = since > 10 && since < 28,
                       .opacity = static_cast<std::uint8_t>(std::min(255, 32 * since))});
    if (since >= 28 && tick_ < cue::running)
        draw_centred(canvas, dungeon_art_->prop(dungeon::Prop::Alert), foot - Point{0, 33});
}

void Opening::draw_caption(const Canvas& canvas) const {
    constexpr std::array starts{0, cue::digging + 20, cue::snatching, cue::waking};
    const auto part = std::ranges::upper_bound(starts, tick_) - starts.begin();
    draw_story_line(canvas, *ui_, ui_->words.name("opening", std::to_string(part)),
                    tick_ - starts[part - 1]);
}

void Opening::draw(const Canvas& canvas, const SceneOptions& options) const {
    // What a shake uncovers at the edges is the same picture, unshaken.
    draw_countryside(canvas, *art_, Theme::of(Biome::Meadow), lawn, tick_);
    const Canvas shaken = canvas.shifted(effects_.shake(options));
    draw_countryside(shaken, *art_, Theme::of(Biome::Meadow), lawn, tick_);
    platformer::stand(shaken, ui_->adventure.oak(), oak_foot);
    const int gloom = std::clamp(std::min(tick_ - cue::digging, 2 * (cue::leap - tick_)), 0, 130);
    canvas.fill(screen, with_alpha(palette::candy[0], gloom));
    draw_tunnel(shaken);
    for (int number = 0; number < sibling_count; ++number) draw_sibling(shaken, number);
    draw_king(shaken);
    draw_rabbit(shaken);
    effects_.draw(shaken, {});
    if (options.hud) draw_caption(canvas);
}

} // namespace burrowbound::adventure
