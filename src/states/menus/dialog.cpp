#include "states/menus/dialog.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int most_dialog_lines = 10;
constexpr int dialog_gap = 4;
constexpr int widest_dialog = screen.width - 2 * UiArt::panel_margin;

} // namespace

int dialog_title_height(const UiArt& ui) {
    return UiArt::panel_margin + 1 + ui.heading.line_height();
}

Rect centred_panel(const UiArt& ui, int width, int height) {
    return {(screen.width - width) / 2, (prompts_area(ui).y - height) / 2, width, height};
}

void draw_dialog_frame(const Canvas& canvas, const UiArt& ui, Rect panel, std::string_view title) {
    canvas.fill(screen, with_alpha(palette::black, 150));
    ui.draw_panel(canvas, panel);
    ui.heading.draw(canvas, title, {panel.centre().x, panel.y + UiArt::panel_margin + 1},
                    {palette::fire[4], Align::Centre});
}

Dialog::Dialog(Context& context, DialogSpec spec)
    : context_{context}, spec_{std::move(spec)}, menu_{context, std::move(spec_.items)} {
    lay_out();
}

Dialog::Dialog(Context& context, std::function<DialogSpec()> make) : Dialog{context, make()} {
    make_ = std::move(make);
}

void Dialog::reword() {
    if (!make_) return;
    spec_ = make_();
    menu_.reword(std::move(spec_.items));
    lay_out();
}

void Dialog::lay_out() {
    const UiArt& ui = context_.ui;
    const int width = std::min(widest_dialog, std::max({spec_.width, menu_.narrowest_width(),
                                                        ui.heading.width(spec_.title) + 8}));
    const int gap = spec_.text.empty() ? 0 : dialog_gap;
    const int fixed = dialog_title_height(ui) + spec_.drawing_height + gap;
    // The text leaves room for two rows of the menu, which then takes what there is.
    const int foot = 2 * ui.leading();
    const int room = prompts_area(ui).y - fixed - foot;
    const int lines =
        std::min({static_cast<int>(ui.font.wrap(spec_.text, width).size()), most_dialog_lines,
                  std::max(1, (room - menu_.height(2 * ui.row_height())) / ui.font.line_height())});
    const int text_height = lines * ui.font.line_height();
    menu_.squeeze_into(room - text_height);
    panel_ = centred_panel(ui, width + 2 * UiArt::panel_margin,
                           fixed + text_height + menu_.height(room - text_height) + foot);
    text_area_ = {panel_.x + UiArt::panel_margin, panel_.y + dialog_title_height(ui), width,
                  text_height};
    menu_.place({text_area_.x, panel_.y + fixed + text_height}, width, room - text_height);
}

Transition Dialog::update(const Frame& frame) {
    if (calm_ticks_ < spec_.deaf_ticks) {
        calm_ticks_ = frame.buttons.holds(Button::Jump) || frame.buttons.holds(Button::Sword)
                          ? 0
                          : calm_ticks_ + 1;
        return {};
    }
    const bool dismissed = frame.backs_out() || (frame.clicked && !frame.clicked_in(panel_));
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

    if (calm_ticks_ < spec_.deaf_ticks) return;
    const MenuItem& item = menu_.selected();
    if (!item.hint.empty()) {
        ui.font.draw_in(canvas, item.hint, prompts_area(ui),
                        {palette::white, Align::Centre, Edge::Outline});
        return;
    }
    std::vector<Prompt> prompts;
    if (item.adjust) {
        prompts = {{context_.keycap(Command::Left), ""},
                   {context_.keycap(Command::Right), context_.say("menu.change")}};
    }
    if (item.choose)
        prompts.push_back({context_.keycap(Command::Confirm), context_.say("menu.choose")});
    if (spec_.dismissible)
        prompts.push_back({context_.keycap(Command::Back), context_.say("menu.back")});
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
                                            .items = {{context.say("menu.ok"), Icon::Play, pop}},
                                            .width = 260,
                                            .text = std::move(text),
                                            .deaf_ticks = 15});
}

} // namespace burrowbound
