#include "states/lab/lab_state.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int body_top = 20;
constexpr int bottom_controls_top = 146;
constexpr int side_margin = 3;
constexpr int page_heading_height = 12;
constexpr int ticks_per_command_line = 150;

} // namespace

Rect LabState::board_area() const { return {2, body_top, design_.board_width, board_height}; }

Rect LabState::page_area() const {
    const int left = board_area().right() + 2;
    return {left, body_top, screen.width - 2 - left, board_height};
}

Rect LabState::sentence_area() const {
    const Rect inside = page_area().grown(-UiArt::panel_margin);
    return {inside.x, inside.y + page_heading_height - 1, inside.width,
            design_.sentence_lines * context_.ui.font.line_height()};
}

std::vector<LabState::Control> LabState::top_controls() const {
    std::vector<Control> row;
    if (in_settings_) {
        row = {{Act::Settings, {context_.keycap(Key::Tab, PadButton::Y), "Close"}}};
    } else {
        Keycap regenerate = context_.keycap(Command::Regenerate);
        regenerate.label = context_.ui.font.fit(regenerate.label, 24);
        row = {{Act::Proceed, {context_.keycap(Command::Confirm), playable() ? "Play" : "Step"}},
               {Act::NewSeed, {regenerate, "New seed"}},
               {Act::Exit, {context_.keycap(Command::Back), "Exit"}}};
    }
    std::ranges::reverse(row);
    int right = screen.width - side_margin;
    for (Control& control : row) {
        const int width = context_.ui.prompts_width({&control.prompt, 1});
        control.area = {right - width, 2, width, UiArt::keycap_height};
        right -= width + 6;
    }
    return row;
}

std::vector<LabState::Control> LabState::bottom_controls() const {
    const bool pad = context_.controls.using_pad();
    std::vector<Control> row;
    // Each has a fixed place, so that none moves from under the mouse when a label changes.
    const auto add = [&](int x, Act act, Keycap keycap, std::string_view label) {
        Control control{act, {std::move(keycap), std::string{label}}};
        control.area = {x, bottom_controls_top, context_.ui.prompts_width({&control.prompt, 1}),
                        UiArt::keycap_height};
        row.push_back(std::move(control));
    };
    const auto either = [&](Command command, PadButton button) {
        return pad ? context_.keycap(button) : context_.keycap(command);
    };
    if (in_settings_) {
        add(side_margin, Act::CopySeed, context_.keycap(Key::C, PadButton::LeftShoulder),
            "Copy seed");
        add(92, Act::PasteSeed, either(Command::Paste, PadButton::RightShoulder), "Paste seed");
        add(210, Act::CopyCommand, either(Command::Copy, PadButton::X), "Copy command");
        return row;
    }
    add(side_margin, Act::Backward, context_.keycap(Command::Left), "Back");
    add(42, Act::Run, context_.keycap(Key::Space, PadButton::X),
        playback_.running() ? "Stop" : "Run");
    add(99, Act::NextSpeed, {"↑↓", pad}, playback_.speed_text());
    add(147, Act::ToEnd, context_.keycap(Key::End, PadButton::RightShoulder), "Skip");
    add(193, Act::Settings, context_.keycap(Key::Tab, PadButton::Y), "Settings");
    add(pad ? 248 : 260, Act::OtherLab, context_.keycap(Key::L, PadButton::Back),
        design_.other_lab);
    return row;
}

void LabState::draw_covered(const Canvas& canvas) const {
    draw(canvas);
    // A dialog's prompts take the command's place.
    canvas.fill({0, command_area.y, screen.width, command_area.height}, palette::black);
}

void LabState::draw(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    const auto inside = [&](Rect area) { return canvas.clipped(area).shifted(area.corner()); };
    canvas.fill(screen, palette::black);
    draw_top_bar(canvas);
    draw_board(inside(board_area()));

    ui.draw_panel(canvas, page_area());
    if (in_settings_) {
        settings_->draw(canvas);
    } else {
        const Rect text = sentence_area();
        const Rect page = page_area().grown(-UiArt::panel_margin);
        const std::string place = fmt::format("{} of {}", step(), steps());
        const bool roomy = ui.font.width("Step " + place) <= page.width;
        ui.font.draw(canvas, roomy ? "Step " + place : place, page.corner(), {palette::earth[4]});
        ui.font.draw_wrapped(canvas, sentence(), text);
        draw_notes(inside({page.x, text.bottom(), page.width, page.bottom() + 2 - text.bottom()}));
    }

    for (const auto& row : {top_controls(), bottom_controls()}) {
        for (const Control& control : row) {
            const bool lit = (pointer_ && control.area.contains(*pointer_)) ||
                             (control.act == Act::Proceed && playable());
            ui.draw_prompts(canvas, {&control.prompt, 1}, control.area.corner(),
                            {lit ? palette::fire[4] : palette::ink[5]});
        }
    }
    draw_command(canvas);
}

void LabState::draw_top_bar(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    if (in_settings_) {
        ui.font.draw(canvas, settings_->selected().hint, {side_margin, 4});
    } else {
        const int end =
            side_margin + ui.heading.draw(canvas, phase(), {side_margin, 2}, {palette::fire[4]});
        constexpr std::string_view badge = "Classroom";
        const Rect area{end + 4, 2, ui.font.width(badge) + 6, UiArt::keycap_height};
        if (raw() && area.right() < top_controls().back().area.x) {
            ui.draw_panel(canvas, area, Panel::Highlight);
            ui.font.draw(canvas, badge, area.corner() + Point{3, 2});
        }
    }

    Rect bar = timeline_area;
    canvas.fill(bar, palette::ink[1]);
    bar.width = static_cast<int>(std::int64_t{bar.width} * step() / steps());
    canvas.fill(bar, palette::fire[3]);
    canvas.fill({bar.x, bar.y, bar.width, 1}, palette::fire[4]);
}

void LabState::draw_command(const Canvas& canvas) const {
    const Font& font = context_.ui.font;
    canvas.fill(command_area, palette::ink[1]);
    const Rect inside{command_area.x + 3, command_area.y + 1, command_area.width - 6, 0};
    const std::string text = command();
    auto lines = font.wrap(text, inside.width);
    const bool lit = pointer_ && command_area.contains(*pointer_);
    const TextStyle style{lit ? palette::fire[4] : palette::leaf[4]};
    const Point second = inside.corner() + Point{0, font.line_height()};
    if (lines.size() == 1) {
        font.draw(canvas,
                  context_.controls.using_pad()
                      ? "To make this again:"
                      : "To make this again (Ctrl+C or a click copies it):",
                  inside.corner(), {palette::ink[4]});
        font.draw(canvas, text, second, style);
        return;
    }
    // More than two lines take turns.
    const std::size_t first = ticks_ / ticks_per_command_line % (lines.size() - 1);
    font.draw(canvas, lines[first], inside.corner(), style);
    font.draw(canvas, lines[first + 1], second, style);
}

} // namespace burrowbound::lab
