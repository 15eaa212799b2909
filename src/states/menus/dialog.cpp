#include "states/menus/dialog.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int prompts_top = screen.height - UiArt::keycap_height - 2;
constexpr int most_dialog_lines = 10;
constexpr int dialog_gap = 4;

} // namespace

Rect centred_panel(int width, int height) {
    return {(screen.width - width) / 2, (prompts_top - height) / 2, width, height};
}

void draw_dialog_frame(const Canvas& canvas, const UiArt& ui, Rect panel, std::string_view title) {
    canvas.fill(screen, with_alpha(palette::black, 150));
    ui.draw_panel(canvas, panel);
    ui.heading.draw(canvas, title, {panel.centre().x, panel.y + UiArt::panel_margin + 1},
                    {palette::fire[4], Align::Centre});
}

void draw_bottom_prompts(const Canvas& canvas, const UiArt& ui, std::span<const Prompt> prompts) {
    ui.draw_prompts(canvas, prompts, {screen.centre().x, prompts_top},
                    {palette::white, Align::Centre, Edge::Outline});
}

Dialog::Dialog(Context& context, DialogSpec spec)
    : context_{context}, spec_{std::move(spec)}, menu_{context, std::move(spec_.items)} {
    const UiArt& ui = context.ui;
    const int width =
        std::max({spec_.width, menu_.narrowest_width(), ui.heading.width(spec_.title) + 8});
    const int lines =
        spec_.text.empty() ? 0 : static_cast<int>(ui.font.wrap(spec_.text, width).size());
    const int text_height = std::min(lines, most_dialog_lines) * ui.font.line_height();
    const int above_menu =
        dialog_title_height + text_height + spec_.drawing_height + (lines > 0 ? dialog_gap : 0);
    menu_.limit_height(prompts_top - above_menu - UiArt::panel_margin);
    panel_ = centred_panel(width + 2 * UiArt::panel_margin,
                           above_menu + menu_.height() + UiArt::panel_margin);
    text_area_ = {panel_.x + UiArt::panel_margin, panel_.y + dialog_title_height, width,
                  text_height};
    menu_.place({text_area_.x, panel_.y + above_menu}, width);
}

Transition Dialog::update(const Frame& frame) {
    if (spec_.deaf_ticks > 0) {
        --spec_.deaf_ticks;
        return {};
    }
    const bool dismissed = frame.pressed(Command::Back) || frame.pressed(Command::Pause) ||
                           (frame.clicked && !frame.clicked_in(panel_));
    if (dismissed && spec_.dismissible) {
        context_.speaker.play(Cue::Back);
        return pop();
    }
    return menu_.update(frame);
}

void Dialog::draw(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    draw_dialog_frame(canvas, ui, panel_, spec_.title);
    if (!spec_.text.empty()) {
        ui.font.draw_wrapped(canvas, spec_.text, text_area_, {palette::ink[5], Align::Centre});
    }
    if (spec_.drawing) {
        spec_.drawing(canvas,
                      {text_area_.x, text_area_.bottom(), text_area_.width, spec_.drawing_height});
    }
    menu_.draw(canvas);

    const MenuItem& item = menu_.selected();
    if (!item.hint.empty()) {
        ui.font.draw(canvas, item.hint, {screen.centre().x, prompts_top + 2},
                     {palette::white, Align::Centre, Edge::Outline});
        return;
    }
    std::vector<Prompt> prompts;
    if (item.adjust) {
        prompts = {{context_.keycap(Command::Left), ""},
                   {context_.keycap(Command::Right), "Change"}};
    }
    if (item.choose) prompts.push_back({context_.keycap(Command::Confirm), "Choose"});
    if (spec_.dismissible) prompts.push_back({context_.keycap(Command::Back), "Back"});
    draw_bottom_prompts(canvas, ui, prompts);
}

Transition confirm(Context& context, std::string title, std::string text, MenuItem safe_answer,
                   MenuItem risky_answer) {
    return push<Dialog>(context,
                        DialogSpec{.title = std::move(title),
                                   .items = {std::move(safe_answer), std::move(risky_answer)},
                                   .width = 190,
                                   .text = std::move(text)});
}

Transition tell(Context& context, std::string title, std::string text) {
    return push<Dialog>(context, DialogSpec{.title = std::move(title),
                                            .items = {{"OK", Icon::Play, pop}},
                                            .width = 260,
                                            .text = std::move(text),
                                            .deaf_ticks = 15});
}

} // namespace burrowbound
