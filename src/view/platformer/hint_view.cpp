#include "view/platformer/hint_view.hpp"

#include "view/platformer/art.hpp"
#include "view/platformer/hud.hpp"

#include <array>
#include <vector>

namespace burrowbound::platformer {
namespace {

struct LessonWords {
    const char* label;
    Button button;
};

constexpr std::array<LessonWords, lesson_count> lesson_words{{
    {"prompt.move", Button::Right},
    {"lesson.surface", Button::Burrow},
    {"lesson.dig", Button::Burrow},
    {"lesson.rebound", Button::Burrow},
    {"lesson.pound", Button::Burrow},
    {"lesson.snuff", Button::Burrow},
    {"lesson.sword_bounce", Button::Sword},
    {"prompt.sword", Button::Sword},
    {"lesson.wall_kick", Button::Jump},
    {"lesson.dash", Button::Burrow},
    {"prompt.jump", Button::Jump},
}};

std::vector<Prompt> prompts_for(const Need& need, const UiArt& ui, const SceneOptions& options) {
    const auto cap = [&](Button button) { return options.keycap(button); };
    const LessonWords& text = lesson_words[index_of(need.lesson)];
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

void draw_lesson(const Canvas& canvas, const Lessons& lessons, Rect view, int top, const UiArt& ui,
                 const SceneOptions& options) {
    const auto need = lessons.shown();
    if (!need || options.keycap(Button::Jump).label.empty()) return;
    std::vector<Prompt> prompts = prompts_for(*need, ui, options);
    if (lessons.is_desperate() && need->lesson != Lesson::Move)
        prompts.push_back({options.pause_keycap, ui.words.say("lesson.show_me")});
    draw_prompt_plate(canvas, ui, prompts, top);
    if (need->lesson == Lesson::Move) return;
    const Point tip =
        foot_of(need->cell) - view.corner() - Point{0, tile_size + 4 + hover(lessons.shown_for())};
    for (int row = 0; row < 6; ++row)
        canvas.fill({tip.x - row - 1, tip.y - row, 2 * row + 2, 1}, palette::black);
    for (int row = 1; row < 5; ++row)
        canvas.fill({tip.x - row, tip.y - row, 2 * row, 1}, palette::cream);
}

} // namespace burrowbound::platformer
