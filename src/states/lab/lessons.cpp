#include "states/lab/lessons.hpp"

#include "states/lab/labs.hpp"

#include <limits>

namespace burrowbound::lab {
namespace {

constexpr int last_step = std::numeric_limits<int>::max();
/// Ten visits and ten pushes.
constexpr int end_of_growth = 20;
constexpr int lesson_columns = 50;

/// The answer's options are the question's with one member changed.
template <class Options, class Value, class Member>
Lesson lesson(std::string_view name, Options options, Member Options::* member, Value value,
              std::array<int, 2> steps, std::optional<Point> focus = {}) {
    Lesson made{name, {options, steps[0]}, {}, focus};
    options.*member = value;
    made.answer = {std::move(options), steps[1]};
    return made;
}

DungeonOptions classroom_dungeon(Seed seed, Order order = Order::Queue) {
    return {.seed = std::move(seed), .raw = true, .order = order};
}

LevelOptions classroom_level(Seed seed, Dice dice = Dice::Own) {
    return {.seed = std::move(seed), .raw = true, .width = lesson_columns, .dice = dice};
}

} // namespace

std::span<const Lesson, lesson_count> lessons() {
    using D = DungeonOptions;
    using L = LevelOptions;
    constexpr std::array grown{end_of_growth, end_of_growth};
    constexpr std::array made{lesson_columns, lesson_columns};
    static const std::array all{
        lesson("mark", classroom_dungeon(19), &D::mark, Marking::Taken, grown, Point{5, 8}),
        lesson("shuffle", classroom_dungeon(8, Order::Stack), &D::no_shuffle, true, grown),
        lesson("dry", classroom_dungeon(16), &D::raw, false, {8, 8}),
        lesson("grid", classroom_dungeon(2), &D::grid, 4, grown),
        lesson("dice", classroom_level(36, Dice::Shared), &L::bush, Chance{1, 7}, made,
               Point{8, 0}),
        lesson("jump", classroom_level(559), &L::gaps, Gaps::Fill, {last_step, last_step},
               Point{26, 0}),
        lesson("scan", classroom_level(44), &L::pillar, Chance{1, 2},
               {lesson_columns + 1, lesson_columns + 1}, Point{25, 0}),
        lesson("theme", classroom_level(12), &L::tileset, 0, made, Point{16, 0})};
    return all;
}

int Lesson::number() const { return static_cast<int>(this - lessons().data()) + 1; }

std::string Lesson::text(const Context& context, bool answered) const {
    const Point at = focus.value_or(Point{});
    const std::string place = std::holds_alternative<LevelOptions>(question.options)
                                  ? std::to_string(counted(context, at.x))
                                  : cell_text(context, at);
    return context.say((answered ? "lesson.answer_" : "lesson.question_") + std::string{name},
                       {{"place", place}});
}

std::unique_ptr<State> open_lesson(Context& context, const Lesson& lesson) {
    std::unique_ptr<LabState> lab = lab_for(context, lesson.question.options);
    lab->teach(lesson);
    return lab;
}

} // namespace burrowbound::lab
