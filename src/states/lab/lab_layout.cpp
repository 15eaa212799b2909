#include "states/lab/lab_state.hpp"

#include <algorithm>

namespace burrowbound::lab {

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

LabState::Buttons LabState::top_buttons() const {
    Buttons all;
    PromptRow row{context_.ui, all, 2};
    if (in_settings_) {
        row.add_right(Act::Settings,
                      {context_.keycap(Key::Tab, PadButton::Y), context_.say("lab.close")});
        return all;
    }
    row.add_right(Act::Exit, {context_.keycap(Command::Back), context_.say("lab.exit")});
    row.add_right(Act::NewSeed, {new_seed_keycap(context_), context_.say("lab.new_seed")});
    const std::string proceeds = context_.say(playable() ? "lab.play" : "lab.step");
    row.add_right(Act::Proceed, {context_.keycap(Command::Confirm), proceeds}).urged = playable();
    return all;
}

LabState::Buttons LabState::bottom_buttons() const {
    const bool pad = context_.controls.using_pad();
    Buttons all;
    PromptRow row{context_.ui, all, board_area().bottom() + 1};
    // Each keeps its place if there is room, so that none moves from under the mouse when a label
    // changes.
    const auto add = [&](int x, Act act, Keycap keycap, std::string label) {
        row.add_at(all.empty() ? x : std::max(x, all.back().area.right() + 2), act,
                   {std::move(keycap), std::move(label)});
        int limit = screen.width;
        for (auto placed = all.rbegin(); placed != all.rend(); ++placed) {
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
        return all;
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
    return all;
}

/// The first turns the page.
LabState::Buttons LabState::page_buttons() const {
    Buttons all;
    if (in_settings_ || next_page() == page()) return all;
    const UiArt& ui = context_.ui;
    const Rect inside = page_area().grown(-UiArt::panel_margin);
    constexpr std::array names{"notes", "code", "story", "lesson"};
    PromptRow head{ui, all, inside.y - 3, inside.right()};
    head.add_right(Act::TurnPage, {context_.keycap(Key::C, PadButton::RightTrigger),
                                   ui.words.name("lab.page", names[index_of(next_page())])});
    if (page() != Page::Lesson) return all;
    const std::string tries =
        answered() ? context_.say("lesson.undo") : ui.words.name("lesson.try", lesson_->name);
    PromptRow foot{ui, all, inside.bottom() + 2 - ui.keycap_height(), inside.right()};
    foot.add_right(Act::Try, {context_.keycap(Key::T, PadButton::LeftStick), tries}).urged =
        !answered();
    return all;
}

LabState::Buttons LabState::buttons() const {
    Buttons all = top_buttons();
    for (const auto& row : {bottom_buttons(), page_buttons()})
        all.insert(all.end(), row.begin(), row.end());
    return all;
}

void LabState::draw_covered(const Canvas& canvas) const {
    draw(canvas);
    // A dialog's prompts take the command's place, and the buttons' if they need more.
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

    draw_buttons(canvas, ui, buttons(), pointer_);
    draw_command(canvas);
}

void LabState::draw_page(const Canvas& canvas) const {
    const Font& font = context_.ui.font;
    const Rect inside = page_area().grown(-UiArt::panel_margin);
    const Rect text = sentence_area();
    const Rect body{text.x, text.y, text.width, inside.bottom() + 2 - text.y};
    const Buttons prompts = page_buttons();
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
    const int buttons_left = top_buttons().back().area.x;
    if (in_settings_) {
        ui.font.draw_in(canvas, settings_->selected().hint,
                        {side_margin, 2, buttons_left - side_margin, ui.keycap_height()});
    } else {
        const int end = side_margin + ui.heading.draw(canvas, ui.words.name("lab.phase", phase()),
                                                      {side_margin, 2}, {palette::fire[4]});
        const std::string badge = context_.say("lab.classroom");
        const Rect area{end + 4, 2, ui.font.width(badge) + 6, ui.keycap_height()};
        if (is_raw(subject_) && area.right() < buttons_left) {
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
