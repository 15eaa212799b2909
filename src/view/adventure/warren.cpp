#include "view/adventure/warren.hpp"

#include "view/adventure/scenery.hpp"

#include <algorithm>
#include <cstdlib>

namespace burrowbound::adventure {
namespace {

using platformer::stand;

constexpr int yard_y = 8 * tile_size;
constexpr Rect hall{2 * tile_size, 10 * tile_size, 48 * tile_size, 4 * tile_size};
constexpr int portrait_pitch = 25;

constexpr Point in_yard(int column) { return {column * tile_size + tile_size / 2, yard_y}; }
constexpr Point in_hall(int column) { return {in_yard(column).x, hall.bottom()}; }

constexpr Point oak_door = in_yard(38);
constexpr Point hall_door = in_hall(37);

/// Parts of the oak's picture.
constexpr Rect oak_bark{48, 71, 32, 8};
constexpr Rect oak_doorway{48, 79, 32, 25};

/// By sibling. Each one's belongings stand just to the left.
constexpr std::array<Point, sibling_count> homes{
    in_yard(48), in_yard(22), in_hall(43), in_hall(40), in_yard(21) - Point{0, 3 * tile_size},
    in_hall(48), in_yard(30), in_yard(13), in_yard(18), in_hall(31),
    in_yard(9),  in_hall(25),
};

std::vector<Spot> spots_for(const Progress& progress) {
    using enum Spot::Kind;
    std::vector<Spot> spots{{Signpost, in_yard(43)},
                            {Book, in_hall(35)},
                            {MoleHole, in_yard(26)},
                            {OakDoor, oak_door},
                            {HallDoor, hall_door}};
    if (progress.hardships_open > 0) spots.push_back({Crown, in_yard(40)});
    for (int number = 0; number < sibling_count; ++number) {
        const auto who = static_cast<burrowbound::Sibling>(number);
        spots.push_back({Portrait, in_hall(4) + Point{portrait_pitch * number, 0}, who});
        if (progress.home.has(who)) spots.push_back({Sibling, homes[number], who});
    }
    return spots;
}

void draw_hall(const Canvas& level, const AdventureArt& sheets, bool festive, int tick) {
    // The wall goes on behind the shafts that lead down to it.
    draw_tiled(level, sheets.furniture(Furniture::Wall),
               {hall.x - 4, yard_y + 2, hall.width + 8, hall.bottom() - yard_y});
    draw_tiled(level, sheets.furniture(Furniture::Panelling),
               {hall.x, hall.bottom() - 16, hall.width, 14});
    for (const int column : {23, 28, 45}) {
        draw_tiled(level, sheets.furniture(Furniture::Post),
                   {column * tile_size - 3, hall.y, 6, hall.height});
    }
    draw_tiled(level, sheets.oak().part(oak_bark),
               {hall_door.x - oak_bark.width / 2, hall.y, oak_bark.width, hall.height});
    draw_tiled(level, sheets.furniture(festive ? Furniture::Bunting : Furniture::Roots),
               {hall.x, hall.y, hall.width, 16});
    for (const int column : {2, 25, 31, 35, 41, 47}) {
        const Point hook{in_hall(column).x, hall.y};
        draw_glow(level.clipped(hall), hook + Point{0, 10}, 40, palette::fire[3],
                  tick + 9 * column);
        level.draw(sheets.furniture(Furniture::Lamp), hook - Point{16, 0});
    }
    stand(level, sheets.furniture(Furniture::Table), in_hall(45) + Point{2, 0});
    stand(level, sheets.furniture(Furniture::Barrel), in_hall(27));
    stand(level, sheets.furniture(Furniture::Barrel), in_hall(2) + Point{2, 0});
}

void draw_portrait(const Canvas& level, const UiArt& ui, const Spot& spot, const Progress& progress,
                   bool looked_at) {
    const Sprite frame = ui.adventure.furniture(Furniture::PictureFrame);
    const Rect area{spot.foot.x - frame.area.width / 2, hall.y + 14, frame.area.width,
                    frame.area.height};
    if (looked_at) level.fill(area.grown(1), palette::white);
    level.draw(frame, area.corner());
    const bool home = progress.home.has(spot.sibling);
    level.clipped(area.grown(-3))
        .draw(ui.adventure.sibling(spot.sibling, SiblingPose::Idle, 0), area.corner() + Point{1, 1},
              {.tint = home ? 0 : palette::earth[2]});
}

void draw_resident(const Canvas& level, const UiArt& ui, const Spot& spot, Point rabbit, int tick) {
    const bool greeting =
        std::abs(rabbit.x - spot.foot.x) < 36 && std::abs(rabbit.y - spot.foot.y) < 2 * tile_size;
    stand(level, ui.adventure.belongings(spot.sibling), spot.foot - Point{22, 0});
    stand(
        level,
        ui.adventure.sibling(spot.sibling, greeting ? SiblingPose::Cheer : SiblingPose::Idle, tick),
        along_arc(spot.foot, spot.foot, greeting ? 12 : 0, tick % 36, 24),
        {.mirror = rabbit.x < spot.foot.x});
}

int reach_of(Spot::Kind kind) {
    using enum Spot::Kind;
    if (kind == OakDoor || kind == HallDoor) return 11;
    return kind == Portrait ? portrait_pitch / 2 : 20;
}

} // namespace

std::string warren_plan(std::optional<Point> doorstep) {
    std::string plan = R"(##....................................................
##....................................................
##...........ooo......................................
##...:::.....:::......................................
##...:::.....:::......................................
##.................%%%%...............................
##....................................................
##.................................................F..
####:::##########################=####################
####:::##########################=####################
##...............................=................####
##...............................=................####
##...............................=................####
##...............................=................####
######################################################
######################################################
######################################################
)";
    const Point start = doorstep.value_or(in_yard(42)) / tile_size - Point{0, 1};
    const auto row_length = static_cast<int>(plan.find('\n')) + 1;
    plan[start.y * row_length + start.x] = 'M';
    return plan;
}

Point beyond(const Spot& door) { return door.kind == Spot::Kind::OakDoor ? hall_door : oak_door; }

std::optional<Spot> spot_at(const Progress& progress, Point feet) {
    for (const Spot& spot : spots_for(progress)) {
        if (std::abs(feet.x - spot.foot.x) <= reach_of(spot.kind) &&
            std::abs(feet.y - spot.foot.y) <= 2)
            return spot;
    }
    return std::nullopt;
}

Sprite picture_of(const UiArt& ui, const Spot& spot, const Progress& progress, int tick) {
    const auto piece = [&](Furniture which) { return trimmed(ui.adventure.furniture(which)); };
    switch (spot.kind) {
    case Spot::Kind::Signpost: return piece(Furniture::Signpost);
    case Spot::Kind::Book: return piece(Furniture::Book);
    case Spot::Kind::Crown: return piece(Furniture::Crown);
    case Spot::Kind::MoleHole: return piece(Furniture::MoleHole);
    case Spot::Kind::OakDoor:
    case Spot::Kind::HallDoor: return ui.adventure.oak().part(oak_doorway);
    default: break;
    }
    const bool home = progress.home.has(spot.sibling);
    return ui.adventure.sibling(spot.sibling, home ? SiblingPose::Idle : SiblingPose::Cry, tick);
}

void draw_warren(const Canvas& level, const UiArt& ui, const Progress& progress, Point rabbit,
                 int tick) {
    draw_hall(level, ui.adventure, progress.hardships_open > 0, tick);
    const std::optional<Spot> here = spot_at(progress, rabbit);
    stand(level, ui.adventure.oak(), oak_door + Point{0, 1});
    for (const Spot& spot : spots_for(progress)) {
        if (spot.kind == Spot::Kind::Portrait) {
            draw_portrait(level, ui, spot, progress, spot == here);
        } else if (spot.kind == Spot::Kind::Sibling) {
            draw_resident(level, ui, spot, rabbit, tick);
        } else if (spot.kind != Spot::Kind::OakDoor) {
            stand(level, picture_of(ui, spot, progress, tick), spot.foot);
        }
    }
}

} // namespace burrowbound::adventure
