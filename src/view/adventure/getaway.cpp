#include "view/adventure/getaway.hpp"

#include "view/adventure/cards.hpp"
#include "view/adventure/mole_king.hpp"
#include "view/adventure/scenery.hpp"
#include "view/rabbit.hpp"

#include <algorithm>

namespace burrowbound::adventure {
namespace {

/// Where each thing stands.
namespace cave {
constexpr int ground = 132;
constexpr Point landing{56, ground};
constexpr Point rockfall{142, ground};
constexpr Point halt{100, ground};
constexpr Point freed{84, ground};
constexpr Point crown{176, ground + 1};
constexpr Point sack{208, ground + 1};
constexpr Point king{244, ground};
constexpr Point hole{286, ground + 1};
constexpr Point below_hole = hole + Point{0, 56};
} // namespace cave

/// The tick at which each part of the getaway begins.
namespace moment {
constexpr int landed = 28;
constexpr int cry = 50;
constexpr int taunt = 170;
constexpr int leap = 290;
constexpr int stamp = 314;
constexpr int flight = 384;
constexpr int gone = 420;
constexpr int turned = 470;
} // namespace moment

struct GetawayLines {
    std::string_view cry, taunt, onward;
};

/// For each meeting.
constexpr auto getaway_lines = std::to_array<GetawayLines>({
    {"getaway.cry", "getaway.taunt", "getaway.onward"},
    {"getaway.cry_again", "getaway.taunt_again", "getaway.onward_again"},
    {"getaway.cry_last", "getaway.taunt_last", "getaway.onward_last"},
});

/// How many boulders lie in each course of the heap, from the ground up to the roof.
constexpr std::array boulder_courses{4, 3, 4, 3, 2, 3, 2, 3, 2, 3, 2};
constexpr Point boulder_pitch{14, 12};
constexpr int boulder_fall_ticks = 14;

constexpr int course_lands_at(int course) {
    return moment::stamp + boulder_fall_ticks + 4 * course;
}

} // namespace

Getaway::Getaway(const PlatformerArt& art, const DungeonArt& dungeon_art, const UiArt& ui,
                 Sibling captive, Meeting meeting)
    : art_{&art}, dungeon_art_{&dungeon_art}, ui_{&ui}, captive_{captive}, meeting_{meeting},
      effects_{art.effects} {}

Point Getaway::heap_foot() const { return is_last() ? cave::king : cave::rockfall; }

/// Where one who stood at `from` is, on the way out.
Point Getaway::running_off(Point from) const {
    return along_arc(from, {-tile_size, cave::ground}, 0, tick_ - moment::turned,
                     length - half_wipe - moment::turned);
}

Events Getaway::update() {
    ++tick_;
    Events events;
    if (tick_ == moment::landed) events.add(Event::Landed, cave::landing);
    if (tick_ == moment::cry) events.add(Event::PotLifted, is_last() ? cave::freed : cave::sack);
    if (tick_ == moment::taunt) events.add(Event::BossRoared, cave::king - Point{0, 24});
    if (tick_ == moment::stamp) events.add(Event::BossSlammed, cave::king);
    for (int course = 0; course < std::ssize(boulder_courses); course += 3) {
        if (tick_ == course_lands_at(course))
            events.add(Event::RockFell, heap_foot() - Point{0, boulder_pitch.y * course});
    }
    if (tick_ == moment::gone - 10 && !is_last()) events.add(Event::BossSlammed, cave::hole);
    effects_.update();
    effects_.add(events);
    return events;
}

void Getaway::draw_sack(const Canvas& canvas) const {
    constexpr int peep_ticks = 8;
    constexpr int head_height = 17;
    const AdventureArt& sheets = ui_->adventure;
    Point foot = along_arc(cave::sack, cave::below_hole, 70, tick_ - moment::flight - 6,
                           moment::gone - moment::flight);
    if (tick_ < moment::cry) foot.x += tick_ / 5 % 3 - 1;
    const int peep = std::clamp(tick_ - moment::cry, 0, peep_ticks) * head_height / peep_ticks;
    platformer::stand(canvas, sheets.sibling(captive_, SiblingPose::Cry, tick_),
                      foot - Point{0, peep}, {.mirror = true});
    platformer::stand(canvas, sheets.furniture(Furniture::Sack), foot);
}

void Getaway::draw_king(const Canvas& canvas) const {
    Point foot =
        along_arc(cave::king, cave::king, 30, tick_ - moment::leap, moment::stamp - moment::leap);
    KingPose pose = tick_ / 16 % 2 == 0 ? KingPose::Standing : KingPose::Stepping;
    if (tick_ >= moment::taunt)
        pose = tick_ / 10 % 2 == 0 ? KingPose::Gloating : KingPose::Standing;
    if (is_last() && tick_ >= course_lands_at(3)) return;
    if (tick_ >= moment::flight) {
        foot = along_arc(cave::king, cave::below_hole, 60, tick_ - moment::flight,
                         moment::gone - moment::flight);
    }
    if (foot != cave::king) pose = KingPose::Roaring;
    platformer::stand(canvas, king_frame(*dungeon_art_, pose, meeting_ != Meeting::First), foot);
}

void Getaway::draw_rockfall(const Canvas& canvas) const {
    const Sprite boulder =
        dungeon_art_->fixtures.cell(dungeon::fixture_cell(dungeon::Fixture::Rock, 0));
    for (int course = 0; course < std::ssize(boulder_courses); ++course) {
        const int count = boulder_courses[course];
        for (int place = 0; place < count; ++place) {
            const int left = std::max(course_lands_at(course) + place - tick_, 0);
            const Point rest = heap_foot() + Point{boulder_pitch.x * (2 * place + 1 - count) / 2,
                                                   2 - boulder_pitch.y * course};
            platformer::stand(canvas, boulder,
                              rest - Point{0, left * cave::ground / boulder_fall_ticks},
                              {.mirror = (course + place) % 2 == 0, .flip = place % 3 == 1});
        }
    }
}

void Getaway::draw_rabbit(const Canvas& canvas) const {
    constexpr int recoil_ticks = 18;
    constexpr int struck = course_lands_at(0);
    constexpr Point farthest = cave::halt + Point{14, 0};
    Point foot = is_last() ? cave::landing : cave::halt;
    RabbitPose pose = RabbitPose::Idle;
    if (tick_ >= moment::turned) {
        return platformer::stand(canvas, rabbit_frame(art_->rabbit, RabbitPose::Run, tick_),
                                 running_off(foot), {.mirror = true});
    }
    if (tick_ < moment::leap || is_last()) {
        foot = along_arc({cave::landing.x - 24, 0}, cave::landing, 30, tick_, moment::landed);
        if (tick_ < moment::landed) pose = RabbitPose::Fall;
    } else if (tick_ < struck) {
        foot = along_arc(cave::landing, farthest, 0, tick_ - moment::leap, struck - moment::leap);
        pose = RabbitPose::Run;
    } else if (tick_ < struck + recoil_ticks) {
        foot = along_arc(farthest, cave::halt, 10, tick_ - struck, recoil_ticks);
        pose = RabbitPose::Hurt;
    }
    platformer::stand(canvas, rabbit_frame(art_->rabbit, pose, tick_), foot);
}

void Getaway::draw_freed_captive(const Canvas& canvas) const {
    const bool runs = tick_ >= moment::turned;
    const SiblingPose pose = runs                      ? SiblingPose::Run
                             : tick_ >= moment::flight ? SiblingPose::Cheer
                                                       : SiblingPose::Idle;
    const Point foot =
        runs ? running_off(cave::freed)
             : along_arc({cave::landing.x, 0}, cave::freed, 30, tick_ - 10, moment::landed);
    platformer::stand(canvas, ui_->adventure.sibling(captive_, pose, tick_), foot,
                      {.mirror = runs});
}

void Getaway::draw_lost_crown(const Canvas& canvas) const {
    constexpr int bounce_ticks = 36;
    constexpr Rect without_its_stump{9, 16, 13, 7};
    const int flown = tick_ - course_lands_at(3);
    if (flown < 0) return;
    platformer::stand(canvas, ui_->adventure.furniture(Furniture::Crown).part(without_its_stump),
                      along_arc(cave::king - Point{0, 36}, cave::crown, 30, flown, bounce_ticks));
}

void Getaway::draw_words(const Canvas& canvas) const {
    const Words& words = ui_->words;
    const GetawayLines& lines = getaway_lines[index_of(meeting_)];
    const auto speak = [&](const std::string& line, Point head, Colour frame) {
        const int half = ui_->font.width(line) / 2 + 10;
        draw_label(canvas, *ui_, line, {std::clamp(head.x, half, screen.width - half), head.y - 3},
                   {.frame = frame});
        for (int row = 0; row < 3; ++row)
            canvas.fill({head.x - 2 + row, head.y - 3 + row, 5 - 2 * row, 1}, frame);
    };
    if (tick_ >= moment::cry && tick_ < moment::taunt) {
        speak(words.say(lines.cry, {{"name", words.name("sibling", name(captive_))}}),
              is_last() ? cave::freed - Point{0, 30} : cave::sack - Point{0, 44}, palette::cream);
    } else if (tick_ >= moment::taunt && tick_ < moment::leap) {
        speak(words.say(lines.taunt), cave::king - Point{0, 46}, palette::fire[2]);
    } else if (tick_ >= moment::flight) {
        draw_story_line(canvas, *ui_, words.say(lines.onward), tick_ - moment::flight);
    }
}

void Getaway::draw(const Canvas& canvas, const SceneOptions& options) const {
    // What a shake uncovers at the edges is as dark as the cave.
    canvas.fill(screen, palette::black);
    const Canvas shaken = canvas.shifted(effects_.shake(options));
    draw_cavern(shaken, *art_, *ui_, cave::ground);
    const Canvas above = shaken.clipped({0, 0, screen.width, cave::ground + 1});
    draw_glow(above, cave::king - Point{16, 16}, 64, palette::fire[3], tick_);
    if (!is_last()) draw_sack(above);
    draw_king(above);
    platformer::stand(shaken, ui_->adventure.furniture(Furniture::MoleHole), cave::hole);
    draw_rockfall(shaken);
    draw_rabbit(shaken);
    if (is_last()) {
        draw_freed_captive(shaken);
        draw_lost_crown(shaken);
    }
    effects_.draw(shaken, {});
    if (options.hud) draw_words(canvas);
}

} // namespace burrowbound::adventure
