#include "view/platformer/lessons.hpp"

#include "view/platformer/art.hpp"
#include "view/platformer/hud.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace burrowbound::platformer {
namespace {

constexpr int hesitation_ticks = 150;
constexpr int stuck_ticks = 6 * ticks_per_second;
constexpr int desperate_ticks = 2 * stuck_ticks;
constexpr int most_optional_showings = 2;
/// A hint outlasts a jump away from its cause.
constexpr int lingering_ticks = 50;
/// A run that is resumed later than this does not begin with the first lesson.
constexpr int first_moments = 1800;
constexpr int sight_columns = 5;
/// In rows: a Burrow from the floor reaches one so low.
constexpr int highest_roof = 3;

struct LessonText {
    const char* label;
    Button button;
    /// It is shown at once up to this stage.
    int new_until;
    /// Up to this stage no route needs it.
    int optional_until = 0;
};

constexpr int any_stage = 1000;
constexpr std::array<LessonText, index_of(Lesson::Jump) + 1> lesson_texts{{
    {"prompt.move", Button::Right, 1},
    {"lesson.surface", Button::Burrow, any_stage},
    {"lesson.dig", Button::Burrow, 1},
    {"lesson.rebound", Button::Burrow, 4},
    {"lesson.pound", Button::Burrow, 1, any_stage},
    {"lesson.snuff", Button::Burrow, 7, any_stage},
    {"lesson.sword_bounce", Button::Sword, 4, 3},
    {"prompt.sword", Button::Sword, 1, any_stage},
    {"lesson.wall_kick", Button::Jump, 2},
    {"lesson.dash", Button::Burrow, 1},
    {"prompt.jump", Button::Jump, 1},
}};

/// Reads the level round the hero for the moves that it calls for.
class NeedFinder {
public:
    explicit NeedFinder(const World& world)
        : world_{world}, tiles_{world.level().tiles}, here_{cell_of(world.hero().position)},
          way_{world.hero().facing} {
        if (is(here_, Tile::Quicksand) && is(here_ - Point{0, 1}, Tile::Quicksand))
            add(Lesson::Surface, here_, {0, -1});
        if (world.ticks() < first_moments && world.level().stage == 1) add(Lesson::Move, here_);
        look_at_enemies();
        look_for_mushrooms();
        if (world.hero().sliding && is_chimney(here_)) add(Lesson::WallKick, here_);
        if (world.hero().stance == Stance::Ground) look_ahead();
    }

    std::vector<Need> needs;

private:
    bool is(Point cell, Tile kind) const { return tiles_.at(cell) == kind; }
    bool is_wall(Point cell) const { return is_solid(tiles_.at(cell)); }
    bool is_open(Point cell) const {
        return is(cell, Tile::Sky) || is(cell, Tile::Support) || is(cell, Tile::Spikes);
    }
    void add(Lesson lesson, Point cell, Point aim = {}) { needs.push_back({lesson, cell, aim}); }

    void look_at_enemies() {
        for (const Enemy& enemy : world_.enemies()) {
            const Point cell = cell_of(enemy.position);
            const Point away = cell - here_;
            if (!enemy.is_dangerous() || away.x * way_ < 0 ||
                std::abs(away.x) > sight_columns + 1 || std::abs(away.y) > 3)
                continue;
            const Point home = world_.level().entities[enemy.id].cell;
            if (enemy.type == EntityType::Wisp) {
                add(Lesson::Snuff, home);
            } else if (enemy.type == EntityType::Bee || enemy.type == EntityType::Gumball) {
                add(Lesson::SwordBounce, home, {0, 1});
            } else if (away.y >= 0) {
                add(Lesson::Sword, cell);
            }
        }
    }

    void look_for_mushrooms() {
        for (int down = 0; down <= 4; ++down) {
            if (is(here_ + Point{0, down}, Tile::Mushroom))
                return add(Lesson::Pound, here_ + Point{0, down}, {0, 1});
        }
    }

    /// Along the floor, as far as the first thing in the way.
    void look_ahead() {
        for (int ahead = 0; ahead <= sight_columns; ++ahead) {
            const Point cell = here_ + Point{ahead * way_, 0};
            const Point floor = cell + Point{0, 1};
            if (!tiles_.contains(cell)) return;
            if (is_wall(cell)) return meet_wall(cell);
            if (is(floor, Tile::Soil) && is(floor + Point{0, 1}, Tile::Soil)) meet_bed(floor);
            if (ahead > 0 && (is(cell, Tile::Spikes) || is_pit(floor))) return meet_gap(cell);
        }
    }

    /// A bed of soil before a high wall, or one that is a plug in the floor.
    void meet_bed(Point top) {
        Point under = top;
        while (is(under, Tile::Soil) && under.y < top.y + 8) ++under.y;
        const Point wall = top + Point{2 * way_, -1};
        if (is(wall, Tile::Ground) && is(wall - Point{0, 3}, Tile::Ground)) {
            add(Lesson::Dig, top - Point{0, 1}, {way_, 1});
        } else if (!is_wall(under) && tiles_.contains(under) && top.x == here_.x) {
            add(Lesson::Dig, top - Point{0, 1}, {0, 1});
        }
    }

    void meet_wall(Point foot) {
        if (is(foot, Tile::Soil)) return add(Lesson::Dig, foot);
        if (is(foot, Tile::Jelly)) return add(Lesson::Rebound, foot);
        int rows = 1;
        while (rows < 8 && is_wall(foot - Point{0, rows})) ++rows;
        const Point before = foot - Point{way_, 0};
        if (headroom(before) < std::min(rows, highest_roof)) return look_for_soil_roof(before);
        if (rows <= 3) return add(Lesson::Jump, foot);
        if (is_chimney(before)) return add(Lesson::WallKick, before);
        if (rows <= 6 && headroom(before) >= rows) add(Lesson::Dash, before, {way_, -1});
    }

    /// The open cells straight above this one, as far as they can matter.
    int headroom(Point cell) const {
        int rows = 0;
        while (rows < 8 && !is_wall(cell - Point{0, rows + 1})) ++rows;
        return rows;
    }

    /// Back from a dead end.
    void look_for_soil_roof(Point end) {
        for (int back = 0; back <= sight_columns; ++back) {
            const Point cell = end - Point{back * way_, 0};
            if (is_wall(cell)) return;
            if (headroom(cell) < highest_roof &&
                is(cell - Point{0, headroom(cell) + 1}, Tile::Soil))
                return add(Lesson::Dig, cell, {0, -1});
        }
    }

    /// Whether a jump from beside the wall ahead leads between two walls, with room to climb on.
    bool is_chimney(Point foot) const {
        constexpr int widest = 4;
        constexpr int jump_rows = 3;
        const auto is_grippy = [&](Point cell) {
            return is(cell, Tile::Ground) || is(cell, Tile::Soil);
        };
        for (int up = 1; up <= jump_rows + 2; ++up) {
            if (is_wall(foot - Point{0, up})) return false;
        }
        const Point top = foot - Point{0, jump_rows};
        for (int back = 1; back <= widest && is_grippy(top + Point{way_, 0}); ++back) {
            const Point behind = top - Point{back * way_, 0};
            if (is_wall(behind)) return is_grippy(behind) && is_grippy(behind - Point{0, 1});
        }
        return false;
    }

    /// With nothing to step down to.
    bool is_pit(Point floor) const {
        for (int down = 0; down < 3; ++down) {
            if (!is_open(floor + Point{0, down})) return false;
        }
        return true;
    }

    void meet_gap(Point first) {
        constexpr int widest_jump = 4;
        constexpr int widest_dash = 8;
        const auto must_be_crossed = [&](Point cell) {
            return is(cell, Tile::Spikes) || (is_open(cell) && is_pit(cell + Point{0, 1}));
        };
        int width = 1;
        while (width <= widest_dash && must_be_crossed(first + Point{width * way_, 0})) ++width;
        if (width <= widest_dash) add(width <= widest_jump ? Lesson::Jump : Lesson::Dash, first);
    }

    const World& world_;
    const TileMap& tiles_;
    Point here_;
    int way_;
};

std::vector<Prompt> prompts_for(const Need& need, const UiArt& ui, const SceneOptions& options) {
    const auto cap = [&](Button button) { return options.keycap(button); };
    const LessonText& text = lesson_texts[index_of(need.lesson)];
    std::vector<Prompt> prompts;
    if (need.lesson == Lesson::Move) prompts.push_back({cap(Button::Left), ""});
    if (need.lesson == Lesson::WallKick)
        prompts = {{cap(Button::Left), ""}, {cap(Button::Right), ""}};
    if (need.lesson == Lesson::Dash)
        prompts.push_back({cap(Button::Jump), ui.words.say("lesson.then")});
    if (need.aim.y != 0) prompts.push_back({cap(need.aim.y < 0 ? Button::Up : Button::Down), ""});
    if (need.aim.x != 0)
        prompts.push_back({cap(need.aim.x < 0 ? Button::Left : Button::Right), ""});
    prompts.push_back({cap(text.button), ui.words.say(text.label)});
    if (need.lesson == Lesson::Move)
        prompts.push_back({options.map_keycap, ui.words.say("prompt.map")});
    return prompts;
}

} // namespace

/// A leap that ends in a pit, or back where it began, is no headway.
void Lessons::note_headway(const World& world) {
    constexpr Rect surroundings{-6, -3, 13, 7};
    const Point here = cell_of(world.hero().position);
    ++haunted_for_;
    if (world.hero().stance != Stance::Ground || surroundings.moved(haunt_).contains(here)) return;
    haunt_ = here;
    haunted_for_ = 0;
}

bool Lessons::has_learnt(Lesson lesson, const World& world) const {
    const bool bars_the_way = lesson != Lesson::Move &&
                              world.level().stage > lesson_texts[index_of(lesson)].optional_until;
    return learnt_[index_of(lesson)] && !(bars_the_way && haunted_for_ > stuck_ticks);
}

void Lessons::note_moves(const World& world, const Events& events) {
    const Body& hero = world.hero();
    const auto learn = [&](Lesson lesson, bool made) {
        if (made) learnt_.set(index_of(lesson));
    };
    learn(Lesson::Move, std::abs(hero.velocity.x) >= world.hero_spec().walk_speed);
    learn(Lesson::Jump, events.has(Event::Jumped));
    learn(Lesson::Dash, events.has(Event::Dashed) && hero.stance == Stance::Air);
    learn(Lesson::WallKick, events.has(Event::WallKicked));
    learn(Lesson::Sword, events.has(Event::SwordSwung));
    learn(Lesson::SwordBounce, events.has(Event::SwordBounced));
    learn(Lesson::Snuff, events.has(Event::EnemyKilled) && hero.is_burrowing());
    learn(Lesson::Pound, events.has(Event::MushroomPounded));
    learn(Lesson::Rebound, events.has(Event::JellyRebounded));
    // Each way into soil is a lesson of its own, so this one lasts until a dive downward.
    learn(Lesson::Dig, events.has(Event::Dived) && hero.dig.heading.y > 0);
    dug_ |= events.has(Event::Dived);
}

std::optional<Need> Lessons::find_need(const World& world) const {
    std::vector<Need> needs = NeedFinder{world}.needs;
    std::erase_if(needs, [&](const Need& need) {
        const std::size_t lesson = index_of(need.lesson);
        const bool nags = world.level().stage <= lesson_texts[lesson].optional_until &&
                          showings_[lesson] >= most_optional_showings &&
                          !(need_ && need_->lesson == need.lesson && need_->cell == need.cell);
        const bool has_dug = need.lesson == Lesson::Dig && need.aim == Point{} && dug_;
        return has_learnt(need.lesson, world) || nags || (has_dug && haunted_for_ <= stuck_ticks);
    });
    if (needs.empty()) return std::nullopt;
    return std::ranges::min(needs, {}, &Need::lesson);
}

void Lessons::update(const World& world, const Events& events) {
    note_moves(world, events);
    note_headway(world);
    const auto need = world.status() == Status::Playing ? find_need(world) : std::nullopt;
    absent_for_ = need ? 0 : absent_for_ + 1;
    const bool over = need_ && (has_learnt(need_->lesson, world) || world.hero().is_burrowing());
    if (over || absent_for_ > lingering_ticks || (need && need_ && need->lesson != need_->lesson)) {
        need_.reset();
        needed_for_ = shown_for_ = 0;
    }
    if (need && !over) need_ = need;
    if (!need_) return;
    const bool is_new = world.level().stage <= lesson_texts[index_of(need_->lesson)].new_until;
    if (++needed_for_ <= hesitation_ticks && !is_new && haunted_for_ <= stuck_ticks) return;
    if (++shown_for_ == 1) ++showings_[index_of(need_->lesson)];
}

void Lessons::draw(const Canvas& canvas, Rect view, int top, const UiArt& ui,
                   const SceneOptions& options) const {
    const auto need = shown();
    if (!need || options.keycap(Button::Jump).label.empty()) return;
    std::vector<Prompt> prompts = prompts_for(*need, ui, options);
    if (haunted_for_ > desperate_ticks && need->lesson != Lesson::Move)
        prompts.push_back({options.pause_keycap, ui.words.say("lesson.show_me")});
    draw_prompt_plate(canvas, ui, prompts, top);
    if (need->lesson == Lesson::Move) return;
    const Point tip =
        foot_of(need->cell) - view.corner() - Point{0, tile_size + 4 + hover(shown_for_)};
    for (int row = 0; row < 6; ++row)
        canvas.fill({tip.x - row - 1, tip.y - row, 2 * row + 2, 1}, palette::black);
    for (int row = 1; row < 5; ++row)
        canvas.fill({tip.x - row, tip.y - row, 2 * row, 1}, palette::cream);
}

} // namespace burrowbound::platformer
