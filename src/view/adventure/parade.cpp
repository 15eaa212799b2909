#include "view/adventure/parade.hpp"

#include "view/adventure/scenery.hpp"

#include <algorithm>
#include <ranges>

namespace burrowbound::adventure {
namespace {

/// The top of the ground in a column, under this x.
Point on_the_ground(const TileMap& tiles, int x) {
    int row = tiles.height();
    while (is_solid(tiles.at({x / tile_size, row - 1}))) --row;
    return {x, row * tile_size};
}

} // namespace

std::string_view road_home_plan() {
    return R"(....................................................................................
....................................................................................
....................................................................................
....................................................................................
.....................................ooo............................................
....................................o...o.....................oo....................
...................ooo.......................................o..o...................
..........M.................ooo..........#######........ooo.........................
################.......###########.....###########..................................
################################################################.............F......
####################################################################################
####################################################################################
####################################################################################
)";
}

Parade::Parade(const platformer::World& world, Siblings rescued, Siblings home)
    : door_{platformer::foot_of(world.goal().cell) + Point{40, 0}} {
    const Point start = platformer::to_pixels(world.hero().position);
    for (const Sibling who : rescued.members()) walkers_.push_back({who, start, true});
    home = home.without(rescued);
    int waiting = 0;
    for (const Sibling who : home.members()) {
        const int x = start.x + (door_.x - start.x - 140) * ++waiting / home.size();
        walkers_.push_back({.who = who,
                            .at = on_the_ground(world.level().tiles, x / tile_size * tile_size + 8),
                            .faces_left = true});
    }
    for (std::size_t age = 0; age <= delay_of(walkers_.size()); ++age)
        trail_.push_back({start - Point{static_cast<int>(age) * 3 / 2, 0}});
    for (std::size_t place = 0; place < rescued.members().size(); ++place)
        walkers_[place].at = goal_of(place);
}

int Parade::followers() const {
    return static_cast<int>(std::ranges::count(walkers_, true, &Walker::following));
}

/// A long line closes up, so that all of it stays on the screen.
std::size_t Parade::delay_of(std::size_t place) const {
    return 3 + (place + 1) * (walkers_.size() > 6 ? 6 : 9);
}

/// The trail stands still when the rabbit does, but leaves nobody hanging in the air.
void Parade::leave_footprint(const platformer::World& world) {
    const Footprint now{platformer::to_pixels(world.hero().position),
                        world.hero().stance != platformer::Stance::Ground};
    bool moving = now.at != trail_.front().at;
    for (int place = 0; place < followers(); ++place)
        moving = moving || trail_[delay_of(place)].airborne;
    if (!moving) return;
    trail_.push_front(now);
    trail_.pop_back();
}

Point Parade::goal_of(std::size_t place) const {
    if (ticks_at_home_ == 0) return trail_[delay_of(place)].at;
    // They gather on both sides of the flag and the door.
    const int rank = static_cast<int>(place);
    return door_ + Point{rank % 3 == 0 ? 14 * (rank / 3) : -62 - 15 * (rank - rank / 3 - 1), 0};
}

Events Parade::update(const platformer::World& world) {
    constexpr int fastest = 6;
    ++tick_;
    if (world.status() == Status::Won) ++ticks_at_home_;
    leave_footprint(world);
    Events events;
    for (std::size_t place = 0; place < walkers_.size(); ++place) {
        Walker& walker = walkers_[place];
        if (!walker.following && trail_.front().at.x >= walker.at.x) {
            walker.following = true;
            events.add(Event::HeartTaken, walker.at - Point{0, 20});
        }
        const Point goal = goal_of(place);
        // One who has just joined cheers until the end of the line comes by.
        if (!walker.following || (walker.faces_left && !walker.running && ticks_at_home_ == 0 &&
                                  goal.x < walker.at.x - fastest))
            continue;
        const int pace = ticks_at_home_ > 0 ? 2 : fastest;
        const Point step{std::clamp(goal.x - walker.at.x, -pace, pace),
                         std::clamp(goal.y - walker.at.y, -fastest, fastest)};
        walker.at += step;
        walker.running = step != Point{};
        if (step.x != 0) walker.faces_left = step.x < 0;
    }
    if (ticks_at_home_ % 50 == 49 && ticks_at_home_ < 200)
        events.add(Event::CheckpointReached, door_ + Point{ticks_at_home_ * 7 % 120 - 90, -50});
    return events;
}

void Parade::draw(const Canvas& level, const UiArt& ui) const {
    const AdventureArt& sheets = ui.adventure;
    platformer::stand(level, sheets.oak(), door_ + Point{0, 1});
    draw_tiled(level, sheets.furniture(Furniture::Bunting), {door_.x - 48, door_.y - 44, 96, 12});
    draw_glow(level, door_ - Point{0, 14}, 22, palette::fire[4], tick_);
    platformer::stand(level, sheets.furniture(Furniture::Table), door_ + Point{46, 0});
    for (const Walker& walker : walkers_ | std::views::reverse) {
        const bool cheers = !walker.following || ticks_at_home_ > 0;
        const SiblingPose pose = walker.running ? SiblingPose::Run
                                 : cheers       ? SiblingPose::Cheer
                                                : SiblingPose::Idle;
        const int beat = tick_ + 7 * static_cast<int>(walker.who);
        const Point foot =
            pose == SiblingPose::Cheer
                ? along_arc(walker.at, walker.at, 8, beat % 32, 20)
                : along_arc(walker.at, walker.at, walker.running ? 3 : 0, beat % 12, 12);
        platformer::stand(level, sheets.sibling(walker.who, pose, tick_), foot,
                          {.mirror = walker.faces_left});
    }
}

} // namespace burrowbound::adventure
