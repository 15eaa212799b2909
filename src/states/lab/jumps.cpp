#include "states/lab/jumps.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::lab {
namespace {

/// Empty columns at the left of a cut-out, where the start that every level needs has room.
constexpr int cut_out_margin = 5;
constexpr int longest_flight = 4 * ticks_per_second;

int ticks_in_air(const Hero& hero) { return 2 * hero.gravity.rise_ticks; }
/// On level ground.
int jump_length(const Hero& hero) { return hero.walk_speed * ticks_in_air(hero); }

std::string jump_tiles_text(const Hero& hero) {
    const int tenths = (10 * jump_length(hero) + platformer::tile / 2) / platformer::tile;
    return fmt::format("{}.{}", tenths / 10, tenths % 10);
}

/// The ground and the blocks of some columns, as a level of their own.
std::shared_ptr<const GameLevel> cut_out(const GameLevel& level, int first, int end) {
    auto part = std::make_shared<GameLevel>();
    const int shift = cut_out_margin - first;
    part->tiles = TileMap{end + shift, level.tiles.height()};
    part->objects = {{ObjectType::Start, Prize::None, {2, 0}},
                     {ObjectType::Flag, Prize::None, {3, 0}}};
    for (int x = first; x < end; ++x) {
        std::ranges::copy(level.tiles.column(x), part->tiles.column(x + shift).begin());
        for (const LevelObject object : in_column(level.objects, x)) {
            if (object.type == ObjectType::Block)
                part->objects.push_back({object.type, object.prize, object.cell + Point{shift, 0}});
        }
    }
    return part;
}

struct Flight {
    std::vector<Point> feet;
    bool across = false;
};

/// Holds Jump, and Right until the hero is well over the first column beyond the gap.
Flight fly(platformer::Body body, const platformer::Surroundings& around, int far_edge) {
    const Hero& hero = around.terrain.hero();
    body.velocity.x = hero.walk_speed;
    Flight flight{{body.position}};
    do {
        Events events;
        const bool over = body.position.x >= far_edge + 3 * platformer::tile / 4;
        move_hero(body, over ? Input{Button::Jump} : Button::Jump | Button::Right, around, events);
        flight.feet.push_back(body.position);
    } while (body.stance == platformer::Stance::Air && std::ssize(flight.feet) < longest_flight &&
             body.position.y < around.terrain.height() * platformer::tile);
    flight.across =
        body.stance == platformer::Stance::Ground && body.position.x + hero.size.x / 2 > far_edge;
    return flight;
}

GapJump measure_jump(const GameLevel& level, const Hero& hero, int begin, int end, int floor) {
    const int reach = (jump_length(hero) + hero.size.x) / platformer::tile + 2;
    const int first = std::max(0, begin - reach);
    const platformer::Terrain terrain{
        cut_out(level, first, std::min(level.tiles.width(), begin + 2 * reach)), hero};
    const platformer::Surroundings around{terrain};
    const Point shift{(cut_out_margin - first) * platformer::tile, 0};
    const auto in_level = [&](Point feet) { return platformer::to_pixels(feet - shift); };

    // One flight for each tick of the run-up, back from the last place to stand.
    std::vector<Flight> flights;
    for (Point feet = shift + Point{begin * platformer::tile + hero.size.x / 2 - platformer::pixel,
                                    floor * platformer::tile};
         around.has_room(feet); feet.x -= hero.walk_speed) {
        const platformer::Body body = hero_at(feet, around);
        if (body.stance != platformer::Stance::Ground) break;
        flights.push_back(fly(body, around, end * platformer::tile + shift.x));
    }
    GapJump jump{begin, end};
    if (flights.empty()) return jump;
    int shown = 0;
    for (int index = 0, run = 0; index < std::ssize(flights); ++index) {
        run = flights[index].across ? run + 1 : 0;
        if (run <= jump.window) continue;
        jump.window = run;
        jump.earliest = in_level(flights[index].feet.front());
        jump.latest = in_level(flights[index + 1 - run].feet.front());
        shown = index - run / 2;
    }
    for (const Point feet : flights[shown].feet) jump.arc.push_back(in_level(feet));
    return jump;
}

void draw_edged(const Canvas& world, Rect area, Colour colour) {
    world.fill(area.grown(1), palette::black);
    world.fill(area, colour);
}

/// As long as a jump on level ground, with a notch for each tile.
void draw_ruler(const Canvas& world, const UiArt& ui, const Hero& hero, Point from) {
    const Rect ruler{from.x, from.y, platformer::to_pixels(jump_length(hero)) + 1, 4};
    draw_edged(world, ruler, palette::cream);
    for (int along = 0; along < ruler.width; along += tile_size / 2) {
        world.fill({ruler.x + along, ruler.y, 1, along % tile_size == 0 ? 4 : 2},
                   palette::earth[1]);
    }
    ui.small.draw(world, jump_tiles_text(hero), {ruler.centre().x, ruler.y - 10},
                  {palette::cream, Align::Centre, Edge::Outline});
}

void draw_arc(const Canvas& world, const Hero& hero, const GapJump& jump, Colour colour) {
    // All of the dark edge first, so that it never cuts the line.
    for (const int edge : {1, 0}) {
        for (std::size_t tick = 1; tick < jump.arc.size(); ++tick) {
            const auto [top, bottom] = std::minmax(jump.arc[tick - 1].y, jump.arc[tick].y);
            world.fill(Rect{jump.arc[tick].x, top - 1, 1, std::max(1, bottom - top)}.grown(edge),
                       edge > 0 ? palette::black : colour);
        }
    }
    const Rect box = platformer::box_at(jump.arc.front(), platformer::to_pixels(hero.size));
    world.fill(box, with_alpha(palette::black, 110));
    world.outline(box, colour);
}

} // namespace

std::optional<GapJump> jump_over(const LevelStudy& study, int column) {
    const GameLevel& level = study.level();
    const int made = study.columns_made();
    const auto open = [&](int x) { return x >= 0 && x < made && study.is_chasm(x); };
    if (!open(column)) return std::nullopt;
    int begin = column;
    int end = column;
    while (open(begin - 1)) --begin;
    while (open(end)) ++end;
    const auto floor = begin > 0 ? first_ground(level.tiles, begin - 1) : std::nullopt;
    if (!floor || end == made) return std::nullopt;
    return measure_jump(level, study.player(), begin, end, *floor);
}

std::string describe_jump(const Words& words, const Hero& hero, const GapJump& jump) {
    const int hundredths = (100 * ticks_in_air(hero) + ticks_per_second / 2) / ticks_per_second;
    return words.say(jump.window > 0 ? "story.jump" : "story.no_jump",
                     {{"speed", hero.walk_speed * ticks_per_second / platformer::pixel},
                      {"seconds", fmt::format("{}.{:02}", hundredths / 100, hundredths % 100)},
                      {"tiles", jump_tiles_text(hero)},
                      {"columns", jump.end - jump.begin},
                      {"ticks", jump.window}});
}

std::vector<Rect> draw_jumps(const Canvas& world, const UiArt& ui, const Hero& hero,
                             std::span<const GapJump> jumps) {
    std::vector<Rect> labels;
    for (const GapJump& jump : jumps) {
        if (jump.arc.empty()) continue;
        const Point take_off = jump.arc.front();
        const Colour colour = jump.window > 0 ? palette::leaf[3] : palette::fire[2];
        draw_ruler(world, ui, hero, take_off - Point{0, 4});
        draw_arc(world, hero, jump, colour);
        if (jump.window > 0) {
            const int width = jump.latest.x - jump.earliest.x + 1;
            draw_edged(world, {jump.earliest.x, take_off.y + 2, width, 3}, palette::leaf[3]);
        }
        const std::string label = ui.words.say("lab.window", {{"ticks", jump.window}});
        const int width = ui.font.width(label);
        const Rect area{take_off.x - width / 2, take_off.y + 9, width, ui.font.cap_height()};
        const Rect room = world.bounds();
        if (!room.contains(area.corner()) || !room.contains({area.right(), area.bottom()}) ||
            (!labels.empty() && labels.back().overlaps(area)))
            continue;
        world.fill(area.grown(2), palette::black);
        ui.font.draw(world, label, area.corner(), {colour, Align::Left, Edge::None});
        labels.push_back(area.grown(3));
    }
    return labels;
}

} // namespace burrowbound::lab
