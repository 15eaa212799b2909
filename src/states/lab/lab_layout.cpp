#include "states/lab/lab_state.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int side_margin = 3;

} // namespace

Rect LabState::timeline_area() const {
    return {2, context_.ui.keycap_height() + 4, screen.width - 4, 3};
}

Rect LabState::board_area() const {
    return {2, timeline_area().bottom() + 1, design_.board_width, board_height};
}

Rect LabState::page_area() const {
    const int left = board_area().right() + 2;
    return {left, board_area().y, screen.width - 2 - left, board_height};
}

Rect LabState::command_area() const {
    const int top = board_area().bottom() + context_.ui.keycap_height() + 2;
    return {2, top, screen.width - 4, screen.height - top};
}

Rect LabState::sentence_area() const {
    const int line = context_.ui.font.line_height();
    const Rect inside = page_area().grown(-UiArt::panel_margin);
    const int lines_below_heading = (inside.height + 1) / line - 1;
    return {inside.x, inside.y + line + 1, inside.width,
            line * std::min(design_.sentence_lines, lines_below_heading - design_.note_lines)};
}

std::vector<LabState::Control> LabState::top_controls() const {
    std::vector<Control> row;
    if (in_settings_) {
        row = {
            {Act::Settings, {context_.keycap(Key::Tab, PadButton::Y), context_.say("lab.close")}}};
    } else {
        Keycap regenerate = context_.keycap(Command::Regenerate);
        regenerate.label = context_.ui.font.fit(regenerate.label, 24);
        row = {{Act::Proceed,
                {context_.keycap(Command::Confirm),
                 context_.say(playable() ? "lab.play" : "lab.step")}},
               {Act::NewSeed, {regenerate, context_.say("lab.new_seed")}},
               {Act::Exit, {context_.keycap(Command::Back), context_.say("lab.exit")}}};
    }
    std::ranges::reverse(row);
    int right = screen.width - side_margin;
    for (Control& control : row) {
        const int width = context_.ui.prompts_width({&control.prompt, 1});
        control.area = {right - width, 2, width, context_.ui.keycap_height()};
        right -= width + 6;
    }
    return row;
}

std::vector<LabState::Control> LabState::bottom_controls() const {
    const bool pad = context_.controls.using_pad();
    std::vector<Control> row;
    // Each keeps its place if there is room, so that none moves from under the mouse when a label
    // changes.
    const auto add = [&](int x, Act act, Keycap keycap, std::string label) {
        Control control{act, {std::move(keycap), std::move(label)}};
        control.area = {row.empty() ? x : std::max(x, row.back().area.right() + 2),
                        board_area().bottom() + 1, context_.ui.prompts_width({&control.prompt, 1}),
                        context_.ui.keycap_height()};
        row.push_back(std::move(control));
        int limit = screen.width;
        for (auto placed = row.rbegin(); placed != row.rend(); ++placed) {
            placed->area.x = std::min(placed->area.x, limit - placed->area.width);
            limit = placed->area.x - 2;
        }
    };
    const auto either = [&](Command command, PadButton button) {
        return pad ? context_.keycap(button) : context_.keycap(command);
    };
    if (in_settings_) {
        add(side_margin, Act::CopySeed, context_.keycap(Key::C, PadButton::LeftShoulder),
            context_.say("lab.copy_seed"));
        add(92, Act::PasteSeed, either(Command::Paste, PadButton::RightShoulder),
            context_.say("lab.paste_seed"));
        add(210, Act::CopyCommand, either(Command::Copy, PadButton::X),
            context_.say("lab.copy_command"));
        return row;
    }
    // On a story's page the arrows move the pick.
    const bool arrows = page() != Page::Story;
    if (arrows)
        add(side_margin, Act::Backward, context_.keycap(Command::Left), context_.say("lab.back"));
    add(arrows ? 42 : 80, Act::Run, context_.keycap(Key::Space, PadButton::X),
        context_.say(playback_.running() ? "lab.stop" : "lab.run"));
    const int speed = playback_.speed();
    if (arrows) {
        add(99, Act::NextSpeed, {"↑↓", pad},
            speed < 1'000 ? context_.say("lab.speed", {{"steps", speed}})
                          : context_.say("lab.high_speed", {{"thousands", speed / 1'000}}));
    }
    add(147, Act::ToEnd, context_.keycap(Key::End, PadButton::RightShoulder),
        context_.say("lab.skip"));
    add(193, Act::Settings, context_.keycap(Key::Tab, PadButton::Y), context_.say("lab.settings"));
    add(260, Act::Menu, context_.keycap(Key::M, PadButton::LeftTrigger), context_.say("lab.menu"));
    return row;
}

/// The first turns the page.
std::vector<LabState::Control> LabState::page_controls() const {
    std::vector<Control> row;
    if (in_settings_ || next_page() == page()) return row;
    const UiArt& ui = context_.ui;
    const Rect inside = page_area().grown(-UiArt::panel_margin);
    const auto add = [&](Act act, Prompt prompt, int top) {
        const int width = ui.prompts_width({&prompt, 1});
        row.push_back(
            {act, std::move(prompt), {inside.right() - width, top, width, ui.keycap_height()}});
    };
    constexpr std::array names{"notes", "code", "story", "lesson"};
    add(Act::TurnPage,
        {context_.keycap(Key::C, PadButton::RightTrigger),
         ui.words.name("lab.page", names[index_of(next_page())])},
        inside.y - 3);
    if (page() != Page::Lesson) return row;
    add(Act::Try,
        {context_.keycap(Key::T, PadButton::LeftStick),
         answered() ? context_.say("lesson.undo") : ui.words.name("lesson.try", lesson_->name)},
        inside.bottom() + 2 - ui.keycap_height());
    return row;
}

std::vector<LabState::Control> LabState::controls() const {
    std::vector<Control> all = top_controls();
    for (const auto& row : {bottom_controls(), page_controls()})
        all.insert(all.end(), row.begin(), row.end());
    return all;
}

void LabState::draw_covered(const Canvas& canvas) const {
    draw(canvas);
    // A dialog's prompts take the command's place, and the controls' if they need more.
    const bool enough = command_area().height >= context_.ui.keycap_height() + 2;
    const int top = enough ? command_area().y : board_area().bottom();
    canvas.fill({0, top, screen.width, screen.height - top}, palette::black);
}

void LabState::draw(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    canvas.fill(screen, palette::black);
    draw_top_bar(canvas);
    draw_board(canvas.inside(board_area()));
    ui.draw_panel(canvas, page_area());
    in_settings_ ? settings_->draw(canvas) : draw_page(canvas);

    for (const Control& control : controls()) {
        const bool lit = (pointer_ && control.area.contains(*pointer_)) ||
                         (control.act == Act::Proceed && playable()) ||
                         (control.act == Act::Try && !answered());
        ui.draw_prompts(canvas, {&control.prompt, 1}, control.area.corner(),
                        {lit ? palette::fire[4] : palette::ink[5]});
    }
    draw_command(canvas);
}

void LabState::draw_page(const Canvas& canvas) const {
    const Font& font = context_.ui.font;
    const Rect inside = page_area().grown(-UiArt::panel_margin);
    const Rect text = sentence_area();
    const Rect body{text.x, text.y, text.width, inside.bottom() + 2 - text.y};
    const std::vector<Control> prompts = page_controls();
    const int room = prompts.empty() ? inside.width : prompts.front().area.x - inside.x - 3;

    std::string title = context_.say("lab.place", {{"step", step()}, {"steps", steps()}});
    if (font.width(title) > room)
        title = context_.say("lab.short_place", {{"step", step()}, {"steps", steps()}});
    switch (page()) {
    case Page::Notes: {
        draw_in_turns(canvas, font, sentence(), text, reading_ticks_);
        const Rect notes{body.x, text.bottom(), body.width, body.bottom() - text.bottom()};
        draw_notes(canvas.inside(notes));
        break;
    }
    case Page::Code: draw_listing(canvas, font, listing(), body); break;
    case Page::Story: {
        const Story told = story(picked().value_or(cell_in_hand()));
        title = told.title;
        draw_story(canvas, font, told, body, reading_ticks_);
        const std::array hint{
            Prompt{{"←↑↓→", context_.controls.using_pad()}, context_.say("lab.pick")}};
        context_.ui.draw_prompts(canvas, hint, {side_margin, board_area().bottom() + 1},
                                 {palette::ink[5]});
        break;
    }
    case Page::Lesson:
        title =
            context_.say("lesson.place", {{"number", lesson_->number()}, {"count", lesson_count}});
        draw_in_turns(canvas, font, lesson_text().value_or(""),
                      {body.x, body.y, body.width, prompts.back().area.y - body.y}, reading_ticks_);
        break;
    }
    font.draw(canvas, font.fit(title, room), inside.corner() - Point{0, 1}, {palette::earth[4]});
}

void LabState::draw_top_bar(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    const int controls_left = top_controls().back().area.x;
    if (in_settings_) {
        ui.font.draw_in(canvas, settings_->selected().hint,
                        {side_margin, 2, controls_left - side_margin, ui.keycap_height()});
    } else {
        const int end = side_margin + ui.heading.draw(canvas, ui.words.name("lab.phase", phase()),
                                                      {side_margin, 2}, {palette::fire[4]});
        const std::string badge = context_.say("lab.classroom");
        const Rect area{end + 4, 2, ui.font.width(badge) + 6, ui.keycap_height()};
        if (raw() && area.right() < controls_left) {
            ui.draw_panel(canvas, area, Panel::Highlight);
            ui.font.draw(canvas, badge, area.corner() + Point{3, 2});
        }
    }

    Rect bar = timeline_area();
    canvas.fill(bar, palette::ink[1]);
    bar.width = static_cast<int>(std::int64_t{bar.width} * step() / steps());
    canvas.fill(bar, palette::fire[3]);
    canvas.fill({bar.x, bar.y, bar.width, 1}, palette::fire[4]);
}

void LabState::draw_command(const Canvas& canvas) const {
    const Font& font = context_.ui.font;
    const Rect area = command_area();
    canvas.fill(area, palette::ink[1]);
    Rect inside{area.x + 3, area.y + 1, area.width - 6, area.height - 1};
    const std::string text = command();
    if (font.width(text) <= inside.width && inside.height >= 2 * font.line_height()) {
        font.draw(
            canvas,
            context_.say(context_.controls.using_pad() ? "lab.command" : "lab.command_to_copy"),
            inside.corner(), {palette::ink[4]});
        inside.y += font.line_height();
    }
    const bool lit = pointer_ && area.contains(*pointer_);
    draw_in_turns(canvas, font, text, inside, ticks_, {lit ? palette::fire[4] : palette::leaf[4]});
}

} // namespace burrowbound::lab
